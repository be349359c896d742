/** A stage's plan, files and memory, as its job's client and tasks both see them. */
package io.howdah.job.stage;
