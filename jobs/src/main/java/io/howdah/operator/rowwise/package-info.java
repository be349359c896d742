/** The operators that look at each row alone. */
package io.howdah.operator.rowwise;
