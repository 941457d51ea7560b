judge_layer(os USES model PRIVATE PkgConfig::nettle yaml-cpp ${CSV_LIBRARY} ${UTF8PROC_LIBRARY})

# libzip is loaded when it is first needed, by the name that a linker would have recorded.
execute_process(COMMAND ${CMAKE_OBJDUMP} -p ${zip_LINK_LIBRARIES} OUTPUT_VARIABLE description COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCH "SONAME +([^\n]+)" soname "${description}")
set_source_files_properties(archive.cpp PROPERTIES COMPILE_DEFINITIONS JUDGE_LIBZIP="${CMAKE_MATCH_1}")
target_include_directories(judge_os SYSTEM PRIVATE ${zip_INCLUDE_DIRS})
