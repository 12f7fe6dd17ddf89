/**
 * Gives an agent a desktop. {@link dev.deskhand.agent.AgentSettings} opens a guarded session with
 * an audit log and an evidence archive, and {@link dev.deskhand.agent.AgentTools} offers that
 * session to a model.
 *
 * <p>Everything here is safe to share between threads. The interfaces are implemented by Deskhand
 * alone and may gain methods.
 */
@NullMarked
@Value.Style(
    visibility = Value.Style.ImplementationVisibility.PACKAGE,
    overshadowImplementation = true,
    jdkOnly = true,
    jdk9Collections = false,
    allowedClasspathAnnotations = {Override.class, SuppressWarnings.class})
package dev.deskhand.agent;

import org.immutables.value.Value;
import org.jspecify.annotations.NullMarked;
