with shipped as (
  select l_partkey, l_suppkey, sum(l_quantity) as quantity
  from lineitem
  where l_shipdate >= date '1994-01-01' and l_shipdate < date '1995-01-01'
  group by l_partkey, l_suppkey),
excess as (
  select ps_suppkey
  from partsupp
  join part on ps_partkey = p_partkey
  join shipped on ps_partkey = l_partkey and ps_suppkey = l_suppkey
  where p_name like 'forest%' and ps_availqty > 0.5 * quantity)
select s_name, s_address
from supplier
join nation on s_nationkey = n_nationkey
where n_name = 'CANADA' and s_suppkey in (select ps_suppkey from excess)
order by s_name
