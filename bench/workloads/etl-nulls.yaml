# Cleaning a table of Spark's with nulls, doubles and timestamps, of which 77% of the rows stay.
name: etl-nulls
inputs:
  readings: readings.parquet
steps:
  result:
    - from: readings
    - filter: (status is null or status <> 'fault') and (temperature is not null or pressure is not null)
    - select:
        - id
        - sensor
        - taken
        - temperature
        - pressure
        - coalesce(status, 'unknown') as status
        - case when temperature > 30 then 'hot' when temperature < 10 then 'cold' end as alert
outputs:
  result: {path: out/etl-nulls, format: parquet}
