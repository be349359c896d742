<?xml version="1.0" encoding="UTF-8"?>
<!-- Written by howdah compile from pipeline.yaml. Change that file, and compile again. -->
<workflow-app xmlns="uri:oozie:workflow:1.0" name="people-you-may-know">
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
        <value>people-you-may-know</value>
      </property>
      <property>
        <name>howdah.input.friendships.path</name>
        <value>friendships.csv</value>
      </property>
      <property>
        <name>howdah.output.suggestions.path</name>
        <value>out/suggestions</value>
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
    <ok to="suggestions-hops-1"/>
    <error to="fail"/>
  </action>

  <!-- HopsJob over friendships: hops (round 1 of 2). -->
  <action name="suggestions-hops-1">
    <map-reduce>
      <prepare>
        <delete path="${root}/out/.howdah/${wf:id()}/suggestions-hops-1"/>
      </prepare>
      <configuration>
        <property>
          <name>howdah.stage</name>
          <value>suggestions-hops-1</value>
        </property>
        <property>
          <name>howdah.job</name>
          <value>HopsJob</value>
        </property>
        <property>
          <name>howdah.from</name>
          <value>friendships</value>
        </property>
        <property>
          <name>howdah.step.1</name>
          <value>hops</value>
        </property>
        <property>
          <name>howdah.step.1.from</name>
          <value>person</value>
        </property>
        <property>
          <name>howdah.step.1.to</name>
          <value>friend</value>
        </property>
        <property>
          <name>howdah.step.1.as</name>
          <value>person, suggestion</value>
        </property>
        <property>
          <name>howdah.step.1.undirected</name>
          <value>true</value>
        </property>
        <property>
          <name>howdah.step.1.exclude-linked</name>
          <value>true</value>
        </property>
        <property>
          <name>howdah.step.1.paths</name>
          <value>mutual_friends</value>
        </property>
        <property>
          <name>howdah.step.1.at</name>
          <value>suggestions.2 pipeline.yaml:8</value>
        </property>
        <property>
          <name>howdah.keep</name>
          <value>true</value>
        </property>
      </configuration>
      <config-class>io.howdah.entry.OozieConfigurer</config-class>
    </map-reduce>
    <ok to="suggestions-hops"/>
    <error to="fail"/>
  </action>

  <!-- HopsJob over friendships, suggestions-hops-1: hops (round 2 of 2). -->
  <action name="suggestions-hops">
    <map-reduce>
      <prepare>
        <delete path="${root}/out/.howdah/${wf:id()}/suggestions-hops"/>
      </prepare>
      <configuration>
        <property>
          <name>howdah.stage</name>
          <value>suggestions-hops</value>
        </property>
        <property>
          <name>howdah.job</name>
          <value>HopsJob</value>
        </property>
        <property>
          <name>howdah.from</name>
          <value>friendships</value>
        </property>
        <property>
          <name>howdah.step.1</name>
          <value>hops</value>
        </property>
        <property>
          <name>howdah.step.1.from</name>
          <value>person</value>
        </property>
        <property>
          <name>howdah.step.1.to</name>
          <value>friend</value>
        </property>
        <property>
          <name>howdah.step.1.as</name>
          <value>person, suggestion</value>
        </property>
        <property>
          <name>howdah.step.1.undirected</name>
          <value>true</value>
        </property>
        <property>
          <name>howdah.step.1.exclude-linked</name>
          <value>true</value>
        </property>
        <property>
          <name>howdah.step.1.paths</name>
          <value>mutual_friends</value>
        </property>
        <property>
          <name>howdah.step.1.at</name>
          <value>suggestions.2 pipeline.yaml:8</value>
        </property>
        <property>
          <name>howdah.round</name>
          <value>2</value>
        </property>
        <property>
          <name>howdah.previous-round</name>
          <value>suggestions-hops-1</value>
        </property>
        <property>
          <name>howdah.keep</name>
          <value>true</value>
        </property>
      </configuration>
      <config-class>io.howdah.entry.OozieConfigurer</config-class>
    </map-reduce>
    <ok to="suggestions"/>
    <error to="fail"/>
  </action>

  <!-- TopJob over suggestions-hops: top. -->
  <action name="suggestions">
    <map-reduce>
      <prepare>
        <delete path="${root}/out/.howdah/${wf:id()}/suggestions"/>
      </prepare>
      <configuration>
        <property>
          <name>howdah.stage</name>
          <value>suggestions</value>
        </property>
        <property>
          <name>howdah.job</name>
          <value>TopJob</value>
        </property>
        <property>
          <name>howdah.from</name>
          <value>suggestions-hops</value>
        </property>
        <property>
          <name>howdah.step.1</name>
          <value>top</value>
        </property>
        <property>
          <name>howdah.step.1.count</name>
          <value>10</value>
        </property>
        <property>
          <name>howdah.step.1.by</name>
          <value>person</value>
        </property>
        <property>
          <name>howdah.step.1.order</name>
          <value>mutual_friends desc, text(suggestion)</value>
        </property>
        <property>
          <name>howdah.step.1.at</name>
          <value>suggestions.3 pipeline.yaml:15</value>
        </property>
        <property>
          <name>howdah.publish</name>
          <value>suggestions</value>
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
