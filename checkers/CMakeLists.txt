judge_layer(checkers USES compile EXCEPT sports testlib_adapter PRIVATE pugixml::pugixml)

# It goes into exported packages as source.
foreach(file adapter.cpp rules.hpp)
  configure_file(testlib_adapter/${file} ${JUDGE_SHARE}/testlib_adapter/${file} COPYONLY)
endforeach()
