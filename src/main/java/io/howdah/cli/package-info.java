/** The commands of {@code howdah}. */
package io.howdah.cli;
