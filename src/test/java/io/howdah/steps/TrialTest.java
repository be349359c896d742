package io.howdah.steps;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A filter passes a join's where that parses the right side only if no row there is bad for it. */
class TrialTest {
  private static final String[] STEPS = {
    "join: {with: orders, on: shop, kind: semi, where: amount > 8 or id = city}",
    "filter: city = 'Graz'"
  };

  private final UserPipeline pipeline;

  TrialTest(@TempDir Path folder) throws IOException {
    String many = IntStream.range(0, 20_000).mapToObj(id -> id + ",s2,9").collect(joining("\n"));
    pipeline =
        new UserPipeline(folder)
            .file("t.csv", "shop,city", "s1,Bonn", "s2,Graz")
            .file("orders/1.csv", "id,shop,amount", many)
            .inputs("t: t.csv, orders: orders");
  }

  @Test
  void rowsAreDroppedBeforeTheJoinWhereAllAreGood() throws IOException {
    pipeline.file("orders/2.csv", "id,shop,amount", "1,s1,10");
    assertThat(pipeline.run(STEPS).counts().get("out.2")).containsEntry("rows-in", 1L);
    assertThat(pipeline.published()).containsExactly("s2,Graz");
  }

  @Test
  void aBadRowFailsTheRunThoughItsMatchWouldHaveBeenDropped() throws IOException {
    pipeline.file("orders/2.csv", "id,shop,amount", "1,s1,x");
    assertThat(pipeline.run(STEPS).error(1)).contains("'x' is not a number");
  }

  @Test
  void aBadRowWithNoMatchFailsNothing() throws IOException {
    pipeline.file("orders/2.csv", "id,shop,amount", "1,s3,x");
    assertThat(pipeline.run(STEPS).counts().get("out.2")).containsEntry("rows-in", 2L);
    assertThat(pipeline.published()).containsExactly("s2,Graz");
  }

  @Test
  void aRowThatCannotBeReadIsReportedWithItsLine() throws IOException {
    pipeline.file("orders/2.csv", "id,shop,amount", "1,s1,10", "2,s1");
    assertThat(pipeline.run(STEPS).error(1)).contains("2.csv, line 3");
  }
}
