# A star join: every line item, with columns of its order, part, supplier and nation.
name: etl-star
inputs:
  lineitem: lineitem.parquet
  orders: orders.parquet
  part: part.parquet
  supplier: supplier.parquet
  nation: nation.parquet
steps:
  result:
    - from: lineitem
    - join: {with: orders, on: {l_orderkey: o_orderkey}}
    - join: {with: part, on: {l_partkey: p_partkey}}
    - join: {with: supplier, on: {l_suppkey: s_suppkey}}
    - join: {with: nation, on: {s_nationkey: n_nationkey}}
    - select:
        - l_orderkey
        - l_linenumber
        - o_orderdate
        - o_custkey
        - p_brand
        - p_type
        - s_name
        - n_name
        - l_extendedprice * (1 - l_discount) as revenue
outputs:
  result: {path: out/etl-star, format: parquet}
