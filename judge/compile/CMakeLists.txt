judge_layer(compile USES sandbox)
configure_file(languages.yaml ${JUDGE_SHARE}/languages.yaml COPYONLY)
