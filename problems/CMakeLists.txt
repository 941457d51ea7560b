# Each bundled problem is copied into the build folder with its links resolved and its large tests generated.
foreach(id four-suits spartakiad sports)
  set(package ${CMAKE_CURRENT_SOURCE_DIR}/${id})
  file(GLOB_RECURSE files FOLLOW_SYMLINKS CONFIGURE_DEPENDS ${package}/*)
  add_custom_command(
    OUTPUT ${id}.stamp
    COMMAND ${CMAKE_COMMAND} -DPACKAGE=${package} -DBUNDLE=${JUDGE_SHARE}/problems/${id} -DJUDGE=$<TARGET_FILE:judge>
            -DWORK=${CMAKE_CURRENT_BINARY_DIR}/${id} -P ${PROJECT_SOURCE_DIR}/cmake/BundleProblem.cmake
    COMMAND ${CMAKE_COMMAND} -E touch ${id}.stamp
    DEPENDS ${files} ${PROJECT_SOURCE_DIR}/cmake/BundleProblem.cmake
    COMMENT "Generating the tests of ${id}")
  list(APPEND stamps ${id}.stamp)
endforeach()
add_custom_target(problems ALL DEPENDS ${stamps})
add_dependencies(problems headers)
