/** The inspector page and the routes under {@code /inspector}, which serve that page alone. */
@NullMarked
package dev.deskhand.server.inspector;

import org.jspecify.annotations.NullMarked;
