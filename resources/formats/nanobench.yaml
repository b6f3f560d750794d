# Times are in seconds for one iteration, which is `batch` units of work.
mappings:
  # templates::json(), with a sample for each epoch.
  - format: nanobench
    title: nanobench
    has: [results.median(elapsed), results.measurements]
    records: results.measurements
    fields:
      results.title: {role: key, as: title}
      results.name: {role: key, as: test}
      results.batch: {role: setting, as: batch}
      results.complexityN: {role: setting, as: n}
      elapsed: {unit: s}
      instructions: {better: lower, absolute: 1}
      "*": ignore
  # templates::csv(). "error %" is a fraction, and there are eleven epochs unless told otherwise.
  - format: nanobench
    title: nanobench
    has: [title, name, batch, elapsed, error_%]
    repeats: false
    fields:
      title: key
      name: {role: key, as: test}
      batch: setting
      elapsed: {unit: s}
      error_%: {role: deviation, unit: ratio, count: 11}
      instructions: {better: lower, absolute: 1}
      "*": ignore
