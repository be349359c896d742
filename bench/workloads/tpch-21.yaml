# Suppliers who kept orders waiting: Saudi ones who alone were late in a finished order with several suppliers.
name: tpch-21
inputs:
  lineitem: lineitem.parquet
  supplier: supplier.parquet
  nation: nation.parquet
  orders: orders.parquet
steps:
  result:
    - from: lineitem
    - join: {with: supplier, on: {l_suppkey: s_suppkey}}
    - join: {with: nation, on: {s_nationkey: n_nationkey}}
    - join: {with: orders, on: {l_orderkey: o_orderkey}}
    - join: {with: lineitem, on: l_orderkey, kind: semi, where: lineitem_l_suppkey <> l_suppkey}
    - join:
        with: lineitem
        on: l_orderkey
        kind: anti
        where: lineitem_l_suppkey <> l_suppkey and date(lineitem_l_receiptdate) > date(lineitem_l_commitdate)
    - filter: n_name = 'SAUDI ARABIA' and o_orderstatus = 'F' and date(l_receiptdate) > date(l_commitdate)
    - group: {by: [s_name], compute: [count(*) as waits]}
    - top:
        count: 100
        order: &order [waits desc, text(s_name)]
    - sort: *order
outputs:
  result: out/tpch-21
