# CSV to Parquet: whole orders, given their types.
name: etl-load
inputs:
  orders:
    path: orders.csv
    types:
      o_orderkey: bigint
      o_custkey: bigint
      o_totalprice: decimal(15,2)
      o_orderdate: date
      o_shippriority: bigint
outputs:
  orders: {path: out/etl-load, format: parquet}
