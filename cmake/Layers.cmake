# Compiler settings shared by all code, and the function that makes a folder one target.

# moc needs no library built first, which lets the lint step run it alone.
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)

add_library(benchlens_options INTERFACE)
target_include_directories(benchlens_options INTERFACE "${PROJECT_SOURCE_DIR}")
if(MSVC)
    target_compile_options(benchlens_options INTERFACE /W4 /utf-8)
else()
    # Designated initialisers leave defaulted members out on purpose. GCC 12 reports false overlaps and overflows
    # inside std::string and std::vector at -O2.
    target_compile_options(benchlens_options INTERFACE -Wall -Wextra -Wpedantic -Wnon-virtual-dtor
        -Wno-missing-field-initializers $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict -Wno-maybe-uninitialized>
        $<$<BOOL:${BENCHLENS_WERROR}>:-Werror>)
    string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
endif()
if(BENCHLENS_SANITIZE)
    target_compile_options(benchlens_options INTERFACE -fsanitize=${BENCHLENS_SANITIZE} -fno-sanitize-recover=all)
    target_link_options(benchlens_options INTERFACE -fsanitize=${BENCHLENS_SANITIZE})
endif()

# benchlens_layer(NAME [MOC] USES targets... [PRIVATE_USES targets...])
# Every source under the calling folder, but for main.cpp, becomes the static library benchlens_NAME.
function(benchlens_layer name)
    cmake_parse_arguments(layer "MOC" "" "USES;PRIVATE_USES" ${ARGN})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    add_library(benchlens_${name} STATIC ${sources} CMakeLists.txt)
    set_target_properties(benchlens_${name} PROPERTIES AUTOMOC ${layer_MOC} LINKER_LANGUAGE CXX UNITY_BUILD_MODE GROUP)
    target_link_libraries(benchlens_${name} PUBLIC benchlens_options ${layer_USES} PRIVATE ${layer_PRIVATE_USES})
    # With CMAKE_UNITY_BUILD, a folder's sources compile as one, so their private names must differ.
    list(FILTER sources INCLUDE REGEX "\\.cpp$")
    foreach(source IN LISTS sources)
        cmake_path(GET source PARENT_PATH folder)
        cmake_path(GET folder FILENAME group)
        set_source_files_properties("${source}" PROPERTIES UNITY_GROUP ${group})
    endforeach()
endfunction()
