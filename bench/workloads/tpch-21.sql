select s_name, count(*) as waits
from lineitem own
join supplier on own.l_suppkey = s_suppkey
join nation on s_nationkey = n_nationkey
join orders on own.l_orderkey = o_orderkey
where n_name = 'SAUDI ARABIA' and o_orderstatus = 'F' and own.l_receiptdate > own.l_commitdate
  and exists (
    select 1 from lineitem other
    where other.l_orderkey = own.l_orderkey and other.l_suppkey <> own.l_suppkey)
  and not exists (
    select 1 from lineitem late
    where late.l_orderkey = own.l_orderkey and late.l_suppkey <> own.l_suppkey
      and late.l_receiptdate > late.l_commitdate)
group by s_name
order by waits desc, s_name
limit 100
