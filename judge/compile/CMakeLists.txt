judge_layer(compile USES sandbox EXCEPT gcc/plugin)
add_subdirectory(gcc/plugin)
configure_file(languages.yaml ${JUDGE_SHARE}/languages.yaml COPYONLY)
