package io.howdah.job;

import io.howdah.json.Json;
import io.howdah.operator.Strategy;
import io.howdah.plan.PropertyText;
import io.howdah.row.Schema;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;

/**
 * What the configurer found and decided for one job. Tasks, later stages and the report read it.
 */
public final class Launch {
  private static final String PROPERTY = "howdah.launch";

  private final Json json;

  Launch(Json json) {
    this.json = json;
  }

  Launch(
      Strategy strategy,
      Schema schema,
      Map<String, Schema> tables,
      Path jobFolder,
      long splitBytes) {
    Json schemas = new Json();
    tables.forEach((name, table) -> schemas.put(name, table.toJson()));
    json =
        new Json()
            .put("strategy", strategy.toJson())
            .put("columns", schema.toJson())
            .put("tables", schemas)
            .put("folder", jobFolder.toString())
            .put("split-bytes", splitBytes);
  }

  static Launch of(Configuration configuration) throws IOException {
    return new Launch(Json.parse(PropertyText.decode(configuration.getRaw(PROPERTY))));
  }

  void setIn(Configuration configuration) {
    configuration.set(PROPERTY, PropertyText.encode(json.toString()));
  }

  Json toJson() {
    return json;
  }

  public Strategy strategy() {
    return new Strategy(json.object("strategy"));
  }

  /** The columns that the stage gives. */
  public Schema schema() {
    return Schema.fromJson(json.objects("columns"));
  }

  /** The columns of the tables that it reads. */
  Map<String, Schema> tables() {
    Json schemas = json.object("tables");
    Map<String, Schema> tables = new HashMap<>();
    schemas.keys().forEach(name -> tables.put(name, Schema.fromJson(schemas.objects(name))));
    return tables;
  }

  /** Where the tasks commit. It lies directly in the run's staging folder. */
  Path jobFolder() {
    return new Path(json.text("folder"));
  }

  long splitBytes() {
    return json.number("split-bytes");
  }
}
