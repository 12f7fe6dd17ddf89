package dev.deskhand.core.internal.tree;

import com.google.common.collect.Maps;
import java.util.Collection;
import java.util.Map;

/**
 * Gives the elements of one root their {@code @e} numbers. A number never names a second control.
 */
public final class Numbering {
  private Map<String, Integer> known = Map.of();
  private int next = 1;

  /** Numbers the keys of a new tree. Keys that it lacks are forgotten, which bounds the memory. */
  synchronized Map<String, Integer> assign(Collection<String> keys) {
    Map<String, Integer> numbers = Maps.newHashMapWithExpectedSize(keys.size());
    for (String key : keys) {
      Integer number = known.get(key);
      numbers.put(key, number == null ? Integer.valueOf(next++) : number);
    }
    known = numbers;
    return numbers;
  }
}
