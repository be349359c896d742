/** The operators that find rows with the same key, in no order. */
package io.howdah.operator.dedup;
