select lpad(cast(l_orderkey as string), 12, '0') as order_code,
  concat_ws('/', l_returnflag, l_linestatus, l_shipmode) as route,
  nullif(split_part(l_comment, ' ', 2), '') as second_word,
  instr(l_comment, 'ly') as adverb_at,
  upper(substr(l_comment, 1, 8)) as heading,
  md5(l_comment) as fingerprint
from lineitem
