/** Reads roots into states, with OCR where the tree is blind, and waits on them. */
@NullMarked
package dev.deskhand.core.internal.observe;

import org.jspecify.annotations.NullMarked;
