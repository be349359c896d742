<?xml version="1.0" encoding="UTF-8"?>
<!-- Written by howdah compile from pipeline.yaml. Change that file, and compile again. -->
<workflow-app xmlns="uri:oozie:workflow:1.0" name="friends-of-friends">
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
        <value>friends-of-friends</value>
      </property>
      <property>
        <name>howdah.input.friends.path</name>
        <value>friends.csv</value>
      </property>
      <property>
        <name>howdah.input.friends.columns</name>
        <value>buyer_id, friends_id</value>
      </property>
      <property>
        <name>howdah.output.indirect.path</name>
        <value>out/indirect</value>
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
  <action name="begin">
    <java>
      <main-class>io.howdah.entry.Begin</main-class>
    </java>
    <ok to="indirect-hops-1"/>
    <error to="fail"/>
  </action>

  <!-- HopsJob over friends: hops (round 1 of 2). -->
  <action name="indirect-hops-1">
    <map-reduce>
      <prepare>
        <delete path="${root}/out/.howdah/${wf:id()}/indirect-hops-1"/>
      </prepare>
      <configuration>
        <property>
          <name>howdah.stage</name>
          <value>indirect-hops-1</value>
        </property>
        <property>
          <name>howdah.job</name>
          <value>HopsJob</value>
        </property>
        <property>
          <name>howdah.from</name>
          <value>friends</value>
        </property>
        <property>
          <name>howdah.step.1</name>
          <value>hops</value>
        </property>
        <property>
          <name>howdah.step.1.from</name>
          <value>buyer_id</value>
        </property>
        <property>
          <name>howdah.step.1.to</name>
          <value>friends_id</value>
        </property>
        <property>
          <name>howdah.step.1.as</name>
          <value>buyer, indirect_friend</value>
        </property>
        <property>
          <name>howdah.step.1.at</name>
          <value>indirect.2 pipeline.yaml:10</value>
        </property>
        <property>
          <name>howdah.keep</name>
          <value>true</value>
        </property>
      </configuration>
      <config-class>io.howdah.entry.OozieConfigurer</config-class>
    </map-reduce>
    <ok to="indirect"/>
    <error to="fail"/>
  </action>

  <!-- HopsJob over friends, indirect-hops-1: hops (round 2 of 2). -->
  <action name="indirect">
    <map-reduce>
      <prepare>
        <delete path="${root}/out/.howdah/${wf:id()}/indirect"/>
      </prepare>
      <configuration>
        <property>
          <name>howdah.stage</name>
          <value>indirect</value>
        </property>
        <property>
          <name>howdah.job</name>
          <value>HopsJob</value>
        </property>
        <property>
          <name>howdah.from</name>
          <value>friends</value>
        </property>
        <property>
          <name>howdah.step.1</name>
          <value>hops</value>
        </property>
        <property>
          <name>howdah.step.1.from</name>
          <value>buyer_id</value>
        </property>
        <property>
          <name>howdah.step.1.to</name>
          <value>friends_id</value>
        </property>
        <property>
          <name>howdah.step.1.as</name>
          <value>buyer, indirect_friend</value>
        </property>
        <property>
          <name>howdah.step.1.at</name>
          <value>indirect.2 pipeline.yaml:10</value>
        </property>
        <property>
          <name>howdah.round</name>
          <value>2</value>
        </property>
        <property>
          <name>howdah.previous-round</name>
          <value>indirect-hops-1</value>
        </property>
        <property>
          <name>howdah.publish</name>
          <value>indirect</value>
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
