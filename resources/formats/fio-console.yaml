# fio's default output. Its JSON has more digits, and the job's options.
mappings:
  - format: fio
    title: fio
    # The options stand before the results, so they are taken only from the output of a single job.
    headings: |-
      (?x) ^\S.*?:\ \(g=\d+\):\ rw=(?<rw>\w+),\ bs=(?:\(R\)\ )?(?<bs>[^-,\s]+).*\ iodepth=(?<iodepth>\d+)\n (?:\.\.\.\n)? (?=fio-)
      | (?:^\S.*?:\ \(g=\d+\):\ rw=.*\n (?:\.\.\.\n)?){1,64}+
    lines: '^(?<test>\S.*?): \(groupid=\d+, jobs=(?<jobs>\d+)\): err= *(?<error>\d+)'
    details:
      - '^ +read: IOPS=(?:(?<read_kiops>[\d.]+)k|(?<read_iops>[\d.]+)), BW=(?<read_bandwidth>\S+) '
      - '^ +write: IOPS=(?:(?<write_kiops>[\d.]+)k|(?<write_iops>[\d.]+)), BW=(?<write_bandwidth>\S+) '
      - '^ +read: .*\n(?: +[sc]lat .*\n)* +lat \((?<read_unit>[num]sec)\): min=.*, avg= *(?<read_latency>[\d.]+),'
      - '^ +write: .*\n(?: +[sc]lat .*\n)* +lat \((?<write_unit>[num]sec)\): min=.*, avg= *(?<write_latency>[\d.]+),'
    repeats: false
    fields:
      test: key
      rw: key
      bs: key
      iodepth: key
      jobs: key
      error: failure
      "*_iops": {as: "*.iops", unit: ops/s}
      "*_kiops": {as: "*.iops", unit: kops/s}
      "*_bandwidth": {as: "*.bandwidth", better: higher}
      "*_latency": {as: "*.latency", better: lower}
      read_unit: {role: unit, of: read.latency}
      write_unit: {role: unit, of: write.latency}
