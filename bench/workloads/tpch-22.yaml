# Sales opportunity: customers in seven countries with a high balance and no orders.
name: tpch-22
inputs:
  customer: customer.parquet
  orders: orders.parquet
steps:
  candidates:
    - from: customer
    - select: [c_custkey, c_acctbal, "substr(c_phone, 1, 2) as country"]
    - filter: country in ('13', '31', '23', '29', '30', '18', '17')
  usual:
    - from: candidates
    - filter: c_acctbal > 0
    - group: {compute: [avg(c_acctbal) as usual_balance]}
  result:
    - from: candidates
    - join: {with: usual, kind: cross}
    - join: {with: orders, on: {c_custkey: o_custkey}, kind: anti}
    - filter: c_acctbal > usual_balance
    - group: {by: [country], compute: [count(*) as customers, sum(c_acctbal) as balance]}
    - sort: text(country)
outputs:
  result: out/tpch-22
