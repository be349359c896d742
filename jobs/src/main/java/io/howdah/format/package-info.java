/** What a format implements, and what it is given: files, slices and cursors. */
package io.howdah.format;
