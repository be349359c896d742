/** Binds a stage's steps to operators, and fuses them. */
package io.howdah.operator.bind;
