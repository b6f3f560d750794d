benchlens_layer(base USES Qt6::Core Threads::Threads PRIVATE_USES Qt6::Concurrent FastFloat::fast_float)
