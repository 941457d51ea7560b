judge_layer(engine USES problem PRIVATE nlohmann_json::nlohmann_json)

foreach(file macros.tex read.lua write.lua)
  configure_file(latex/${file} ${JUDGE_SHARE}/latex/${file} COPYONLY)
endforeach()
