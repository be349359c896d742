/** What carries out the nodes of a plan, in memory and on local disk. Nothing here knows Hadoop. */
package io.howdah.operator;
