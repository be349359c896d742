/** A pipeline cut into stages, and those stages as job properties. */
package io.howdah.plan;
