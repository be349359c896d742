<?xml version="1.0" encoding="UTF-8"?>
<!-- Written by howdah compile from pipeline.yaml. Change that file, and compile again. -->
<workflow-app xmlns="uri:oozie:workflow:1.0" name="sessions">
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
      <name>pause</name>
      <value>1800</value>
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
        <value>sessions</value>
      </property>
      <property>
        <name>howdah.input.clicks.path</name>
        <value>clicks.csv</value>
      </property>
      <property>
        <name>howdah.input.clicks.types</name>
        <value>at</value>
      </property>
      <property>
        <name>howdah.input.clicks.types.to</name>
        <value>timestamp</value>
      </property>
      <property>
        <name>howdah.output.sessions.path</name>
        <value>out/sessions</value>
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
        <name>howdah.param.pause</name>
        <value>${pause}</value>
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
    <ok to="sessions-over"/>
    <error to="fail"/>
  </action>

  <!-- OverJob over clicks: over. -->
  <action name="sessions-over">
    <map-reduce>
      <prepare>
        <delete path="${root}/out/.howdah/${wf:id()}/sessions-over"/>
      </prepare>
      <configuration>
        <property>
          <name>howdah.stage</name>
          <value>sessions-over</value>
        </property>
        <property>
          <name>howdah.job</name>
          <value>OverJob</value>
        </property>
        <property>
          <name>howdah.from</name>
          <value>clicks</value>
        </property>
        <property>
          <name>howdah.step.1</name>
          <value>over</value>
        </property>
        <property>
          <name>howdah.step.1.by</name>
          <value>user</value>
        </property>
        <property>
          <name>howdah.step.1.order</name>
          <value>at</value>
        </property>
        <property>
          <name>howdah.step.1.compute</name>
          <value>if(unix_timestamp(at) - lag(unix_timestamp(at)) &lt;= number(:pause), 0, 1) as starts</value>
        </property>
        <property>
          <name>howdah.step.1.at</name>
          <value>sessions.2 pipeline.yaml:13</value>
        </property>
        <property>
          <name>howdah.keep</name>
          <value>true</value>
        </property>
      </configuration>
      <config-class>io.howdah.entry.OozieConfigurer</config-class>
    </map-reduce>
    <ok to="decide-sessions-over-2"/>
    <error to="fail"/>
  </action>

  <!-- OverJob over sessions-over: over. -->
  <decision name="decide-sessions-over-2">
    <switch>
      <case to="decide-sessions">${not empty wf:actionData('begin')['took'] and fs:exists(concat(wf:actionData('begin')['took'], '/sessions-over-2'))}</case>
      <default to="sessions-over-2"/>
    </switch>
  </decision>
  <action name="sessions-over-2">
    <map-reduce>
      <prepare>
        <delete path="${root}/out/.howdah/${wf:id()}/sessions-over-2"/>
      </prepare>
      <configuration>
        <property>
          <name>howdah.stage</name>
          <value>sessions-over-2</value>
        </property>
        <property>
          <name>howdah.job</name>
          <value>OverJob</value>
        </property>
        <property>
          <name>howdah.from</name>
          <value>sessions-over</value>
        </property>
        <property>
          <name>howdah.step.1</name>
          <value>over</value>
        </property>
        <property>
          <name>howdah.step.1.by</name>
          <value>user</value>
        </property>
        <property>
          <name>howdah.step.1.order</name>
          <value>at, starts desc</value>
        </property>
        <property>
          <name>howdah.step.1.compute</name>
          <value>sum(starts) as session</value>
        </property>
        <property>
          <name>howdah.step.1.at</name>
          <value>sessions.3 pipeline.yaml:18</value>
        </property>
        <property>
          <name>howdah.keep</name>
          <value>true</value>
        </property>
      </configuration>
      <config-class>io.howdah.entry.OozieConfigurer</config-class>
    </map-reduce>
    <ok to="decide-sessions"/>
    <error to="fail"/>
  </action>

  <!-- GroupJob over sessions-over-2: group. -->
  <decision name="decide-sessions">
    <switch>
      <case to="publish">${not empty wf:actionData('begin')['took'] and fs:exists(concat(wf:actionData('begin')['took'], '/sessions'))}</case>
      <default to="sessions"/>
    </switch>
  </decision>
  <action name="sessions">
    <map-reduce>
      <prepare>
        <delete path="${root}/out/.howdah/${wf:id()}/sessions"/>
      </prepare>
      <configuration>
        <property>
          <name>howdah.stage</name>
          <value>sessions</value>
        </property>
        <property>
          <name>howdah.job</name>
          <value>GroupJob</value>
        </property>
        <property>
          <name>howdah.from</name>
          <value>sessions-over-2</value>
        </property>
        <property>
          <name>howdah.step.1</name>
          <value>group</value>
        </property>
        <property>
          <name>howdah.step.1.by</name>
          <value>user, session</value>
        </property>
        <property>
          <name>howdah.step.1.compute</name>
          <value>min(at) as began, unix_timestamp(max(at)) - unix_timestamp(min(at)) as seconds, count(*) as clicks, max(if(starts = 1, text(page), null)) as landing_page</value>
        </property>
        <property>
          <name>howdah.step.1.at</name>
          <value>sessions.4 pipeline.yaml:22</value>
        </property>
        <property>
          <name>howdah.publish</name>
          <value>sessions</value>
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
