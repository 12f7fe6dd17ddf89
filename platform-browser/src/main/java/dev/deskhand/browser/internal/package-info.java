/**
 * Chromium pages as roots. A {@code Connection} carries the DevTools protocol, {@code Tabs} follows
 * the browser's pages, and a script in each {@code Frame} reads its tree and aims real input.
 */
@NullMarked
package dev.deskhand.browser.internal;

import org.jspecify.annotations.NullMarked;
