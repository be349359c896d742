/** The server: unmodified HDFS, YARN, job history and Oozie daemons in one JVM. */
package io.howdah.sandbox.server;
