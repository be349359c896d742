package io.howdah.yaml;

import io.howdah.error.PipelineException;
import io.howdah.error.Place;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.comments.CommentLine;
import org.snakeyaml.engine.v2.common.Anchor;
import org.snakeyaml.engine.v2.composer.Composer;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;
import org.snakeyaml.engine.v2.parser.ParserImpl;
import org.snakeyaml.engine.v2.scanner.StreamReader;

/**
 * Builds YAML's tree, refusing one that is too deep or too large, and values that YAML misreads.
 */
final class CheckedComposer extends Composer {
  private static final int MOST_DEPTH = 20;
  private static final int MOST_VALUES = 100_000;
  private static final int MOST_CHARACTERS = 2 << 20;

  private final int[] text;
  private int depth;
  private int values;
  private int characters;

  CheckedComposer(String text, LoadSettings settings) {
    super(settings, new ParserImpl(settings, new StreamReader(settings, text)));
    this.text = text.codePoints().toArray();
  }

  @Override
  public Optional<Node> getSingleNode() {
    Optional<Node> document = super.getSingleNode();
    values = 0;
    document.ifPresent(this::measureWithAliases);
    return document;
  }

  @Override
  protected Node composeScalarNode(Optional<Anchor> anchor, List<CommentLine> comments) {
    ScalarEvent scalar = (ScalarEvent) parser.peekEvent();
    count(nextPlace());
    SyntaxHints.checkValue(scalar, following(scalar.getEndMark().orElseThrow().getIndex()));
    return super.composeScalarNode(anchor, comments);
  }

  @Override
  protected SequenceNode composeSequenceNode(Optional<Anchor> anchor) {
    return nested(nextPlace(), () -> super.composeSequenceNode(anchor));
  }

  @Override
  protected Node composeMappingNode(Optional<Anchor> anchor) {
    return nested(nextPlace(), () -> super.composeMappingNode(anchor));
  }

  /** An alias stands for all that it names, each time it is used. */
  private Node measureWithAliases(Node node) {
    Place place = new YamlValue(node).place();
    if (node instanceof ScalarNode scalar) {
      characters += scalar.getValue().length();
      count(place);
      return node;
    }
    return nested(
        place,
        () -> {
          children(node).forEach(this::measureWithAliases);
          return node;
        });
  }

  private static List<Node> children(Node node) {
    return node instanceof MappingNode map
        ? map.getValue().stream()
            .flatMap(pair -> Stream.of(pair.getKeyNode(), pair.getValueNode()))
            .toList()
        : ((SequenceNode) node).getValue();
  }

  private <T> T nested(Place place, Supplier<T> contents) {
    count(place);
    if (++depth > MOST_DEPTH) {
      throw new PipelineException(
          place, "Lists and maps may nest at most " + MOST_DEPTH + " deep, aliases included.");
    }
    T node = contents.get();
    depth--;
    return node;
  }

  private void count(Place place) {
    if (++values > MOST_VALUES || characters > MOST_CHARACTERS) {
      throw new PipelineException(
          place,
          "A pipeline may hold at most 100,000 values and 2 MiB of text, with its aliases written out.");
    }
  }

  private Place nextPlace() {
    return YamlValue.place(parser.peekEvent().getStartMark().orElseThrow());
  }

  /** The first character from there on that is no space. */
  private int following(int index) {
    int next = index;
    while (next < text.length && text[next] == ' ') {
      next++;
    }
    return next < text.length ? text[next] : '\n';
  }
}
