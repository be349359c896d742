# Discounted revenue: three kinds of part, sent by air and delivered in person.
name: tpch-19
inputs:
  lineitem: lineitem.parquet
  part: part.parquet
steps:
  result:
    - from: lineitem
    - join: {with: part, on: {l_partkey: p_partkey}}
    - filter: l_shipmode in ('AIR', 'AIR REG') and l_shipinstruct = 'DELIVER IN PERSON'
    - filter: >-
        p_brand = 'Brand#12' and p_container in ('SM CASE', 'SM BOX', 'SM PACK', 'SM PKG')
        and l_quantity between 1 and 11 and p_size between 1 and 5
        or p_brand = 'Brand#23' and p_container in ('MED BAG', 'MED BOX', 'MED PKG', 'MED PACK')
        and l_quantity between 10 and 20 and p_size between 1 and 10
        or p_brand = 'Brand#34' and p_container in ('LG CASE', 'LG BOX', 'LG PACK', 'LG PKG')
        and l_quantity between 20 and 30 and p_size between 1 and 15
    - group:
        compute: [sum(l_extendedprice * (1 - l_discount)) as revenue]
outputs:
  result: out/tpch-19
