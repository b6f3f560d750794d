# mlperf_log_summary.txt of MLPerf Inference. The scenario decides which result comes first.
mappings:
  - format: mlperf
    title: MLPerf
    lines: '^ *MLPerf Results Summary\n *=+\n *SUT name : (?<sut>.*)\n *Scenario : (?<scenario>.*)\n *Mode +: (?<mode>.*)$'
    details:
      - '^ *(?<field>[\w .]+?(?: per second| \(ns\))|target_qps|samples_per_query)(?: \(inferred\))? *: (?<value>[\d.e+]+)$'
      - '^ *Result is : (?<result>INVALID)$'
    fields:
      scenario: key
      mode: setting
      sut: setting
      target_qps: setting
      samples per second: {as: samples_per_second, unit: samples/s}
      completed samples per second: {as: samples_per_second, unit: samples/s}
      90th percentile latency (ns): {as: p90_latency, unit: ns}
      90.0th percentile latency (ns): {as: p90_latency, unit: ns}
      99th percentile latency (ns): {as: p99_latency, unit: ns}
      99.0th percentile latency (ns): {as: p99_latency, unit: ns}
      tokens per second: {as: tokens_per_second, unit: tokens/s}
      completed tokens per second: {as: tokens_per_second, unit: tokens/s}
      mean latency (ns): {as: mean_latency, unit: ns}
      50.00 percentile latency (ns): {as: p50_latency, unit: ns}
      90.00 percentile latency (ns): {as: p90_latency, unit: ns}
      99.00 percentile latency (ns): {as: p99_latency, unit: ns}
      99.00 percentile first token latency (ns): {as: p99_ttft, unit: ns}
      99.00 percentile time to output token (ns): {as: p99_tpot, unit: ns}
      result: failure
      "*": ignore
