# Important stock: the parts that make up a notable share of Germany's stock. The share is that of scale 5.
name: tpch-11
inputs:
  partsupp: partsupp.parquet
  supplier: supplier.parquet
  nation: nation.parquet
steps:
  stock:
    - from: partsupp
    - join: {with: supplier, on: {ps_suppkey: s_suppkey}}
    - join: {with: nation, on: {s_nationkey: n_nationkey}}
    - filter: n_name = 'GERMANY'
    - group: {by: [ps_partkey], compute: [sum(ps_supplycost * ps_availqty) as worth]}
  all_stock:
    - from: stock
    - group: {compute: [sum(worth) as total]}
  result:
    - from: stock
    - join: {with: all_stock, kind: cross}
    - filter: worth > total * 0.00002
    - select: [ps_partkey, worth]
    - sort: worth desc
outputs:
  result: out/tpch-11
