/**
 * The {@code howdah sandbox} commands: they start, stop and address the server, a JVM of its own.
 */
package io.howdah.sandbox;
