package dev.deskhand.core.internal.observe;

import dev.deskhand.NotFoundException;
import dev.deskhand.StaleStateException;
import dev.deskhand.UiState;
import dev.deskhand.internal.Quoting;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;

/** The states that callers were given most recently, whose native handles are kept alive. */
public final class StateStore {
  private static final int MAX_STATES = 32;
  private static final int MAX_ELEMENTS = 60_000;

  private final Map<String, Observation> states = new LinkedHashMap<>(16, 0.75f, true);
  private final AtomicLong issued = new AtomicLong();
  private int elements;

  /** Returns the text of a new state's id. */
  public String nextId() {
    return "s" + issued.incrementAndGet();
  }

  /** Stores a state that the running call holds, and returns it for the caller. */
  public UiState keep(Observation observation) {
    List<Observation> evicted = new ArrayList<>();
    synchronized (this) {
      String id = observation.tree().id().toString();
      if (!states.containsKey(id) && observation.lease().retain()) {
        states.put(id, observation);
        elements += observation.tree().items().size();
      }
      Iterator<Observation> oldestFirst = states.values().iterator();
      while (states.size() > MAX_STATES || (elements > MAX_ELEMENTS && states.size() > 2)) {
        Observation oldest = oldestFirst.next();
        oldestFirst.remove();
        elements -= oldest.tree().items().size();
        evicted.add(oldest);
      }
    }
    evicted.forEach(state -> state.lease().release());
    return observation.state();
  }

  /** Counts a state as just used. */
  public synchronized void touch(Observation observation) {
    Observation unused = states.get(observation.tree().id().toString());
  }

  public synchronized UiState get(String id) {
    Observation observation = states.get(id);
    if (observation != null) {
      return observation.state();
    }
    if (id.matches("s[1-9][0-9]{0,17}") && Long.parseLong(id.substring(1)) <= issued.get()) {
      throw new StaleStateException(
          "State " + id + " was evicted to make room for newer ones. Observe again.");
    }
    throw new NotFoundException(
        "There is no state " + Quoting.quote(id) + " in this session. Observe a root to get one.");
  }

  public void close() {
    List<Observation> all;
    synchronized (this) {
      all = List.copyOf(states.values());
      states.clear();
      elements = 0;
    }
    all.forEach(state -> state.lease().release());
  }
}
