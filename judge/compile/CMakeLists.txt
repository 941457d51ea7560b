judge_layer(compile USES sandbox PRIVATE yaml-cpp)
file(GLOB gcc_sources CONFIGURE_DEPENDS gcc/*.cpp)
target_sources(judge_compile PRIVATE ${gcc_sources})
configure_file(languages.yaml ${JUDGE_SHARE}/languages.yaml COPYONLY)
