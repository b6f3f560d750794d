# --export-csv. It does not say how many runs there were; hyperfine makes at least ten unless told otherwise.
mappings:
  - format: hyperfine
    title: hyperfine
    has: [command, mean, stddev, median, user, system]
    repeats: false
    fields:
      command: {role: key, as: test}
      parameter_*: {role: key, as: "*"}
      median: {as: time, unit: s}
      stddev: {role: deviation, count: 10}
      user: {unit: s, better: none}
      system: {unit: s, better: none}
      "*": ignore
