<?xml version="1.0" encoding="UTF-8"?>
<!-- Written by howdah compile from ingest.yaml. Change that file, and compile again. -->
<workflow-app xmlns="uri:oozie:workflow:1.0" name="ingest">
  <parameters>
    <property>
      <name>nameNode</name>
    </property>
    <property>
      <name>resourceManager</name>
    </property>
    <property>
      <name>root</name>
    </property>
    <property>
      <name>howdah.adopt</name>
      <value>false</value>
    </property>
    <property>
      <name>howdah.empty</name>
      <value>false</value>
    </property>
  </parameters>

  <global>
    <resource-manager>${resourceManager}</resource-manager>
    <name-node>${nameNode}</name-node>
    <configuration>
      <property>
        <name>howdah.pipeline</name>
        <value>ingest</value>
      </property>
      <property>
        <name>howdah.schedule.every</name>
        <value>day</value>
      </property>
      <property>
        <name>howdah.schedule.at</name>
        <value>02:30</value>
      </property>
      <property>
        <name>howdah.schedule.zone</name>
        <value>Europe/Berlin</value>
      </property>
      <property>
        <name>howdah.schedule.start</name>
        <value>2026-03-27</value>
      </property>
      <property>
        <name>howdah.schedule.end</name>
        <value>2026-03-31</value>
      </property>
      <property>
        <name>howdah.schedule.lag</name>
        <value>1</value>
      </property>
      <property>
        <name>howdah.schedule.timeout</name>
        <value>12h</value>
      </property>
      <property>
        <name>howdah.input.orders.path</name>
        <value>landing/@{date}</value>
      </property>
      <property>
        <name>howdah.input.seen.path</name>
        <value>out/fresh/@{date}</value>
      </property>
      <property>
        <name>howdah.input.seen.window</name>
        <value>-7..-1</value>
      </property>
      <property>
        <name>howdah.output.fresh.path</name>
        <value>out/fresh/@{date}</value>
      </property>
      <property>
        <name>howdah.workflow</name>
        <value>${wf:appPath()}</value>
      </property>
      <property>
        <name>howdah.workflow-format</name>
        <value>2</value>
      </property>
      <property>
        <name>howdah.run</name>
        <value>${wf:id()}</value>
      </property>
      <property>
        <name>howdah.root</name>
        <value>${root}</value>
      </property>
      <property>
        <name>howdah.period</name>
        <value>${wf:conf('howdah.period')}</value>
      </property>
      <property>
        <name>howdah.nominal-time</name>
        <value>${wf:conf('howdah.nominal-time')}</value>
      </property>
      <property>
        <name>howdah.adopt</name>
        <value>${wf:conf('howdah.adopt')}</value>
      </property>
      <property>
        <name>howdah.empty</name>
        <value>${wf:conf('howdah.empty')}</value>
      </property>
      <property>
        <name>mapreduce.job.queuename</name>
        <value>${wf:conf('queue')}</value>
      </property>
      <property>
        <name>oozie.launcher.queue</name>
        <value>${wf:conf('queue')}</value>
      </property>
    </configuration>
  </global>

  <start to="check-root"/>

  <decision name="check-root">
    <switch>
      <case to="begin">${empty replaceAll(root, '^([A-Za-z][A-Za-z0-9+.-]*:)?/.*', '')}</case>
      <default to="relative-root"/>
    </switch>
  </decision>

  <!-- Checks every step against the inputs' headers, and fixes the list of input files. -->
  <!-- Also says where a job leaves a mark for each later stage that it takes on,
       so that a decision can skip that stage's action. -->
  <action name="begin">
    <java>
      <configuration>
        <property>
          <name>howdah.capture-output</name>
          <value>true</value>
        </property>
        <property>
          <name>oozie.action.max.output.data</name>
          <value>65536</value>
        </property>
      </configuration>
      <main-class>io.howdah.entry.Begin</main-class>
      <capture-output/>
    </java>
    <ok to="fresh-dedup"/>
    <error to="fail"/>
  </action>

  <!-- DedupJob over orders: dedup. -->
  <action name="fresh-dedup">
    <map-reduce>
      <prepare>
        <delete path="${root}/out/fresh/.howdah/${wf:id()}/fresh-dedup"/>
      </prepare>
      <configuration>
        <property>
          <name>howdah.stage</name>
          <value>fresh-dedup</value>
        </property>
        <property>
          <name>howdah.job</name>
          <value>DedupJob</value>
        </property>
        <property>
          <name>howdah.from</name>
          <value>orders</value>
        </property>
        <property>
          <name>howdah.step.1</name>
          <value>dedup</value>
        </property>
        <property>
          <name>howdah.step.1.by</name>
          <value>id</value>
        </property>
        <property>
          <name>howdah.step.1.at</name>
          <value>fresh.2 ingest.yaml:19</value>
        </property>
        <property>
          <name>howdah.keep</name>
          <value>true</value>
        </property>
      </configuration>
      <config-class>io.howdah.entry.OozieConfigurer</config-class>
    </map-reduce>
    <ok to="decide-fresh"/>
    <error to="fail"/>
  </action>

  <!-- JoinJob over fresh-dedup, seen: join. -->
  <decision name="decide-fresh">
    <switch>
      <case to="publish">${not empty wf:actionData('begin')['took'] and fs:exists(concat(wf:actionData('begin')['took'], '/fresh'))}</case>
      <default to="fresh"/>
    </switch>
  </decision>
  <action name="fresh">
    <map-reduce>
      <prepare>
        <delete path="${root}/out/fresh/.howdah/${wf:id()}/fresh"/>
      </prepare>
      <configuration>
        <property>
          <name>howdah.stage</name>
          <value>fresh</value>
        </property>
        <property>
          <name>howdah.job</name>
          <value>JoinJob</value>
        </property>
        <property>
          <name>howdah.from</name>
          <value>fresh-dedup</value>
        </property>
        <property>
          <name>howdah.step.1</name>
          <value>join</value>
        </property>
        <property>
          <name>howdah.step.1.with</name>
          <value>seen</value>
        </property>
        <property>
          <name>howdah.step.1.on</name>
          <value>id</value>
        </property>
        <property>
          <name>howdah.step.1.kind</name>
          <value>anti</value>
        </property>
        <property>
          <name>howdah.step.1.at</name>
          <value>fresh.3 ingest.yaml:20</value>
        </property>
        <property>
          <name>howdah.right.from</name>
          <value>seen</value>
        </property>
        <property>
          <name>howdah.publish</name>
          <value>fresh</value>
        </property>
      </configuration>
      <config-class>io.howdah.entry.OozieConfigurer</config-class>
    </map-reduce>
    <ok to="publish"/>
    <error to="fail"/>
  </action>

  <!-- Swaps the staged outputs in. Until this action, no published folder has changed. -->
  <action name="publish">
    <java>
      <main-class>io.howdah.entry.Publish</main-class>
    </java>
    <ok to="end"/>
    <error to="fail"/>
  </action>

  <kill name="fail">
    <message>${wf:lastErrorNode()} failed. ${wf:errorMessage(wf:lastErrorNode())}</message>
  </kill>
  <kill name="relative-root">
    <message>The job property root must be an absolute path or a URI, not ${root}</message>
  </kill>
  <end name="end"/>
</workflow-app>
