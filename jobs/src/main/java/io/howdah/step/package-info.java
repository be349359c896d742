/** A pipeline and its steps, checked as far as they can be without data. */
package io.howdah.step;
