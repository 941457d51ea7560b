judge_layer(task USES checkers)
