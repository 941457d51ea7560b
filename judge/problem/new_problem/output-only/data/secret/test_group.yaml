max_score: 100  # a whole number, which the tests share equally
score_aggregation: sum
