package io.howdah.expression;

import static org.assertj.core.api.Assertions.assertThat;

import io.howdah.option.Scalar;
import io.howdah.row.Column;
import io.howdah.row.Type;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BinderTest {
  private final Example example =
      Example.with("id", "1")
          .and("unit price", "2")
          .and("unit-price", "3")
          .and("known as x", "4")
          .and("2014", "5")
          .and("Price (EUR)", "6")
          .and("say \"hi\"", "7")
          .and("größe", "8")
          .and(new Column("total", Type.NUMBER, "decimal(9,2)"), "1.50");

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      ID | ID | 0
      unit price | unit price | 1
      "Unit Price" | Unit Price | 1
      unit price AS cost | cost | 1
      unit-price | unit-price | 2
      known as x | known as x | 3
      known as x as y | y | 3
      2014 | 2014 | 4
      price (eur) as "in ""€"" as is" | in "€" as is | 5
      "say ""hi""\" | say "hi" | 6
      (GRÖßE) as end | end | 7
      """)
  void anItemThatIsAColumnsNameIsThatColumn(String item, String name, int source) {
    Selection selection = example.select(item);

    assertThat(selection.column().name()).isEqualTo(name);
    assertThat(selection.source()).isEqualTo(source);
    assertThat(Example.evaluate(selection, example.row())).isEqualTo(String.valueOf(source + 1));
  }

  @Test
  void aRenamedColumnKeepsItsStoredType() {
    Column column = example.select("total as sum").column();

    assertThat(column.type()).isEqualTo(Type.NUMBER);
    assertThat(column.storedAs()).isEqualTo("decimal(9,2)");
  }

  @Test
  void aComputedColumnHasNoSourceOrStoredType() {
    Selection selection = example.select("number(total)as sum");

    assertThat(selection.source()).isEqualTo(-1);
    assertThat(selection.column().storedAs()).isNull();
  }

  @Test
  void tellsWhichColumnsAreRead() {
    Binder binder = example.binder();
    binder.condition(Scalar.of("id > 1"));
    binder.ordering(List.of(Scalar.of("total desc")));
    binder.aggregate(Scalar.of("sum(\"2014\") as s"));
    binder.aggregate(Scalar.of("count(*) as n"));

    assertThat(binder.columnsUsed().stream()).containsExactly(0, 4, 8);
  }
}
