# What `judge verify` expects of a solution, beyond what the name of its folder says.
partially_accepted/overflow.cpp:
  permitted: [AC, WA]
  score: 30
