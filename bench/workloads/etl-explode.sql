select o_orderkey, o_orderdate, nullif(unnest(split(o_comment, ' ')), '') as word
from orders
