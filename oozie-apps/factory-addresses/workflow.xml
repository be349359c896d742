<?xml version="1.0" encoding="UTF-8"?>
<!-- Written by howdah compile from pipeline.yaml. Change that file, and compile again. -->
<workflow-app xmlns="uri:oozie:workflow:1.0" name="factory-addresses">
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
        <value>factory-addresses</value>
      </property>
      <property>
        <name>howdah.input.factories.path</name>
        <value>factories.txt</value>
      </property>
      <property>
        <name>howdah.input.factories.separator</name>
        <value>whitespace</value>
      </property>
      <property>
        <name>howdah.input.factories.spaces-in</name>
        <value>factoryname</value>
      </property>
      <property>
        <name>howdah.input.addresses.path</name>
        <value>addresses.txt</value>
      </property>
      <property>
        <name>howdah.input.addresses.separator</name>
        <value>whitespace</value>
      </property>
      <property>
        <name>howdah.input.addresses.spaces-in</name>
        <value>addressname</value>
      </property>
      <property>
        <name>howdah.output.located.path</name>
        <value>out/located</value>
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
    <ok to="located"/>
    <error to="fail"/>
  </action>

  <!-- JoinJob over factories, addresses: join, select. -->
  <action name="located">
    <map-reduce>
      <prepare>
        <delete path="${root}/out/.howdah/${wf:id()}/located"/>
      </prepare>
      <configuration>
        <property>
          <name>howdah.stage</name>
          <value>located</value>
        </property>
        <property>
          <name>howdah.job</name>
          <value>JoinJob</value>
        </property>
        <property>
          <name>howdah.from</name>
          <value>factories</value>
        </property>
        <property>
          <name>howdah.step.1</name>
          <value>join</value>
        </property>
        <property>
          <name>howdah.step.1.with</name>
          <value>addresses</value>
        </property>
        <property>
          <name>howdah.step.1.on</name>
          <value>addressed</value>
        </property>
        <property>
          <name>howdah.step.1.on.to</name>
          <value>addressID</value>
        </property>
        <property>
          <name>howdah.step.1.at</name>
          <value>located.2 pipeline.yaml:11</value>
        </property>
        <property>
          <name>howdah.step.2</name>
          <value>select: factoryname, addressname</value>
        </property>
        <property>
          <name>howdah.step.2.at</name>
          <value>located.3 pipeline.yaml:12</value>
        </property>
        <property>
          <name>howdah.right.from</name>
          <value>addresses</value>
        </property>
        <property>
          <name>howdah.publish</name>
          <value>located</value>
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
