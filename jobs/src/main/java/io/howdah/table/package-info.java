/** Lists an input's files and makes one table of them; writes an output's. */
package io.howdah.table;
