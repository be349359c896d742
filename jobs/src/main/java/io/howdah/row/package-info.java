/** Rows as offsets into buffers, and their schemas. */
package io.howdah.row;
