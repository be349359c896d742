/** CSV and Hive text as a format, compressed or not. */
package io.howdah.format.text;
