# Promotion effect: the percentage of a month's revenue that came from promoted parts.
name: tpch-14
inputs:
  lineitem: lineitem.parquet
  part: part.parquet
steps:
  result:
    - from: lineitem
    - join: {with: part, on: {l_partkey: p_partkey}}
    - filter: l_shipdate >= '1995-09-01' and l_shipdate < '1995-10-01'
    - select: [p_type, l_extendedprice * (1 - l_discount) as volume]
    - group:
        compute:
          - round(100 * sum(case when p_type like 'PROMO%' then volume else 0 end) / sum(volume), 4) as promo_revenue
outputs:
  result: out/tpch-14
