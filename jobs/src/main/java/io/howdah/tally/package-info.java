/** The counts and rejects that tasks commit with their rows. */
package io.howdah.tally;
