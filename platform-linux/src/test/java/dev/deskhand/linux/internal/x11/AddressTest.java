package dev.deskhand.linux.internal.x11;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deskhand.UnavailableException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AddressTest {
  @Test
  void aMissingOrMalformedDisplayIsExplained() {
    assertThatThrownBy(() -> Address.from(Map.of()))
        .isInstanceOf(UnavailableException.class)
        .hasMessageContainingAll("DISPLAY is not set", "privateDesktop()");
    assertThatThrownBy(() -> Address.from(Map.of("DISPLAY", "one")))
        .hasMessageContaining("DISPLAY is 'one'");
  }

  @Test
  void theScreensOfAServerShareItsName() {
    assertThat(Address.from(Map.of("DISPLAY", "unix:7.1")).server()).isEqualTo(":7");
  }

  @Test
  void aDamagedAuthorityFileGivesNoError(@TempDir Path folder) throws IOException {
    Path file = Authority.create(folder.resolve("cookie"));
    byte[] whole = Files.readAllBytes(file);
    assertThat(Authority.cookie(file, "7").orElseThrow()).hasSize(16);

    Random random = new Random(1);
    for (int round = 0; round < 500; round++) {
      byte[] damaged = Arrays.copyOf(whole, 1 + random.nextInt(whole.length - 17));
      damaged[random.nextInt(damaged.length)] = (byte) random.nextInt();
      assertThat(Authority.cookie(Files.write(file, damaged), "7")).isEmpty();
    }
  }
}
