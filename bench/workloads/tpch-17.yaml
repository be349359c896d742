# Small-quantity orders: the yearly revenue from lines of under a fifth of their part's usual quantity.
name: tpch-17
inputs:
  lineitem: lineitem.parquet
  part: part.parquet
steps:
  usual:
    - from: lineitem
    - group: {by: [l_partkey], compute: [avg(l_quantity) as usual_quantity]}
  result:
    - from: lineitem
    - join: {with: part, on: {l_partkey: p_partkey}}
    - join: {with: usual, on: l_partkey}
    - filter: p_brand = 'Brand#23' and p_container = 'MED BOX' and l_quantity < 0.2 * usual_quantity
    - group:
        compute:
          - round(sum(l_extendedprice) / 7, 2) as avg_yearly
outputs:
  result: out/tpch-17
