# yaml-language-server: $schema=pipeline.schema.json
name: enrich-orders
params: {country: DE}            # a default; try -p country=FR
inputs:
  orders: orders.csv             # a file, a folder or a glob
  shops: shops.csv
steps:
  latest:
    - from: orders
    - filter: kind <> 'test' and country = :country
    - dedup: {by: [id], order: number(version) desc}
  enriched:
    - from: latest
    - join: {with: shops, on: shop, kind: left, unique: true}
    - select: [id, city, amount * 1.19 as gross]
outputs:
  enriched: out/${country}/enriched
