/** The command line of {@code deskhand.jar}. */
@NullMarked
package dev.deskhand.server;

import org.jspecify.annotations.NullMarked;
