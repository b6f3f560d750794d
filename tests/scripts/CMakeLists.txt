find_package(Qt6 6.4 REQUIRED COMPONENTS LinguistTools)

add_test(NAME translations_complete COMMAND ${python} "${PROJECT_SOURCE_DIR}/scripts/translations" check)
add_test(NAME translations_script COMMAND ${python} "${CMAKE_CURRENT_SOURCE_DIR}/test_translations.py")
set_tests_properties(translations_complete translations_script PROPERTIES
    ENVIRONMENT "LUPDATE=$<TARGET_FILE:Qt6::lupdate>")
add_test(NAME ci_recipes
    COMMAND ${python} "${CMAKE_CURRENT_SOURCE_DIR}/test_ci_recipes.py" $<TARGET_FILE:benchlens-cli>)
add_test(NAME github_action COMMAND ${python} "${CMAKE_CURRENT_SOURCE_DIR}/test_action.py" $<TARGET_FILE:benchlens-cli>)
