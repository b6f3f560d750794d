mappings:
  - format: google-benchmark
    title: Google Benchmark
    headings: '^Run on \((?<cores>\d+) X '
    lines:
      # Aggregates without their repetitions.
      - |-
        (?x) ^(?<test>\S.*?)_mean (?:\ +\S+\ [num]?s){2} \ +(?<repetitions>\d+) .*\n
        \k<test>_median \ +(?<real_time>\S+\ [num]?s) \ +(?<cpu_time>\S+\ [num]?s) .*\n
        \k<test>_stddev \ +(?<real_deviation>\S+\ [num]?s) \ +(?<cpu_deviation>\S+\ [num]?s) .*
      # One repetition. The last takes its aggregates along, so that they are not read as well.
      - |-
        (?x) ^(?<test>\S+(?:\ \S+)*?) \ +(?<real_time>[\d.e+-]+\ [num]?s) \ +(?<cpu_time>[\d.e+-]+\ [num]?s)
        \ +\d+ (?:\ .*)? $
        (?:\n\k<test>_mean\ .* (?:\n\k<test>_\w+ (?:\ +\S+\ (?:[num]?s|%)){2} .*)*)?
      - '^(?<test>\S+(?: \S+)*?) +ERROR OCCURRED: ''(?<error>.*)''$'
    # A last row without its count of iterations.
    cut_off: '^\S+ {2,}[\d.e+]+(?: ?[num]?s?(?: +[\d.e+]+ ?[num]?s?)?)?\n*\z'
    fields:
      test: key
      real_time: {better: lower}
      cpu_time: {better: lower}
      real_deviation: {role: deviation, of: real_time}
      cpu_deviation: {role: deviation, of: cpu_time}
      repetitions: count
      error: failure
      cores: context
