judge_layer(web USES assist report EXCEPT node_modules
            PRIVATE Boost::headers OpenSSL::SSL PkgConfig::nettle nlohmann_json::nlohmann_json)
target_include_directories(judge_web SYSTEM PRIVATE ${RESTINIO_FOLDER})
# RESTinio needs a function that its own expected has, and the standard's has not.
set_source_files_properties(http/router.cpp PROPERTIES COMPILE_DEFINITIONS
                            "RESTINIO_USE_BOOST_ASIO;nsel_CONFIG_SELECT_EXPECTED=nsel_EXPECTED_NONSTD")

find_path(CODEMIRROR_FOLDER lib/codemirror.js PATHS /usr/share/javascript/codemirror REQUIRED)
find_path(KATEX_FOLDER katex.min.js PATHS /usr/share/javascript/katex REQUIRED)
find_path(HIGHLIGHT_FOLDER highlight.min.js PATHS /usr/share/javascript/highlight.js REQUIRED)

# Copies the matching files to share/judge/web/TARGET, with links resolved.
function(serve_files folder target)
  list(TRANSFORM ARGN PREPEND ${folder}/ OUTPUT_VARIABLE patterns)
  file(GLOB files CONFIGURE_DEPENDS LIST_DIRECTORIES false RELATIVE ${folder} ${patterns})
  foreach(file IN LISTS files)
    configure_file(${folder}/${file} ${JUDGE_SHARE}/web/${target}/${file} COPYONLY)
  endforeach()
endfunction()

serve_files(${CMAKE_CURRENT_SOURCE_DIR}/assets . * */*)
serve_files(${KATEX_FOLDER} vendor katex.min.js katex.min.css fonts/*.woff2)
serve_files(${HIGHLIGHT_FOLDER} vendor highlight.min.js)
serve_files(${CODEMIRROR_FOLDER} vendor/codemirror lib/codemirror.* addon/display/autorefresh.js addon/display/placeholder.js
            addon/edit/matchbrackets.js addon/mode/simple.js mode/clike/clike.js mode/go/go.js
            mode/javascript/javascript.js mode/pascal/pascal.js mode/python/python.js mode/rust/rust.js)
