select l_partkey, l_orderkey, l_linenumber, l_shipdate, l_quantity, l_extendedprice,
  row_number() over (partition by l_partkey order by l_shipdate, l_orderkey, l_linenumber) as place,
  lag(l_quantity) over (partition by l_partkey order by l_shipdate, l_orderkey, l_linenumber) as previous,
  sum(l_extendedprice) over (
    partition by l_partkey order by l_shipdate, l_orderkey, l_linenumber rows unbounded preceding) as so_far
from lineitem
