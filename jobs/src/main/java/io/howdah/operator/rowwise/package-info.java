/** Steps that take one row at a time. */
package io.howdah.operator.rowwise;
