# One gzip file, which cannot be split: the half of the orders that are open.
name: etl-gzip
inputs:
  orders:
    path: orders.csv.gz
    types:
      o_orderkey: bigint
      o_custkey: bigint
      o_totalprice: decimal(15,2)
      o_orderdate: date
steps:
  result:
    - from: orders
    - filter: o_orderstatus = 'O'
    - select: [o_orderkey, o_custkey, o_totalprice, o_orderdate, o_clerk]
outputs:
  result: {path: out/etl-gzip, format: parquet}
