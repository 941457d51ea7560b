# The format is described at https://www.kattis.com/problem-package-format/spec/2025-09
problem_format_version: 2025-09
type: interactive  # the interactor is in output_validator/
limits:
  time_limit: 1  # seconds; leave it out to have it derived from the solutions
  memory: 256  # MiB
