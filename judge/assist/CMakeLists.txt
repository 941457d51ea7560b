judge_layer(assist USES service EXCEPT explain/symbolizer)
# dtl has an error in a template that is never instantiated.
set_source_files_properties(diff.cpp PROPERTIES COMPILE_OPTIONS -Wno-template-body)

# A program of its own, and run confined, since a source can put anything in its debug information.
file(GLOB symbolizer CONFIGURE_DEPENDS explain/symbolizer/*.cpp)
add_executable(judge-symbolizer ${symbolizer})
target_link_libraries(judge-symbolizer PRIVATE judge_options PkgConfig::dw)
set_target_properties(judge-symbolizer PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${JUDGE_LIB})
