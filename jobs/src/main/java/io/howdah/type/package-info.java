/** Types, and the named columns of a table. */
package io.howdah.type;
