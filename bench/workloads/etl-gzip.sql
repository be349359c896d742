select o_orderkey, o_custkey, o_totalprice, o_orderdate, o_clerk
from orders
where o_orderstatus = 'O'
