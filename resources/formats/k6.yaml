# The data of handleSummary, which holds each metric's numbers under "values", and --summary-export, which does not.
mappings:
  - format: k6
    title: k6
    has: [root_group, metrics.iteration_duration]
    fields:
      metrics.http_req_duration.*med: {as: http_req_duration, unit: ms}
      metrics.http_req_duration.*avg: {as: http_req_duration.mean, unit: ms}
      metrics.http_req_duration.*p(95): {as: http_req_duration.p95, unit: ms}
      metrics.iteration_duration.*med: {as: iteration_duration, unit: ms}
      metrics.http_reqs.*rate: {as: http_reqs, unit: req/s}
      metrics.iterations.*rate: {as: iterations, unit: ops/s}
      metrics.http_req_failed.values.rate: {role: failure_count, as: http_req_failed}
      metrics.http_req_failed.value: {role: failure_count, as: http_req_failed}
      metrics.checks.*fails: {role: failure_count, as: failed_checks}
      # A crossed threshold is `ok: false` in the one layout, and `true` in the other.
      metrics.*.thresholds.*.ok: success
      metrics.*.thresholds.*: failure
      metrics.http_req_duration{*}.*med: {as: "http_req_duration{*}", unit: ms}
      metrics.http_req_duration{*}.*p(95): {as: "http_req_duration{*}.p95", unit: ms}
      metrics.http_req_duration{expected_response:true}.*: ignore
      # The other http_req trends are parts of a request. A script's own trends have no known direction.
      metrics.http_req_*med: ignore
      metrics.*_duration.*med: {as: "*_duration", unit: ms}
      metrics.http_req_*p(95): ignore
      metrics.iteration_duration.*p(95): ignore
      metrics.*_duration.*p(95): {as: "*_duration.p95", unit: ms}
      metrics.*.values.med: {as: "*", better: unknown}
      metrics.*.med: {as: "*", better: unknown}
      # Its own counters, rates and gauges mean what their names say. k6's only restate the load.
      metrics.*.values.count: {role: inferred, as: "*"}
      metrics.*.values.rate: {role: inferred, as: "*"}
      metrics.*.count: {role: inferred, as: "*"}
      metrics.*.value: {role: inferred, as: "*"}
      metrics.checks*.values.rate: ignore
      metrics.checks*.value: ignore
      metrics.vus*.value: ignore
      metrics.data_*.values.count: ignore
      metrics.data_*.values.rate: ignore
      metrics.data_*.count: ignore
      metrics.http_req*.values.count: ignore
      metrics.http_req*.count: ignore
      metrics.iteration*.values.count: ignore
      metrics.iteration*.count: ignore
      "*": ignore
