/** What is counted of inputs and steps. */
package io.howdah.count;
