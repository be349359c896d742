package io.howdah.yaml;

import io.howdah.error.Hints;
import io.howdah.error.PipelineException;
import io.howdah.error.Place;
import io.howdah.option.Scalar;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.snakeyaml.engine.v2.common.ScalarStyle;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.NodeTuple;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;
import org.snakeyaml.engine.v2.nodes.Tag;

/** A text, a list or a map in a YAML file. Texts are never read as numbers, booleans or nulls. */
record YamlValue(Node node) {
  private static final Pattern UNSPACED_KEY = Pattern.compile("[\\w-]+:[^\\s/]");

  static Place place(Mark mark) {
    return new Place(mark.getName(), mark.getLine() + 1, mark.getColumn() + 1);
  }

  Place place() {
    return place(node.getStartMark().orElseThrow());
  }

  /** Whether nothing at all was written, not even a pair of quotes. */
  boolean isNothing() {
    return node instanceof ScalarNode scalar && scalar.isPlain() && scalar.getValue().isEmpty();
  }

  boolean isText() {
    return node instanceof ScalarNode && !isNothing();
  }

  boolean isList() {
    return node instanceof SequenceNode;
  }

  boolean isMap() {
    return node instanceof MappingNode;
  }

  /** The subject starts the message when this is a list or a map. */
  Scalar text(String subject) {
    if (node instanceof ScalarNode scalar) {
      return new Scalar(scalar.getValue(), place());
    }
    throw new PipelineException(
        place(),
        subject
            + " must be one value, but YAML reads "
            + (isMap() ? "a map" : "a list")
            + " here.\n  fix: put the value in quotes if it holds ': ', or starts with [, { or :");
  }

  List<YamlValue> items() {
    return ((SequenceNode) node).getValue().stream().map(YamlValue::new).toList();
  }

  /** The subject starts the message when this is not a map. Nothing counts as an empty one. */
  List<YamlEntry> entries(String subject) {
    if (isNothing()) {
      return List.of();
    }
    if (!(node instanceof MappingNode map)) {
      throw new PipelineException(
          place(),
          subject
              + " must be a map, but YAML reads "
              + (isList() ? "a list" : "one value")
              + " here.\n  fix: write each entry as name: value, with a space after the colon and no '- ' before it");
    }
    Map<String, YamlEntry> entries = new LinkedHashMap<>();
    for (NodeTuple pair : map.getValue()) {
      YamlEntry entry =
          new YamlEntry(new YamlValue(pair.getKeyNode()).key(), new YamlValue(pair.getValueNode()));
      YamlEntry earlier = entries.put(entry.key().text(), entry);
      if (earlier != null) {
        throw entry
            .key()
            .wrong(
                subject
                    + " repeats "
                    + Hints.quote(entry.key().text())
                    + ", first given at "
                    + earlier.key().place().brief()
                    + ". Keep one.");
      }
    }
    return List.copyOf(entries.values());
  }

  /** This text as a key with nothing after it, as in {@code - dedup}. */
  YamlEntry asBareKey() {
    Node nothing =
        new ScalarNode(Tag.NULL, true, "", ScalarStyle.PLAIN, node.getEndMark(), node.getEndMark());
    return new YamlEntry(key(), new YamlValue(nothing));
  }

  private Scalar key() {
    Scalar key = text("A key");
    if (key.text().isEmpty()) {
      throw key.wrong("A key is missing before this colon.");
    }
    if (((ScalarNode) node).isPlain() && UNSPACED_KEY.matcher(key.text()).lookingAt()) {
      throw key.wrong(
          "YAML reads "
              + Hints.quote(key.text())
              + " as one name.\n  fix: put a space after the colon");
    }
    return key;
  }
}
