/** Runs queries against a tree. Nothing here waits or touches a back end. */
@NullMarked
package dev.deskhand.core.internal.search;

import org.jspecify.annotations.NullMarked;
