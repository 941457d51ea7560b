judge_layer(assist USES service)
