package io.howdah.publish;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.howdah.error.PipelineException;
import io.howdah.publish.Interference.Counting;
import io.howdah.publish.Interference.Fault;
import io.howdah.table.InputPath;
import java.io.File;
import java.io.IOException;
import java.security.PrivilegedExceptionAction;
import java.util.List;
import java.util.UUID;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.permission.AclEntry;
import org.apache.hadoop.fs.permission.AclStatus;
import org.apache.hadoop.hdfs.MiniDFSCluster;
import org.apache.hadoop.hdfs.server.namenode.EditLogFileOutputStream;
import org.apache.hadoop.security.UserGroupInformation;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HdfsPublishingIT extends PublishingContract {
  private static MiniDFSCluster cluster;

  @BeforeAll
  static void startCluster(@TempDir File folder) throws IOException {
    EditLogFileOutputStream.setShouldSkipFsyncForTesting(true);
    org.apache.log4j.Logger.getRootLogger().setLevel(org.apache.log4j.Level.WARN);
    Configuration configuration = new Configuration();
    // Closing a file would otherwise often sleep 400 ms, waiting for the block's report.
    configuration.setInt("dfs.client.block.write.locateFollowingBlock.initial.delay.ms", 2);
    configuration.setInt("dfs.client.block.write.locateFollowingBlock.retries", 15);
    configuration.setBoolean("dfs.namenode.edits.asynclogging", false);
    cluster = new MiniDFSCluster.Builder(configuration, folder).build();
    cluster.waitActive();
  }

  @AfterAll
  static void stopCluster() {
    cluster.shutdown();
  }

  @Override
  Site newSite() throws IOException {
    FileSystem hdfs = cluster.getFileSystem();
    return new Site(hdfs.getConf(), hdfs.makeQualified(new Path("/" + UUID.randomUUID())));
  }

  @Override
  Counting affordable(Counting wanted) {
    return Counting.MOVES;
  }

  @Override
  String otherGroup() {
    return "analysts";
  }

  @Test
  void survivesLostReplyOfEachOperation() throws IOException {
    survives(Start.OWN_RESULT, Fault.FAIL_AFTER, Counting.MOVES);
  }

  @Test
  void twoRunsConvergeWhereverOneIsHeldUp() throws IOException {
    atEachOperation(
        (position, unused) -> {
          Run other = site.run("other" + position).with(run -> run.period = "another");
          Interference pause = Interference.pause(position, Counting.MOVES, other::whole);
          Run held = site.run("held" + position).with(run -> run.decorator = pause::around);
          held.whole();
          site.assertSettledOn(
              held.label.equals(site.result("out/result")) ? held.label : other.label);
          return pause.struck();
        });
  }

  @Test
  void keepsAccessControlList() throws IOException {
    site.run("old").whole();
    Path output = site.path("out/result");
    site.files.setAcl(
        output, AclEntry.parseAclSpec("user::rwx,user:ann:r-x,group::---,other::---", true));
    AclStatus before = site.files.getAclStatus(output);
    site.run("new").whole();
    AclStatus after = site.files.getAclStatus(output);
    assertThat(after).isEqualTo(before);
    assertThat(after.getPermission()).isEqualTo(before.getPermission());
  }

  @Test
  void refusesFolderThatTheUserMayNotChange() throws IOException {
    site.run("old").whole();
    UserGroupInformation guest =
        UserGroupInformation.createUserForTesting("guest", new String[] {"guests"});
    PrivilegedExceptionAction<Run> begin =
        () -> new Site(site.configuration, site.root).run("new").begin();
    assertThatThrownBy(() -> guest.doAs(begin))
        .isInstanceOf(PipelineException.class)
        .hasMessageContaining("may not change");
  }

  @Test
  void publishesThroughMountTable() throws IOException {
    site.files.mkdirs(site.root);
    Configuration mounted = new Configuration(site.configuration);
    mounted.set("fs.viewfs.mounttable.test.link./data", site.root.toString());
    Site view = new Site(mounted, new Path("viewfs://test/data"));
    view.run("one").whole();
    view.run("two").whole();
    site.assertSettledOn("two");

    Run reader = view.run("three");
    reader.inputs = List.of(new InputPath(site.path("out/*"), "out/*", false));
    assertThatThrownBy(reader::begin)
        .isInstanceOf(PipelineException.class)
        .hasMessageContaining("overlaps the input");
  }

  @Test
  void refusesOutputOnAnotherFileSystemThanTheWorkFolder(@TempDir File folder) {
    Run run = site.run("one").with(it -> it.workFolder = "file://" + folder);
    assertThatThrownBy(run::begin)
        .isInstanceOf(PipelineException.class)
        .hasMessageContainingAll("another file system", "howdah.staging");
  }
}
