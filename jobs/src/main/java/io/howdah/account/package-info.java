/** The account of a run: where every row went, and how each stage ran. */
package io.howdah.account;
