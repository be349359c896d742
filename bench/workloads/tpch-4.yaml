# Order priority checking: a quarter's orders that had a late line, by priority.
name: tpch-4
inputs:
  orders: orders.parquet
  lineitem: lineitem.parquet
steps:
  result:
    - from: orders
    - join:
        with: lineitem
        on: {o_orderkey: l_orderkey}
        kind: semi
        where: date(l_commitdate) < date(l_receiptdate)
    - filter: o_orderdate >= '1993-07-01' and o_orderdate < '1993-10-01'
    - group: {by: [o_orderpriority], compute: [count(*) as order_count]}
    - sort: text(o_orderpriority)
outputs:
  result: out/tpch-4
