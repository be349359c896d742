/** Searches UTF-8 text for a regular expression, in linear time. */
package io.howdah.regex;
