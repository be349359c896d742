/** A sandbox's folder: all that the commands and the server share. */
package io.howdah.sandbox.folder;
