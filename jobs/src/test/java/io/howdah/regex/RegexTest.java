package io.howdah.regex;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.re2j.Matcher;
import com.google.re2j.Pattern;
import io.howdah.bytes.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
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
  void bothSearchesFindTheGroupsThatTheLibraryFindsInAString() {
    for (int round = 0; round < ROUNDS; round++) {
      Pattern pattern = Pattern.compile(pick(FLAGS) + regex(4));
      List<Search> searches =
          List.of(new Backtracker(new Program(pattern)), new LibrarySearch(pattern));
      for (int length = 0; length < 10; length++) {
        String text =
            String.join("", IntStream.range(0, length).mapToObj(i -> pick(LETTERS)).toList());
        for (Search search : searches) {
          assertSameMatches(pattern, text, search);
        }
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"(a*)*b", "(a|aa)+b", "a*a*a*a*a*a*b", "(a?){30}a{30}b"})
  void finishesWherePlainBacktrackingNeverWould(String regex) {
    assertThat(new Regex(regex).in(Span.of("a".repeat(3000))).find(0)).isFalse();
  }

  @Test
  void aLongTextGoesToTheSearchWhoseMemoryIsBounded() {
    Regex regex = new Regex("(\\d+)-(\\d+)");

    assertThat(regex.in(Span.of("é1-23"))).isInstanceOf(Backtracker.class);
    Search search = regex.in(Span.of("é".repeat(100_000) + "1-23"));
    assertThat(search).isInstanceOf(LibrarySearch.class);
    assertThat(search.find(0)).isTrue();
    assertThat(search.start(2)).isEqualTo(200_002);
  }

  @Test
  void oldVisitsDoNotCountWhenTheStampsComeRound() {
    Regex regex = new Regex("a+b");
    for (int between : new int[] {Character.MAX_VALUE - 1, Character.MAX_VALUE, 0}) {
      assertThat(regex.in(Span.of("aaab")).find(0)).isTrue();
      for (int i = 0; i < between; i++) {
        regex.in(Span.of("")).find(0);
      }
    }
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
