<?xml version="1.0" encoding="UTF-8"?>
<!-- Written by howdah compile from pipeline.yaml. Change that file, and compile again. -->
<workflow-app xmlns="uri:oozie:workflow:1.0" name="ancestors">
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
        <value>ancestors</value>
      </property>
      <property>
        <name>howdah.input.parents.path</name>
        <value>parents.csv</value>
      </property>
      <property>
        <name>howdah.input.people.path</name>
        <value>people.csv</value>
      </property>
      <property>
        <name>howdah.output.ancestors.path</name>
        <value>out/ancestors</value>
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
    <ok to="ancestors-closure"/>
    <error to="fail"/>
  </action>

  <!-- ClosureJob over parents: closure. -->
  <action name="ancestors-closure">
    <java>
      <prepare>
        <delete path="${root}/out/.howdah/${wf:id()}/ancestors-closure"/>
      </prepare>
      <configuration>
        <property>
          <name>howdah.stage</name>
          <value>ancestors-closure</value>
        </property>
        <property>
          <name>howdah.job</name>
          <value>ClosureJob</value>
        </property>
        <property>
          <name>howdah.from</name>
          <value>parents</value>
        </property>
        <property>
          <name>howdah.step.1</name>
          <value>closure</value>
        </property>
        <property>
          <name>howdah.step.1.from</name>
          <value>child</value>
        </property>
        <property>
          <name>howdah.step.1.to</name>
          <value>parent</value>
        </property>
        <property>
          <name>howdah.step.1.as</name>
          <value>person_id, ancestor_id</value>
        </property>
        <property>
          <name>howdah.step.1.distance</name>
          <value>generations</value>
        </property>
        <property>
          <name>howdah.step.1.at</name>
          <value>ancestors.2 pipeline.yaml:10</value>
        </property>
        <property>
          <name>howdah.keep</name>
          <value>true</value>
        </property>
      </configuration>
      <main-class>io.howdah.entry.RunStage</main-class>
    </java>
    <ok to="ancestors-join"/>
    <error to="fail"/>
  </action>

  <!-- JoinJob over ancestors-closure, people: join, select. -->
  <action name="ancestors-join">
    <map-reduce>
      <prepare>
        <delete path="${root}/out/.howdah/${wf:id()}/ancestors-join"/>
      </prepare>
      <configuration>
        <property>
          <name>howdah.stage</name>
          <value>ancestors-join</value>
        </property>
        <property>
          <name>howdah.job</name>
          <value>JoinJob</value>
        </property>
        <property>
          <name>howdah.from</name>
          <value>ancestors-closure</value>
        </property>
        <property>
          <name>howdah.step.1</name>
          <value>join</value>
        </property>
        <property>
          <name>howdah.step.1.with</name>
          <value>people</value>
        </property>
        <property>
          <name>howdah.step.1.on</name>
          <value>person_id</value>
        </property>
        <property>
          <name>howdah.step.1.on.to</name>
          <value>id</value>
        </property>
        <property>
          <name>howdah.step.1.unique</name>
          <value>true</value>
        </property>
        <property>
          <name>howdah.step.1.at</name>
          <value>ancestors.3 pipeline.yaml:11</value>
        </property>
        <property>
          <name>howdah.step.2</name>
          <value>select: name as person, ancestor_id, generations</value>
        </property>
        <property>
          <name>howdah.step.2.at</name>
          <value>ancestors.4 pipeline.yaml:12</value>
        </property>
        <property>
          <name>howdah.right.from</name>
          <value>people</value>
        </property>
        <property>
          <name>howdah.keep</name>
          <value>true</value>
        </property>
      </configuration>
      <config-class>io.howdah.entry.OozieConfigurer</config-class>
    </map-reduce>
    <ok to="decide-ancestors"/>
    <error to="fail"/>
  </action>

  <!-- JoinJob over ancestors-join, people: join, select. -->
  <decision name="decide-ancestors">
    <switch>
      <case to="publish">${not empty wf:actionData('begin')['took'] and fs:exists(concat(wf:actionData('begin')['took'], '/ancestors'))}</case>
      <default to="ancestors"/>
    </switch>
  </decision>
  <action name="ancestors">
    <map-reduce>
      <prepare>
        <delete path="${root}/out/.howdah/${wf:id()}/ancestors"/>
      </prepare>
      <configuration>
        <property>
          <name>howdah.stage</name>
          <value>ancestors</value>
        </property>
        <property>
          <name>howdah.job</name>
          <value>JoinJob</value>
        </property>
        <property>
          <name>howdah.from</name>
          <value>ancestors-join</value>
        </property>
        <property>
          <name>howdah.step.1</name>
          <value>join</value>
        </property>
        <property>
          <name>howdah.step.1.with</name>
          <value>people</value>
        </property>
        <property>
          <name>howdah.step.1.on</name>
          <value>ancestor_id</value>
        </property>
        <property>
          <name>howdah.step.1.on.to</name>
          <value>id</value>
        </property>
        <property>
          <name>howdah.step.1.unique</name>
          <value>true</value>
        </property>
        <property>
          <name>howdah.step.1.at</name>
          <value>ancestors.5 pipeline.yaml:13</value>
        </property>
        <property>
          <name>howdah.step.2</name>
          <value>select: person, name as ancestor, generations</value>
        </property>
        <property>
          <name>howdah.step.2.at</name>
          <value>ancestors.6 pipeline.yaml:14</value>
        </property>
        <property>
          <name>howdah.right.from</name>
          <value>people</value>
        </property>
        <property>
          <name>howdah.publish</name>
          <value>ancestors</value>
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
