/**
 * The logical plan: for each stage, an immutable tree of nodes over typed columns with ids. It
 * knows nothing of the pipeline language, nor of how it is run.
 */
package io.howdah.logical;
