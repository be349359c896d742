/** A command line of subcommands, over commons-cli. */
package io.howdah.command;
