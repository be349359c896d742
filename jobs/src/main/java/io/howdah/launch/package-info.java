/**
 * Decides, when a stage is launched, which later stages its job takes on and what its tasks hold.
 */
package io.howdah.launch;
