/** One step as a command, and running a plan for a user who is watching. */
package io.howdah.single;
