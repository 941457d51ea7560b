# Makes the self-contained package BUNDLE from the source folder PACKAGE, with the program JUDGE, in WORK.
cmake_minimum_required(VERSION 4.4)

set(draft ${WORK}/package)
file(REMOVE_RECURSE ${WORK})
file(MAKE_DIRECTORY ${WORK})
execute_process(COMMAND cp -RL ${PACKAGE} ${draft} COMMAND_ERROR_IS_FATAL ANY)

# These programs are the project's own, and a machine that builds packages may have no sandbox.
set(ENV{JUDGE_HOME} ${WORK}/scratch)
set(ENV{JUDGE_CACHE} ${WORK}/scratch)
execute_process(COMMAND ${JUDGE} generate ${draft} --unconfined OUTPUT_VARIABLE report ERROR_VARIABLE report RESULT_VARIABLE status)
if(NOT status EQUAL 0)
  message(FATAL_ERROR "${report}")
endif()
execute_process(COMMAND sha256sum --check --quiet generators/tests.sha256 WORKING_DIRECTORY ${draft}
                COMMAND_ERROR_IS_FATAL ANY)

file(REMOVE_RECURSE ${BUNDLE} ${WORK}/scratch)
cmake_path(GET BUNDLE PARENT_PATH bundles)
file(MAKE_DIRECTORY ${bundles})
file(RENAME ${draft} ${BUNDLE})
