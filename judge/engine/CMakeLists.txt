judge_layer(engine USES checkers problem)
