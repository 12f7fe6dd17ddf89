/** What the API shares with the engine alone. Anything here may change in any release. */
@NullMarked
package dev.deskhand.internal;

import org.jspecify.annotations.NullMarked;
