package dev.deskhand.samples.agents;

import dev.deskhand.Session;
import dev.deskhand.Turn;
import dev.deskhand.agent.AgentTools;
import dev.deskhand.agent.Tool;
import dev.langchain4j.agent.tool.ToolSpecification;
import dev.langchain4j.model.chat.ChatModel;
import dev.langchain4j.service.AiServices;
import dev.langchain4j.service.tool.ToolExecutor;
import java.util.LinkedHashMap;
import java.util.Map;

/** Lets any LangChain4j model carry out a task on the desktop. */
public final class LangChain4jAgent {
  /** What LangChain4j implements. */
  public interface Assistant {
    /** Returns the model's last words. */
    String carryOut(String task);
  }

  private LangChain4jAgent() {}

  /** Runs a task as one turn, and returns the model's last words. */
  public static String carryOut(String task, ChatModel model, Session session) {
    Map<ToolSpecification, ToolExecutor> tools = new LinkedHashMap<>();
    for (Tool tool : AgentTools.of(session).list()) {
      tools.put(specification(tool), (call, memory) -> tool.call(call.arguments()).text());
    }
    Assistant assistant =
        AiServices.builder(Assistant.class)
            .chatModel(model)
            .systemMessage(AgentTools.guidance())
            .tools(tools)
            .build();
    try (Turn turn = session.beginTurn()) {
      return assistant.carryOut(task);
    }
  }

  private static ToolSpecification specification(Tool tool) {
    String json =
        "{\"name\": \"%s\", \"parameters\": %s}".formatted(tool.name(), tool.inputSchema());
    return ToolSpecification.fromJson(json).toBuilder().description(tool.description()).build();
  }
}
