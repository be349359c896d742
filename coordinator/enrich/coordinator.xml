<?xml version="1.0" encoding="UTF-8"?>
<!-- Written by howdah compile from enrich.yaml. Change that file, and compile again. -->
<coordinator-app xmlns="uri:oozie:coordinator:0.5" name="enrich" frequency="${coord:days(1)}" start="${coord:conf('howdah.start')}" end="${coord:conf('howdah.end')}" timezone="Europe/Berlin">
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
      <name>howdah.concurrency</name>
      <value>1</value>
    </property>
  </parameters>

  <controls>
    <timeout>1440</timeout>
    <concurrency>${coord:conf('howdah.concurrency')}</concurrency>
    <execution>FIFO</execution>
  </controls>

  <!-- Oozie fills templates in UTC. Each instance bears its period's local date, at an hour far from
       the run's, so one offset from the current instance holds through every clock change.
       A root that starts with a slash, which sorts before '0', lies on the name node. -->
  <datasets>
    <dataset name="orders" frequency="${coord:days(1)}" initial-instance="2026-03-27T12:00Z" timezone="UTC">
      <uri-template>${root lt '0' ? nameNode : ''}${coord:conf('howdah.uri.root')}/out/fresh/${YEAR}-${MONTH}-${DAY}</uri-template>
      <done-flag>_SUCCESS</done-flag>
    </dataset>
    <dataset name="enriched" frequency="${coord:days(1)}" initial-instance="2026-03-27T12:00Z" timezone="UTC">
      <uri-template>${root lt '0' ? nameNode : ''}${coord:conf('howdah.uri.root')}/out/enriched/${YEAR}-${MONTH}-${DAY}</uri-template>
      <done-flag>_SUCCESS</done-flag>
    </dataset>
  </datasets>
  <input-events>
    <data-in name="orders" dataset="orders">
      <instance>${coord:current(0)}</instance>
    </data-in>
  </input-events>
  <output-events>
    <data-out name="enriched" dataset="enriched" nocleanup="true">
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
