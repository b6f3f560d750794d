- b_is_post_merge: true
  d_free_gpu_memory_fraction: 0.8
  d_mean_tpot: 15.412
  d_mean_ttft: 225.768
  d_p99_ttft: 504.31
  d_token_throughput: 974.137
  l_concurrency: 16
  s_branch: main
  s_commit: g84a5168
  s_gpu_type: h200
  s_model_name: tiny_8b
  s_runtime: aggr_server
  s_test_case_name: tiny_8b-con16
  d_baseline_token_throughput: 1364.884
  d_threshold_post_merge_token_throughput: 0.05
  s_regression_info: d_token_throughput
