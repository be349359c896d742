select l_partkey, count(distinct l_suppkey) as suppliers, count(distinct l_orderkey) as orders, count(*) as items
from lineitem
group by l_partkey
