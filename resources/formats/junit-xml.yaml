mappings:
  - format: junit-xml
    title: JUnit XML
    has: "**.testcase.time"
    records: "**.testcase"
    repeats: false
    fields:
      # Some runners put their process or date into the suite's name.
      testsuite.name: {role: setting, as: suite}
      classname: {role: key, as: class}
      name: {role: key, as: test}
      # Times are written to the millisecond, and a test runner's own work takes a few.
      time: {as: duration, unit: s, absolute: 10 ms}
      failure*: failure
      error*: failure
      skipped*: skip
      status: outcome
      # An error of the suite itself, as when its teardown crashes.
      testsuite.error: failure
      testsuite.error.*: failure
      testsuite.timestamp: timestamp
      testsuite.hostname: {role: context, as: host}
      "*": ignore
