# What `judge verify` expects of a solution, beyond what the name of its folder says.
partially_accepted/greedy.cpp:
  permitted: [AC]  # a valid output is accepted, whatever it earns
  score: [85, 86]
