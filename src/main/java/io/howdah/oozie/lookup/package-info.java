/** Finds the runs and periods that a user means among Oozie's jobs. */
package io.howdah.oozie.lookup;
