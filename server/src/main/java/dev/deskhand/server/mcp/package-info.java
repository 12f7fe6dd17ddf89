/** Serves the agent tools over the Model Context Protocol. */
@NullMarked
package dev.deskhand.server.mcp;

import org.jspecify.annotations.NullMarked;
