with sales as (
  select p_type, l_extendedprice * (1 - l_discount) as volume
  from lineitem
  join part on l_partkey = p_partkey
  where l_shipdate >= date '1995-09-01' and l_shipdate < date '1995-10-01')
select round(100 * sum(case when p_type like 'PROMO%' then volume else 0 end) / sum(volume), 4) as promo_revenue
from sales
