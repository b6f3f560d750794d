- target: core
  build_seconds: 41.985
  binary_size_bytes: 860160
- target: server
  build_seconds: 94.69
  binary_size_bytes: 1945600
- target: client
  build_seconds: 61.004
  binary_size_bytes: 1249280
