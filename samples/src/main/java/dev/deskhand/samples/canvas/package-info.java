/** Operating an app that draws its own controls. */
@NullMarked
package dev.deskhand.samples.canvas;

import org.jspecify.annotations.NullMarked;
