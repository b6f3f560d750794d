---
base: &b {threads: 4, unit: ms}
results:
  - <<: *b
    name: "a"
    time: .inf
---
- [1, 2]
