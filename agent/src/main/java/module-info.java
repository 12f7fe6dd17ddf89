/** Gives an agent a desktop: tools, settings, an audit log and an evidence archive. */
module dev.deskhand.agent {
  requires transitive dev.deskhand;
  requires tools.jackson.databind;
  requires static org.immutables.value.annotations;
  requires static org.jspecify;

  exports dev.deskhand.agent;
}
