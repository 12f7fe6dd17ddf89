package dev.deskhand.linux.internal.dbus;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.ReadableByteChannel;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(120)
class DecoderTest {
  private static final byte[] PROPERTIES =
      Samples.reply(
          1,
          "a{sv}",
          out -> {
            int length = out.int32(0).messageLength() - 4;
            int start = out.align(8).messageLength();
            out.string("Name").signature("s").string("Käse 🧀");
            out.align(8).string("Parent").signature("(so)").align(8).string(":1.4").string("/a");
            out.align(8).string("States").signature("au").int32(8).int32(1).int32(2);
            out.align(8).string("Nested").signature("v").value('v', 2.5);
            out.align(8).string("Last").signature("s").string("end");
            out.patch(length, out.messageLength() - start);
          });

  private static List<String> strings(Message message) {
    List<String> found = new ArrayList<>();
    Decoder body = message.body("a{sv}");
    if (body != null) {
      for (int end = body.array('{'); body.before(end); ) {
        body.struct().skipString();
        String type = body.signature();
        if (type.equals("s")) {
          found.add(body.string());
        } else {
          body.skip(type);
        }
      }
    }
    return found;
  }

  private static List<Message> messages(byte[] bytes) throws IOException {
    ReadableByteChannel channel = Channels.newChannel(new ByteArrayInputStream(bytes));
    Inbox inbox = new Inbox();
    List<Message> messages = new ArrayList<>();
    try {
      while (inbox.readFrom(channel)) {
        for (Message next; (next = inbox.nextMessage()) != null; ) {
          messages.add(next);
        }
      }
    } catch (EOFException end) {
      return messages;
    }
    throw new AssertionError("The inbox stopped reading before the end");
  }

  @Test
  void readsWhatItKnowsAndSkipsTheRest() {
    assertThat(strings(new Message(PROPERTIES))).containsExactly("Käse 🧀", "end");
  }

  @Test
  void readsBigEndian() {
    byte[] bytes =
        HexFormat.of()
            .parseHex(
                "42020001000000100000000100000010"
                    + "05017500000000090801670002696400"
                    + "00000102000000004004000000000000");
    Message message = new Message(bytes);
    Decoder body = message.body("id");

    assertThat(Message.length(bytes, 0)).isEqualTo(bytes.length);
    assertThat(message.replySerial()).isEqualTo(9);
    assertThat(body.int32()).isEqualTo(258);
    assertThat(body.float64()).isEqualTo(2.5);
  }

  @Test
  void cutsAStreamIntoMessagesOfAnySize() throws IOException {
    Random random = new Random(1);
    Encoder stream = new Encoder();
    List<String> texts = new ArrayList<>();
    for (int i = 0; i < 60; i++) {
      String text = "é".repeat(random.nextInt(1 << random.nextInt(18)));
      texts.add(text);
      stream.bytes(Samples.reply(i, "s", out -> out.string(text)));
    }

    assertThat(messages(stream.toByteArray()).stream().map(each -> each.body("s").string()))
        .containsExactlyElementsOf(texts);
  }

  @Test
  void damageGivesOnlyCleanErrors() throws IOException {
    Random random = new Random(Long.getLong("seed", 20261225));
    byte[] telling = {0, -1, 0x7F, -128, 'a', 'v', '(', ')', '{', '}', 's', 'B'};
    int refused = 0;
    int rounds = 20_000;
    for (int round = 0; round < rounds; round++) {
      byte[] bytes = Arrays.copyOf(PROPERTIES, PROPERTIES.length + random.nextInt(3) * 8);
      for (int hits = 1 + random.nextInt(4); hits > 0; hits--) {
        bytes[random.nextInt(bytes.length)] =
            random.nextBoolean()
                ? (byte) random.nextInt()
                : telling[random.nextInt(telling.length)];
      }
      try {
        messages(bytes).forEach(DecoderTest::strings);
      } catch (BusException clean) {
        refused++;
      }
    }
    assertThat(refused).isBetween(rounds / 10, rounds - rounds / 10);
  }

  @Test
  void anySignatureOverAnyBytesGivesOnlyCleanErrors() {
    Random random = new Random(Long.getLong("seed", 20261225));
    String codes = "aaa(()){}vvsogyniuxdbh?";
    int refused = 0;
    for (int round = 0; round < 20_000; round++) {
      StringBuilder type = new StringBuilder();
      random.ints(random.nextInt(12), 0, codes.length()).forEach(i -> type.append(codes.charAt(i)));
      byte[] bytes = new byte[1 + random.nextInt(64)];
      for (int i = 0; i < bytes.length; i += 1 + random.nextInt(6)) {
        bytes[i] = (byte) random.nextInt(random.nextBoolean() ? 4 : 256);
      }
      Decoder decoder = new Decoder(bytes, 0);
      try {
        decoder.skip(type.toString());
        assertThat(decoder.position()).isBetween(1, bytes.length);
      } catch (BusException clean) {
        refused++;
      }
    }
    assertThat(refused).isBetween(1_000, 19_000);
  }

  @Test
  void refusesEndlessNesting() {
    byte[] bytes =
        Samples.reply(
            1,
            "v",
            out -> {
              for (int level = 0; level < 100_000; level++) {
                out.signature("v");
              }
            });

    assertThatThrownBy(() -> new Message(bytes).body("v").skip("v"))
        .isInstanceOf(BusException.class)
        .hasMessageContaining("nested too deeply");
  }

  @Test
  void refusesAHugeMessageByItsHeader() {
    byte[] header = Arrays.copyOf(PROPERTIES, Message.FIXED_HEADER);
    header[7] = 0x7F;

    assertThatThrownBy(() -> messages(header))
        .isInstanceOf(BusException.class)
        .hasMessageContaining("over the limit");
  }
}
