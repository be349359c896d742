<?xml version="1.0" encoding="UTF-8"?>
<!-- Written by howdah compile from pipeline.yaml. Change that file, and compile again. -->
<workflow-app xmlns="uri:oozie:workflow:1.0" name="referrals">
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
      <name>status</name>
      <value>paid</value>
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
        <value>referrals</value>
      </property>
      <property>
        <name>howdah.input.signups.path</name>
        <value>signups</value>
      </property>
      <property>
        <name>howdah.input.customers.path</name>
        <value>customers.csv</value>
      </property>
      <property>
        <name>howdah.output.direct.path</name>
        <value>out/direct</value>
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
        <name>howdah.param.status</name>
        <value>${status}</value>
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
    <ok to="referred"/>
    <error to="fail"/>
  </action>

  <!-- DedupJob over signups: filter, select, dedup. -->
  <action name="referred">
    <map-reduce>
      <prepare>
        <delete path="${root}/out/.howdah/${wf:id()}/referred"/>
      </prepare>
      <configuration>
        <property>
          <name>howdah.stage</name>
          <value>referred</value>
        </property>
        <property>
          <name>howdah.job</name>
          <value>DedupJob</value>
        </property>
        <property>
          <name>howdah.from</name>
          <value>signups</value>
        </property>
        <property>
          <name>howdah.step.1</name>
          <value>filter: status = :status</value>
        </property>
        <property>
          <name>howdah.step.1.at</name>
          <value>referred.2 pipeline.yaml:12</value>
        </property>
        <property>
          <name>howdah.step.2</name>
          <value>select: referrer, customer</value>
        </property>
        <property>
          <name>howdah.step.2.at</name>
          <value>referred.3 pipeline.yaml:13</value>
        </property>
        <property>
          <name>howdah.step.3</name>
          <value>dedup</value>
        </property>
        <property>
          <name>howdah.step.3.at</name>
          <value>referred.4 pipeline.yaml:14</value>
        </property>
        <property>
          <name>howdah.keep</name>
          <value>true</value>
        </property>
      </configuration>
      <config-class>io.howdah.entry.OozieConfigurer</config-class>
    </map-reduce>
    <ok to="fork-2"/>
    <error to="fail"/>
  </action>

  <fork name="fork-2">
    <path start="direct"/>
    <path start="indirect-hops-1"/>
  </fork>

  <!-- JoinJob over referred, customers: join, select. -->
  <action name="direct">
    <map-reduce>
      <prepare>
        <delete path="${root}/out/.howdah/${wf:id()}/direct"/>
      </prepare>
      <configuration>
        <property>
          <name>howdah.stage</name>
          <value>direct</value>
        </property>
        <property>
          <name>howdah.job</name>
          <value>JoinJob</value>
        </property>
        <property>
          <name>howdah.from</name>
          <value>referred</value>
        </property>
        <property>
          <name>howdah.step.1</name>
          <value>join</value>
        </property>
        <property>
          <name>howdah.step.1.with</name>
          <value>customers</value>
        </property>
        <property>
          <name>howdah.step.1.on</name>
          <value>referrer</value>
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
          <value>direct.2 pipeline.yaml:18</value>
        </property>
        <property>
          <name>howdah.step.2</name>
          <value>select: name as earner, customer</value>
        </property>
        <property>
          <name>howdah.step.2.at</name>
          <value>direct.3 pipeline.yaml:19</value>
        </property>
        <property>
          <name>howdah.right.from</name>
          <value>customers</value>
        </property>
        <property>
          <name>howdah.publish</name>
          <value>direct</value>
        </property>
      </configuration>
      <config-class>io.howdah.entry.OozieConfigurer</config-class>
    </map-reduce>
    <ok to="join-2"/>
    <error to="fail"/>
  </action>

  <!-- HopsJob over referred: hops (round 1 of 2). -->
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
          <value>referred</value>
        </property>
        <property>
          <name>howdah.step.1</name>
          <value>hops</value>
        </property>
        <property>
          <name>howdah.step.1.from</name>
          <value>referrer</value>
        </property>
        <property>
          <name>howdah.step.1.to</name>
          <value>customer</value>
        </property>
        <property>
          <name>howdah.step.1.as</name>
          <value>referrer, customer</value>
        </property>
        <property>
          <name>howdah.step.1.at</name>
          <value>indirect.2 pipeline.yaml:22</value>
        </property>
        <property>
          <name>howdah.keep</name>
          <value>true</value>
        </property>
      </configuration>
      <config-class>io.howdah.entry.OozieConfigurer</config-class>
    </map-reduce>
    <ok to="join-2"/>
    <error to="fail"/>
  </action>

  <join name="join-2" to="indirect-hops"/>

  <!-- HopsJob over referred, indirect-hops-1: hops (round 2 of 2). -->
  <action name="indirect-hops">
    <map-reduce>
      <prepare>
        <delete path="${root}/out/.howdah/${wf:id()}/indirect-hops"/>
      </prepare>
      <configuration>
        <property>
          <name>howdah.stage</name>
          <value>indirect-hops</value>
        </property>
        <property>
          <name>howdah.job</name>
          <value>HopsJob</value>
        </property>
        <property>
          <name>howdah.from</name>
          <value>referred</value>
        </property>
        <property>
          <name>howdah.step.1</name>
          <value>hops</value>
        </property>
        <property>
          <name>howdah.step.1.from</name>
          <value>referrer</value>
        </property>
        <property>
          <name>howdah.step.1.to</name>
          <value>customer</value>
        </property>
        <property>
          <name>howdah.step.1.as</name>
          <value>referrer, customer</value>
        </property>
        <property>
          <name>howdah.step.1.at</name>
          <value>indirect.2 pipeline.yaml:22</value>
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
          <name>howdah.keep</name>
          <value>true</value>
        </property>
      </configuration>
      <config-class>io.howdah.entry.OozieConfigurer</config-class>
    </map-reduce>
    <ok to="indirect"/>
    <error to="fail"/>
  </action>

  <!-- JoinJob over indirect-hops, customers: join, select. -->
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
          <value>JoinJob</value>
        </property>
        <property>
          <name>howdah.from</name>
          <value>indirect-hops</value>
        </property>
        <property>
          <name>howdah.step.1</name>
          <value>join</value>
        </property>
        <property>
          <name>howdah.step.1.with</name>
          <value>customers</value>
        </property>
        <property>
          <name>howdah.step.1.on</name>
          <value>referrer</value>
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
          <value>indirect.3 pipeline.yaml:23</value>
        </property>
        <property>
          <name>howdah.step.2</name>
          <value>select: name as earner, customer</value>
        </property>
        <property>
          <name>howdah.step.2.at</name>
          <value>indirect.4 pipeline.yaml:24</value>
        </property>
        <property>
          <name>howdah.right.from</name>
          <value>customers</value>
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
