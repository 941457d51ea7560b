# The arguments are X Y Z N LOW HIGH ORDER SEED.
data:
  secret:
    data:
      11-medium: generate.cpp 37 11 5 100 1 200 shuffled 1
      12-one-below-max: generate.cpp 4021 9973 613 999 1 10000 shuffled 2
      13-max-all-ones: generate.cpp 1 1 1 1000 1 1 shuffled 3
      14-max-every-bound: generate.cpp 10000 10000 10000 1000 10000 10000 shuffled 4
      15-max-random: generate.cpp 7919 1234 5557 1000 1 10000 shuffled 5
      16-max-large-values: generate.cpp 9999 9997 9998 1000 9900 10000 shuffled 6
      17-max-many-ties: generate.cpp 3 1 2 1000 1 3 shuffled 7
      18-max-rising: generate.cpp 17 10000 301 1000 1 10000 rising 8
      19-max-falling: generate.cpp 10000 1 4999 1000 1 10000 falling 9
