judge_layer(problem USES task EXCEPT new_problem PRIVATE Boost::headers yaml-cpp pugixml::pugixml)

# The package that `judge new` copies.
file(GLOB_RECURSE new_problem CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} new_problem/*)
foreach(file IN LISTS new_problem)
  configure_file(${file} ${JUDGE_SHARE}/${file} COPYONLY)
endforeach()
