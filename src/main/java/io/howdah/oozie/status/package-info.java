/** Says how runs are going, and why one failed. */
package io.howdah.oozie.status;
