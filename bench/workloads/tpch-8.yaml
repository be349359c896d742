# National market share: Brazil's share of one type of part sold in America, in two years.
name: tpch-8
inputs:
  lineitem: lineitem.parquet
  part: part.parquet
  orders: orders.parquet
  customer: customer.parquet
  supplier: supplier.parquet
  nation: nation.parquet
  region: region.parquet
steps:
  result:
    - from: lineitem
    - join: {with: part, on: {l_partkey: p_partkey}}
    - join: {with: orders, on: {l_orderkey: o_orderkey}}
    - join: {with: customer, on: {o_custkey: c_custkey}}
    - join: {with: nation, on: {c_nationkey: n_nationkey}}
    - join: {with: region, on: {n_regionkey: r_regionkey}}
    - join: {with: supplier, on: {l_suppkey: s_suppkey}}
    - join: {with: nation, on: {s_nationkey: n_nationkey}}
    - filter: r_name = 'AMERICA' and p_type = 'ECONOMY ANODIZED STEEL'
    - filter: o_orderdate between '1995-01-01' and '1996-12-31'
    - select: [o_orderdate, l_extendedprice * (1 - l_discount) as volume, nation_n_name as seller]
    - group:
        by: [year(o_orderdate) as o_year]
        compute:
          - round(sum(case when seller = 'BRAZIL' then volume else 0 end) / sum(volume), 6) as mkt_share
    - sort: o_year
outputs:
  result: out/tpch-8
