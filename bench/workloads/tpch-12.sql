select l_shipmode,
  sum(case when o_orderpriority in ('1-URGENT', '2-HIGH') then 1 else 0 end) as high_line_count,
  sum(case when o_orderpriority in ('1-URGENT', '2-HIGH') then 0 else 1 end) as low_line_count
from lineitem
join orders on l_orderkey = o_orderkey
where l_shipmode in ('MAIL', 'SHIP') and l_receiptdate >= date '1994-01-01' and l_receiptdate < date '1995-01-01'
  and l_shipdate < l_commitdate and l_commitdate < l_receiptdate
group by l_shipmode
order by l_shipmode
