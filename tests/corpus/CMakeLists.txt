find_package(Python3 3.11 REQUIRED COMPONENTS Interpreter)

add_test(NAME corpus_stored_outputs
    COMMAND Python3::Interpreter -B "${CMAKE_CURRENT_SOURCE_DIR}/stored_outputs.py" $<TARGET_FILE:benchlens-cli>)
add_test(NAME corpus_gate_properties
    COMMAND Python3::Interpreter -B "${CMAKE_CURRENT_SOURCE_DIR}/gate_properties.py" $<TARGET_FILE:benchlens-cli>)
