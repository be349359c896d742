select o_custkey, c_name, c_acctbal, n_name, c_address, c_phone, c_comment,
  sum(l_extendedprice * (1 - l_discount)) as revenue
from lineitem
join orders on l_orderkey = o_orderkey
join customer on o_custkey = c_custkey
join nation on c_nationkey = n_nationkey
where l_returnflag = 'R' and o_orderdate >= date '1993-10-01' and o_orderdate < date '1994-01-01'
group by o_custkey, c_name, c_acctbal, n_name, c_address, c_phone, c_comment
order by revenue desc, o_custkey
limit 20
