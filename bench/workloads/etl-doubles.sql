select sensor, year(taken) as year, count(temperature) as temperatures,
  round(avg(temperature), 3) as mean_temperature,
  round(max(pressure) - min(pressure), 3) as pressure_range
from readings
group by sensor, year(taken)
