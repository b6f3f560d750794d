benchlens_layer(base USES Qt6::Core Threads::Threads PRIVATE_USES FastFloat::fast_float)
