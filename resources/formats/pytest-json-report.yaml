mappings:
  - format: pytest-json-report
    title: pytest-json-report
    has: [created, exitcode, tests.nodeid]
    records: tests
    fields:
      nodeid: {role: key, as: test}
      call.duration: {as: duration, unit: s, absolute: 10 ms}
      setup.duration: {as: setup, unit: s, better: none}
      teardown.duration: {as: teardown, unit: s, better: none}
      outcome: outcome
      "*.crash.message": attribute
      created: timestamp
      environment.Python: {role: context, as: runtime}
      environment.Platform: {role: context, as: os}
      "*": ignore
