# Forecast of revenue: a filter on three columns that keeps 2% of the rows, and one sum.
name: tpch-6
inputs:
  lineitem: lineitem.parquet
steps:
  result:
    - from: lineitem
    - filter: l_shipdate >= '1994-01-01' and l_shipdate < '1995-01-01'
    - filter: l_discount between 0.05 and 0.07 and l_quantity < 24
    - group:
        compute: [sum(l_extendedprice * l_discount) as revenue]
outputs:
  result: out/tpch-6
