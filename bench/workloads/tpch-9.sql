select n_name, year(o_orderdate) as o_year,
  sum(l_extendedprice * (1 - l_discount) - ps_supplycost * l_quantity) as profit
from lineitem
join part on l_partkey = p_partkey
join partsupp on l_partkey = ps_partkey and l_suppkey = ps_suppkey
join supplier on l_suppkey = s_suppkey
join orders on l_orderkey = o_orderkey
join nation on s_nationkey = n_nationkey
where p_name like '%green%'
group by n_name, year(o_orderdate)
order by n_name, o_year desc
