# A self-join: who is whose grandparent, given who is whose parent.
name: grandparents
inputs:
  family: {path: family.txt, separator: whitespace}
steps:
  grandparents:
    - from: family
    # Two edges from child to parent lead to a grandparent.
    - hops: {from: child, to: parent, as: [grandchild, grandparent]}
outputs:
  grandparents: out/grandparents
