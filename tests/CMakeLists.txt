find_package(GTest REQUIRED)
pkg_check_modules(httplib REQUIRED IMPORTED_TARGET cpp-httplib)
include(GoogleTest)

# The tests spend their time in the programs that they start, and compile far sooner unoptimised.
add_compile_options(-O0)

# The tests of one run share a cache, which starts empty.
set(cache ${CMAKE_CURRENT_BINARY_DIR}/cache)
add_test(NAME EmptyTheCache COMMAND ${CMAKE_COMMAND} -E rm -rf ${cache})
set_tests_properties(EmptyTheCache PROPERTIES FIXTURES_SETUP cache)
set(properties TIMEOUT 1800 FIXTURES_REQUIRED cache ENVIRONMENT JUDGE_TEST_CACHE=${cache})

# Makes the program KIND_tests from the folder KIND, and labels its tests KIND.
function(judge_tests kind)
  cmake_parse_arguments(PARSE_ARGV 1 tests "" "" "LINKS;PRECOMPILES")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${kind}/*.cpp)
  add_executable(${kind}_tests ${sources})
  target_link_libraries(${kind}_tests PRIVATE GTest::gmock_main Boost::headers ${tests_LINKS})
  target_precompile_headers(${kind}_tests PRIVATE <gmock/gmock.h> <fmt/core.h> ${tests_PRECOMPILES})
  gtest_discover_tests(${kind}_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 300 NO_PRETTY_VALUES
                       PROPERTIES ${properties} LABELS ${kind})
endfunction()

judge_tests(unit LINKS judge_assist)
judge_tests(end_to_end LINKS judge_os nlohmann_json::nlohmann_json PkgConfig::httplib SQLiteCpp
            PRECOMPILES <nlohmann/json.hpp>)
file(GLOB harness CONFIGURE_DEPENDS harness/*.cpp)
target_sources(end_to_end_tests PRIVATE ${harness})
cmake_path(GET CMAKE_CXX_COMPILER PARENT_PATH compilers)
cmake_path(GET CMAKE_COMMAND PARENT_PATH cmake_tools)
target_compile_definitions(end_to_end_tests PRIVATE JUDGE_SOURCE="${PROJECT_SOURCE_DIR}"
                                                    JUDGE_BUILD="${PROJECT_BINARY_DIR}")
set_source_files_properties(${harness} end_to_end/compile/compile_test.cpp end_to_end/compile/build_inputs_test.cpp
  PROPERTIES COMPILE_DEFINITIONS "JUDGE_COMPILER=\"${CMAKE_CXX_COMPILER}\";JUDGE_TOOLS=\"${compilers}:${cmake_tools}\"")

# Runs each NAME_test.py in the folder as the test SUITE.NAME. Debian's own Python is the one that sees python3-selenium.
function(judge_python_tests suite folder)
  file(GLOB files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/${folder} ${folder}/*_test.py)
  list(TRANSFORM files REPLACE _test.py "")
  foreach(part IN LISTS files)
    add_test(NAME ${suite}.${part} COMMAND /usr/bin/python3 -B -m unittest ${part}_test
             WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/${folder})
    set_tests_properties(${suite}.${part} PROPERTIES ${properties}
                         ENVIRONMENT_MODIFICATION JUDGE_PROGRAM=set:$<TARGET_FILE:judge>)
  endforeach()
endfunction()

judge_python_tests(Contest end_to_end/contest)
judge_python_tests(InChromium browser)
