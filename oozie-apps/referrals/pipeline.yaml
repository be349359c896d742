# Filter, dedup, self-join and join in one workflow, with a fork and two outputs:
# who earns a bonus for a customer they referred, and who for one referred by their referral.
name: referrals
params:
  status: paid                       # change it with -p status=trial, or in job.properties
inputs:
  signups: signups                   # two exports that overlap, with their columns in different orders
  customers: customers.csv
steps:
  referred:
    - from: signups
    - filter: status = :status
    - select: [referrer, customer]
    - dedup
  # The next two tables both start from referred, so their first jobs run side by side.
  direct:
    - from: referred
    - join: {with: customers, on: {referrer: id}, unique: true}
    - select: [name as earner, customer]
  indirect:
    - from: referred
    - hops: {from: referrer, to: customer, as: [referrer, customer]}
    - join: {with: customers, on: {referrer: id}, unique: true}
    - select: [name as earner, customer]
outputs:
  direct: out/direct
  indirect: out/indirect
