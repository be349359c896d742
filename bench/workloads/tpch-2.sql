with offers as (
  select * from partsupp
  join supplier on ps_suppkey = s_suppkey
  join nation on s_nationkey = n_nationkey
  join region on n_regionkey = r_regionkey
  where r_name = 'EUROPE')
select s_acctbal, s_name, n_name, ps_partkey, p_mfgr, s_address, s_phone, s_comment
from offers
join part on ps_partkey = p_partkey
where p_size = 15 and p_type like '%BRASS'
  and ps_supplycost = (select min(rival.ps_supplycost) from offers rival where rival.ps_partkey = p_partkey)
order by s_acctbal desc, n_name, s_name, ps_partkey
limit 100
