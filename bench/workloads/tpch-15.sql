with revenues as (
  select l_suppkey, sum(l_extendedprice * (1 - l_discount)) as revenue
  from lineitem
  where l_shipdate >= date '1996-01-01' and l_shipdate < date '1996-04-01'
  group by l_suppkey)
select s_suppkey, s_name, s_address, s_phone, revenue
from supplier
join revenues on s_suppkey = l_suppkey
where revenue = (select max(revenue) from revenues)
order by s_suppkey
