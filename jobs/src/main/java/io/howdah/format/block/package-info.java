/** The files that hold rows between stages. */
package io.howdah.format.block;
