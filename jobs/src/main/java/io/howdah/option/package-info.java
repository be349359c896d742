/** Settings as users wrote them, whichever way they arrived. */
package io.howdah.option;
