# What is installed, and the Debian package. The tree can be moved: the program and the library find their data by
# their own place.
include(CMakePackageConfigHelpers)

add_executable(cagepress_describe describe.cpp)
cagepress_settings(cagepress_describe)
target_link_libraries(cagepress_describe PRIVATE cagepress_app_cli)
set(here ${CMAKE_CURRENT_BINARY_DIR})
add_custom_command(OUTPUT cagepress.1 cagepress.bash _cagepress COMMAND cagepress_describe ${here}
  DEPENDS cagepress_describe COMMENT "Writing the manual page and shell completion")
add_custom_target(cagepress_product ALL DEPENDS cagepress.1 cagepress_program cagepress_library)

set(top ${PROJECT_SOURCE_DIR})
install(TARGETS cagepress_program)
install(TARGETS cagepress_library EXPORT cagepress)
install(DIRECTORY ${top}/include/cagepress TYPE INCLUDE)
install(DIRECTORY ${top}/fonts ${top}/templates DESTINATION share/cagepress)
install(DIRECTORY ${top}/docs ${top}/books ${top}/examples TYPE DOC)
install(FILES ${top}/README.md ${top}/LICENSE TYPE DOC)
install(FILES ${top}/LICENSE TYPE DOC RENAME copyright)
install(FILES ${here}/cagepress.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${here}/cagepress.bash DESTINATION share/bash-completion/completions RENAME cagepress)
install(FILES cagepress.desktop DESTINATION share/applications)
install(FILES ${top}/templates/studio/icon.svg DESTINATION share/icons/hicolor/scalable/apps RENAME cagepress.svg)
# Debian's zsh looks in the second under /usr, and in the first under /usr/local.
install(FILES ${here}/_cagepress DESTINATION share/zsh/site-functions)
install(FILES ${here}/_cagepress DESTINATION share/zsh/vendor-completions)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/cagepress)
install(EXPORT cagepress NAMESPACE cagepress:: FILE cagepress-config.cmake DESTINATION ${package_folder})
write_basic_package_version_file(cagepress-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${here}/cagepress-config-version.cmake DESTINATION ${package_folder})

set(CPACK_PACKAGE_CONTACT "The cagepress authors")
set(CPACK_PACKAGE_DESCRIPTION "Makes a puzzle book, a newspaper column, class worksheets or one image of
Calcudoku, Kakuro, Killer Sudoku, Sudoku and Futoshiki, in a studio that opens
in the browser or from a short YAML recipe.")
set(CPACK_RESOURCE_FILE_LICENSE ${top}/LICENSE)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "tzdata, xdg-utils, hicolor-icon-theme")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS poppler-utils)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_PROJECT_CONFIG_FILE ${CMAKE_CURRENT_SOURCE_DIR}/before_packing.cmake)
include(CPack)
