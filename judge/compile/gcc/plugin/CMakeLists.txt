# Without GCC's plugin headers, headers are precompiled the plain way, and a wrap is explained without its line.
execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=plugin OUTPUT_VARIABLE plugins
                OUTPUT_STRIP_TRAILING_WHITESPACE)
if(NOT EXISTS ${plugins}/include/gcc-plugin.h)
  return()
endif()

foreach(plugin instantiate wrap_checks)
  add_library(${plugin} MODULE ${plugin}.cpp)
  target_include_directories(${plugin} SYSTEM PRIVATE ${plugins}/include)
  target_link_libraries(${plugin} PRIVATE judge_options)
  target_compile_options(${plugin} PRIVATE -fno-rtti)
  set_target_properties(${plugin} PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${JUDGE_LIB})
endforeach()

add_library(wrap_reports STATIC wrap_reports.cpp)
target_link_libraries(wrap_reports PRIVATE judge_options)
target_compile_options(wrap_reports PRIVATE -fno-exceptions -fno-threadsafe-statics)
set_target_properties(wrap_reports PROPERTIES ARCHIVE_OUTPUT_DIRECTORY ${JUDGE_LIB})
