/** Totals by key. */
package io.howdah.operator.group;
