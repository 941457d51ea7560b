# Tests that are made on demand, in BAPCtools' format. They join the hand-made ones in data/.
# The interactor needs no answers, so no solution is named.
data:
  secret:
    data:
      random:
        generate: random.cpp {seed}
        count: 3
