select l_orderkey,
  year(l_shipdate) as ship_year,
  cast(l_receiptdate - l_shipdate as int) as days_on_the_way,
  l_commitdate + cast(l_linenumber as int) as reminder,
  cast(l_receiptdate + interval 6 month as date) as warranty_end,
  cast(date_trunc('quarter', l_shipdate) as date) as ship_quarter,
  cast(cast(l_receiptdate as timestamp) as string) as received,
  cast(l_shipdate - date '1970-01-01' as bigint) * 86400 as ship_second
from lineitem
