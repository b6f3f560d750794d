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
      stats.samples: {as: time, unit: ns}
      stats.p50: {as: time, unit: ns}
      # No deviation is written. Half of the samples lie within this distance of the median.
      stats.p75: {role: upper_bound, confidence: 50%}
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
