/**
 * The seam between the engine and what reads screens and delivers input. <b>Beta:</b> it may grow
 * through default methods, attributes and enum constants. Start at {@link
 * dev.deskhand.spi.Backend}.
 */
@NullMarked
package dev.deskhand.spi;

import org.jspecify.annotations.NullMarked;
