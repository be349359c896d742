/** Window functions, over the sorted rows of one key after another. */
package io.howdah.operator.window;
