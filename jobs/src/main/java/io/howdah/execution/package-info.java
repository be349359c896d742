/**
 * Wires a stage's operators together for one task, whatever reads its tables and stores its rows.
 */
package io.howdah.execution;
