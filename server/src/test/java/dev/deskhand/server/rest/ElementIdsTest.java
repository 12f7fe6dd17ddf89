package dev.deskhand.server.rest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.base.Ticker;
import dev.deskhand.Mode;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class ElementIdsTest {
  private Duration now = Duration.ZERO;
  private final ElementIds ids =
      new ElementIds(
          new Ticker() {
            @Override
            public long read() {
              return now.toNanos();
            }
          });

  private String issue(String identity) {
    return ids.issue(new ElementIds.Entry("@r1", identity, Mode.SEMANTIC));
  }

  @Test
  void anIdLastsHalfAnHourFromItsLastUse() {
    String id = issue("save");
    for (int use = 0; use < 2; use++) {
      now = now.plusMinutes(29);
      assertThat(ids.lookUp(id).identity()).isEqualTo("save");
    }
    now = now.plusMinutes(30);
    assertThatThrownBy(() -> ids.lookUp(id)).hasMessageContaining("30 minutes");
    assertThat(issue("save")).isEqualTo(id);
  }

  @Test
  void aFullTableDropsTheLongestUnused() {
    String unused = issue("unused");
    String used = issue("used");
    for (int i = 0; i < ElementIds.MAX_IDS * 1.1; i++) {
      issue("other " + i);
      ids.lookUp(used);
    }
    assertThatThrownBy(() -> ids.lookUp(unused)).isInstanceOf(Failure.class);
  }
}
