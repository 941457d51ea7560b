judge_layer(service USES engine db PRIVATE Boost::headers ${GUMBO_LIBRARY} ${SODIUM_LIBRARY})
