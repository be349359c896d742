/** The classes that Hadoop runs: splits, mapper, reducer and the block shuffle. */
package io.howdah.job.task;
