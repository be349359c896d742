with quantities as (select l_orderkey, sum(l_quantity) as quantity from lineitem group by l_orderkey)
select c_name, o_custkey, o_orderkey, o_orderdate, o_totalprice, quantity
from orders
join quantities on o_orderkey = l_orderkey
join customer on o_custkey = c_custkey
where quantity > 300
order by o_totalprice desc, o_orderdate, o_orderkey
limit 100
