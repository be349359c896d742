# For each person, the ten strangers with whom they have the most friends in common.
name: people-you-may-know
inputs:
  friendships: friendships.csv
steps:
  suggestions:
    - from: friendships
    - hops:
        from: person
        to: friend
        as: [person, suggestion]
        undirected: true             # a friendship is listed once, and counts both ways
        exclude-linked: true         # never suggest someone who is a friend already
        paths: mutual_friends
    - top: {count: 10, by: person, order: [mutual_friends desc, text(suggestion)]}
outputs:
  suggestions: out/suggestions
