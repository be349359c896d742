# Minimum cost supplier: who in Europe sells each brass part of size 15 most cheaply.
name: tpch-2
inputs:
  partsupp: partsupp.parquet
  part: part.parquet
  supplier: supplier.parquet
  nation: nation.parquet
  region: region.parquet
steps:
  offers:
    - from: partsupp
    - join: {with: supplier, on: {ps_suppkey: s_suppkey}}
    - join: {with: nation, on: {s_nationkey: n_nationkey}}
    - join: {with: region, on: {n_regionkey: r_regionkey}}
    - filter: r_name = 'EUROPE'
  cheapest:
    - from: offers
    - group: {by: [ps_partkey], compute: [min(number(ps_supplycost)) as least_cost]}
  result:
    - from: offers
    - join: {with: part, on: {ps_partkey: p_partkey}}
    - join: {with: cheapest, on: ps_partkey}
    - filter: p_size = 15 and p_type like '%BRASS' and ps_supplycost = least_cost
    - select: [s_acctbal, s_name, n_name, ps_partkey, p_mfgr, s_address, s_phone, s_comment]
    - top:
        count: 100
        order: &order [number(s_acctbal) desc, text(n_name), text(s_name), number(ps_partkey)]
    - sort: *order
outputs:
  result: out/tpch-2
