/** The way from a step's map side to its reduce side, through buckets of entries. */
package io.howdah.exchange;
