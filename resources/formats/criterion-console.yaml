# The estimate stands between the ends of its 95% interval. A long name has a line of its own.
mappings:
  - format: criterion
    title: Criterion.rs
    lines: '^(?<test>\S.*?)\s+time: +\[[\d.]+ \S+ (?<time>[\d.]+ \S+) (?<upper>[\d.]+ \S+)\]$'
    cut_off: '^Benchmarking .*\n*\z'
    repeats: false
    fields:
      test: key
      time: {better: lower}
      upper: upper_bound
