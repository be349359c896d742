package io.howdah.yaml;

import static java.util.stream.Collectors.joining;

import io.howdah.option.OptionSpec;
import io.howdah.option.Options;
import io.howdah.step.Declaration;
import io.howdah.step.StepKind;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Writes the part of the JSON Schema that describes the steps, from their declarations. */
final class StepSchema {
  private static final String TEXT = "\"$ref\": \"#/$defs/text\"";
  private static final String TEXTS = "\"$ref\": \"#/$defs/texts\"";
  private static final Pattern ENTRIES =
      Pattern.compile("(?ms)(?<=^ {8}\"from\": \\{[^\n]{1,200}\n).*?(?=^ {6}})");

  private StepSchema() {}

  /** The schema with the steps that follow {@code from} written anew. */
  static String updated(String schema) {
    String entries = Stream.of(StepKind.values()).map(StepSchema::entry).collect(joining(",\n"));
    return ENTRIES.matcher(schema).replaceFirst(Matcher.quoteReplacement(entries.indent(8)));
  }

  private static String entry(StepKind kind) {
    Declaration step = kind.declaration();
    OptionSpec first = step.options.get(0);
    if (first.key().equals(Options.MAIN)) {
      return line(kind.toString(), step.summary + " " + first.description, first);
    }
    String options =
        step.options.stream()
            .map(option -> line(option.key(), option.description, option))
            .collect(joining(",\n"));
    List<String> required =
        step.options.stream().filter(OptionSpec::isRequired).map(OptionSpec::key).toList();
    return """
        "%s": {
          "description": "%s",
          "type": %s,
          "properties": {
        %s  },
          "additionalProperties": false,
          "required": %s
        }"""
        .formatted(
            kind,
            step.summary,
            required.isEmpty() ? array(List.of("object", "null")) : "\"object\"",
            options.indent(4),
            array(required));
  }

  private static String line(String key, String description, OptionSpec option) {
    return "\"%s\": {\"description\": \"%s.\", %s}".formatted(key, description, value(option));
  }

  private static String value(OptionSpec option) {
    return switch (option.shape) {
      case FLAG -> "\"type\": \"boolean\"";
      case NUMBER -> "\"type\": \"integer\", \"minimum\": " + option.least();
      case CHOICE -> "\"enum\": " + array(option.choices());
      case VALUE, TABLE -> TEXT;
      case LIST, TEXTS -> TEXTS;
      case TWO ->
          "\"type\": \"array\", \"items\": {%s}, \"minItems\": 2, \"maxItems\": 2".formatted(TEXT);
      case PAIRS ->
          "\"anyOf\": [{%s}, {\"type\": \"object\", \"additionalProperties\": {%s}}]"
              .formatted(TEXTS, TEXT);
    };
  }

  private static String array(List<String> texts) {
    return texts.stream().map(text -> '"' + text + '"').toList().toString();
  }
}
