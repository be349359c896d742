# Clicks cut into sessions: a user's next session starts after half an hour without a click.
name: sessions
params:
  pause: 1800                        # seconds; change it with -p pause=600, or in job.properties
inputs:
  clicks:
    path: clicks.csv
    types: {at: timestamp}
steps:
  sessions:
    - from: clicks
    # A user's first click has none before it. The comparison is then null, so it starts a session.
    - over:
        by: [user]
        order: at
        compute:
          - if(unix_timestamp(at) - lag(unix_timestamp(at)) <= number(:pause), 0, 1) as starts
    - over:
        by: [user]
        order: [at, starts desc]     # of two clicks at one time, the one that starts comes first
        compute: [sum(starts) as session]
    - group:
        by: [user, session]
        compute:
          - min(at) as began
          - unix_timestamp(max(at)) - unix_timestamp(min(at)) as seconds
          - count(*) as clicks
          - max(if(starts = 1, text(page), null)) as landing_page
outputs:
  sessions: out/sessions
