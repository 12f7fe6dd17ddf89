package dev.deskhand.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deskhand.ApprovalRequest;
import dev.deskhand.Approver;
import dev.deskhand.Risk;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ConsoleApproverTest {
  @Test
  void admitsOnlyAYesAndReadsOneLineForEachRequest() {
    ByteArrayOutputStream prompt = new ByteArrayOutputStream();
    Approver approver =
        new ConsoleApprover(
            new ByteArrayInputStream("Y\r\n\nyeah\nyes\n".getBytes(StandardCharsets.UTF_8)),
            new PrintStream(prompt, true, StandardCharsets.UTF_8));
    ApprovalRequest request =
        ApprovalRequest.builder()
            .app("mail")
            .action("press")
            .element("button \"Send\"")
            .risk(Risk.SEND)
            .build();
    assertThat(IntStream.range(0, 5).mapToObj(i -> approver.approve(request)))
        .containsExactly(true, false, false, true, false);
    assertThat(prompt.toString(StandardCharsets.UTF_8))
        .startsWith("Allow press on button \"Send\" in \"mail\" (risk: send)? [y/N] ");
  }
}
