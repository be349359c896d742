select seller.n_name as supp_nation, buyer.n_name as cust_nation, year(l_shipdate) as l_year,
  sum(l_extendedprice * (1 - l_discount)) as revenue
from lineitem
join supplier on l_suppkey = s_suppkey
join orders on l_orderkey = o_orderkey
join customer on o_custkey = c_custkey
join nation seller on s_nationkey = seller.n_nationkey
join nation buyer on c_nationkey = buyer.n_nationkey
where (seller.n_name = 'FRANCE' and buyer.n_name = 'GERMANY' or seller.n_name = 'GERMANY' and buyer.n_name = 'FRANCE')
  and l_shipdate between date '1995-01-01' and date '1996-12-31'
group by seller.n_name, buyer.n_name, year(l_shipdate)
order by supp_nation, cust_nation, l_year
