# libtest's lines. Criterion writes the same with --output-format bencher.
mappings:
  - format: cargo-bench
    title: cargo bench
    headings: '^ +Running (?:unittests )?\S*(?: \(\S*)?[/\\]deps[/\\](?<target>\w+)-[0-9a-f]{16}'
    lines: '^test (?<test>\S.*?) +\.\.\. bench: *(?<time>[\d,.]+) ns/iter \(\+/- (?<range>[\d,.]+)\)(?: = (?<throughput>\d+) MB/s)?'
    cut_off: '^running \d+ tests?\n(?!(?:.*+\n)*?test result:)'
    thousands: ","
    repeats: false
    fields:
      test: key
      target: setting
      time: {unit: ns}
      # Of 50 samples: their range without outliers for libtest, and their deviation for Criterion.
      range: {role: deviation, count: 50}
      throughput: ignore
