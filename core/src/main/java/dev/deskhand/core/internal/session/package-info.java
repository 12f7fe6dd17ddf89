/** The public interfaces, put together from the other packages. */
@NullMarked
package dev.deskhand.core.internal.session;

import org.jspecify.annotations.NullMarked;
