# Customer distribution: how many customers have each number of ordinary orders, none included.
name: tpch-13
inputs:
  customer: customer.parquet
  orders: orders.parquet
steps:
  result:
    - from: customer
    - join:
        with: orders
        on: {c_custkey: o_custkey}
        kind: left
        where: o_comment not like '%special%requests%'
    - group: {by: [c_custkey], compute: [count(o_orderkey) as order_count]}
    - group: {by: [order_count], compute: [count(*) as customers]}
    - sort: [customers desc, order_count desc]
outputs:
  result: out/tpch-13
