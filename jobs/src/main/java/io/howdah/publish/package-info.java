/**
 * Staging a run's results and swapping them in, so that no failure, replay or race loses published
 * data. {@link io.howdah.publish.CommitRecord} explains the protocol.
 */
package io.howdah.publish;
