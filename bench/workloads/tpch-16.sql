select p_brand, p_type, p_size, count(distinct ps_suppkey) as suppliers
from partsupp
join part on ps_partkey = p_partkey
where p_brand <> 'Brand#45' and p_type not like 'MEDIUM POLISHED%' and p_size in (49, 14, 23, 45, 19, 3, 36, 9)
  and not exists (select 1 from supplier where s_suppkey = ps_suppkey and s_comment like '%Customer%Complaints%')
group by p_brand, p_type, p_size
order by suppliers desc, p_brand, p_type, p_size
