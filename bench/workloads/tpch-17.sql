select round(sum(l_extendedprice) / 7, 2) as avg_yearly
from lineitem
join part on l_partkey = p_partkey
where p_brand = 'Brand#23' and p_container = 'MED BOX'
  and l_quantity < (select 0.2 * avg(other.l_quantity) from lineitem other where other.l_partkey = p_partkey)
