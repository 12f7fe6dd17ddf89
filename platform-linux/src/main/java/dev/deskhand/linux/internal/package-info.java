/** The Linux back end, which joins the window system's windows to their accessible trees. */
@NullMarked
package dev.deskhand.linux.internal;

import org.jspecify.annotations.NullMarked;
