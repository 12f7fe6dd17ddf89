package dev.deskhand;

/** Something that lasts until it is closed. */
public interface Registration extends AutoCloseable {
  /** Ends it. Closing twice does no harm. */
  @Override
  void close();
}
