/**
 * Compiles pipelines to Oozie applications: workflows, coordinators, bundles and job properties.
 */
package io.howdah.oozie.compile;
