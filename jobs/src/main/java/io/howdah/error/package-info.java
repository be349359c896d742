/** Failures whose messages are written for users. */
package io.howdah.error;
