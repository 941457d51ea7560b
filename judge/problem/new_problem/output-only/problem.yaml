# The format is described at https://www.kattis.com/problem-package-format/spec/2025-09
problem_format_version: 2025-09
type: [scoring, submit-answer]  # contestants get the inputs, and send their outputs
limits:  # for the programs in submissions/, which make the outputs
  time_limit: 1  # seconds; leave it out to have it derived from the solutions
  memory: 256  # MiB
