# vitest bench --outputJson. Times are in milliseconds.
mappings:
  - format: vitest
    title: vitest
    has: files.groups.benchmarks.hz
    records: files.groups.benchmarks
    repeats: false
    fields:
      groups.fullName: {role: key, as: suite}
      name: {role: key, as: test}
      median: {as: time, unit: ms}
      mean: {unit: ms}
      sem: {role: standard_error, of: "*"}
      p99: {unit: ms, better: none}
      "*": ignore
