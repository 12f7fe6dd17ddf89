/** The REST API: OculOS's routes over the public Java API, and the rules of access to the port. */
@NullMarked
package dev.deskhand.server.rest;

import org.jspecify.annotations.NullMarked;
