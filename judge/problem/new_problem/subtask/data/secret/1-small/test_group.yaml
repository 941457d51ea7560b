max_score: 30  # a whole number; those of all subtasks add up to 100
score_aggregation: pass-fail  # all or nothing; with sum, each test earns its share
input_validator_args: ["1000"]  # the bound on n
