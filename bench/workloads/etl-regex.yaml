# Regex extraction: five fields of the three quarters of a log's lines that match.
name: etl-regex
params:
  request: '^([0-9.]+) - ([a-z0-9]+) .* "GET /([a-z]+)/([0-9]+)[^"]*" ([0-9]+) '
inputs:
  requests: requests.parquet
steps:
  result:
    - from: requests
    - filter: regexp_like(line, :request)
    - select:
        - id
        - regexp_extract(line, :request, 1) as address
        - regexp_extract(line, :request, 2) as visitor
        - regexp_extract(line, :request, 3) as area
        - regexp_extract(line, :request, 4) as item
        - regexp_extract(line, :request, 5) as status
outputs:
  result: {path: out/etl-regex, format: parquet}
