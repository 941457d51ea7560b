# Precompiling the usual headers here makes even the very first submission quick.
add_custom_command(
  OUTPUT headers.stamp
  COMMAND ${CMAKE_COMMAND} -E env JUDGE_HOME=${PROJECT_BINARY_DIR}/scratch JUDGE_CACHE=${PROJECT_BINARY_DIR}/scratch
          $<TARGET_FILE:judge> precompile
  COMMAND ${CMAKE_COMMAND} -E touch headers.stamp
  DEPENDS judge $<TARGET_NAME_IF_EXISTS:instantiate>
  COMMENT "Precompiling the usual headers")
add_custom_target(headers ALL DEPENDS headers.stamp)

install(TARGETS judge DESTINATION bin)
install(DIRECTORY ${JUDGE_LIB} DESTINATION lib USE_SOURCE_PERMISSIONS)
install(DIRECTORY ${PROJECT_BINARY_DIR}/share DESTINATION .)
install(DIRECTORY docs/ DESTINATION share/doc/judge)
install(FILES README.md CHANGELOG.md DESTINATION share/doc/judge)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The judge maintainers")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE zstd)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "g++, libzip4 | libzip4t64 | libzip5")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "mold, pandoc, python3, xdg-utils")
include(CPack)
