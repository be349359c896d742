package io.howdah.cluster;

import static java.util.stream.Collectors.toList;

import io.howdah.error.Hints;
import io.howdah.error.PipelineException;
import io.howdah.error.RunException;
import io.howdah.period.Period;
import io.howdah.period.Timetable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.oozie.client.BundleJob;
import org.apache.oozie.client.CoordinatorAction;
import org.apache.oozie.client.CoordinatorJob;
import org.apache.oozie.client.WorkflowJob;
import org.jspecify.annotations.Nullable;

/** Finds the jobs and runs behind an id, or behind the name of one of the user's pipelines. */
final class Lookup {
  private static final Pattern ID = Pattern.compile("(\\d+-\\d+-\\S+-([WCB]))(@[\\w-]+)?");
  private static final Comparator<JobRun> BY_TIME =
      Comparator.comparing(JobRun::changed).thenComparing(JobRun::id);

  private final Cluster cluster;
  private final Oozie oozie;

  Lookup(Cluster cluster) {
    this.cluster = cluster;
    oozie = cluster.oozie();
  }

  Target find(String given) throws IOException {
    Matcher id = ID.matcher(given);
    if (!id.matches()) {
      return named(given);
    }
    String job = id.group(1);
    return switch (id.group(2)) {
      case "W" -> single(given, ofWorkflow(oozie.workflow(job)));
      case "B" -> ofBundle(given, job);
      default ->
          id.group(3) == null
              ? ofCoordinators(given, List.of(oozie.coordinator(job)), null)
              : single(given, ofSlot(Slot.of(oozie, given)));
    };
  }

  /** One period of each pipeline. A coordinator's run comes before one on another root. */
  Target narrow(Target whole, String at) throws IOException {
    Set<String> scheduled = new HashSet<>();
    whole.coordinators().forEach(job -> scheduled.add(Submission.parse(job.getConf()).variant()));
    List<JobRun> found = new ArrayList<>();
    for (List<JobRun> runs :
        whole.runs().stream()
            .collect(Collectors.groupingBy(JobRun::pipeline, TreeMap::new, toList()))
            .values()) {
      String period =
          timetableOf(runs.get(runs.size() - 1).submission(oozie), whole.given()).at(at).name();
      runs.stream()
          .filter(run -> run.period().equals(period))
          .max(
              Comparator.comparing((JobRun run) -> scheduled.contains(run.label().variant()))
                  .thenComparing(BY_TIME))
          .ifPresent(found::add);
    }
    if (found.isEmpty()) {
      throw new PipelineException(
          "Oozie has no run of "
              + whole.given()
              + " for "
              + at
              + ".\n  fix: to run that period, howdah submit PIPELINE --at "
              + at);
    }
    return new Target(whole.given(), List.of(), found, null);
  }

  private Target named(String name) throws IOException {
    if (!name.matches("[\\w.-]+")) {
      throw new PipelineException(
          Hints.quote(name) + " is neither a job id, a pipeline's name nor a pipeline file.");
    }
    List<CoordinatorJob> newest = oozie.coordinators(name).stream().limit(1).toList();
    List<JobRun> runs = new ArrayList<>(onTheirOwn(name));
    for (CoordinatorJob coordinator : newest) {
      runs.addAll(periodsOf(coordinator));
    }
    if (!newest.isEmpty() || !runs.isEmpty()) {
      return new Target(name, newest, latestOfEachPeriod(runs), null);
    }
    List<BundleJob> bundles = oozie.bundles(name);
    if (bundles.isEmpty()) {
      throw new PipelineException(
          "Oozie has no job of "
              + cluster.user()
              + "'s named "
              + Hints.quote(name)
              + ".\n  fix: give the name in the pipeline file or, for another user's job, its id");
    }
    return ofBundle(name, bundles.get(0).getId());
  }

