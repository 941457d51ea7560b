judge_layer(model)
