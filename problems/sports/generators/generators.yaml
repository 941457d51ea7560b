# The arguments are KIND SEED N M FALSE, and A3 to A10. The answers are in data/.
data:
  secret:
    data:
      sports1: generate.cpp tiny 1 3 40 20 12 10 8 6 4 2 1 0
      sports2: generate.cpp coprime 2 1 80 0 75 65 50 35 20 10 2 0
      sports3: generate.cpp votes 3 1 480 48 190 130 90 60 35 15 5 0
      sports4: generate.cpp one-prime 4 100 130 0 127 110 90 70 50 30 10 0
      sports5: generate.cpp prime-powers 5 40 240 0 236 220 190 150 100 50 15 0
      sports6: generate.cpp composite 6 30 300 0 296 270 230 180 120 60 20 0
      sports7: generate.cpp tangled-votes 7 1 600 60 170 120 90 60 30 12 4 0
      sports8: generate.cpp blocks 8 240 600 60 520 400 250 160 90 40 15 0
      sports9: generate.cpp composite 9 60 500 50 445 350 200 120 70 30 10 0
      sports10: generate.cpp one-prime 10 90 200 18 178 140 92 88 60 30 10 0
