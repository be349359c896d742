/** Turns a stage into a MapReduce job at its launch. */
package io.howdah.job;
