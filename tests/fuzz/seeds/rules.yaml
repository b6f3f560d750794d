# Frozen: every later benchlens must read this file as it stands.
version: 1

threshold: 7%

rules:
  - metric: p99_*
    where: model=llama* batch>=8
    threshold: 0.1
    absolute: 2 ms
    max: 200 ms
  - metric: hit_ratio
    better: higher
    min: 0.9

# These wait for the network.
ignore:
  - test=download_*

aliases:
  keys:
    bs: batch
  values:
    test:
      parse_config: parse_configuration
  metrics:
    wall: real_time

keys:
  - from: model
    pattern: '-(?<bits>\d+)bit'

mappings:
  - files: "*.csv"
    records: report.rows
    fields:
      batch: key
      step_time: {unit: ms, better: lower}
      notes: ignore
