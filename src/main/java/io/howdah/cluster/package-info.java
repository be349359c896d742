/** Deploys applications to HDFS, starts them through Oozie, and finds out how they stand. */
package io.howdah.cluster;
