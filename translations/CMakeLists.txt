# Compiles the catalogues into the window, as :/translations/benchlens_<language>.qm. The command line gets none.
find_package(Qt6 6.4 REQUIRED COMPONENTS LinguistTools)

file(GLOB catalogues CONFIGURE_DEPENDS benchlens_*.ts)
qt_add_translation(compiled ${catalogues} OPTIONS -silent -nounfinished)

# A target of its own, since the rules that make the .qm files are seen only in this folder.
add_library(benchlens_translations STATIC ${catalogues})
set_target_properties(benchlens_translations PROPERTIES LINKER_LANGUAGE CXX)
target_link_libraries(benchlens_translations PRIVATE Qt6::Core)
qt_add_resources(benchlens_translations catalogues PREFIX /translations BASE "${CMAKE_CURRENT_BINARY_DIR}"
    FILES ${compiled})
target_link_libraries(benchlens_gui PUBLIC benchlens_translations)
