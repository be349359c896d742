select l_orderkey, l_linenumber, o_orderdate, o_custkey, p_brand, p_type, s_name, n_name,
  l_extendedprice * (1 - l_discount) as revenue
from lineitem
join orders on l_orderkey = o_orderkey
join part on l_partkey = p_partkey
join supplier on l_suppkey = s_suppkey
join nation on s_nationkey = n_nationkey
