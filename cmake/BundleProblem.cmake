# Makes the self-contained package BUNDLE from the source folder PACKAGE, building with CXX in WORK.
cmake_minimum_required(VERSION 3.25)

set(draft ${WORK}/package)
file(REMOVE_RECURSE ${draft})
file(MAKE_DIRECTORY ${WORK})
execute_process(COMMAND cp -RL ${PACKAGE} ${draft} COMMAND_ERROR_IS_FATAL ANY)

function(compile source program)
  execute_process(COMMAND ${CXX} -O2 -std=gnu++20 ${draft}/${source} -o ${WORK}/${program} COMMAND_ERROR_IS_FATAL ANY)
endfunction()

compile(generators/generate.cpp generate)
file(STRINGS ${draft}/generators/recipes.txt recipes REGEX "^[^#]" ENCODING UTF-8)
foreach(recipe IN LISTS recipes)
  separate_arguments(arguments UNIX_COMMAND "${recipe}")
  list(POP_FRONT arguments name)
  set(test ${draft}/data/secret/${name})
  execute_process(COMMAND ${WORK}/generate ${arguments} OUTPUT_FILE ${test}.in COMMAND_ERROR_IS_FATAL ANY)
  if(NOT EXISTS ${test}.ans)
    if(NOT has_reference)
      # It may be a folder program.
      file(GLOB_RECURSE reference RELATIVE ${draft} ${draft}/submissions/accepted/main.cpp)
      compile(${reference} reference)
      set(has_reference TRUE)
    endif()
    execute_process(COMMAND ${WORK}/reference INPUT_FILE ${test}.in OUTPUT_FILE ${test}.ans COMMAND_ERROR_IS_FATAL ANY)
  endif()
endforeach()

execute_process(COMMAND sha256sum --check --quiet generators/tests.sha256 WORKING_DIRECTORY ${draft}
                COMMAND_ERROR_IS_FATAL ANY)
file(REMOVE_RECURSE ${BUNDLE})
cmake_path(GET BUNDLE PARENT_PATH bundles)
file(MAKE_DIRECTORY ${bundles})
file(RENAME ${draft} ${BUNDLE})
