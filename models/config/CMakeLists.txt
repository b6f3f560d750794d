benchlens_layer(config USES benchlens_run PRIVATE_USES yaml-cpp::yaml-cpp)
