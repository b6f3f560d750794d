# Rows named benchmark:profiler are secondary results, whose direction the tables do not give.
mappings:
  # -rf csv and -rf scsv.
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
  # The table that ends the console's text, and -rf text.
  - format: jmh
    title: JMH
    lines: |-
      (?x) ^(?:\[info\]\ )? (?<test>[^\s:]++) (?:\ ++(?<parameters>\S.*?))?? \ ++(?<mode>thrpt|avgt|sample|ss) (?:\ ++\d++(?=\ ))?
      \ ++(?<score>≈\ \S++|[\d.,]++) (?:\ ++\S{1,2}\ ++(?<error>(?:≈\ )?\S++))? \ ++(?<unit>\S+/op|ops/\S+) $
    repeats: false
    fields:
      test: key
      parameters: key
      mode: key
      score: metric
      unit: unit
      error: {role: margin, confidence: 99.9%}
