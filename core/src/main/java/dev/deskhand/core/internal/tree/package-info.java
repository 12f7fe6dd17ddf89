/** Immutable trees of elements, and the text forms by which they are compared. */
@NullMarked
package dev.deskhand.core.internal.tree;

import org.jspecify.annotations.NullMarked;
