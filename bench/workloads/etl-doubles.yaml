# Totals of doubles with nulls, for each sensor and year. Means are rounded, since only Howdah's are exact.
name: etl-doubles
inputs:
  readings: readings.parquet
steps:
  result:
    - from: readings
    - group:
        by: [sensor, year(taken) as year]
        compute:
          - count(temperature) as temperatures
          - round(avg(temperature), 3) as mean_temperature
          - round(max(number(pressure)) - min(number(pressure)), 3) as pressure_range
outputs:
  result: {path: out/etl-doubles, format: parquet}
