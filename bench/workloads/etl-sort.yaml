# A sort of whole orders.
name: etl-sort
inputs:
  orders: orders.parquet
steps:
  result:
    - from: orders
    - sort: [date(o_orderdate), number(o_custkey)]
outputs:
  result: {path: out/etl-sort, format: parquet}
