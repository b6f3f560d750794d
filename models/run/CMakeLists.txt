benchlens_layer(run USES Qt6::Core Threads::Threads)
