package dev.deskhand.samples.agents;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Stands in for a model: it fills in a name and saves, from the text of the tools' results. */
final class Script {
  record Call(String tool, String arguments) {}

  private Script() {}

  /** Returns the call that follows these results, or nothing when the task is done. */
  static Optional<Call> next(List<String> results, String name) {
    String last = results.isEmpty() ? "" : results.get(results.size() - 1);
    return switch (results.size()) {
      case 0 -> call("find_roots", "{'text': 'Deskhand Fixture'}");
      case 1 -> call("observe_ui", "{'root': '%s'}", find("(@r\\d+)", last));
      case 2 ->
          call(
              "act_ui",
              "{'stateId': '%s', 'expect': {'text': 'Saved'}, 'actions': [{'action': 'setText',"
                  + " 'ref': '%s', 'text': '%s'}, {'action': 'press', 'ref': '%s'}]}",
              find("stateId: (\\S+)", last),
              find("(@e\\d+) edit \"Name\"", last),
              name,
              find("(@e\\d+) button \"Save\"", last));
      default -> Optional.empty();
    };
  }

  static String lastWords(List<String> results) {
    return find("outcome: (\\w+)", results.get(results.size() - 1));
  }

  private static Optional<Call> call(String tool, String json, Object... values) {
    return Optional.of(new Call(tool, json.replace('\'', '"').formatted(values)));
  }

  private static String find(String regex, String text) {
    Matcher matcher = Pattern.compile(regex).matcher(text);
    assertThat(matcher.find()).as("%s in %s", regex, text).isTrue();
    return matcher.group(1);
  }
}
