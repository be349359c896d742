<?xml version="1.0" encoding="UTF-8"?>
<!-- Written by howdah compile from pipeline.yaml. Change that file, and compile again. -->
<workflow-app xmlns="uri:oozie:workflow:1.0" name="duplicate-customers">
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
        <value>duplicate-customers</value>
      </property>
      <property>
        <name>howdah.input.customers.path</name>
        <value>customers.csv</value>
      </property>
      <property>
        <name>howdah.input.customers.types</name>
        <value>id, updated</value>
      </property>
      <property>
        <name>howdah.input.customers.types.to</name>
        <value>bigint, date</value>
      </property>
      <property>
        <name>howdah.output.clustered.path</name>
        <value>out/clustered</value>
      </property>
      <property>
        <name>howdah.output.merged.path</name>
        <value>out/merged</value>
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
    <ok to="clustered-join"/>
    <error to="fail"/>
  </action>

  <!-- JoinJob over customers: select, join, select. -->
  <action name="clustered-join">
    <map-reduce>
      <prepare>
        <delete path="${root}/out/.howdah/${wf:id()}/clustered-join"/>
      </prepare>
      <configuration>
        <property>
          <name>howdah.stage</name>
          <value>clustered-join</value>
        </property>
        <property>
          <name>howdah.job</name>
          <value>JoinJob</value>
        </property>
        <property>
          <name>howdah.from</name>
          <value>customers</value>
        </property>
        <property>
          <name>howdah.step.1</name>
          <value>join</value>
        </property>
        <property>
          <name>howdah.step.1.with</name>
          <value>other</value>
        </property>
        <property>
          <name>howdah.step.1.on</name>
          <value>postcode</value>
        </property>
        <property>
          <name>howdah.step.1.kind</name>
          <value>left</value>
        </property>
        <property>
          <name>howdah.step.1.where</name>
          <value>id &lt; other_id and (lower(email) = lower(other_email) or jaro_winkler_similarity(lower(name), lower(other_name)) &gt;= 0.9)</value>
        </property>
        <property>
          <name>howdah.step.1.at</name>
          <value>clustered.2 pipeline.yaml:14</value>
        </property>
        <property>
          <name>howdah.step.2</name>
          <value>select: id, coalesce(other_id, id) as same_as</value>
        </property>
        <property>
          <name>howdah.step.2.at</name>
          <value>clustered.3 pipeline.yaml:22</value>
        </property>
        <property>
          <name>howdah.right.from</name>
          <value>customers</value>
        </property>
        <property>
          <name>howdah.right.step.1</name>
          <value>select: id, name, email, postcode</value>
        </property>
        <property>
          <name>howdah.right.step.1.at</name>
          <value>other.2 pipeline.yaml:10</value>
        </property>
        <property>
          <name>howdah.keep</name>
          <value>true</value>
        </property>
      </configuration>
      <config-class>io.howdah.entry.OozieConfigurer</config-class>
    </map-reduce>
    <ok to="clustered"/>
    <error to="fail"/>
  </action>

  <!-- ComponentsJob over clustered-join: components. -->
  <action name="clustered">
    <java>
      <prepare>
        <delete path="${root}/out/.howdah/${wf:id()}/clustered"/>
      </prepare>
      <configuration>
        <property>
          <name>howdah.stage</name>
          <value>clustered</value>
        </property>
        <property>
          <name>howdah.job</name>
          <value>ComponentsJob</value>
        </property>
        <property>
          <name>howdah.from</name>
          <value>clustered-join</value>
        </property>
        <property>
          <name>howdah.step.1</name>
          <value>components</value>
        </property>
        <property>
          <name>howdah.step.1.from</name>
          <value>id</value>
        </property>
        <property>
          <name>howdah.step.1.to</name>
          <value>same_as</value>
        </property>
        <property>
          <name>howdah.step.1.as</name>
          <value>id, customer</value>
        </property>
        <property>
          <name>howdah.step.1.at</name>
          <value>clustered.4 pipeline.yaml:23</value>
        </property>
        <property>
          <name>howdah.keep</name>
          <value>true</value>
        </property>
        <property>
          <name>howdah.publish</name>
          <value>clustered</value>
        </property>
      </configuration>
      <main-class>io.howdah.entry.RunStage</main-class>
    </java>
    <ok to="merged-join"/>
    <error to="fail"/>
  </action>

  <!-- JoinJob over clustered, customers: join. -->
  <action name="merged-join">
    <map-reduce>
      <prepare>
        <delete path="${root}/out/.howdah/${wf:id()}/merged-join"/>
      </prepare>
      <configuration>
        <property>
          <name>howdah.stage</name>
          <value>merged-join</value>
        </property>
        <property>
          <name>howdah.job</name>
          <value>JoinJob</value>
        </property>
        <property>
          <name>howdah.from</name>
          <value>clustered</value>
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
          <value>id</value>
        </property>
        <property>
          <name>howdah.step.1.unique</name>
          <value>true</value>
        </property>
        <property>
          <name>howdah.step.1.at</name>
          <value>merged.2 pipeline.yaml:26</value>
        </property>
        <property>
          <name>howdah.right.from</name>
          <value>customers</value>
        </property>
        <property>
          <name>howdah.keep</name>
          <value>true</value>
        </property>
      </configuration>
      <config-class>io.howdah.entry.OozieConfigurer</config-class>
    </map-reduce>
    <ok to="decide-merged-over"/>
    <error to="fail"/>
  </action>

  <!-- OverJob over merged-join: over. -->
  <decision name="decide-merged-over">
    <switch>
      <case to="decide-merged">${not empty wf:actionData('begin')['took'] and fs:exists(concat(wf:actionData('begin')['took'], '/merged-over'))}</case>
      <default to="merged-over"/>
    </switch>
  </decision>
  <action name="merged-over">
    <map-reduce>
      <prepare>
        <delete path="${root}/out/.howdah/${wf:id()}/merged-over"/>
      </prepare>
      <configuration>
        <property>
          <name>howdah.stage</name>
          <value>merged-over</value>
        </property>
        <property>
          <name>howdah.job</name>
          <value>OverJob</value>
        </property>
        <property>
          <name>howdah.from</name>
          <value>merged-join</value>
        </property>
        <property>
          <name>howdah.step.1</name>
          <value>over</value>
        </property>
        <property>
          <name>howdah.step.1.by</name>
          <value>customer</value>
        </property>
        <property>
          <name>howdah.step.1.compute</name>
          <value>count(*) as records</value>
        </property>
        <property>
          <name>howdah.step.1.at</name>
          <value>merged.3 pipeline.yaml:27</value>
        </property>
        <property>
          <name>howdah.keep</name>
          <value>true</value>
        </property>
      </configuration>
      <config-class>io.howdah.entry.OozieConfigurer</config-class>
    </map-reduce>
    <ok to="decide-merged"/>
    <error to="fail"/>
  </action>

  <!-- DedupJob over merged-over: dedup, select. -->
  <decision name="decide-merged">
    <switch>
      <case to="publish">${not empty wf:actionData('begin')['took'] and fs:exists(concat(wf:actionData('begin')['took'], '/merged'))}</case>
      <default to="merged"/>
    </switch>
  </decision>
  <action name="merged">
    <map-reduce>
      <prepare>
        <delete path="${root}/out/.howdah/${wf:id()}/merged"/>
      </prepare>
      <configuration>
        <property>
          <name>howdah.stage</name>
          <value>merged</value>
        </property>
        <property>
          <name>howdah.job</name>
          <value>DedupJob</value>
        </property>
        <property>
          <name>howdah.from</name>
          <value>merged-over</value>
        </property>
        <property>
          <name>howdah.step.1</name>
          <value>dedup</value>
        </property>
        <property>
          <name>howdah.step.1.by</name>
          <value>customer</value>
        </property>
        <property>
          <name>howdah.step.1.order</name>
          <value>updated desc</value>
        </property>
        <property>
          <name>howdah.step.1.at</name>
          <value>merged.4 pipeline.yaml:29</value>
        </property>
        <property>
          <name>howdah.step.2</name>
          <value>select: customer, name, email, postcode, records</value>
        </property>
        <property>
          <name>howdah.step.2.at</name>
          <value>merged.5 pipeline.yaml:30</value>
        </property>
        <property>
          <name>howdah.publish</name>
          <value>merged</value>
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
