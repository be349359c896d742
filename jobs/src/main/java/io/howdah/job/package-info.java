/** A stage as a MapReduce job: its strategy, splits, mapper and reducer. */
package io.howdah.job;
