find_package(GTest REQUIRED)
pkg_check_modules(httplib REQUIRED IMPORTED_TARGET cpp-httplib)
include(GoogleTest)

# The tests spend their time in the programs that they start, and compile far sooner unoptimised.
add_compile_options(-O0)

file(GLOB harness_sources CONFIGURE_DEPENDS harness/*.cpp)
add_library(harness STATIC ${harness_sources})
target_link_libraries(harness PUBLIC judge_os GTest::gmock_main nlohmann_json::nlohmann_json PRIVATE SQLiteCpp)
target_compile_definitions(harness PRIVATE JUDGE_SOURCE="${PROJECT_SOURCE_DIR}" JUDGE_BUILD="${PROJECT_BINARY_DIR}")

# The tests of one run share a cache, which starts empty.
set(cache ${CMAKE_CURRENT_BINARY_DIR}/cache)
add_test(NAME EmptyTheCache COMMAND ${CMAKE_COMMAND} -E rm -rf ${cache})
set_tests_properties(EmptyTheCache PROPERTIES FIXTURES_SETUP cache)
set(properties TIMEOUT 900 FIXTURES_REQUIRED cache ENVIRONMENT JUDGE_TEST_CACHE=${cache})

foreach(kind unit end_to_end)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${kind}/*.cpp)
  add_executable(${kind}_tests ${sources})
  target_link_libraries(${kind}_tests PRIVATE harness judge_assist judge_report Boost::headers)
  target_precompile_headers(${kind}_tests PRIVATE <gmock/gmock.h> <nlohmann/json.hpp> <fmt/core.h>)
  gtest_discover_tests(${kind}_tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES PROPERTIES ${properties})
endforeach()
target_link_libraries(end_to_end_tests PRIVATE PkgConfig::httplib)

# Debian's own Python is the one that sees python3-selenium.
add_test(NAME Web.InChromium COMMAND /usr/bin/python3 ${CMAKE_CURRENT_SOURCE_DIR}/browser/pages_test.py $<TARGET_FILE:judge>)
set_tests_properties(Web.InChromium PROPERTIES ${properties})
