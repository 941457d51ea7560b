# The build folder is laid out like an installation, so the program finds its files the same way in both.
set(JUDGE_SHARE ${PROJECT_BINARY_DIR}/share/judge)
set(JUDGE_LIB ${PROJECT_BINARY_DIR}/lib/judge)

add_library(judge_options INTERFACE)
target_include_directories(judge_options INTERFACE ${PROJECT_SOURCE_DIR})
target_compile_options(judge_options INTERFACE -Wall -Wextra $<$<BOOL:${JUDGE_WERROR}>:-Werror>)

# Apart from the options above, since the launcher is static and cannot be sanitized.
add_library(judge_sanitizers INTERFACE)
if(JUDGE_SANITIZE)
  target_compile_options(judge_sanitizers INTERFACE -fsanitize=${JUDGE_SANITIZE} -fno-sanitize-recover=all -g1)
  target_compile_definitions(judge_sanitizers INTERFACE _GLIBCXX_ASSERTIONS)
  target_link_options(judge_sanitizers INTERFACE -fsanitize=${JUDGE_SANITIZE})
endif()

# One precompiled header serves every layer. A compiler cache does better without it.
if(CMAKE_CXX_COMPILER_LAUNCHER)
  set(CMAKE_DISABLE_PRECOMPILE_HEADERS ON)
endif()
function(judge_precompile target)
  if(CMAKE_DISABLE_PRECOMPILE_HEADERS)
    return()
  elseif(target STREQUAL judge_model)
    target_precompile_headers(${target} PRIVATE ${PROJECT_SOURCE_DIR}/cmake/common_headers.hpp)
  else()
    target_precompile_headers(${target} REUSE_FROM judge_model)
  endif()
endfunction()

# Makes the library judge_NAME from the sources in this folder and below, but for the EXCEPT folders.
function(judge_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 layer "" "" "USES;PRIVATE;EXCEPT")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
  foreach(folder IN LISTS layer_EXCEPT)
    list(FILTER sources EXCLUDE REGEX "^${folder}/")
  endforeach()
  add_library(judge_${name} STATIC ${sources})
  list(TRANSFORM layer_USES PREPEND judge_)
  target_link_libraries(judge_${name} PUBLIC judge_options judge_sanitizers fmt::fmt ${layer_USES}
                        PRIVATE ${layer_PRIVATE})
  judge_precompile(judge_${name})
endfunction()
