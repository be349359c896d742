# Long strings that are searched, measured, carried through a join and written.
name: etl-long-text
inputs:
  documents: documents.parquet
  part: part.parquet
steps:
  result:
    - from: documents
    - join: {with: part, on: {partkey: p_partkey}}
    - filter: body like '%furiously%'
    - select: [partkey, p_name, author, length(body) as size, body]
outputs:
  result: {path: out/etl-long-text, format: parquet}
