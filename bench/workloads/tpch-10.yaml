# Returned items: the twenty customers whose returns lost most revenue in a quarter.
name: tpch-10
inputs:
  lineitem: lineitem.parquet
  orders: orders.parquet
  customer: customer.parquet
  nation: nation.parquet
steps:
  result:
    - from: lineitem
    - join: {with: orders, on: {l_orderkey: o_orderkey}}
    - join: {with: customer, on: {o_custkey: c_custkey}}
    - join: {with: nation, on: {c_nationkey: n_nationkey}}
    - filter: l_returnflag = 'R' and o_orderdate >= '1993-10-01' and o_orderdate < '1994-01-01'
    - group:
        by: [o_custkey, c_name, c_acctbal, n_name, c_address, c_phone, c_comment]
        compute: [sum(l_extendedprice * (1 - l_discount)) as revenue]
    - top:
        count: 20
        order: &order [revenue desc, number(o_custkey)]
    - sort: *order
outputs:
  result: out/tpch-10
