/** A run: begin, the jobs, publish, and the report. */
package io.howdah.run;
