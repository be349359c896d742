/** The connections to Oozie, HDFS and YARN. */
package io.howdah.oozie.client;
