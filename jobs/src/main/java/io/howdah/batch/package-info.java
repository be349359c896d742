/** Rows as column vectors with a selection, and values packed as bytes. */
package io.howdah.batch;
