package dev.deskhand.server.rest;

import com.google.common.base.CaseFormat;
import dev.deskhand.Role;
import java.util.Arrays;
import java.util.List;

/** The names that OculOS has for roles. */
final class ElementType {
  static final List<String> ALL =
      Arrays.stream(Role.values()).map(ElementType::of).distinct().sorted().toList();

  private ElementType() {}

  static String of(Role role) {
    return switch (role) {
      case HEADING -> "Text";
      case CANVAS -> "Custom";
      case CELL -> "DataItem";
      default -> CaseFormat.UPPER_UNDERSCORE.to(CaseFormat.UPPER_CAMEL, role.name());
    };
  }
}
