benchlens_layer(formats USES benchlens_config
    PRIVATE_USES simdjson::simdjson yaml-cpp::yaml-cpp LibArchive::LibArchive)
