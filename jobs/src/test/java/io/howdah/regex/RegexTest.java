package io.howdah.regex;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.re2j.Matcher;
import com.google.re2j.Pattern;
import com.google.re2j.Syntax;
import io.howdah.bytes.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RegexTest {
  private static final int ROUNDS = Integer.getInteger("howdah.fuzz.rounds", 3000);
  private static final String[] ATOMS =
      "a a b k é 😀 . [ab] [^a] \\w \\W \\s \\pL \\n ^ $ \\b \\B \\A \\z (?:) [^\\x00-\\x{10FFFF}]"
          .split(" ", -1);
  private static final String[] REPEATS = {
    "*", "+", "?", "*?", "+?", "??", "{2}", "{0,2}", "{1,}?"
  };
  private static final String[] FLAGS = {"", "", "(?i)", "(?m)", "(?s)", "(?U)"};
  private static final String[] LETTERS = {
    "a", "a", "a", "b", "A", "é", "É", "\u212a", "😀", " ", "\n"
  };

  private final Random random = new Random(1);

  @Test
  void findsTheGroupsThatRe2jFindsInAString() {
    int translated = 0;
    for (int round = 0; round < ROUNDS; round++) {
      String regex = pick(FLAGS) + regex(5);
      Pattern pattern = Pattern.compile(regex);
      List<Search> searches = new ArrayList<>(List.of(new LinearSearch(pattern)));
      if (Translation.isPossible(Syntax.parse(regex))) {
        searches.add(new MeteredSearch(Syntax.parse(regex), new LinearSearch(pattern)));
        translated++;
      }
      for (int length = 0; length < 12; length++) {
        String text =
            String.join("", IntStream.range(0, length).mapToObj(i -> pick(LETTERS)).toList());
        for (Search search : searches) {
          assertSameMatches(pattern, text, search);
        }
      }
    }
    assertThat(translated).isGreaterThan(ROUNDS / 2);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ' ',
      value = {
        "(?:(a)b)*ac ababac",
        "(?:(\\w)-)+\\w-x a-b-c-x",
        "(?:(a)b){0,3}c|ab abab",
        "(a)*ab aaab",
        "^a$ a\u2028",
        "a.b a\u0085b",
        "\\bé aé",
        "(?i)\ud83a\udd00 \ud83a\udd22",
        "(?i)k+ kK\u212a",
        "(\\w+)@(\\w+) ab,cd@ef@gh"
      })
  void agreesWithRe2jWhereTheJdkHasOtherHabits(String regex, String text) {
    assertSameMatches(Pattern.compile(regex), text, new Regex(regex).in(Span.of("")));
  }

  @Test
  void tellsHundredsOfCharactersApart() {
    List<String> words =
        IntStream.range(0, 300)
            .mapToObj(i -> Character.toString(0x4e00 + 3 * i) + Character.toString(0x20000 + i))
            .toList();
    String regex = "(" + String.join("|", words) + ")([^" + words.get(299) + "]*)";
    String text = "x" + words.get(7) + words.get(290) + "é" + words.get(299) + words.get(200);
    assertSameMatches(Pattern.compile(regex), text, new Regex(regex).in(Span.of("")));
  }

  @ParameterizedTest
  @ValueSource(strings = {"(a?|b?)", "(a*)?", "(|)", "(^|$)"})
  void finishesWhereThereAreManyWaysToMatchNothing(String part) {
    assertThat(new Regex(part.repeat(60) + "\\b").in(Span.of("")).find(0)).isFalse();
  }

  @ParameterizedTest
  @ValueSource(strings = {"(a*)*b", "(a|aa)+b", "a*a*a*a*a*a*b", "(a?){30}a{30}b"})
  void finishesWherePlainBacktrackingNeverWould(String regex) {
    assertThat(new Regex(regex).in(Span.of("a".repeat(3000))).find(0)).isFalse();
  }

  @Test
  void findsAMatchAfterAPartThatIsTooHardForTheJdk() {
    Regex regex = new Regex("(\\d+)-|(a|aa)+b");
    Search search = regex.in(Span.of("é1-" + "a".repeat(300) + "é23-"));
    assertThat(search.find(0)).isTrue();
    assertThat(search.start(1)).isEqualTo(2);
    assertThat(search.find(search.end(0))).isTrue();
    assertThat(search.start(1)).isEqualTo(306);
    assertThat(regex.in(Span.of("aab")).find(0)).isTrue();
    assertThat(search.end(0)).isEqualTo(3);
  }

  /** It would take minutes if each search cleared what the first had noted. */
  @Test
  void findsManyMatchesAfterManyFailedLoops() {
    Search search =
        new Regex("(?:\\w+\\.)+com").in(Span.of("a.b ".repeat(500_000) + "a.com ".repeat(500_000)));
    int matches = 0;
    for (int from = 0; search.find(from); from = search.end(0)) {
      matches++;
    }
    assertThat(matches).isEqualTo(500_000);
  }

  @Test
  void repeatsAGroupMoreOftenThanTheStackAllows() {
    Search search = new Regex("<((?:é|\\\\.)*)>").in(Span.of("<" + "é\\>".repeat(100_000) + ">"));
    assertThat(search.find(0)).isTrue();
    assertThat(search.end(1)).isEqualTo(400_001);
  }

  private static void assertSameMatches(Pattern pattern, String text, Search search) {
    // Its neighbours in the buffer must not count.
    Span padded = Span.of("a" + text + "a");
    search.reset(new Span().set(padded, 1, padded.length() - 1));
    Matcher matcher = pattern.matcher(text);
    List<Integer> expected = new ArrayList<>();
    List<Integer> found = new ArrayList<>();
    for (int character = 0; character <= text.codePointCount(0, text.length()); character++) {
      int from = text.offsetByCodePoints(0, character);
      boolean theirs = matcher.find(from);
      boolean ours = search.find(offset(text, from));
      for (int group = 0; group <= pattern.groupCount(); group++) {
        expected.add(theirs ? offset(text, matcher.start(group)) : null);
        expected.add(theirs ? offset(text, matcher.end(group)) : null);
        found.add(ours ? search.start(group) : null);
        found.add(ours ? search.end(group) : null);
      }
    }
    assertThat(found).as("%s in '%s' by %s", pattern, text, search).isEqualTo(expected);
  }

  private static int offset(String text, int index) {
    return index < 0 ? -1 : text.substring(0, index).getBytes(UTF_8).length;
  }

  private String regex(int levels) {
    return switch (levels == 0 ? 0 : random.nextInt(7)) {
      case 0 -> pick(ATOMS);
      case 1 -> "(" + regex(levels - 1) + ")";
      case 2 -> "(?:" + regex(levels - 1) + "|" + regex(levels - 1) + ")";
      case 3 -> "(" + regex(levels - 1) + ")" + pick(REPEATS);
      case 4 -> "(?:" + pick(ATOMS) + ")" + pick(REPEATS);
      default -> regex(levels - 1) + regex(levels - 1);
    };
  }

  private String pick(String[] options) {
    return options[random.nextInt(options.length)];
  }
}
