benchlens_layer(formats USES benchlens_config
    PRIVATE_USES simdjson::simdjson PkgConfig::libyaml LibArchive::LibArchive)

set(definitions_folder "${PROJECT_SOURCE_DIR}/resources/formats")
file(GLOB definitions CONFIGURE_DEPENDS "${definitions_folder}/*.yaml")
qt_add_resources(benchlens_formats definitions PREFIX /formats BASE "${definitions_folder}" FILES ${definitions})
