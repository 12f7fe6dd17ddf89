/**
 * A small D-Bus client that keeps many calls in flight. It calls and listens; it serves nothing.
 */
@NullMarked
package dev.deskhand.linux.internal.dbus;

import org.jspecify.annotations.NullMarked;
