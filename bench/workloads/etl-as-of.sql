select l_orderkey, l_linenumber, l_partkey, l_shipdate, l_quantity, since, price
from lineitem
asof left join prices on l_partkey = partkey and l_shipdate >= since
