/** Totals by key. Each total has a state of one packed field, which is also its result. */
package io.howdah.operator.group;
