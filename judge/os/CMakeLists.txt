judge_layer(os USES model PRIVATE PkgConfig::nettle PkgConfig::zip yaml-cpp)
