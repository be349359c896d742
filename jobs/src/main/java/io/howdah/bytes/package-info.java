/** Buffers, and operations on ranges of bytes. */
package io.howdah.bytes;
