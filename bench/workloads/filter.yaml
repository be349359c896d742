# A scan with no shuffle, which keeps 60% of the rows and half of the columns.
name: filter
inputs:
  events: events.csv
steps:
  result:
    - from: events
    - filter: kind <> 'test'
    - filter: kind <> 'view' and amount > 100
    - select: [id, user, amount]
outputs:
  result: out/filter
