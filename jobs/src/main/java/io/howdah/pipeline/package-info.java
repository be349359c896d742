/** A whole pipeline: its inputs, outputs, paths and chains of steps. */
package io.howdah.pipeline;
