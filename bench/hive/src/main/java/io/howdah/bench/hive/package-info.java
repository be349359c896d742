/** The Hive peer. */
package io.howdah.bench.hive;
