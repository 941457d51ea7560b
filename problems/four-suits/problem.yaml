problem_format_version: 2025-09
name:
  en: Four Suits
  ru: Четыре масти
uuid: 24870877-c055-400c-95b2-6d5c6b4f42ea
source:
  name: Codeforces 1861F
  url: https://codeforces.com/problemset/problem/1861/F
limits:
  time_limit: 6
  memory: 1024
