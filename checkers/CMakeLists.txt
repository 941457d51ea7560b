judge_layer(checkers USES compile PRIVATE pugixml::pugixml)
