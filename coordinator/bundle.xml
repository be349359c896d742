<?xml version="1.0" encoding="UTF-8"?>
<!-- Written by howdah compile. A pipeline that reads another's output waits for it through a dataset. -->
<bundle-app xmlns="uri:oozie:bundle:0.2" name="ingest-bundle">
  <parameters>
    <property>
      <name>appPath</name>
    </property>
  </parameters>

  <coordinator name="enrich">
    <app-path>${appPath}/enrich</app-path>
    <configuration>
      <property>
        <name>appPath</name>
        <value>${appPath}/enrich</value>
      </property>
      <property>
        <name>oozie.libpath</name>
        <value>${appPath}/lib</value>
      </property>
    </configuration>
  </coordinator>

  <coordinator name="ingest">
    <app-path>${appPath}/ingest</app-path>
    <configuration>
      <property>
        <name>appPath</name>
        <value>${appPath}/ingest</value>
      </property>
      <property>
        <name>oozie.libpath</name>
        <value>${appPath}/lib</value>
      </property>
    </configuration>
  </coordinator>
</bundle-app>
