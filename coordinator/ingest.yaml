# Each night, takes in the orders of the day before, less those already seen in the seven days before that.
name: ingest
schedule:
  every: day
  at: "02:30"                        # the clock skips this time on 29 March; that night still runs, once
  zone: Europe/Berlin
  start: 2026-03-27
  end: 2026-03-31
  lag: 1                             # the period 2026-03-27 runs on the 28th
  timeout: 12h
inputs:
  orders: landing/${date}            # waits for _SUCCESS there
  seen:
    path: out/fresh/${date}          # this pipeline's own output, so periods run in order
    window: -7..-1
steps:
  fresh:
    - from: orders
    - dedup: {by: id}
    - join: {with: seen, on: id, kind: anti}
outputs:
  fresh: out/fresh/${date}
