/** Gives a model the desktop, within guard rails. */
@NullMarked
package dev.deskhand.samples.agents;

import org.jspecify.annotations.NullMarked;
