# The lines that a suite prints with String(event.target).
mappings:
  - format: benchmark-js
    title: Benchmark.js
    lines: '^ *(?<test>\S.*?) x (?<rate>[\d,.]+) ops/sec [^\d\n]{1,3}(?<rme>[\d.]+)% \(\d+ runs? sampled\)$'
    thousands: ","
    repeats: false
    fields:
      test: key
      rate: {unit: ops/s}
      rme: {role: margin, unit: "%"}
