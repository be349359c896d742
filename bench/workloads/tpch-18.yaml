# Large volume customers: the hundred dearest orders of more than 300 items.
name: tpch-18
inputs:
  lineitem: lineitem.parquet
  orders: orders.parquet
  customer: customer.parquet
steps:
  quantities:
    - from: lineitem
    - group: {by: [l_orderkey], compute: [sum(l_quantity) as quantity]}
  result:
    - from: orders
    - join: {with: quantities, on: {o_orderkey: l_orderkey}}
    - join: {with: customer, on: {o_custkey: c_custkey}}
    - filter: quantity > 300
    - select: [c_name, o_custkey, o_orderkey, o_orderdate, o_totalprice, quantity]
    - top:
        count: 100
        order: &order [number(o_totalprice) desc, date(o_orderdate), number(o_orderkey)]
    - sort: *order
outputs:
  result: out/tpch-18
