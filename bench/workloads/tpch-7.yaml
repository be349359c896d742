# Volume shipping: two years' trade between France and Germany, each way.
name: tpch-7
inputs:
  lineitem: lineitem.parquet
  orders: orders.parquet
  customer: customer.parquet
  supplier: supplier.parquet
  nation: nation.parquet
steps:
  result:
    - from: lineitem
    - join: {with: supplier, on: {l_suppkey: s_suppkey}}
    - join: {with: orders, on: {l_orderkey: o_orderkey}}
    - join: {with: customer, on: {o_custkey: c_custkey}}
    - join: {with: nation, on: {s_nationkey: n_nationkey}}
    - join: {with: nation, on: {c_nationkey: n_nationkey}}
    - filter: n_name = 'FRANCE' and nation_n_name = 'GERMANY' or n_name = 'GERMANY' and nation_n_name = 'FRANCE'
    - filter: l_shipdate between '1995-01-01' and '1996-12-31'
    - group:
        by: [n_name as supp_nation, nation_n_name as cust_nation, year(l_shipdate) as l_year]
        compute: [sum(l_extendedprice * (1 - l_discount)) as revenue]
    - sort: [text(supp_nation), text(cust_nation), l_year]
outputs:
  result: out/tpch-7
