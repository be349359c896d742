# Compacting 500 files of Spark's, without the oldest 13% of the rows.
name: etl-many-files
inputs:
  shipments: shipments.parquet
steps:
  result:
    - from: shipments
    - filter: l_shipdate >= '1993-01-01'
outputs:
  result: {path: out/etl-many-files, format: parquet}
