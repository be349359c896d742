package io.howdah;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each package uses only those before it. */
class ArchitectureTest {
  private static final List<String> ORDER =
      List.of(
          "error option json bytes period count value type batch",
          "text expression block",
          "logical step plan",
          "exchange operator execution account",
          "format table",
          "tally",
          "shuffle",
          "job",
          "publish",
          "run",
          "entry",
          "schedule",
          "pipeline",
          "compile",
          "cluster",
          "report",
          "cli");

  private static final JavaClasses PRODUCT =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("io.howdah");

  static IntStream laterLayers() {
    return IntStream.range(1, ORDER.size());
  }

  @ParameterizedTest
  @MethodSource("laterLayers")
  void nothingUsesALaterLayer(int layer) {
    noClasses()
        .that()
        .resideInAnyPackage(packages(0, layer))
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(packages(layer, layer + 1))
        .check(PRODUCT);
  }

  @Test
  void packagesOfOneLayerFormNoCycle() {
    slices().matching("io.howdah.(*)..").should().beFreeOfCycles().check(PRODUCT);
  }

  @Test
  void everyPackageHasItsPlace() {
    classes().should().resideInAnyPackage(packages(0, ORDER.size())).check(PRODUCT);
  }

  @Test
  void nothingBeforeTableUsesHadoop() {
    noClasses()
        .that()
        .resideInAnyPackage(packages(0, ORDER.indexOf("format table")))
        .should()
        .dependOnClassesThat()
        .resideInAPackage("org.apache.hadoop..")
        .check(PRODUCT);
  }

  private static String[] packages(int firstLayer, int endLayer) {
    return ORDER.subList(firstLayer, endLayer).stream()
        .flatMap(layer -> Stream.of(layer.split(" ")))
        .map(name -> "io.howdah." + name + "..")
        .toArray(String[]::new);
  }
}
