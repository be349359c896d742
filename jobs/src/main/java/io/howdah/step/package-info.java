/** Each step's options, and how it binds to plan nodes. */
package io.howdah.step;
