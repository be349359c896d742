-- Four prices for each part, which take effect on different days from 1992 to 1997.
select ps_partkey as partkey,
  date '1992-01-01' + (500 * (row_number() over (partition by ps_partkey order by ps_suppkey) - 1)
    + hash(ps_partkey, ps_suppkey) % 500)::int as since,
  ps_supplycost as price
from partsupp
