<?xml version="1.0" encoding="UTF-8"?>
<configuration>
  <!-- Jobs run in this JVM, one task at a time: tasks side by side share state, and give wrong rows. -->
  <property><name>hive.execution.engine</name><value>mr</value></property>
  <property><name>mapreduce.framework.name</name><value>local</value></property>
  <property><name>hive.exec.submitviachild</name><value>false</value></property>
  <property><name>hive.exec.submit.local.task.via.child</name><value>false</value></property>
  <property><name>hive.exec.counters.pull.interval</name><value>20</value></property>

  <!-- Nothing outlasts a run. The harness sets bench.scratch. -->
  <property><name>javax.jdo.option.ConnectionURL</name><value>jdbc:derby:memory:metastore;create=true</value></property>
  <property><name>datanucleus.schema.autoCreateAll</name><value>true</value></property>
  <property><name>hive.metastore.schema.verification</name><value>false</value></property>
  <property><name>hive.metastore.warehouse.dir</name><value>${bench.scratch}/warehouse</value></property>
  <property><name>hive.exec.scratchdir</name><value>${bench.scratch}/scratch</value></property>
  <property><name>hadoop.tmp.dir</name><value>${bench.scratch}/hadoop</value></property>
  <property><name>hive.stats.autogather</name><value>false</value></property>
  <property><name>hive.query.results.cache.enabled</name><value>false</value></property>

  <!-- It would refuse to compare a bigint with a double. -->
  <property><name>hive.strict.checks.type.safety</name><value>false</value></property>
</configuration>
