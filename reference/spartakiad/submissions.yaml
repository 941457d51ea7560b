accepted/main.cpp:
  model_solution: true
