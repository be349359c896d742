# A join of two tables of different shape: the city of each factory.
name: factory-addresses
inputs:
  # Spaces separate the fields and also appear in names, as in "Beijing Red Star 1".
  factories: {path: factories.txt, separator: whitespace, spaces-in: factoryname}
  addresses: {path: addresses.txt, separator: whitespace, spaces-in: addressname}
steps:
  located:
    - from: factories
    # The key has a different name on each side: {left: right}.
    - join: {with: addresses, on: {addressed: addressID}}
    - select: [factoryname, addressname]
outputs:
  located: out/located
