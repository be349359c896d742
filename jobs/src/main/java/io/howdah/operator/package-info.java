/**
 * Steps bound to columns, which do the work on rows. Nothing here knows Hadoop or a file format.
 */
package io.howdah.operator;
