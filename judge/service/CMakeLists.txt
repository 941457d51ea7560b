judge_layer(service USES engine db)
