/** The classes that workflows and the jar's manifest name. */
package io.howdah.entry;
