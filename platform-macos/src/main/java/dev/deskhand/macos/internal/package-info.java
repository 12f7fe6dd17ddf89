/** The macOS back end. Nothing here is API. */
@NullMarked
package dev.deskhand.macos.internal;

import org.jspecify.annotations.NullMarked;
