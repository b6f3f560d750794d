# -rf csv and -rf scsv. Rows named benchmark:profiler are secondary results, whose direction the table does not give.
mappings:
  - format: jmh
    title: JMH
    has: [benchmark, mode, threads, score, unit]
    fields:
      benchmark: {role: key, as: test, except: "*:*"}
      mode: key
      threads: key
      "param:*": {role: key, as: "*"}
      score: metric
      unit: unit
      score_error*: {role: margin, confidence: 99.9%}
      samples: attribute
