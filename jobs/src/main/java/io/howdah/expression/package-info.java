/**
 * The expression language: conditions, computed columns, orders and aggregates. {@link
 * io.howdah.expression.Syntax} checks text alone; {@link io.howdah.expression.Binder} resolves it
 * against a schema into terms that evaluate on a row's bytes.
 */
package io.howdah.expression;
