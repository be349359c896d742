/** What a schedule means for a pipeline's paths, and for Oozie's coordinators and datasets. */
package io.howdah.schedule;
