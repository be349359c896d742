# A hierarchy flattened: every ancestor of every person, however far back, by name.
name: ancestors
inputs:
  parents: parents.csv
  people: people.csv
steps:
  ancestors:
    - from: parents
    # Where two lines of descent meet, generations is the shorter.
    - closure: {from: child, to: parent, as: [person_id, ancestor_id], distance: generations}
    - join: {with: people, on: {person_id: id}, unique: true}
    - select: [name as person, ancestor_id, generations]
    - join: {with: people, on: {ancestor_id: id}, unique: true}
    - select: [person, name as ancestor, generations]
outputs:
  ancestors: out/ancestors
