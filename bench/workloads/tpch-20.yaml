# Potential promotion: Canadian suppliers who stock over half of a year's sales of a forest part.
name: tpch-20
inputs:
  lineitem: lineitem.parquet
  partsupp: partsupp.parquet
  part: part.parquet
  supplier: supplier.parquet
  nation: nation.parquet
steps:
  shipped:
    - from: lineitem
    - filter: l_shipdate >= '1994-01-01' and l_shipdate < '1995-01-01'
    - group: {by: [l_partkey, l_suppkey], compute: [sum(l_quantity) as quantity]}
  excess:
    - from: partsupp
    - join: {with: part, on: {ps_partkey: p_partkey}}
    - join: {with: shipped, on: {ps_partkey: l_partkey, ps_suppkey: l_suppkey}}
    - filter: p_name like 'forest%' and ps_availqty > 0.5 * quantity
  result:
    - from: supplier
    - join: {with: nation, on: {s_nationkey: n_nationkey}}
    - join: {with: excess, on: {s_suppkey: ps_suppkey}, kind: semi}
    - filter: n_name = 'CANADA'
    - select: [s_name, s_address]
    - sort: text(s_name)
outputs:
  result: out/tpch-20
