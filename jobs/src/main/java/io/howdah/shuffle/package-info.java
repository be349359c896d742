/** Hadoop's shuffle, made to carry blocks of entries. */
package io.howdah.shuffle;
