# Shipping priority: the ten most valuable orders of one segment that were unshipped on a day.
name: tpch-3
inputs:
  lineitem: lineitem.parquet
  orders: orders.parquet
  customer: customer.parquet
steps:
  result:
    - from: lineitem
    - join: {with: orders, on: {l_orderkey: o_orderkey}}
    - join: {with: customer, on: {o_custkey: c_custkey}}
    - filter: c_mktsegment = 'BUILDING' and o_orderdate < '1995-03-15' and l_shipdate > '1995-03-15'
    - group:
        by: [l_orderkey, o_orderdate, o_shippriority]
        compute: [sum(l_extendedprice * (1 - l_discount)) as revenue]
    - top:
        count: 10
        order: &order [revenue desc, date(o_orderdate), number(l_orderkey)]
    - sort: *order
outputs:
  result: out/tpch-3
