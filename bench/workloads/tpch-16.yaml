# Parts and suppliers: how many suppliers without complaints can provide each kind of part.
name: tpch-16
inputs:
  partsupp: partsupp.parquet
  part: part.parquet
  supplier: supplier.parquet
steps:
  result:
    - from: partsupp
    - join: {with: part, on: {ps_partkey: p_partkey}}
    - join:
        with: supplier
        on: {ps_suppkey: s_suppkey}
        kind: anti
        where: s_comment like '%Customer%Complaints%'
    - filter: p_brand <> 'Brand#45' and p_type not like 'MEDIUM POLISHED%'
    - filter: p_size in (49, 14, 23, 45, 19, 3, 36, 9)
    - group: {by: [p_brand, p_type, p_size], compute: [count(distinct ps_suppkey) as suppliers]}
    - sort: [suppliers desc, text(p_brand), text(p_type), number(p_size)]
outputs:
  result: out/tpch-16
