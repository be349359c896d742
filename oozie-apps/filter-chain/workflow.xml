<?xml version="1.0" encoding="UTF-8"?>
<!-- Written by howdah compile from pipeline.yaml. Change that file, and compile again. -->
<workflow-app xmlns="uri:oozie:workflow:1.0" name="filter-chain">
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
        <value>filter-chain</value>
      </property>
      <property>
        <name>howdah.input.records.path</name>
        <value>records.txt</value>
      </property>
      <property>
        <name>howdah.input.records.separator</name>
        <value>whitespace</value>
      </property>
      <property>
        <name>howdah.input.records.columns</name>
        <value>id, title</value>
      </property>
      <property>
        <name>howdah.input.records.spaces-in</name>
        <value>title</value>
      </property>
      <property>
        <name>howdah.output.kept.path</name>
        <value>out/kept</value>
      </property>
      <property>
        <name>howdah.output.short.path</name>
        <value>out/short</value>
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
    <ok to="kept"/>
    <error to="fail"/>
  </action>

  <!-- FilterJob over records: filter, filter. -->
  <action name="kept">
    <map-reduce>
      <prepare>
        <delete path="${root}/out/.howdah/${wf:id()}/kept"/>
      </prepare>
      <configuration>
        <property>
          <name>howdah.stage</name>
          <value>kept</value>
        </property>
        <property>
          <name>howdah.job</name>
          <value>FilterJob</value>
        </property>
        <property>
          <name>howdah.from</name>
          <value>records</value>
        </property>
        <property>
          <name>howdah.step.1</name>
          <value>filter: id &lt;&gt; '100'</value>
        </property>
        <property>
          <name>howdah.step.1.at</name>
          <value>kept.2 pipeline.yaml:9</value>
        </property>
        <property>
          <name>howdah.step.2</name>
          <value>filter: id &lt;&gt; '101'</value>
        </property>
        <property>
          <name>howdah.step.2.at</name>
          <value>kept.3 pipeline.yaml:10</value>
        </property>
        <property>
          <name>howdah.keep</name>
          <value>true</value>
        </property>
        <property>
          <name>howdah.publish</name>
          <value>kept</value>
        </property>
      </configuration>
      <config-class>io.howdah.entry.OozieConfigurer</config-class>
    </map-reduce>
    <ok to="short"/>
    <error to="fail"/>
  </action>

  <!-- FilterJob over kept: filter, select. -->
  <action name="short">
    <map-reduce>
      <prepare>
        <delete path="${root}/out/.howdah/${wf:id()}/short"/>
      </prepare>
      <configuration>
        <property>
          <name>howdah.stage</name>
          <value>short</value>
        </property>
        <property>
          <name>howdah.job</name>
          <value>FilterJob</value>
        </property>
        <property>
          <name>howdah.from</name>
          <value>kept</value>
        </property>
        <property>
          <name>howdah.step.1</name>
          <value>filter: length(title) &lt;= 6</value>
        </property>
        <property>
          <name>howdah.step.1.at</name>
          <value>short.2 pipeline.yaml:14</value>
        </property>
        <property>
          <name>howdah.step.2</name>
          <value>select: id, upper(title) as title</value>
        </property>
        <property>
          <name>howdah.step.2.at</name>
          <value>short.3 pipeline.yaml:15</value>
        </property>
        <property>
          <name>howdah.publish</name>
          <value>short</value>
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
