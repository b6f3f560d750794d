benchlens_layer(analysis USES benchlens_formats PRIVATE_USES Boost::boost)
