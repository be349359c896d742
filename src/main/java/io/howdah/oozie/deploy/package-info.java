/** Puts a compiled application and its files on the cluster, and starts it. */
package io.howdah.oozie.deploy;
