find_package(GTest REQUIRED)
include(GoogleTest)

# The tests spend their time in the programs that they start, and compile far sooner unoptimised.
add_compile_options(-O0)

file(GLOB harness_sources CONFIGURE_DEPENDS harness/*.cpp)
add_library(harness STATIC ${harness_sources})
target_link_libraries(harness PUBLIC judge_os GTest::gmock_main nlohmann_json::nlohmann_json PRIVATE SQLiteCpp)
target_compile_definitions(harness PRIVATE JUDGE_SOURCE="${PROJECT_SOURCE_DIR}" JUDGE_BUILD="${PROJECT_BINARY_DIR}")

file(GLOB suites CONFIGURE_DEPENDS *_test.cpp)
foreach(source IN LISTS suites)
  cmake_path(GET source STEM suite)
  add_executable(${suite} ${source})
  target_link_libraries(${suite} PRIVATE harness judge_assist judge_report Boost::headers)
  # Verifying uses every core, and the background compiler runs only on an idle one.
  set(alone OFF)
  if(suite MATCHES "^(bundled_problems|compile)_test$")
    set(alone ON)
  endif()
  gtest_discover_tests(${suite} DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES PROPERTIES TIMEOUT 900 RUN_SERIAL ${alone})
endforeach()

pkg_check_modules(httplib REQUIRED IMPORTED_TARGET cpp-httplib)
target_link_libraries(web_test PRIVATE PkgConfig::httplib)

# Debian's own Python is the one that sees python3-selenium.
add_test(NAME Web.InChromium COMMAND /usr/bin/python3 ${CMAKE_CURRENT_SOURCE_DIR}/web_browser_test.py $<TARGET_FILE:judge>)
set_tests_properties(Web.InChromium PROPERTIES TIMEOUT 900)
