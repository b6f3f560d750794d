- target: core
  build_seconds: 41.942
  binary_size_bytes: 860160
- target: server
  build_seconds: 95.222
  binary_size_bytes: 1945600
- target: client
  build_seconds: 61.137
  binary_size_bytes: 1249280
