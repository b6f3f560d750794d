# With -v, and the default format. Times are cut to hundredths, and its "kbytes" are 1,024 bytes.
mappings:
  - format: gnu-time
    title: GNU time
    lines:
      - '^(?:(?<failure>Command (?:exited|terminated) .*)\n)?\s*Command being timed: "(?<command>.*)"\n\s*User time \(seconds\): (?<user>\S+)\n\s*System time \(seconds\): (?<system>\S+)\n.*\n\s*Elapsed .*\): (?<elapsed>\S+)$'
      - '^(?:(?<failure>Command (?:exited|terminated) .*)\n)?(?<user>[\d.]+)user (?<system>[\d.]+)system (?<elapsed>[\d:.]+)elapsed .* (?<max_rss>\d+)maxresident\)k$'
    details: '^\s*Maximum resident set size \(kbytes\): (?<max_rss>\d+)$'
    fields:
      command: setting
      elapsed: {unit: s, absolute: 20 ms}
      user: {unit: s, absolute: 20 ms}
      system: {unit: s, absolute: 20 ms}
      max_rss: {unit: KiB, better: lower, absolute: 1 MiB}
      failure: failure
