problem_format_version: 2025-09
type: [scoring, submit-answer]
name:
  en: Sports Points
  ru: Спортивные баллы
uuid: a99fbaec-097a-48b9-974d-881d69942374
source:
  name: WC2013 (UOJ 59)
  url: https://uoj.ac/problem/59
limits:
  time_limit: 10
  memory: 1024
  output: 8