  private Target ofBundle(String given, String id) throws IOException {
    List<CoordinatorJob> members =
        oozie.bundle(id).getCoordinators().stream()
            .map(member -> oozie.coordinator(member.getId()))
            .sorted(Comparator.comparing(CoordinatorJob::getAppName))
            .toList();
    if (members.isEmpty()) {
      throw new RunException(
          "The bundle " + id + " has started no coordinator.\n  fix: see oozie job -log " + id);
    }
    return ofCoordinators(given, members, id);
  }

  private Target ofCoordinators(
      String given, List<CoordinatorJob> coordinators, @Nullable String bundle) throws IOException {
    List<JobRun> runs = new ArrayList<>();
    for (CoordinatorJob coordinator : coordinators) {
      List<JobRun> periods = periodsOf(coordinator);
      Set<Label> labels = periods.stream().map(JobRun::label).collect(Collectors.toSet());
      runs.addAll(periods);
      onTheirOwn(coordinator.getAppName()).stream()
          .filter(run -> labels.contains(run.label()))
          .forEach(runs::add);
    }
    return new Target(given, coordinators, latestOfEachPeriod(runs), bundle);
  }

  private static Target single(String given, JobRun run) {
    return new Target(given, List.of(), List.of(run), null);
  }

  private JobRun ofWorkflow(WorkflowJob workflow) throws IOException {
    String parent = Objects.requireNonNullElse(workflow.getParentId(), "");
    if (!parent.contains("-C@")) {
      return JobRun.of(workflow, Label.of(Submission.parse(workflow.getConf())));
    }
    JobRun period = ofSlot(Slot.of(oozie, parent));
    return workflow.getId().equals(period.workflow()) && period.state() != RunState.SKIPPED
        ? period
        : JobRun.of(workflow, period.label());
  }

  private JobRun ofSlot(Slot slot) throws IOException {
    Submission submission = Submission.parse(slot.coordinator().getConf());
    Timetable timetable = timetableOf(submission, slot.coordinator().getId());
    return JobRun.of(
        slot, new Label(timetable.atNominalTime(slot.due()).name(), submission.variant()));
  }

  private List<JobRun> periodsOf(CoordinatorJob coordinator) throws IOException {
    Submission submission = Submission.parse(coordinator.getConf());
    Timetable timetable = timetableOf(submission, coordinator.getId());
    String variant = submission.variant();
    List<JobRun> runs = new ArrayList<>();
    for (CoordinatorAction action : oozie.actions(coordinator.getId())) {
      Slot slot = new Slot(coordinator, action);
      Period period = timetable.atNominalTime(slot.due());
      // An action before the start only sets the coordinator's hour.
      if (!timetable.isBeforeStart(period)) {
        runs.add(JobRun.of(slot, new Label(period.name(), variant)));
      }
    }
    return runs;
  }

  private List<JobRun> onTheirOwn(String name) {
    return oozie.workflows(name).stream()
        .filter(workflow -> workflow.getParentId() == null)
        .map(
            workflow ->
                JobRun.of(
                    workflow,
                    Label.parse(workflow.getExternalId())
                        .orElseGet(() -> labelOf(workflow.getId()))))
        .toList();
  }

  private Label labelOf(String workflow) {
    return Label.of(Submission.parse(oozie.workflow(workflow).getConf()));
  }

  private Timetable timetableOf(Submission submission, String job) throws IOException {
    return Definition.of(cluster, submission)
        .flatMap(Definition::timetable)
        .orElseThrow(
            () ->
                new PipelineException(
                    job
                        + " has no periods: there is no pipeline with a schedule at "
                        + Hints.quote(submission.workflowPath())
                        + "."));
  }

  /** Runs with no period are all kept. */
  static List<JobRun> latestOfEachPeriod(List<JobRun> runs) {
    Map<List<?>, JobRun> latest = new HashMap<>();
    runs.stream()
        .sorted(BY_TIME)
        .forEach(
            run ->
                latest.put(
                    List.of(run.pipeline(), run.period().isEmpty() ? run.id() : run.label()), run));
    return latest.values().stream()
        .sorted(
            Comparator.comparing(JobRun::period)
                .thenComparing(JobRun::pipeline)
                .thenComparing(BY_TIME))
        .toList();
  }
}
