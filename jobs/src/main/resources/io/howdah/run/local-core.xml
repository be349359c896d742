<?xml version="1.0"?>
<!-- What Hadoop's local runner needs of core-default.xml, because its code has no default for it. -->
<configuration>
  <property>
    <name>fs.AbstractFileSystem.file.impl</name>
    <value>org.apache.hadoop.fs.local.LocalFs</value>
  </property>
</configuration>
