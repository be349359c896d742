# Distinct counts for each part: one of few values, and one in which hardly any repeats.
name: etl-distinct
inputs:
  lineitem: lineitem.parquet
steps:
  result:
    - from: lineitem
    - group:
        by: [l_partkey]
        compute: [count(distinct l_suppkey) as suppliers, count(distinct l_orderkey) as orders, count(*) as items]
outputs:
  result: {path: out/etl-distinct, format: parquet}
