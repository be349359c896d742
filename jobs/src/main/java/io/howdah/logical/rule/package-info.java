/** Rewrites of the logical plan. None changes the rows, the rejects, or whether the run fails. */
package io.howdah.logical.rule;
