# Pricing summary: nearly every row, seven columns, and eight aggregates in four groups.
name: tpch-1
inputs:
  lineitem: lineitem.parquet
steps:
  result:
    - from: lineitem
    - filter: l_shipdate <= '1998-09-02'
    - group:
        by: [l_returnflag, l_linestatus]
        compute:
          - sum(l_quantity) as sum_qty
          - sum(l_extendedprice) as sum_base_price
          - sum(l_extendedprice * (1 - l_discount)) as sum_disc_price
          - sum(l_extendedprice * (1 - l_discount) * (1 + l_tax)) as sum_charge
          - round(avg(l_quantity), 6) as avg_qty
          - round(avg(l_extendedprice), 6) as avg_price
          - round(avg(l_discount), 6) as avg_disc
          - count(*) as count_order
    - sort: [text(l_returnflag), text(l_linestatus)]
outputs:
  result: out/tpch-1
