# What `cmake --install` and `cpack` ship: the component "cli", which needs no display, and "gui".

include(GNUInstallDirs)

set(BENCHLENS_PACKAGE_CONTACT "benchlens maintainers" CACHE STRING "The Maintainer field of the Debian packages")
set(generated "${PROJECT_BINARY_DIR}/share")
set(resources "${PROJECT_SOURCE_DIR}/resources")

# The program prints its own man page and completion scripts, so they cannot fall behind its flags.
function(benchlens_install_printed file destination)
    add_custom_command(OUTPUT "${generated}/${file}"
        COMMAND ${CMAKE_COMMAND} -E env LANGUAGE=en LC_ALL=C.UTF-8 $<TARGET_FILE:benchlens-cli> ${ARGN}
            > "${generated}/${file}"
        DEPENDS benchlens-cli VERBATIM)
    target_sources(shell_files PRIVATE "${generated}/${file}")
    install(FILES "${generated}/${file}" DESTINATION "${destination}" COMPONENT cli)
endfunction()

install(TARGETS benchlens-cli COMPONENT cli)
install(DIRECTORY "${PROJECT_SOURCE_DIR}/docs/" DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/benchlens-cli" COMPONENT cli)
if(UNIX AND NOT CMAKE_CROSSCOMPILING)
    file(MAKE_DIRECTORY "${generated}")
    add_custom_target(shell_files ALL)
    benchlens_install_printed(benchlens-cli.1 "${CMAKE_INSTALL_MANDIR}/man1" manual)
    benchlens_install_printed(benchlens-cli "${CMAKE_INSTALL_DATADIR}/bash-completion/completions" completion bash)
    # Debian's zsh looks in vendor-completions under /usr; everywhere else it is site-functions.
    benchlens_install_printed(_benchlens-cli "${CMAKE_INSTALL_DATADIR}/zsh/site-functions" completion zsh)
    install(FILES "${generated}/_benchlens-cli" DESTINATION "${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions"
        COMPONENT cli)
endif()

if(TARGET benchlens)
    install(TARGETS benchlens RUNTIME COMPONENT gui BUNDLE DESTINATION . COMPONENT gui)
    if(UNIX)
        configure_file("${resources}/benchlens.1.in" "${generated}/benchlens.1" @ONLY)
        install(FILES "${generated}/benchlens.1" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1" COMPONENT gui)
    endif()
    if(UNIX AND NOT APPLE)
        install(FILES "${resources}/benchlens.desktop" DESTINATION "${CMAKE_INSTALL_DATADIR}/applications" COMPONENT gui)
        install(FILES "${resources}/benchlens.metainfo.xml" DESTINATION "${CMAKE_INSTALL_DATADIR}/metainfo" COMPONENT gui)
        install(FILES "${resources}/icons/benchlens.svg"
            DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps" COMPONENT gui)
    endif()
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "${BENCHLENS_PACKAGE_CONTACT}")
set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}/packages")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_CLI_PACKAGE_NAME benchlens-cli)
set(CPACK_DEBIAN_CLI_DESCRIPTION "Compares benchmark results from the command line, writes reports and gates CI.")
set(CPACK_DEBIAN_GUI_PACKAGE_NAME benchlens)
set(CPACK_DEBIAN_GUI_DESCRIPTION "A window to explore benchmark results: drop two runs on it to see what regressed.")
set(CPACK_DEBIAN_GUI_PACKAGE_DEPENDS "qt6-qpa-plugins, hicolor-icon-theme")
set(CPACK_DEBIAN_GUI_PACKAGE_RECOMMENDS "benchlens-cli")
include(CPack)
