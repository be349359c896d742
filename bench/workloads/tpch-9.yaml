# Product type profit: the profit on green parts, by the supplier's nation and the year.
name: tpch-9
inputs:
  lineitem: lineitem.parquet
  part: part.parquet
  partsupp: partsupp.parquet
  supplier: supplier.parquet
  orders: orders.parquet
  nation: nation.parquet
steps:
  result:
    - from: lineitem
    - join: {with: part, on: {l_partkey: p_partkey}}
    - join: {with: partsupp, on: {l_partkey: ps_partkey, l_suppkey: ps_suppkey}}
    - join: {with: supplier, on: {l_suppkey: s_suppkey}}
    - join: {with: orders, on: {l_orderkey: o_orderkey}}
    - join: {with: nation, on: {s_nationkey: n_nationkey}}
    - filter: p_name like '%green%'
    - group:
        by: [n_name, year(o_orderdate) as o_year]
        compute: [sum(l_extendedprice * (1 - l_discount) - ps_supplycost * l_quantity) as profit]
    - sort: [text(n_name), o_year desc]
outputs:
  result: out/tpch-9
