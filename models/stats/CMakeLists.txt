benchlens_layer(stats USES benchlens_base PRIVATE_USES Boost::boost)
