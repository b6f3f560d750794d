# wrk and wrk2. The lines on errors appear only if there were any.
mappings:
  - format: wrk
    title: wrk
    # A comment just before an output names it, unless it holds a time or counts the runs.
    headings: |-
      (?x) ^\ *(?:[#]|//|--|==) (?!.*(?:\d:\d\d|(?i:run|rep|round|trial|iter)\w*\W*\d))
      [^\w\n]* (?<label>\w.*?) [\ #/=-]* \n+ (?=Running\ \S+\ test)
    lines: '^Running \S+ test @ (?<url>\S+)\n +(?<threads>\d+) threads and (?<connections>\d+) connections$'
    details:
      - '^ +Latency +(?<latency>[\d.]+[a-z]+) +[\d.]+[a-z]+ '
      - '^ +Latency Distribution(?: \(HdrHistogram - Recorded Latency\))?\n +50[.0]*% +(?<p50>\S+)\n.*\n +90[.0]*% +(?<p90>\S+)\n +99[.0]*% +(?<p99>\S+)$'
      - '^ +(?<socket_errors>Socket errors: .*)$'
      - '^ +(?<bad_responses>Non-2xx or 3xx responses: \d+)$'
      - '^Requests/sec: +(?<throughput>[\d.]+)$'
    cut_off: '^Running \S+ test @ (?!(?:.*+\n)*?Requests/sec:)'
    fields:
      url: setting
      label: setting
      threads: key
      connections: key
      throughput: {unit: req/s}
      latency: {better: lower}
      p*: {better: lower}
      socket_errors: failure
      bad_responses: failure
