judge_layer(compile USES sandbox PRIVATE yaml-cpp)
configure_file(languages.yaml ${JUDGE_SHARE}/languages.yaml COPYONLY)
