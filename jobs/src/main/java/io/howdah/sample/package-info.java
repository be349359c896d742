/** A few thousand rows of each scan, put through a tree, and what they suggest of the whole. */
package io.howdah.sample;
