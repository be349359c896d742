/** The steps that put rows in an order: keyed dedup, top and sort. */
package io.howdah.operator.rank;
