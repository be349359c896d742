/** Joins to a side that a task holds in memory, and filters by its keys. */
package io.howdah.operator.held;
