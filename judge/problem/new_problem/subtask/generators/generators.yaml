# Tests that are made on demand, in BAPCtools' format. They join the hand-made ones in data/.
solution: /submissions/accepted/main.cpp  # computes their answers
data:
  secret:
    data:
      1-small:
        data:
          random:
            generate: random.cpp {seed} 1000
            count: 3
      2-large:
        data:
          random:
            generate: random.cpp {seed} 1000000000
            count: 3
