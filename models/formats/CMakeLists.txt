benchlens_layer(formats USES benchlens_config
    PRIVATE_USES simdjson::simdjson PkgConfig::libyaml LibArchive::LibArchive)
