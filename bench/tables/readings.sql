-- Sensors' readings, one for each line item: doubles of full precision, and nulls in three columns.
-- Written by Spark in 8 files.
select l_orderkey * 8 + l_linenumber as id,
  l_suppkey as sensor,
  l_shipdate + to_seconds((hash(id) % 86400)::bigint) as taken,
  case when hash(id, 1) % 10 > 0 then 1 + hash(id, 2) / 2 ** 64 * 40 end as temperature,
  case when hash(id, 3) % 2 > 0 then 900 + hash(id, 4) / 2 ** 64 * 200 end as pressure,
  ['ok', 'ok', 'ok', 'drift', 'fault', null, null][1 + (hash(id, 5) % 7)::int] as status
from lineitem
