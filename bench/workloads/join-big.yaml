# Two large sides.
name: join-big
inputs:
  events: events.csv
  users: users.csv
steps:
  result:
    - from: events
    - join: {with: users, on: user}
outputs:
  result: out/join-big
