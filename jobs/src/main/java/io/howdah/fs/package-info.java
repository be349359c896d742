/** Paths, globs and file systems, as Hadoop's API gives them. */
package io.howdah.fs;
