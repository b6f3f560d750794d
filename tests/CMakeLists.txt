# Each tst_*.cpp is one test program, linked to the layer whose folder it mirrors.
find_package(Qt6 6.4 REQUIRED COMPONENTS Test)

add_custom_target(tests)
set(CMAKE_UNITY_BUILD OFF)

# Python is looked for when a test runs, so that building needs none.
set(BENCHLENS_PYTHON python3 CACHE STRING "The Python, 3.11 or later, that runs the scripted tests")
set(python "${BENCHLENS_PYTHON}" -B)

# One precompiled header serves all tests without a window, and one all tests with.
foreach(kind IN ITEMS core gui)
    if(kind STREQUAL "gui" AND NOT BENCHLENS_GUI)
        continue()
    endif()
    add_library(test_options_${kind} INTERFACE)
    target_link_libraries(test_options_${kind} INTERFACE benchlens_options Qt6::Test Qt6::Network
        nlohmann_json::nlohmann_json)
    # The code under test is optimised; optimising the tests too would only lengthen the build.
    target_compile_options(test_options_${kind} INTERFACE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
    add_executable(test_headers_${kind} EXCLUDE_FROM_ALL support/precompiled.cpp)
    target_link_libraries(test_headers_${kind} PRIVATE test_options_${kind})
    target_precompile_headers(test_headers_${kind} PRIVATE <algorithm> <array> <atomic> <cmath> <functional> <map>
        <memory> <optional> <set> <span> <string> <unordered_map> <vector> <QCoreApplication> <QDateTime> <QDir>
        <QFile> <QString> <QStringList> <QTest> <QTemporaryDir>)
endforeach()
if(BENCHLENS_GUI)
    target_link_libraries(test_options_gui INTERFACE Qt6::Charts Qt6::Svg)
    target_precompile_headers(test_headers_gui PRIVATE <QtWidgets>)
endif()

file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" tst_*.cpp)
foreach(source IN LISTS test_sources)
    string(REGEX MATCH "^[a-z]+/([a-z]+)/" _ "${source}")
    set(layer ${CMAKE_MATCH_1})
    if(NOT TARGET benchlens_${layer})
        continue()
    endif()
    set(kind core)
    if(layer MATCHES "^(charts|widgets|gui)$")
        set(kind gui)
    endif()
    get_filename_component(name "${source}" NAME_WE)
    add_executable(${name} EXCLUDE_FROM_ALL "${source}")
    set_target_properties(${name} PROPERTIES AUTOMOC ON)
    target_link_libraries(${name} PRIVATE test_options_${kind} benchlens_${layer})
    target_precompile_headers(${name} REUSE_FROM test_headers_${kind})
    add_dependencies(tests ${name})
    add_test(NAME ${name} COMMAND ${name} WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
    set_tests_properties(${name} PROPERTIES ENVIRONMENT "QT_QPA_PLATFORM=offscreen;LC_ALL=C.UTF-8;LANGUAGE=en")
endforeach()

add_subdirectory(corpus)
add_subdirectory(shared)
if(BENCHLENS_GUI)
    add_subdirectory(scripts)
endif()
# This test packs the archives that it opens.
target_link_libraries(tst_input PRIVATE LibArchive::LibArchive)

# Built by scripts/fuzz.
if(BENCHLENS_SANITIZE MATCHES "fuzzer")
    add_executable(fuzzer EXCLUDE_FROM_ALL fuzz/fuzzer.cpp)
    target_link_libraries(fuzzer PRIVATE benchlens_formats)
    target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
endif()

if(BENCHLENS_GUI)
    add_executable(window_benchmark EXCLUDE_FROM_ALL benchmarks/window_benchmark.cpp)
    target_link_libraries(window_benchmark PRIVATE test_options_gui benchlens_gui)
    target_precompile_headers(window_benchmark REUSE_FROM test_headers_gui)
endif()
