package io.howdah.expression;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import io.howdah.batch.Batch;
import io.howdah.expression.kernel.Kernel;
import java.lang.management.ManagementFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AllocationTest {
  private static final int ROWS = 20_000;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "kind <> 'view' and amount > 100",
        "lower(trim(kind)) in ('buy', 'cart') or kind is null",
        "amount in (1, 2) or amount between 5 and 6 or kind like '%u_'",
        "round(amount * 1.19 - 0.5, 2)",
        "day < '2014-10-01'",
        "timestamp(day)",
        "timestamp(day, 'yyyy-M-d')",
        "datediff(add_months(day, amount % 0.5), date_add(day, 7)) + hour(day)",
        "date_format(from_utc_timestamp(date_trunc('week', day), 'Europe/Berlin'), 'E d MMM y')",
        "from_unixtime(unix_timestamp(day) / 1000)",
        "concat_ws('-', lpad(kind, 9, '.'), split_part(day, '-', -1), split(day, '-'))",
        "parse_url('http://example.com/?q=' || day, 'QUERY', 'q') <=> url_decode(kind)",
        "levenshtein(kind, day) + instr(day, kind) + greatest(floor(amount), abs(amount))",
        "case when length(kind) > 1 then substr(kind, 2) || replace(day, '-', '') end"
      })
  void theCommonPathsAllocateNothingForARow(String expression) {
    Example example = Example.with("kind", " Buy").and("amount", "120.50").and("day", "2014-01-02");
    Kernel kernel = example.kernel(example.bind(expression), Batch.MOST_ROWS);
    Batch batch = example.repeated(Batch.MOST_ROWS);
    kernel.evaluate(batch, batch.rows());
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    long before = threads.getCurrentThreadAllocatedBytes();
    for (int done = 0; done < ROWS; done += Batch.MOST_ROWS) {
      kernel.evaluate(batch, batch.rows());
    }

    assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(ROWS);
    assertThat(batch.bad().count()).isZero();
  }
}
