/** Reads and operates apps through AT-SPI, and hides how the toolkits differ in it. */
@NullMarked
package dev.deskhand.linux.internal.atspi;

import org.jspecify.annotations.NullMarked;
