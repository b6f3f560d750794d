# *-report.csv. Nothing marks its columns of parameters, so each column that tells rows apart is a key.
mappings:
  - format: benchmarkdotnet
    title: BenchmarkDotNet
    has: [method, job, mean]
    repeats: false
    fields: &columns
      method: key
      mean: {as: time, better: lower}
      allocated: {better: lower, dash: 0 B}
      error: {role: margin, confidence: 99.9%}
      "*": setting
      # A job without a name gets a random one, so it is tried last.
      job: setting
      median: ignore
      min: ignore
      max: ignore
      std*: ignore
      "*ratio*": ignore
      rank: ignore
      op/s: ignore
      gen*: ignore
  # The Markdown table, which leaves out the job if there is only one.
  - {format: benchmarkdotnet, title: BenchmarkDotNet, has: [method, mean=*s, error, stddev], repeats: false, fields: *columns}
