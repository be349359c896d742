# A right side that every task can hold.
name: join-small
inputs:
  events: events.csv
  shops: shops.csv
steps:
  result:
    - from: events
    - join: {with: shops, on: shop}
outputs:
  result: out/join-small
