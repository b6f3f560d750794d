# Each task's name with its result, as tasks.map(task => ({name: task.name, ...task.result})). Times are in milliseconds.
mappings:
  - format: tinybench
    title: tinybench
    has: [name, period, totalTime, "**.moe"]
    repeats: false
    fields:
      name: {role: key, as: test}
      latency.p50: {as: time, unit: ms}
      latency.mean: {as: mean, unit: ms}
      latency.sem: {role: standard_error, of: "*"}
      # Before version 3.
      mean: {as: time, unit: ms}
      sem: standard_error
      latency.p99: {as: p99, unit: ms, better: none}
      state: outcome
      error*: failure
      runtimeVersion: {role: context, as: runtime}
      "*": ignore
