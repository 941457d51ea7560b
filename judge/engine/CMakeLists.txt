judge_layer(engine USES problem)

foreach(file macros.tex read.lua write.lua)
  configure_file(latex/${file} ${JUDGE_SHARE}/latex/${file} COPYONLY)
endforeach()
