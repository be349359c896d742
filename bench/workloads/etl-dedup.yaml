# A keyed dedup: the latest line for each part and supplier, which is 13% of the rows.
name: etl-dedup
inputs:
  lineitem: lineitem.parquet
steps:
  result:
    - from: lineitem
    - select: [l_partkey, l_suppkey, l_orderkey, l_linenumber, l_shipdate, l_quantity, l_extendedprice, l_shipmode]
    - dedup:
        by: [l_partkey, l_suppkey]
        order: [date(l_shipdate) desc, number(l_orderkey), number(l_linenumber)]
outputs:
  result: {path: out/etl-dedup, format: parquet}
