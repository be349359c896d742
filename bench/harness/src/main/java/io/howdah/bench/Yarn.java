package io.howdah.bench;

import static java.util.stream.Collectors.toMap;

import io.howdah.bench.data.DataSet;
import io.howdah.bench.data.Layout;
import io.howdah.bench.data.StoredTable;
import io.howdah.bench.data.Table;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** A new sandbox whose containers have the whole JIT compiler, and the commands that run on it. */
final class Yarn implements AutoCloseable {
  private static final int SECONDS_FOR_CLASS_ARCHIVE = 120;
  private static final Pattern EXPORT = Pattern.compile("export (\\w+)='(.*)'");
  private static final String OUTPUT = "/bench-out/result";

  private final Settings settings;
  private final Path folder;
  private final Thread stopOnExit = new Thread(this::stop);
  private final Set<String> uploaded = new HashSet<>();

  Yarn(Settings settings) {
    this.settings = settings;
    folder = settings.dir().resolve("bench-sandbox");
  }

  void start() throws IOException, InterruptedException, SQLException {
    System.err.println("Starting a sandbox in " + folder);
    if (Files.exists(folder)) {
      run(sandbox("stop"));
      Folders.delete(folder);
    }
    Runtime.getRuntime().addShutdownHook(stopOnExit);
    run(sandbox("start").with("-D", "howdah.sandbox.container.opts="));
    warmUp();
  }

  Entrant entrant(String engine, Workload workload, DataSet data)
      throws IOException, InterruptedException, SQLException {
    boolean isHowdah = engine.equals(Engines.HOWDAH);
    Command command = isHowdah ? howdah(workload) : tutorial(workload);
    for (Table table : workload.tables()) {
      command = command.with(upload(data.generate(table)));
    }
    Path copy = data.folder().resolve(workload.output());
    return new Entrant(
        engine,
        data.folder(),
        command.with(OUTPUT),
        new Output(copy, isHowdah ? Output.Format.CSV : Output.Format.HEADERLESS_CSV),
        remote(OUTPUT, copy));
  }

  /** Has Oozie run the pipeline that a local entrant would, on the same tables. */
  Entrant submitting(Entrant local, Path pipeline, List<StoredTable> tables)
      throws IOException, InterruptedException {
    for (StoredTable table : tables) {
      upload(table.path());
    }
    String root = "/" + local.root().getFileName();
    String output = root + "/" + local.root().relativize(local.output().path());
    Command submit =
        new Command(
            List.of(
                settings.home() + "/scripts/howdah", "submit", pipeline.toString(), "--root", root),
            variables());
    return new Entrant(
        local.name(), local.root(), submit, local.output(), remote(output, local.output().path()));
  }

  @Override
  public void close() throws IOException {
    Runtime.getRuntime().removeShutdownHook(stopOnExit);
    stop();
    Folders.delete(folder.resolve("data"));
  }

  /** The sandbox archives Hadoop's classes after its first job, which must not fall in a timing. */
  private void warmUp() throws IOException, InterruptedException, SQLException {
    DataSet tiny = new DataSet(settings.dir(), 1_000, Layout.PLAIN);
    run(entrant(Engines.MAPREDUCE, Workload.DEDUP, tiny).command());
    for (int second = 0; !Files.exists(folder.resolve("hadoop.jsa")); second++) {
      if (second == SECONDS_FOR_CLASS_ARCHIVE) {
        throw new BenchException("the sandbox made no class archive; see " + folder + "/logs");
      }
      Thread.sleep(1_000);
    }
  }

  /** Gives its place in HDFS, where its folder has the same name. */
  private String upload(Path table) throws IOException, InterruptedException {
    String folder = "/" + table.getName(table.getNameCount() - 2);
    String path = folder + "/" + table.getFileName();
    if (uploaded.add(path)) {
      run(hadoop("fs", "-mkdir", "-p", folder));
      run(hadoop("fs", "-put", table.toUri().toString(), path));
    }
    return path;
  }

  private Entrant.Remote remote(String output, Path copy) {
    return new Entrant.Remote(
        hadoop("fs", "-rm", "-r", "-f", "-skipTrash", output),
        hadoop("fs", "-get", output, copy.toUri().toString()));
  }

  /** Those that lead a command to the sandbox. */
  private Map<String, String> variables() throws IOException, InterruptedException {
    return EXPORT
        .matcher(Files.readString(run(sandbox("env"))))
        .results()
        .collect(toMap(export -> export.group(1), export -> export.group(2)));
  }

  private Command howdah(Workload workload) {
    Command jar = hadoop("jar", settings.home() + "/jobs/target/howdah-jobs.jar");
    return workload.equals(Workload.DEDUP) ? jar.with("dedup") : jar.with("join", "--on", "user");
  }

  private Command tutorial(Workload workload) throws IOException, InterruptedException {
    return hadoop("jar", new Engines(settings).build("mapreduce").get(0), Engines.TUTORIAL_MAIN)
        .with(Engines.TUTORIAL_TUNING)
        .with(workload.name());
  }

  private Command hadoop(String... words) {
    return sandbox("hadoop").with(words);
  }

  private Command sandbox(String verb) {
    return Command.of(
        settings.home() + "/scripts/howdah", "sandbox", verb, "--dir", folder.toString());
  }

  /** Gives its log. */
  private Path run(Command command) throws IOException, InterruptedException {
    Path log = settings.scratch().resolve("sandbox-" + command.words().get(2) + ".log");
    command.run(settings.scratch(), log);
    return log;
  }

  private void stop() {
    try {
      run(sandbox("stop"));
    } catch (IOException | InterruptedException e) {
      System.err.println("The sandbox in " + folder + " may still be running: " + e.getMessage());
    }
  }
}
