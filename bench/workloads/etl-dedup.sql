with ranked as (
  select *,
    row_number() over (partition by l_partkey, l_suppkey order by l_shipdate desc, l_orderkey, l_linenumber) as place
  from lineitem)
select l_partkey, l_suppkey, l_orderkey, l_linenumber, l_shipdate, l_quantity, l_extendedprice, l_shipmode
from ranked
where place = 1
