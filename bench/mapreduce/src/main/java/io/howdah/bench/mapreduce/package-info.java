/** The workloads as MapReduce tutorials write them: split lines, Text keys and tagged values. */
package io.howdah.bench.mapreduce;
