# run({format: 'json'}). Times are in nanoseconds.
mappings:
  - format: mitata
    title: mitata
    has: [benchmarks.alias, benchmarks.runs, context.noop]
    records: benchmarks.runs
    repeats: false
    fields:
      name: {role: key, as: test}
      args.*: {role: key, as: "*"}
      stats.p50: {as: time, unit: ns}
      stats.p75: upper_bound
      stats.avg: {as: mean, unit: ns, better: none}
      stats.p99: {as: p99, unit: ns, better: none}
      stats.heap.avg: {as: heap, unit: bytes, better: none}
      error*: failure
      context.now: timestamp
      context.cpu.name: {role: context, as: machine}
      context.arch: {role: context, as: os}
      context.runtime: {role: context, as: engine}
      context.version: {role: context, as: runtime}
      "*": ignore
