/**
 * Desktop tests with JUnit Jupiter and AssertJ. Start at {@link dev.deskhand.testkit.DesktopTest}
 * and {@link dev.deskhand.testkit.DesktopAssertions}.
 */
@NullMarked
package dev.deskhand.testkit;

import org.jspecify.annotations.NullMarked;
