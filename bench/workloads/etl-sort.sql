select * from orders order by o_orderdate, o_custkey
