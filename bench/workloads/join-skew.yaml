# Two large sides, with 40% of the left on one key.
name: join-skew
inputs:
  skewed: skewed.csv
  users: users.csv
steps:
  result:
    - from: skewed
    - join: {with: users, on: user}
outputs:
  result: out/join-skew
