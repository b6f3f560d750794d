benchlens_layer(cli USES benchlens_session benchlens_reports Qt6::Network)
target_compile_definitions(benchlens_cli PRIVATE BENCHLENS_VERSION="${PROJECT_VERSION}")

add_executable(benchlens-cli main.cpp)
target_link_libraries(benchlens-cli PRIVATE benchlens_cli)
