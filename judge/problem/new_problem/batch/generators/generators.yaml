# Tests that are made on demand, in BAPCtools' format. They join the hand-made ones in data/.
solution: /submissions/accepted/main.cpp  # computes their answers
data:
  secret:
    data:
      random:
        generate: random.cpp {seed}
        count: 3
