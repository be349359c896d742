/**
 * Hash tables, joins and sorts over key-value bytes, each of which spills to disk when memory is
 * full.
 */
package io.howdah.block;
