select id, sensor, taken, temperature, pressure, coalesce(status, 'unknown') as status,
  case when temperature > 30 then 'hot' when temperature < 10 then 'cold' end as alert
from readings
where (status is null or status <> 'fault') and (temperature is not null or pressure is not null)
