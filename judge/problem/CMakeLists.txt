judge_layer(problem USES os PRIVATE yaml-cpp pugixml::pugixml)
