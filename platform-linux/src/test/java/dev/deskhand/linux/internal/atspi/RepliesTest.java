package dev.deskhand.linux.internal.atspi;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deskhand.linux.internal.dbus.Samples;
import org.junit.jupiter.api.Test;

class RepliesTest {
  private static final Ref PARENT = new Ref(":1.7", "/parent");

  @Test
  void aReplyOfTheWrongTypeGivesTheNeutralValue() {
    assertThat(Replies.string(Samples.reply("i", 5))).isEmpty();
    assertThat(Replies.integer(Samples.reply("s", "five"))).isEqualTo(-1);
    assertThat(Replies.rect(Samples.reply("s", "box"))).isNull();
    assertThat(Flag.DEFUNCT.in(Replies.states(Samples.reply("i", 0)))).isTrue();
  }

  @Test
  void statesSpanTwoWordsAndNoMore() {
    long states = Replies.states(Samples.reply("au", 12, 1 << 25, 1 << 9, -1));

    assertThat(states).isEqualTo(Flag.SHOWING.mask() | Flag.CHECKABLE.mask());
  }

  @Test
  void aBusNameThatWouldCostTheConnectionIsNoObject() {
    assertThat(Replies.ref(Samples.reply("(so)", ":1.9", "/child"), PARENT))
        .isEqualTo(new Ref(":1.9", "/child"));
    assertThat(Replies.ref(Samples.reply("(so)", "no name", "/child"), PARENT).exists()).isFalse();
  }
}
