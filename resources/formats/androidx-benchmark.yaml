# *-benchmarkData.json of Jetpack's Microbenchmark and Macrobenchmark. A metric's name ends in its unit.
mappings:
  - format: androidx-benchmark
    title: AndroidX Benchmark
    has: [benchmarks.className, benchmarks.totalRunTimeNs]
    records: benchmarks
    fields:
      className: {role: key, as: class}
      name: {role: key, as: test}
      params.*: {role: key, as: "*"}
      metrics.*.runs: {role: inferred, as: "*"}
      sampledMetrics.*Ms.P50: {as: "*Ms.p50", unit: ms}
      sampledMetrics.*Ms.P90: {as: "*Ms.p90", unit: ms}
      context.build.model: {role: context, as: machine}
      context.cpuCoreCount: {role: context, as: cores}
      "*": ignore
