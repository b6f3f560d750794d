# PREFIX_stats.csv of --csv PREFIX.
mappings:
  - format: locust
    title: Locust
    has: [name, request_count, failure_count, median_response_time]
    side_files: ["*_stats_history.csv", "*_failures.csv", "*_exceptions.csv"]
    fields:
      type: {role: key, as: method}
      name: {role: key, as: test}
      # The median and the percentiles are rounded to whole milliseconds.
      average_response_time: {as: mean, unit: ms}
      median_response_time: {as: median, unit: ms, absolute: 1 ms}
      95%: {as: p95, unit: ms, absolute: 1 ms}
      99%: {as: p99, unit: ms, better: none}
      requests/s: {as: throughput, unit: req/s}
      request_count: attribute
      failure_count: failure
      "*": ignore
