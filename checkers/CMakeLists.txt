judge_layer(checkers USES compile EXCEPT sports testlib_adapter comparer/validator PRIVATE pugixml::pugixml)

# These go into exported packages as source.
foreach(file adapter.cpp rules.hpp)
  configure_file(testlib_adapter/${file} ${JUDGE_SHARE}/testlib_adapter/${file} COPYONLY)
endforeach()
foreach(file compare.cpp compare.hpp comparison.cpp comparison.hpp validator/main.cpp ../../judge/model/tokens.hpp)
  cmake_path(GET file FILENAME name)
  configure_file(comparer/${file} ${JUDGE_SHARE}/comparer/${name} COPYONLY)
endforeach()

# It stands in for DMOJ's own package, for checkers that are written in Python.
configure_file(python/run_checker.py ${JUDGE_SHARE}/python_checker/run_checker.py COPYONLY)
configure_file(python/comparers.py ${JUDGE_SHARE}/python_checker/comparers.py COPYONLY)
