/** The few file operations that publishing relies on, on a local disk and on HDFS. */
package io.howdah.publish.storage;
