/** The ways in: {@code hadoop jar}, and the classes that Oozie actions name. */
package io.howdah.entry;
