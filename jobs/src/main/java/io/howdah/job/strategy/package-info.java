/** Samples and sizes, from which a stage is told how to run. */
package io.howdah.job.strategy;
