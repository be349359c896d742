-- A web server's log, with a line for each order.
select o_orderkey as id,
  format('10.{}.{}.{} - user{} [{}] "{} /{}/{}?ref={} HTTP/1.1" {} {} "Mozilla/5.0 ({})"',
    hash(o_custkey) % 256, hash(o_custkey, 1) % 256, hash(o_custkey, 2) % 256, o_custkey,
    strftime(o_orderdate + to_seconds((hash(o_orderkey) % 86400)::bigint), '%d/%b/%Y:%H:%M:%S +0000'),
    ['GET', 'GET', 'GET', 'POST'][1 + (hash(o_orderkey, 1) % 4)::int],
    ['products', 'products', 'cart', 'search', 'static'][1 + (hash(o_orderkey, 2) % 5)::int],
    hash(o_orderkey, 3) % 1000000, substr(md5(o_comment), 1, 12),
    [200, 200, 200, 200, 304, 404, 500][1 + (hash(o_orderkey, 4) % 7)::int],
    hash(o_orderkey, 5) % 50000,
    ['X11; Linux x86_64', 'Windows NT 10.0; Win64; x64', 'iPhone'][1 + (hash(o_custkey, 3) % 3)::int]) as line
from orders
