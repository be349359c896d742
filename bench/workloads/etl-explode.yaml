# A row for each word of each order's comment, which makes about seven times the rows.
name: etl-explode
inputs:
  orders: orders.parquet
steps:
  result:
    - from: orders
    - explode: split(o_comment, ' ') as word
    - select: [o_orderkey, o_orderdate, word]
outputs:
  result: {path: out/etl-explode, format: parquet}
