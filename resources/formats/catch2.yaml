mappings:
  # --reporter xml
  - format: catch2
    title: Catch2
    has: "**.TestCase.**.BenchmarkResults"
    records: "**.BenchmarkResults"
    repeats: false
    fields:
      TestCase.name: {role: key, as: test_case}
      Section.name: {role: key, as: section}
      name: {role: key, as: test}
      mean.value: {as: time, unit: ns}
      standardDeviation.value: deviation
      samples: count
      failed*: failure
      TestCase.OverallResult.success: success
      Catch2TestRun.catch2-version: {role: context, as: catch2_version}
      "*": ignore
  # The console. A long name also takes the lines above its numbers or, in some versions, those below.
  - format: catch2
    title: Catch2
    headings: '^-{79}\n(?<test_case>(?:[^\n-].*\n)+)-{79}\n.*\n\.{79}$'
    lines:
      - |-
        (?x) ^(?<test>(?:\S.{0,46}\n){0,9}\S.*?) \ +(?<samples>\d+) \ +\d+ \ +[\d.e+]+\ (?:[num]?s|m) \n
        (?<test_line_2>\S.*?)? \ +(?<time>[\d.e+-]+\ [num]?s) (?:\ +[\d.e+-]+\ [num]?s){2} \n
        (?<test_line_3>\S.*?)? \ +(?<deviation>[\d.e+-]+\ [num]?s) (?:\ +[\d.e+-]+\ [num]?s){2} $
      - '^(?<test>(?:\S.{0,46}\n){0,9}\S.*?) +Benchmark failed \((?<error>.*)\)$'
    repeats: false
    fields:
      test*: key
      time: {better: lower}
      deviation: deviation
      samples: count
      error: failure
