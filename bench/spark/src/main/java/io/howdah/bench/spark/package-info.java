/** The Spark SQL peer. */
package io.howdah.bench.spark;
