/** JSON objects, for small descriptive files. */
package io.howdah.json;
