# Window functions: each line's number among its part's, the quantity before it, and a running total.
name: etl-over
inputs:
  lineitem: lineitem.parquet
steps:
  result:
    - from: lineitem
    - select: [l_partkey, l_orderkey, l_linenumber, l_shipdate, l_quantity, l_extendedprice]
    - over:
        by: [l_partkey]
        order: [date(l_shipdate), number(l_orderkey), number(l_linenumber)]
        compute:
          - row_number() as place
          - lag(l_quantity) as previous
          - sum(l_extendedprice) as so_far
outputs:
  result: {path: out/etl-over, format: parquet}
