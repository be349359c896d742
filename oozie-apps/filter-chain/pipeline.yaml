# Map stages in sequence, in both forms: fused in one mapper, and one action after another.
name: filter-chain
inputs:
  records: {path: records.txt, separator: whitespace, columns: [id, title], spaces-in: title}
steps:
  # Both filters run in the same mapper, with nothing written between them.
  kept:
    - from: records
    - filter: id <> '100'
    - filter: id <> '101'
  # kept is an output, which ends its job. So this table is a second action, fed by the first.
  short:
    - from: kept
    - filter: length(title) <= 6
    - select: [id, upper(title) as title]
outputs:
  kept: out/kept
  short: out/short
