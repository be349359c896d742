# Date arithmetic, truncation and formatting for each line item.
name: etl-dates
inputs:
  lineitem: lineitem.parquet
steps:
  result:
    - from: lineitem
    - select:
        - l_orderkey
        - year(l_shipdate) as ship_year
        - datediff(l_receiptdate, l_shipdate) as days_on_the_way
        - date_add(l_commitdate, l_linenumber) as reminder
        - add_months(l_receiptdate, 6) as warranty_end
        - date(date_trunc('quarter', l_shipdate)) as ship_quarter
        - date_format(l_receiptdate, 'yyyy-MM-dd HH:mm:ss') as received
        - unix_timestamp(l_shipdate) as ship_second
outputs:
  result: {path: out/etl-dates, format: parquet}
