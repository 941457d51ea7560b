# Statically if possible: each shared library adds to the time that every command takes to start.
find_library(CMARK_LIBRARY NAMES libcmark-gfm.a cmark-gfm REQUIRED)
find_library(CMARK_EXTENSIONS NAMES libcmark-gfm-extensions.a cmark-gfm-extensions REQUIRED)
judge_layer(report USES problem PRIVATE nlohmann_json::nlohmann_json ${CMARK_EXTENSIONS} ${CMARK_LIBRARY})
