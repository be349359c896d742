<?xml version="1.0" encoding="UTF-8"?>
<!-- Written by howdah compile from ingest.yaml. Change that file, and compile again. -->
<coordinator-app xmlns="uri:oozie:coordinator:0.5" name="ingest" frequency="${coord:days(1)}" start="${coord:conf('howdah.start')}" end="${coord:conf('howdah.end')}" timezone="Europe/Berlin">
  <parameters>
    <property>
      <name>nameNode</name>
    </property>
    <property>
      <name>root</name>
    </property>
    <property>
      <name>appPath</name>
    </property>
    <property>
      <name>howdah.uri.root</name>
    </property>
    <property>
      <name>howdah.start</name>
      <value>2026-03-28T01:30Z</value>
    </property>
    <property>
      <name>howdah.end</name>
      <value>2026-03-31T12:30Z</value>
    </property>
    <property>
      <name>howdah.throttle</name>
      <value>12</value>
    </property>
  </parameters>

  <controls>
    <timeout>720</timeout>
    <!-- A period reads or replaces what another publishes, so they run one at a time. -->
    <concurrency>1</concurrency>
    <execution>FIFO</execution>
    <!-- FIFO orders only periods whose inputs have come. With 1 here, none overtakes another. -->
    <throttle>${coord:conf('howdah.throttle')}</throttle>
  </controls>

  <!-- Oozie fills templates in UTC. Each instance bears its period's local date, at an hour far from
       the run's, so one offset from the current instance holds through every clock change.
       A root that starts with a slash, which sorts before '0', lies on the name node. -->
  <datasets>
    <dataset name="orders" frequency="${coord:days(1)}" initial-instance="2026-03-27T12:00Z" timezone="UTC">
      <uri-template>${root lt '0' ? nameNode : ''}${coord:conf('howdah.uri.root')}/landing/${YEAR}-${MONTH}-${DAY}</uri-template>
      <done-flag>_SUCCESS</done-flag>
    </dataset>
    <dataset name="seen" frequency="${coord:days(1)}" initial-instance="2026-03-27T12:00Z" timezone="UTC">
      <uri-template>${root lt '0' ? nameNode : ''}${coord:conf('howdah.uri.root')}/out/fresh/${YEAR}-${MONTH}-${DAY}</uri-template>
      <done-flag>_SUCCESS</done-flag>
    </dataset>
    <dataset name="fresh" frequency="${coord:days(1)}" initial-instance="2026-03-27T12:00Z" timezone="UTC">
      <uri-template>${root lt '0' ? nameNode : ''}${coord:conf('howdah.uri.root')}/out/fresh/${YEAR}-${MONTH}-${DAY}</uri-template>
      <done-flag>_SUCCESS</done-flag>
    </dataset>
  </datasets>
  <input-events>
    <data-in name="orders" dataset="orders">
      <instance>${coord:current(0)}</instance>
    </data-in>
    <data-in name="seen" dataset="seen">
      <start-instance>${coord:current(-7)}</start-instance>
      <end-instance>${coord:current(-1)}</end-instance>
    </data-in>
  </input-events>
  <output-events>
    <data-out name="fresh" dataset="fresh" nocleanup="true">
      <instance>${coord:current(0)}</instance>
    </data-out>
  </output-events>

  <action>
    <workflow>
      <app-path>${appPath}</app-path>
      <configuration>
        <property>
          <name>howdah.nominal-time</name>
          <value>${coord:nominalTime()}</value>
        </property>
      </configuration>
    </workflow>
  </action>
</coordinator-app>
