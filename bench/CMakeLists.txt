add_executable(bench-floor floor.cpp)
target_link_libraries(bench-floor PRIVATE judge_options -static)

add_executable(bench-compare compare.cpp)
target_link_libraries(bench-compare PRIVATE judge_checkers)
