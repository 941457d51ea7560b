file(GLOB sources CONFIGURE_DEPENDS *.cpp commands/*.cpp)
add_executable(judge ${sources} server/start.cpp)
target_link_libraries(judge PRIVATE judge_assist judge_report CLI11::CLI11 nlohmann_json::nlohmann_json)
target_compile_definitions(judge PRIVATE JUDGE_VERSION="${PROJECT_VERSION}")
set_target_properties(judge PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
add_dependencies(judge judge-launcher judge-symbolizer)
judge_precompile(judge)
# CLI11 takes long to optimise, and runs once.
set_source_files_properties(command_line.cpp PROPERTIES COMPILE_OPTIONS -O1 SKIP_PRECOMPILE_HEADERS ON)

add_executable(judge-serve server/main.cpp process.cpp)
target_link_libraries(judge-serve PRIVATE judge_web)
set_target_properties(judge-serve PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${JUDGE_LIB})

configure_file(completion/judge.bash ${PROJECT_BINARY_DIR}/share/bash-completion/completions/judge COPYONLY)
configure_file(completion/judge.zsh ${PROJECT_BINARY_DIR}/share/zsh/site-functions/_judge COPYONLY)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/man/man1)
add_custom_command(TARGET judge POST_BUILD COMMAND judge manual > ${PROJECT_BINARY_DIR}/share/man/man1/judge.1)
