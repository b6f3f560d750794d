benchlens_layer(stats USES benchlens_run PRIVATE_USES Boost::boost)
