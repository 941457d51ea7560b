judge_layer(problem USES task EXCEPT new_problem PRIVATE Boost::headers nlohmann_json::nlohmann_json yaml-cpp pugixml::pugixml)

# The packages that `judge new` copies.
file(GLOB_RECURSE new_problem CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} new_problem/*)
foreach(file IN LISTS new_problem)
  configure_file(${file} ${JUDGE_SHARE}/${file} COPYONLY)
endforeach()

file(CONFIGURE OUTPUT ${JUDGE_SHARE}/empty CONTENT "")
