/** Reads pipeline files: YAML in, checked steps out, and errors that give the line and the fix. */
package io.howdah.yaml;
