# Any legal output is accepted, so the partial solutions differ only in score.
partially_accepted:
  permitted: [AC]

accepted/solver:
  model_solution: true
  score: 100

partially_accepted/zeros.cpp:
  score: 20
partially_accepted/small_values.cpp:
  score: 29
partially_accepted/commonest_price.cpp:
  score: 37
partially_accepted/greedy_one_sport.cpp:
  score: 38
partially_accepted/trusting_elimination.cpp:
  score: 68

wrong_answer/negative_points.cpp:
  score: 0
  message: has a sign
wrong_answer/one_digit_too_many.cpp:
  score: 0
  message: the limit is 10m
