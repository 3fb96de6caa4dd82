include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

# Builds all that `cmake --install` needs.
add_custom_target(installable DEPENDS roundrobin)

install(TARGETS roundrobin)
if(TARGET roundrobin_keeper)
  install(TARGETS roundrobin_keeper)
endif()
install(FILES LICENSE README.md CONTRIBUTING.md TYPE DOC)
install(DIRECTORY docs results TYPE DOC USE_SOURCE_PERMISSIONS
  REGEX "/(__pycache__|baseline|remake\\.py|[a-z]+-[0-9]{8}[-0-9]*)$" EXCLUDE
  REGEX "results/[^.]+$" EXCLUDE)
# Slim systems drop the documentation folder, but students still need the kits.
install(DIRECTORY docs/examples docs/schemas strategies/external/adapters
  DESTINATION ${CMAKE_INSTALL_DATADIR}/roundrobin
  USE_SOURCE_PERMISSIONS PATTERN __pycache__ EXCLUDE)
install(FILES tournament/cli/completion.bash RENAME roundrobin
  DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)

if(NOT CMAKE_CROSSCOMPILING)
  add_custom_command(OUTPUT roundrobin.1 COMMAND roundrobin --man > roundrobin.1 DEPENDS roundrobin)
  add_custom_target(man_page ALL DEPENDS roundrobin.1)
  add_dependencies(installable man_page)
  install(FILES ${PROJECT_BINARY_DIR}/roundrobin.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endif()

# The CMake package links the system's libraries, so a build that fetched its own has none.
if(NOT ROUNDROBIN_FETCHED MATCHES "fmt|simdjson|utf8proc|libmd|libarchive")
  install(TARGETS roundrobin_library)

  # The public headers, and those that they include.
  set(headers strategies/core/strategy.hpp strategies/othello/evaluation.hpp
    engine/othello/othello.hpp engine/rummikub/rummikub.hpp engine/core/text.hpp
    tournament/run/register_game.hpp tournament/cli/command_line.hpp tournament/roundrobin.hpp)
  set(installed "")
  while(headers)
    list(POP_FRONT headers header)
    if(NOT header IN_LIST installed)
      list(APPEND installed ${header})
      cmake_path(GET header PARENT_PATH folder)
      install(FILES ${header} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/roundrobin/${folder})
      file(STRINGS ${header} includes REGEX "^#include \"")
      list(TRANSFORM includes REPLACE "#include \"(.*)\"" "\\1")
      list(APPEND headers ${includes})
    endif()
  endwhile()

  set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/roundrobin)
  configure_package_config_file(cmake/roundrobin-config.cmake.in package/roundrobin-config.cmake
    INSTALL_DESTINATION ${package_folder} PATH_VARS CMAKE_INSTALL_INCLUDEDIR CMAKE_INSTALL_LIBDIR)
  # Later releases keep the public headers working.
  write_basic_package_version_file(package/roundrobin-config-version.cmake
    COMPATIBILITY AnyNewerVersion)
  install(DIRECTORY ${PROJECT_BINARY_DIR}/package/ DESTINATION ${package_folder})
endif()

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_CONTACT "The roundrobin contributors")
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS
  "bubblewrap, cmake, g++, make, pkg-config, libarchive-dev, libfmt-dev, libmd-dev, libsimdjson-dev, libutf8proc-dev")
include(CPack)
