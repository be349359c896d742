select id,
  regexp_extract(line, '^([0-9.]+) - ([a-z0-9]+) .* "GET /([a-z]+)/([0-9]+)[^"]*" ([0-9]+) ', 1) as address,
  regexp_extract(line, '^([0-9.]+) - ([a-z0-9]+) .* "GET /([a-z]+)/([0-9]+)[^"]*" ([0-9]+) ', 2) as visitor,
  regexp_extract(line, '^([0-9.]+) - ([a-z0-9]+) .* "GET /([a-z]+)/([0-9]+)[^"]*" ([0-9]+) ', 3) as area,
  regexp_extract(line, '^([0-9.]+) - ([a-z0-9]+) .* "GET /([a-z]+)/([0-9]+)[^"]*" ([0-9]+) ', 4) as item,
  regexp_extract(line, '^([0-9.]+) - ([a-z0-9]+) .* "GET /([a-z]+)/([0-9]+)[^"]*" ([0-9]+) ', 5) as status
from requests
where regexp_extract(line, '^([0-9.]+) - ([a-z0-9]+) .* "GET /([a-z]+)/([0-9]+)[^"]*" ([0-9]+) ', 1) <> ''
