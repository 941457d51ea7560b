# Without GCC's plugin headers, headers are precompiled the plain way.
execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=plugin OUTPUT_VARIABLE plugins
                OUTPUT_STRIP_TRAILING_WHITESPACE)
if(EXISTS ${plugins}/include/gcc-plugin.h)
  add_library(instantiate MODULE instantiate.cpp)
  target_include_directories(instantiate SYSTEM PRIVATE ${plugins}/include)
  target_link_libraries(instantiate PRIVATE judge_options)
  target_compile_options(instantiate PRIVATE -fno-rtti)
  set_target_properties(instantiate PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${JUDGE_LIB})
endif()
