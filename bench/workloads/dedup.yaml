# Whole rows, of which 77% are distinct.
name: dedup
inputs:
  events: events.csv
steps:
  result:
    - from: events
    - dedup
outputs:
  result: out/dedup
