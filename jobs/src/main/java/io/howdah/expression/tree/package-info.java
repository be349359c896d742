/** Expressions whose names are resolved and whose types are known. They are immutable values. */
package io.howdah.expression.tree;
