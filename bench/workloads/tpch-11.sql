with stock as (
  select ps_partkey, sum(ps_supplycost * ps_availqty) as worth
  from partsupp
  join supplier on ps_suppkey = s_suppkey
  join nation on s_nationkey = n_nationkey
  where n_name = 'GERMANY'
  group by ps_partkey)
select ps_partkey, worth
from stock
where worth > (select sum(worth) * 0.00002 from stock)
order by worth desc
