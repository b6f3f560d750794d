version: 1
threshold: 10%
rules:
  - metric: latency_ms
    where: query=join
    max: 200 ms
  - metric: rows_per_sec
    threshold: 50%
ignore:
  - query=scan engine=row
