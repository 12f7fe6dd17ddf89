package dev.deskhand;

/** The value of an expression as JSON, and the page afterwards. */
public record Evaluation(String json, UiState state) {}
