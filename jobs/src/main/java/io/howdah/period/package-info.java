/** The periods of a schedule. */
package io.howdah.period;
