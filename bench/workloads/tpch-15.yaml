# Top supplier: whoever had the most revenue in a quarter.
name: tpch-15
inputs:
  lineitem: lineitem.parquet
  supplier: supplier.parquet
steps:
  revenues:
    - from: lineitem
    - filter: l_shipdate >= '1996-01-01' and l_shipdate < '1996-04-01'
    - group: {by: [l_suppkey], compute: [sum(l_extendedprice * (1 - l_discount)) as revenue]}
  best:
    - from: revenues
    - group: {compute: [max(revenue) as most]}
  result:
    - from: supplier
    - join: {with: revenues, on: {s_suppkey: l_suppkey}}
    - join: {with: best, kind: cross}
    - filter: revenue = most
    - select: [s_suppkey, s_name, s_address, s_phone, revenue]
    - sort: number(s_suppkey)
outputs:
  result: out/tpch-15
