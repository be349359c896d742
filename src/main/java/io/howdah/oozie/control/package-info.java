/** Submits, schedules, reruns, suspends and kills. */
package io.howdah.oozie.control;
