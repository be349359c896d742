/** Evaluates expressions a batch at a time, in small loops over arrays. */
package io.howdah.expression.kernel;
