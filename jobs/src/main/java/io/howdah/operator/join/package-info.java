/** The six kinds of join. */
package io.howdah.operator.join;
