# The table, -x, and -j. One record is a block of counters. With -r, the percentage is the standard error of the mean.
mappings:
  - format: perf-stat
    title: perf stat
    # A comment just before an output names it, unless it holds a time or counts the runs.
    headings: |-
      (?x) ^\ *(?:[#]|//|--|==) (?!.*(?:\d:\d\d|(?i:run|rep|round|trial|iter)\w*\W*\d))
      [^\w\n]* (?<label>\w.*?) [\ #/=-]* \n+ (?=\ *Performance\ counter)
    lines:
      - '^ *Performance counter stats for ''?(?<command>.*?)''?(?: \((?<runs>\d+) runs\))?:$'
      - '^(?:(?:[\d.]+|<not \w+>)[,;](?:msec|ns|Joules)?[,;][a-zA-Z][\w:/.-]*[,;](?:[\d.]+%[,;])?\d+[,;]\d+\.\d\d(?:[,;].*)?\n(?:[,;].*\n)*)+'
      - '^(?:\{"(?:counter|metric)-value" : .*\n)+'
    details:
      - '^ +(?<value>\d[\d,.\x{a0}\x{202f}’'']*(?: msec| Joules)?) +(?!seconds |msec |ns |(?<!msec )task-clock)(?<field>[a-zA-Z][\w:/.-]*)(?: +[#(].*)?$'
      - '^ +(?<elapsed>[\d.]+|0,\d+|\d+,(?!\d{3} )\d+)(?: \+- (?<elapsed_error>[\d.,]+))? seconds time elapsed'
      - '^(?<value>[\d.]+)[,;](?:msec|Joules)?[,;](?!(?<!msec.)task-clock)(?<field>[a-zA-Z][\w:/.-]*)[,;]'
      - '^\{"counter-value" : "(?<value>[\d.]+)", "unit" : "(?:msec|Joules)?", "event" : "(?!(?<!msec", "event" : ")task-clock)(?<field>[^"]+)"'
      # Without a unit, the clock counts nanoseconds.
      - '^(?: +|\{"counter-value" : ")?(?<clock_ns>\d[\d.]*(?:,\d{3})*)(?: +(?:ns )?|[,;](?:ns)?[,;]|", "unit" : "(?:ns)?", "event" : ")task-clock'
      - '\btask-clock\b(?::\w+)?(?:.*\( \+- +|[,;]|", "variance" : )(?<clock_error>[\d.]+)(?:%|, ")'
      - '[ ,;"](?:cpu-)?cycles\b(?::\w+)?(?: +#.*\( \+- +| +\( \+- +|[,;]|", "variance" : )(?<cycles_error>[\d.]+)(?:%|, ")'
    thousands: ","
    fields:
      command: setting
      label: setting
      task-clock*: {as: task-clock, unit: ms, absolute: 1 ms}
      clock_ns: {as: task-clock, unit: ns, absolute: 1 ms}
      elapsed: {unit: s, absolute: 1 ms}
      cycles*: {as: cycles, better: lower}
      cpu-cycles*: {as: cycles, better: lower}
      instructions*: {as: instructions, better: lower}
      # A hybrid processor counts each kind of core apart.
      cpu_*/cycles*: {better: lower}
      cpu_*/instructions*: {better: lower}
      runs: count
      elapsed_error: {role: standard_error, of: elapsed}
      clock_error: {role: standard_error, of: task-clock, unit: "%"}
      cycles_error: {role: standard_error, of: cycles, unit: "%"}
      "*": {better: none}
