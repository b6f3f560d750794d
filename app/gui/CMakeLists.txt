benchlens_layer(gui MOC USES benchlens_widgets)
target_compile_definitions(benchlens_gui PRIVATE BENCHLENS_VERSION="${PROJECT_VERSION}")

# Qt links a static library's resources into every program that uses the library, so the tests have them too.
set(resources "${PROJECT_SOURCE_DIR}/resources")
file(GLOB_RECURSE examples CONFIGURE_DEPENDS "${resources}/examples/*.jsonl" "${resources}/examples/*.js")
qt_add_resources(benchlens_gui window_resources PREFIX / BASE "${resources}"
    FILES ${examples} "${resources}/icons/benchlens.svg")

add_executable(benchlens WIN32 MACOSX_BUNDLE main.cpp)
set_target_properties(benchlens PROPERTIES MACOSX_BUNDLE_BUNDLE_NAME benchlens
    MACOSX_BUNDLE_SHORT_VERSION_STRING ${PROJECT_VERSION})
target_link_libraries(benchlens PRIVATE benchlens_gui)
