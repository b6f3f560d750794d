# With -v, and the default format. Times are cut to hundredths, and its "kbytes" are 1,024 bytes.
mappings:
  - format: gnu-time
    title: GNU time
    # A comment just before an output names it, unless it holds a time or counts the runs.
    headings: |-
      (?x) ^\ *(?:[#]|//|--|==) (?!.*(?:\d:\d\d|(?i:run|rep|round|trial|iter)\w*\W*\d))
      [^\w\n]* (?<label>\w.*?) [\ #/=-]* \n+ (?=[\ \t]*Command\ |[\d.]+user\ )
    lines:
      - '^(?:(?<failure>Command (?:exited|terminated) .*)\n)?[ \t]*Command being timed: "(?<command>.*)"\n[ \t]*User time \(seconds\): (?<user>\S+)\n[ \t]*System time \(seconds\): (?<system>\S+)\n.*\n[ \t]*Elapsed .*\): (?<elapsed>\S+)$'
      - '^(?:(?<failure>Command (?:exited|terminated) .*)\n)?(?<user>[\d.]+)user (?<system>[\d.]+)system (?<elapsed>[\d:.]+)elapsed .* (?<max_rss>\d+)maxresident\)k$'
    details: '^[ \t]*Maximum resident set size \(kbytes\): (?<max_rss>\d+)$'
    fields:
      command: setting
      label: setting
      elapsed: {unit: s, absolute: 20 ms}
      user: {unit: s, absolute: 20 ms}
      system: {unit: s, absolute: 20 ms}
      max_rss: {unit: KiB, better: lower, absolute: 1 MiB}
      failure: failure
