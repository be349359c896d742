# Adds each shop's city to the orders that ingest published, as soon as it has published them.
name: enrich
schedule: {every: day, at: "02:30", zone: Europe/Berlin, start: 2026-03-27, end: 2026-03-31, lag: 1}
inputs:
  orders: out/fresh/${date}
  shops: shops.csv
steps:
  enriched:
    - from: orders
    - join: {with: shops, on: shop, kind: left, unique: true}
outputs:
  enriched: out/enriched/${date}
