max_score: 70
score_aggregation: pass-fail
input_validator_args: ["1000000000"]
require_pass: secret/1-small  # no points here unless that subtask passes too
