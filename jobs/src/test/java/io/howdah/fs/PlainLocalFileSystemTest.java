package io.howdah.fs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.Random;
import jdk.jfr.Recording;
import jdk.jfr.consumer.RecordingFile;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FileAlreadyExistsException;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.map.TokenCounterMapper;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.lib.reduce.IntSumReducer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlainLocalFileSystemTest {
  private final Configuration configuration = new Configuration();
  @TempDir java.nio.file.Path folder;
  private FileSystem files;

  @BeforeEach
  void install() throws IOException {
    PlainLocalFileSystem.install(configuration);
    files = FileSystem.getLocal(configuration);
  }

  private Path path(String name) {
    return new Path("file", null, folder + "/" + name);
  }

  @Test
  void takesThePlaceOfCachedInstance() throws IOException {
    files.close();
    assertThat(FileSystem.getLocal(new Configuration()))
        .isNotInstanceOf(PlainLocalFileSystem.class);
    PlainLocalFileSystem.install(configuration);
    assertThat(path("a").getFileSystem(new Configuration()))
        .isInstanceOf(PlainLocalFileSystem.class);
  }

  @Test
  void neitherWritesNorReadsChecksums() throws IOException {
    SmallFiles.write(files, path("a"), "one");
    assertThat(folder.toFile().list()).containsExactly("a");
    Files.writeString(folder.resolve(".a.crc"), "crc\0\0\0\2\0left by Hadoop");
    assertThat(SmallFiles.read(files, path("a"))).isEqualTo("one");
  }

  @Test
  void copesWithColons() throws IOException {
    SmallFiles.write(files, path("06:00/a:b %20"), "one");
    assertThat(files.rename(path("06:00/a:b %20"), path("06:00/c:d"))).isTrue();
    FileStatus listed = files.listStatus(path("06:00"))[0];
    assertThat(listed.getPath()).isEqualTo(path("06:00/c:d"));
    assertThat(files.listFiles(path(""), true).next().getPath()).isEqualTo(listed.getPath());
    assertThat(files.listStatusIterator(path("06:00")).next()).isEqualTo(listed);
    assertThat(SmallFiles.read(files, listed.getPath())).isEqualTo("one");
    assertThat(files.delete(listed.getPath(), false)).isTrue();
  }

  @Test
  void givesTimesInMilliseconds() throws IOException {
    Files.setLastModifiedTime(
        Files.createFile(folder.resolve("a")), FileTime.fromMillis(1_234_567));
    assertThat(files.getFileStatus(path("a")).getModificationTime()).isEqualTo(1_234_567);
  }

  @Test
  void leavesDefaultPermissionsToTheUmaskAndAppliesNarrowOnes() throws IOException {
    configuration.set(FsPermission.UMASK_LABEL, "000");
    try (FileSystem own = FileSystem.newInstanceLocal(configuration)) {
      SmallFiles.write(own, path("ours/a"), "");
      own.mkdirs(path("private"), new FsPermission("700"));
    }
    java.nio.file.Path usual = Files.createDirectory(folder.resolve("usual"));
    assertThat(Files.getPosixFilePermissions(folder.resolve("ours")))
        .isEqualTo(Files.getPosixFilePermissions(usual));
    assertThat(Files.getPosixFilePermissions(folder.resolve("ours/a")))
        .isEqualTo(Files.getPosixFilePermissions(Files.createFile(usual.resolve("a"))));
    assertThat(files.getFileStatus(path("private")).getPermission()).hasToString("rwx------");
  }

  @Test
  void createWithoutOverwriteKeepsTheFile() throws IOException {
    SmallFiles.write(files, path("a"), "one");
    assertThatThrownBy(() -> files.create(path("a"), false))
        .isInstanceOf(FileAlreadyExistsException.class)
        .hasMessageContaining("already exists");
    assertThat(folder.resolve("a")).hasContent("one");
  }

  @Test
  void listsBrokenLinkSoThatItIsNotSkippedInSilence() throws IOException {
    Files.createSymbolicLink(folder.resolve("link"), folder.resolve("gone"));
    Path listed = files.listStatus(path(""))[0].getPath();
    assertThatThrownBy(() -> files.open(listed))
        .isInstanceOf(FileNotFoundException.class)
        .hasMessageContaining("link");
  }

  @Test
  void deletesLinkAndNotWhatItLeadsTo() throws IOException {
    SmallFiles.write(files, path("data/a"), "one");
    Files.createSymbolicLink(
        Files.createDirectory(folder.resolve("old")).resolve("link"), folder.resolve("data"));
    assertThat(files.delete(path("old"), true)).isTrue();
    assertThat(folder.resolve("data/a")).hasContent("one");
  }

  @Test
  void runsMapReduceJobWithoutForking() throws Exception {
    Job job = wordCount();
    java.nio.file.Path events = folder.resolve("events.jfr");
    try (Recording recording = new Recording()) {
      recording.enable("jdk.ProcessStart");
      recording.start();
      assertThat(job.waitForCompletion(false)).isTrue();
      new ProcessBuilder("true").start().waitFor();
      recording.dump(events);
    }
    assertThat(RecordingFile.readAllEvents(events))
        .map(event -> event.getString("command"))
        .containsExactly("true");
    assertThat(folder.resolve("out").toFile().list())
        .containsExactlyInAnyOrder("_SUCCESS", "part-r-00000", "part-r-00001");
    assertThat(
            SmallFiles.read(files, path("out/part-r-00000"))
                + SmallFiles.read(files, path("out/part-r-00001")))
        .isEqualTo("a\t2\nb\t1\n");
  }

  private Job wordCount() throws IOException {
    SmallFiles.write(files, path("in/words"), "a b a\n");
    configuration.set("hadoop.tmp.dir", folder + "/scratch");
    configuration.set("mapreduce.jobtracker.staging.root.dir", folder + "/staging");
    configuration.setInt("mapreduce.client.completion.pollinterval", 20);
    configuration.setInt("mapreduce.task.io.sort.mb", 1);
    Job job = Job.getInstance(configuration);
    job.setMapperClass(TokenCounterMapper.class);
    job.setReducerClass(IntSumReducer.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(IntWritable.class);
    job.setNumReduceTasks(2);
    FileInputFormat.addInputPath(job, path("in"));
    FileOutputFormat.setOutputPath(job, path("out"));
    return job;
  }

  @Test
  void aLargeFileGivesItsBytesHoweverItIsRead() throws IOException {
    byte[] content = writeLargeFile();
    Random random = new Random(2);
    try (FSDataInputStream in = openMapped()) {
      for (int round = 0; round < 200; round++) {
        byte[] part = new byte[random.nextInt(1 << random.nextInt(24))];
        int from = random.nextInt(content.length - part.length + 1);
        if (round % 2 == 0) {
          in.readFully(from, part);
        } else {
          in.seek(from);
          in.readFully(part);
        }
        assertThat(Arrays.mismatch(part, 0, part.length, content, from, from + part.length))
            .isEqualTo(-1);
      }
      in.seek(5);
      assertThat(Arrays.mismatch(in.readAllBytes(), Arrays.copyOfRange(content, 5, content.length)))
          .isEqualTo(-1);
      assertThat(in.read()).isEqualTo(-1);
    }
  }

  @Test
  void aLargeFileThatIsCutShortEndsThere() throws IOException {
    byte[] content = writeLargeFile();
    try (FSDataInputStream in = openMapped()) {
      in.readFully(new byte[1 << 20]);
      Files.write(folder.resolve("large"), Arrays.copyOf(content, (1 << 20) + 100_000));

      assertThat(in.readAllBytes())
          .isEqualTo(Arrays.copyOfRange(content, 1 << 20, (1 << 20) + 100_000));
    }
  }

  private byte[] writeLargeFile() throws IOException {
    byte[] content = new byte[2 * MappedInput.WINDOW_BYTES + 12_345];
    new Random(1).nextBytes(content);
    Files.write(folder.resolve("large"), content);
    return content;
  }

  private FSDataInputStream openMapped() throws IOException {
    return new FSDataInputStream(
        new MappedInput(folder.resolve("large").toFile(), new FileSystem.Statistics("file")));
  }
}
