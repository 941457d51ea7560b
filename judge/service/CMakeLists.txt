judge_layer(service USES engine db PRIVATE Boost::headers nlohmann_json::nlohmann_json ${GUMBO_LIBRARY} ${SODIUM_LIBRARY})
