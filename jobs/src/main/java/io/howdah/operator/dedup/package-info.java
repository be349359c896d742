/** Steps that look for repeated keys. */
package io.howdah.operator.dedup;
