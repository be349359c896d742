with candidates as (
  select c_custkey, c_acctbal, substr(c_phone, 1, 2) as country
  from customer
  where substr(c_phone, 1, 2) in ('13', '31', '23', '29', '30', '18', '17'))
select country, count(*) as customers, sum(c_acctbal) as balance
from candidates
where c_acctbal > (select avg(c_acctbal) from candidates where c_acctbal > 0)
  and not exists (select 1 from orders where o_custkey = c_custkey)
group by country
order by country
