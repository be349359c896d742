package io.howdah.plan;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.howdah.error.PipelineException;
import io.howdah.error.Place;
import io.howdah.option.Option;
import io.howdah.option.Options;
import io.howdah.option.Scalar;
import io.howdah.period.Timetable;
import io.howdah.pipeline.Boundary;
import io.howdah.pipeline.Input;
import io.howdah.pipeline.Output;
import io.howdah.plan.properties.BoundaryProperties;
import io.howdah.plan.properties.PropertyText;
import io.howdah.plan.properties.PropertyTree;
import io.howdah.plan.properties.StageProperties;
import io.howdah.step.Origin;
import io.howdah.step.StepKind;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Whatever users write comes back from a job's properties unchanged. */
class PropertiesTest {
  private static final String[] HOSTILE = {
    "$", "{", "}", "${", "@", "#", "%", "%u", "0041", "%empty", " ", ",", "'", "\"", "(", ")", "[",
    "]", "\\", "\n", "\t", "\0", ":", "&", "<", "é", "😀", "a"
  };

  private final Random random = new Random(1);

  @Test
  void textComesBackAndHoldsNothingThatXmlOrElWouldChange() {
    for (int trial = 0; trial < 5_000; trial++) {
      String text = hostile();
      for (String value :
          List.of(PropertyText.encode(text), PropertyText.encodeForVariable(text))) {
        assertThat(value).matches("[!-~]+( [!-~]+)*").doesNotContain("${", "#{", "\\");
        assertThat(PropertyText.decode("\n  " + value + " ")).isEqualTo(text);
      }
      assertThat(PropertyText.encodeForVariable(text)).doesNotContain("&", "<", "\"", "'");
    }
  }

  @Test
  void listsComeBack() {
    for (int trial = 0; trial < 5_000; trial++) {
      List<String> items = hostileList();
      String value = PropertyText.encodeList(items);

      assertThat(value).doesNotContain("${", "#{");
      assertThat(PropertyText.decodeList(value)).isEqualTo(items);
    }
  }

  @Test
  void ordinaryTextStaysReadable() {
    assertThat(PropertyText.encodeList(List.of("round(a, 2) as r", "b like '5%,'", "in/${date}")))
        .isEqualTo("round(a, 2) as r, b like '5%,', in/@{date}");
  }

  @Test
  void everyStageComesBack() {
    Plan plan =
        new Draft()
            .table("r", "b", "filter||x <> '${a},\\  é'", "select||x, round(y, 2) as z, *")
            .table(
                "t",
                "a, b",
                "join|with|r|on|x, y|kind|full",
                "dedup",
                "dedup|by|x|order|number(y) desc, text(z)",
                "check|each|x > 1|unique|y")
            .table(
                "u",
                "t",
                "hops|from|x|to|y|as|x, y|count|3|paths|n",
                "closure|from|x|to|y|as|x, y",
                "group|by|x|compute|count(distinct y) as n",
                "top|count|2",
                "sort||n")
            .output("t")
            .oneFile("u")
            .plan();

    for (Stage stage : plan.stages()) {
      Map<String, String> properties = StageProperties.write(stage);
      Stage read = StageProperties.read(properties);

      assertThat(properties.keySet()).allMatch(key -> key.startsWith("howdah."));
      assertThat(PlannerTest.describe(read)).isEqualTo(PlannerTest.describe(stage));
      assertThat(read.work().round()).isEqualTo(stage.work().round());
      assertThat(steps(read)).isEqualTo(steps(stage));
    }
  }

  @Test
  void aJoinsKeysComeBackWhateverTheyAreCalled() {
    for (int trial = 0; trial < 500; trial++) {
      List<Scalar> left = hostileList().stream().map(Scalar::of).toList();
      List<Scalar> right = left.stream().map(unused -> Scalar.of(hostile())).toList();
      Options options =
          new Options(
              Scalar.of("join"),
              List.of(Option.of("with", "b"), new Option(Scalar.of("on"), left, right)));
      Work work =
          Work.from(List.of("a"))
              .then(StepKind.JOIN.read(new Origin("t", 2, Place.UNKNOWN), options));
      Stage stage = new Stage("t", work, false, "t");

      assertThat(steps(StageProperties.read(StageProperties.write(stage)))).isEqualTo(steps(stage));
    }
  }

  @Test
  void aBoundaryComesBack() {
    Options input =
        new Options(
            Scalar.of("input"),
            List.of(
                Option.of("path", "in/{a,b}/${date}", " it's, (odd"),
                Option.of("separator", ","),
                Option.of("null-as", "\\N"),
                Option.of("columns", "a,b", "${c}")));
    Options output = Options.of("output", "path", "out/é  ${date}", "separator", "\t");
    Options schedule =
        Options.of(
            "schedule",
            "every",
            "day",
            "start",
            "2026-03-01",
            "at",
            "06:00",
            "zone",
            "Europe/Berlin");
    Boundary boundary =
        new Boundary(
            Scalar.of("p.1"),
            List.of(new Input(Scalar.of("a"), input)),
            List.of(new Output(Scalar.of("a"), output)),
            new Timetable(schedule));

    Boundary read = BoundaryProperties.read(BoundaryProperties.write(boundary));

    assertThat(read.name()).isEqualTo("p.1");
    assertThat(settings(read.input("a").options())).isEqualTo(settings(input));
    assertThat(settings(read.output("a").options())).isEqualTo(settings(output));
    assertThat(settings(read.timetable().options())).isEqualTo(settings(schedule));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          howdah.step.1 | dedupe  | There is no step 'dedupe'
          howdah.step.2 | dedup   | One job cannot run both
          howdah.step.3 | dedup   | The property howdah.step.2 is required
          howdah.job    | JoinJob | These steps make a DedupJob
          """)
  void aMistakeInHandWrittenPropertiesIsNamed(String key, String value, String message) {
    Map<String, String> properties =
        new HashMap<>(Map.of("howdah.from", "a", "howdah.step.1", "dedup"));
    properties.put(key, value);

    assertThatThrownBy(() -> StageProperties.read(properties))
        .isInstanceOf(PipelineException.class)
        .hasMessageContaining(message);
  }

  private String hostile() {
    return random
        .ints(random.nextInt(6), 0, HOSTILE.length)
        .mapToObj(i -> HOSTILE[i])
        .collect(joining());
  }

  private List<String> hostileList() {
    return Stream.generate(this::hostile).limit(1 + random.nextInt(3)).toList();
  }

  private static List<List<Object>> steps(Stage stage) {
    return stage.work().steps().stream()
        .map(step -> List.<Object>of(step.toString(), settings(step.options())))
        .toList();
  }

  private static Map<String, List<List<String>>> settings(Options options) {
    return options.all().stream()
        .collect(
            Collectors.toMap(
                option -> option.key().text(),
                option ->
                    List.of(
                        PropertyTree.texts(option.values()),
                        PropertyTree.texts(option.targets()))));
  }
}
