/**
 * Sees and operates desktop apps and web pages. Start at {@link dev.deskhand.Desktop}.
 *
 * <p>Values are immutable and everything is safe to share between threads. Apart from {@link
 * dev.deskhand.Approver} and {@link dev.deskhand.CallListener}, the interfaces here are implemented
 * by Deskhand alone and may gain methods; enums may gain constants.
 */
@NullMarked
package dev.deskhand;

import org.jspecify.annotations.NullMarked;
