package dev.deskhand.server;

import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.deskhand.server.rest.RestApi;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;
import tools.jackson.dataformat.yaml.YAMLMapper;

/** The OpenAPI document, as a judge of replies. */
public final class OpenApi {
  public static final JsonNode DOCUMENT =
      YAMLMapper.shared().readTree(RestApi.class.getResourceAsStream("openapi.yaml"));

  private static final String JSON_SCHEMA = "/content/application~1json/schema";
  private static final Map<String, Schema> SCHEMAS = new ConcurrentHashMap<>();

  private OpenApi() {}

  /** Asserts that a reply is as documented. The inspector's own routes share only the errors. */
  static void check(String method, String path, int status, JsonNode body) {
    if (status != 200) {
      checkAgainst("#/components/schemas/Error", body);
    } else if (!path.startsWith("/inspector/")) {
      JsonNode operation =
          DOCUMENT.get("paths").properties().stream()
              .filter(route -> path.matches(route.getKey().replaceAll("\\{\\w+}", "[^/]+")))
              .findFirst()
              .orElseThrow(() -> new AssertionError(path + " is not documented"))
              .getValue()
              .get(method.toLowerCase(Locale.ROOT));
      checkAgainst(operation.at("/responses/200/$ref").asString() + JSON_SCHEMA, body);
    }
  }

  /** Asserts that JSON fits the schema at a reference. */
  public static void checkAgainst(String reference, JsonNode json) {
    assertThat(SCHEMAS.computeIfAbsent(reference, OpenApi::schema).validate(json))
        .as("%s against %s", json, reference)
        .isEmpty();
  }

  /** A schema refers to others by their place, so each carries them all with it. */
  private static Schema schema(String reference) {
    ObjectNode schema = DOCUMENT.at(reference.substring(1)).deepCopy().asObject();
    schema.set("$defs", DOCUMENT.at("/components/schemas"));
    return SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
        .getSchema(schema.toString().replace("#/components/schemas/", "#/$defs/"));
  }
}
