# Duplicate customers merged: records that are alike, directly or through others, become one.
name: duplicate-customers
inputs:
  customers:
    path: customers.csv
    types: {id: bigint, updated: date}
steps:
  other:
    - from: customers
    - select: [id, name, email, postcode]
  clustered:
    - from: customers
    # The postcode is the blocking key: only records that share it are compared.
    - join:
        with: other
        on: postcode
        kind: left
        where: >-
          id < other_id and (lower(email) = lower(other_email)
          or jaro_winkler_similarity(lower(name), lower(other_name)) >= 0.9)
    # A record that is like no later one gets an edge to itself, and so stays a node.
    - select: [id, "coalesce(other_id, id) as same_as"]
    - components: {from: id, to: same_as, as: [id, customer]}
  merged:
    - from: clustered
    - join: {with: customers, on: id, unique: true}
    - over: {by: [customer], compute: [count(*) as records]}
    # The record that was updated last survives, under the least id of its cluster.
    - dedup: {by: [customer], order: updated desc}
    - select: [customer, name, email, postcode, records]
outputs:
  clustered: out/clustered           # each old id with its new one
  merged: out/merged
