# The self-join: distinct pairs two edges apart.
name: hops
inputs:
  family: family.csv
steps:
  result:
    - from: family
    - hops: {from: child, to: parent, as: [grandchild, grandparent]}
outputs:
  result: out/hops
