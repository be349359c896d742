package io.howdah.run;

import io.howdah.account.Report;
import io.howdah.fs.InputPath;
import io.howdah.period.Period;
import io.howdah.pipeline.Input;
import io.howdah.plan.Plan;
import io.howdah.plan.properties.BoundaryProperties;
import io.howdah.plan.properties.RunSettings;
import io.howdah.publish.MarkFolder;
import io.howdah.publish.Publisher;
import io.howdah.publish.Retention;
import io.howdah.publish.StagedOutput;
import java.io.IOException;
import java.security.SecureRandom;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/**
 * One run of a plan: begin, then its stages, then publish. Under Oozie each is an action of its
 * own.
 */
public final class Run {
  private final Plan plan;
  private final RunPlaces places;
  private final Publisher publisher;

  /** The configuration holds the run's {@link RunSettings}. It gains an id if it has none. */
  public Run(Configuration configuration, Plan plan) throws IOException {
    this.plan = plan;
    BoundaryProperties.write(plan.boundary()).forEach(configuration::set);
    configuration.setIfUnset(RunSettings.RUN, newId());
    places = new RunPlaces(configuration, plan);
    publisher = places.publisher(plan);
  }

  public Plan plan() {
    return plan;
  }

  public RunPlaces places() {
    return places;
  }

  /** Finishes a publish that a crash cut short, which may have left an output absent. */
  public void recover() throws IOException {
    publisher.recover();
  }

  /**
   * Refuses what can be known to fail from the files' names and headers. Changes nothing, except
   * that it finishes a commit that was cut short over an input.
   */
  public Survey check() throws IOException {
    Deliveries deliveries = new Deliveries(places.configuration(), plan, places.settings());
    deliveries.checkEvery();
    Period period = places.settings().period();
    if (period != null && places.settings().empty()) {
      deliveries.checkMissingAreEmpty(period);
    } else if (period != null) {
      deliveries.checkNoneIsUnderWay(period);
      deliveries.checkNoneIsStale(period);
    }
    List<InputPath> read = new ArrayList<>();
    for (Input input : plan.inputsRead()) {
      read.addAll(places.paths().inputPaths(input, period));
    }
    publisher.check(read);
    if (period != null) {
      MarkFolder unused = places.marks();
    }
    Survey survey = Survey.of(plan, places);
    if (!survey.tableLocations.isEmpty()) {
      publisher.check(survey.tableLocations);
    }
    return survey;
  }

  /**
   * Checks the run, and fixes the files that it reads.
   *
   * @param resumable whether the run outlives this process
   */
  public void begin(boolean resumable) throws IOException {
    recover();
    Survey survey = check();
    places.workspace().open(resumable);
    survey.saveIn(places.staging(), InputTrial::new);
  }

  /**
   * Verifies the finished stages, publishes them and deletes old periods. Null if this run had
   * already published.
   */
  public @Nullable Report publish() throws IOException {
    if (publisher.alreadyPublished()) {
      places.markPublished();
      return null;
    }
    places.workspace().verifyOpen();
    Results results = new Results(plan, places);
    List<StagedOutput> outputs = results.verifyAndStage();
    publisher.publish(outputs, results.report(publisher.keptPeriods()));
    places.markPublished();
    // A later period may have committed first.
    Report report = results.report(publisher.keptPeriods());
    return report.with(
        Retention.apply(places.workspace(), plan.boundary(), places.paths(), places.settings()));
  }

  /** The folders that were moved aside, because they held more than an earlier result. */
  public List<Path> backups() throws IOException {
    return publisher.backups();
  }

  private static String newId() {
    String time =
        DateTimeFormatter.ofPattern("uuuuMMddHHmmss", Locale.ROOT)
            .withZone(ZoneOffset.UTC)
            .format(Instant.now());
    return String.format(Locale.ROOT, "%s-%08x", time, new SecureRandom().nextInt());
  }
}
