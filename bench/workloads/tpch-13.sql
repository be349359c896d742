with counts as (
  select c_custkey, count(o_orderkey) as order_count
  from customer
  left join orders on c_custkey = o_custkey and o_comment not like '%special%requests%'
  group by c_custkey)
select order_count, count(*) as customers
from counts
group by order_count
order by customers desc, order_count desc
