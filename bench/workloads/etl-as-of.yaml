# An as-of join: each line with its part's price on the day that it was shipped.
name: etl-as-of
inputs:
  lineitem: lineitem.parquet
  prices: prices.parquet
steps:
  result:
    - from: lineitem
    - join: {with: prices, on: {l_partkey: partkey}, as-of: date(l_shipdate) >= date(since), kind: left}
    - select: [l_orderkey, l_linenumber, l_partkey, l_shipdate, l_quantity, since, price]
outputs:
  result: {path: out/etl-as-of, format: parquet}
