- target: core
  build_seconds: 42.097
  binary_size_bytes: 860160
- target: server
  build_seconds: 133.361
  binary_size_bytes: 1945600
- target: client
  build_seconds: 48.886
  binary_size_bytes: 1249280
