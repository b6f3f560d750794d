# lit -o results.json, with the metrics that the LLVM test suite adds.
mappings:
  - format: llvm-lit
    title: LLVM lit
    has: [tests.name, tests.code, tests.elapsed]
    records: tests
    fields:
      name: {role: key, as: test}
      metrics.exec_time: {as: time, unit: s}
      elapsed: {as: time, unit: s, absolute: 10 ms}
      metrics.compile_time: {as: compile_time, unit: s, absolute: 10 ms}
      metrics.link_time: {as: link_time, unit: s, absolute: 10 ms}
      metrics.score: {as: score, better: higher}
      metrics.size: {as: size, unit: bytes, better: lower}
      metrics.size.*: {as: "size.*", unit: bytes, better: none}
      metrics.*: {role: inferred, as: "*"}
      code: outcome
      "*": ignore
