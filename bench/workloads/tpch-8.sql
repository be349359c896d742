with sales as (
  select o_orderdate, l_extendedprice * (1 - l_discount) as volume, seller.n_name as seller
  from lineitem
  join part on l_partkey = p_partkey
  join orders on l_orderkey = o_orderkey
  join customer on o_custkey = c_custkey
  join nation buyer on c_nationkey = buyer.n_nationkey
  join region on buyer.n_regionkey = r_regionkey
  join supplier on l_suppkey = s_suppkey
  join nation seller on s_nationkey = seller.n_nationkey
  where r_name = 'AMERICA' and p_type = 'ECONOMY ANODIZED STEEL'
    and o_orderdate between date '1995-01-01' and date '1996-12-31')
select year(o_orderdate) as o_year,
  round(sum(case when seller = 'BRAZIL' then volume else 0 end) / sum(volume), 6) as mkt_share
from sales
group by year(o_orderdate)
order by o_year
