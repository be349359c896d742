/** What the commands print: plans, rows and status. */
package io.howdah.report;
