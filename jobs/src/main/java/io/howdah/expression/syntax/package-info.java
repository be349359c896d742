/** From the text of an expression to a tree, with errors that point at the place. */
package io.howdah.expression.syntax;
