benchlens_layer(run USES Qt6::Core Threads::Threads PRIVATE_USES FastFloat::fast_float)
