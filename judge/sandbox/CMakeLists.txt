judge_layer(sandbox USES os EXCEPT launcher
            PRIVATE Boost::headers $<TARGET_NAME_IF_EXISTS:Boost::process> Threads::Threads)
target_compile_definitions(judge_sandbox PRIVATE BOOST_PROCESS_USE_STD_FS)

# Static, and with no more libraries than it needs: its size is the least memory that a program can report.
file(GLOB launcher_sources CONFIGURE_DEPENDS launcher/*.cpp)
add_executable(judge-launcher ${launcher_sources} ulimit.cpp wire.cpp)
target_link_libraries(judge-launcher PRIVATE judge_options -static ${seccomp_STATIC_LDFLAGS})
set_target_properties(judge-launcher PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${JUDGE_LIB})
