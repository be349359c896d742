/** The seeded tables: a size always gives the same bytes. */
package io.howdah.bench.data;
