# Shipping modes: a year's late lines sent by mail or ship, by their orders' priority.
name: tpch-12
inputs:
  lineitem: lineitem.parquet
  orders: orders.parquet
steps:
  result:
    - from: lineitem
    - join: {with: orders, on: {l_orderkey: o_orderkey}}
    - filter: l_shipmode in ('MAIL', 'SHIP') and l_receiptdate >= '1994-01-01' and l_receiptdate < '1995-01-01'
    - filter: date(l_shipdate) < date(l_commitdate) and date(l_commitdate) < date(l_receiptdate)
    - group:
        by: [l_shipmode]
        compute:
          - sum(case when o_orderpriority in ('1-URGENT', '2-HIGH') then 1 else 0 end) as high_line_count
          - sum(case when o_orderpriority in ('1-URGENT', '2-HIGH') then 0 else 1 end) as low_line_count
    - sort: text(l_shipmode)
outputs:
  result: out/tpch-12
