/** Stages, boundaries and run settings as job properties, and back. */
package io.howdah.plan.properties;
