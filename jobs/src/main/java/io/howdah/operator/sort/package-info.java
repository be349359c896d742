/** Steps that put rows in order. */
package io.howdah.operator.sort;
