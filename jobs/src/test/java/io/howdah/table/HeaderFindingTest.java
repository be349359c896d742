package io.howdah.table;

import static io.howdah.table.TestFolder.rows;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.howdah.error.PipelineException;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HeaderFindingTest extends OneFileTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "Sales report,\nname,since\nann,2024-05-01\n",
        "Report,\nname,since\nbob,\nann,\"$1,200.50\"\ncat,3\n",
        "Sales report,\n2024-05-01,\nname,since\nann,01/05/2024 10:30\n",
        "Staff list,\n,\nname,since\nann,May\n",
        "Staff\n\nname,since\nann,May\n",
        "Exported: 2024-05-01,\nSource: payroll,\nname,since\nann,May\n",
        "Staff list,\nname,since\n7,\n8,\n",
        "Staff list;\n;\nname;since\n",
        "员工名单,\n人事部,\nname,since\nann,3\n"
      })
  void skipsTitlesWhereSomethingShowsTheHeader(String text) throws IOException {
    assertThat(read(text).columns()).containsExactly("name", "since");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "name,,\nann,3,x\nbob,4,y\n",
        "name,,\nann,2024-05-01,x\nbob,2024-05-02,y\n",
        "name,,\nann,NA,x\nbob,4,y\n",
        "name,,\nann,,x\nbob,4,y\n",
        "name,,\nann,red,x\nbob,blue,y\n",
        "name,,\n\nann,red,x\nbob,blue,y\n",
        "Full name,,\n,,\nann,ann@example.org,x\nbob,none,y\n",
        "Sales report,,\nname,city,team\nann,Paris,red\n",
        "Sales report,,\n,,\nregion,2023,2024\nnorth,1,2\n",
        "note\n\nfine\n\ngood; cheap\n",
        "my note\n\ngood; cheap\n",
        "my note\n\ngood; cheap\n\nvery fine\n",
        "note\n\nvery fine\n\ngood; cheap\nbad; dear\n",
        "id,\n1,\n2,\n3,oops\n4,\n",
        "order id,\n1,\n2,\nnone left,oops\n4,5\n",
        "id,\nunknown,oops\n4,\n5,\n"
      })
  void stopsWhereALineCouldBeTitleOrHeader(String text) {
    refusal(text)
        .hasMessageContainingAll(
            "line 1: the line could be a title or the header", "set skip: ", "header: true");
  }

  @Test
  void eitherFixSettlesTheDoubt() throws IOException {
    String titled = "\"Sales\nreport\",,\n,,\nregion,2023,2024\nnorth,1,2\n";
    refusal(titled).hasMessageContaining("line 4, 'region,2023,2024', set skip: 3");
    assertThat(read(titled, "skip=3").rows()).isEqualTo(rows("north|1|2"));
    assertThat(read("note\n\nfine\n\ngood; cheap\n", "header=true").rows())
        .isEqualTo(rows("fine", "good; cheap"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "101,2024-05-01,9.5",
        "7",
        "1;1;-2.5e3",
        "\"3\"\t\\N\t\t2024-05-01T10:00:00Z",
        "2-Jan-2024|12%|10:30"
      })
  void aFirstLineOfNumbersAndDatesIsNoHeader(String line) {
    refusal(line + "\n")
        .hasMessageContainingAll("seems to have no header", "columns: [", "header: true");
  }

  @Test
  void takesNumbersAsNamesWhenToldOrBesideText() throws IOException {
    assertThat(read("2023,2024\n1,2\n", "header=true").columns()).containsExactly("2023", "2024");
    assertThat(read("region,2024\nx,2\n").columns()).containsExactly("region", "2024");
    assertThat(read("0-4,5-9\n1,2\n").columns()).containsExactly("0-4", "5-9");
  }

  @Test
  void refusesAHeaderBesideColumns() {
    assertThatThrownBy(() -> TestFolder.input("header=true", "columns=a"))
        .isInstanceOf(PipelineException.class)
        .hasMessageContaining("skip: 1");
  }
}
