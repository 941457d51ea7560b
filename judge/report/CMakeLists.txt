judge_layer(report USES problem PRIVATE nlohmann_json::nlohmann_json ${CMARK_EXTENSIONS} ${CMARK_LIBRARY})
