# Local supplier volume: a year's revenue in each Asian nation from its own suppliers.
name: tpch-5
inputs:
  lineitem: lineitem.parquet
  orders: orders.parquet
  customer: customer.parquet
  supplier: supplier.parquet
  nation: nation.parquet
  region: region.parquet
steps:
  result:
    - from: lineitem
    - join: {with: orders, on: {l_orderkey: o_orderkey}}
    - join: {with: customer, on: {o_custkey: c_custkey}}
    - join: {with: supplier, on: {l_suppkey: s_suppkey, c_nationkey: s_nationkey}}
    - join: {with: nation, on: {c_nationkey: n_nationkey}}
    - join: {with: region, on: {n_regionkey: r_regionkey}}
    - filter: r_name = 'ASIA' and o_orderdate >= '1994-01-01' and o_orderdate < '1995-01-01'
    - group: {by: [n_name], compute: [sum(l_extendedprice * (1 - l_discount)) as revenue]}
    - sort: revenue desc
outputs:
  result: out/tpch-5
