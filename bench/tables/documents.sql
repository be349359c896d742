-- A text of about 1,000 bytes for each part.
select ps_partkey as partkey, ps_suppkey as author,
  concat_ws(' ', ps_comment,
    lead(ps_comment, 1) over (), lead(ps_comment, 2) over (), lead(ps_comment, 3) over (),
    lead(ps_comment, 4) over (), lead(ps_comment, 5) over (), lead(ps_comment, 6) over (),
    lead(ps_comment, 7) over ()) as body
from partsupp
qualify row_number() over () % 4 = 1
