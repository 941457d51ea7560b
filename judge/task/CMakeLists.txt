judge_layer(task USES checkers PRIVATE Boost::headers)

file(GLOB types CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/types types/*.cpp)
list(TRANSFORM types REPLACE "(.*)\\.cpp" "TASK_TYPE(\\1)\n")
string(JOIN "" types ${types})
file(CONFIGURE OUTPUT task_types.inc CONTENT "@types@" @ONLY)
target_include_directories(judge_task PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
