module example {
  requires dev.deskhand;
}
