add_test(NAME corpus_stored_outputs
    COMMAND ${python} "${CMAKE_CURRENT_SOURCE_DIR}/stored_outputs.py" $<TARGET_FILE:benchlens-cli>)
add_test(NAME corpus_gate_properties
    COMMAND ${python} "${CMAKE_CURRENT_SOURCE_DIR}/gate_properties.py" $<TARGET_FILE:benchlens-cli>)
add_test(NAME corpus_definition_properties
    COMMAND ${python} "${CMAKE_CURRENT_SOURCE_DIR}/definition_properties.py" $<TARGET_FILE:benchlens-cli>)
