package io.howdah.publish;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import io.howdah.error.RunException;
import io.howdah.publish.Interference.Counting;
import io.howdah.publish.Interference.Fault;
import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a reader sees of an unfinished swap, on every file system. */
interface ReadingContract {
  Site site();

  /** The work folder is not above the table, so only the sign can tell the reader. */
  @Test
  default void readerNeverSeesAGapWhereverTheWriterIsKilled() throws IOException {
    site()
        .atEachOperation(
            (position, here) -> {
              Consumer<Run> partition =
                  run -> {
                    run.outputs = List.of("table/day=2");
                    run.rows = "n\n1\n";
                  };
              here.run("old").with(partition).whole();
              Interference kill = Interference.fault(Fault.KILL_AFTER, position, Counting.MOVES);
              Run dead = here.run("dead").with(partition).with(run -> run.decorator = kill::around);
              Throwable unused = catchThrowable(dead::whole);
              kill.endProcess();

              String glob = List.of("table", "table/day=*", "*/day=2").get(position % 3);
              assertThat(here.read(glob)).hasSize(1);
              return kill.struck();
            });
  }

  @ParameterizedTest
  @ValueSource(strings = {"table", "table/*", "table/day=2", "t*/day=2/part-*"})
  default void readerFinishesTheSwapThatItMeets(String glob) throws IOException {
    Consumer<Run> partition = run -> run.outputs = List.of("table/day=2");
    site().run("old").with(partition).whole();
    site().run("dead").with(partition).with(run -> run.rows = "n\n").dieAfterMoveTo("old-0");
    assertThat(site().has("table/day=2")).isFalse();

    assertThat(site().read(glob)).containsExactly("part-0-dead-day=2");
    assertThat(site().names("table")).containsExactly("day=2");
  }

  @Test
  default void readerRefusesAGapWhoseCommitWasDeleted() throws IOException {
    Consumer<Run> partition = run -> run.outputs = List.of("table/day=2");
    site().run("old").with(partition).whole();
    site().run("dead").with(partition).dieAfterMoveTo("old-0");
    site().files.delete(site().path("out/.howdah"), true);

    assertThatThrownBy(() -> site().read("table"))
        .isInstanceOf(RunException.class)
        .hasMessageContainingAll("day=2", "was being replaced", "fix: run orders again");
  }
}
