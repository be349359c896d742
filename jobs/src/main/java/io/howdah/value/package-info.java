/** Reusable text, numbers and times, which are read from bytes and printed to bytes. */
package io.howdah.value;
