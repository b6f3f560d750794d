# hyperfine subtracts an estimate of the shell's start, so a change of less than a millisecond says nothing.
mappings:
  # --export-csv. It does not say how many runs there were; hyperfine makes at least ten unless told otherwise.
  - format: hyperfine
    title: hyperfine
    has: [command, mean, stddev, median, user, system]
    repeats: false
    fields:
      command: {role: key, as: test}
      parameter_*: {role: key, as: "*"}
      median: {as: time, unit: s, absolute: 1 ms}
      stddev: {role: deviation, count: 10}
      user: {unit: s, better: none}
      system: {unit: s, better: none}
      "*": ignore
  # The console.
  - format: hyperfine
    title: hyperfine
    lines: '^Benchmark #?\d+: (?<test>.*)\n +Time \(.*?\): +(?<time>[\d.]+ \S+)(?: \S{1,2} +(?<deviation>[\d.]+ \S+))?'
    details:
      - '^ +Range \(.* (?<runs>\d+) runs$'
      - '^ +Warning: (?<error>Ignoring non-zero exit code)'
    repeats: false
    fields:
      test: key
      time: {better: lower, absolute: 1 ms}
      deviation: deviation
      runs: count
      error: failure
