problem_format_version: 2025-09
name:
  en: Spartakiad
  ru: Спартакиада
uuid: 56041488-7a63-4aa1-a7f1-9ba99acbfdc5
source: SPOJ in Gyumri
limits:
  time_limit: 1
  memory: 256
