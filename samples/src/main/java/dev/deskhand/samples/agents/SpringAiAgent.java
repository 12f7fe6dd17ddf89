package dev.deskhand.samples.agents;

import dev.deskhand.Session;
import dev.deskhand.Turn;
import dev.deskhand.agent.AgentTools;
import dev.deskhand.agent.Tool;
import org.jspecify.annotations.Nullable;
import org.springframework.ai.chat.client.ChatClient;
import org.springframework.ai.chat.model.ChatModel;
import org.springframework.ai.tool.ToolCallback;
import org.springframework.ai.tool.definition.DefaultToolDefinition;
import org.springframework.ai.tool.definition.ToolDefinition;

/** Lets any Spring AI model carry out a task on the desktop. */
public final class SpringAiAgent {
  private SpringAiAgent() {}

  /** Runs a task as one turn, and returns the model's last words. */
  public static @Nullable String carryOut(String task, ChatModel model, Session session) {
    ChatClient client =
        ChatClient.builder(model)
            .defaultSystem(AgentTools.guidance())
            .defaultTools(AgentTools.of(session).list().stream().map(Callback::new).toArray())
            .build();
    try (Turn turn = session.beginTurn()) {
      return client.prompt(task).call().content();
    }
  }

  private record Callback(Tool tool) implements ToolCallback {
    @Override
    public ToolDefinition getToolDefinition() {
      return new DefaultToolDefinition(tool.name(), tool.description(), tool.inputSchema());
    }

    @Override
    public String call(String arguments) {
      return tool.call(arguments).text();
    }
  }
}
