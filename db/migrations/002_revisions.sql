ALTER TABLE submissions ADD COLUMN ignore_case INTEGER NOT NULL DEFAULT 0;
CREATE INDEX submissions_by_location ON submissions (location) WHERE location != '';
DROP INDEX submissions_by_score;
CREATE INDEX submissions_by_score ON submissions (problem, location, user, samples_only, score DESC);

-- What the checker said for the jury alone.
ALTER TABLE test_results ADD COLUMN judge_message TEXT NOT NULL DEFAULT '';

-- Of the test's files. It is empty where it is not known, and then fits any test of that name.
ALTER TABLE test_scores ADD COLUMN digest TEXT NOT NULL DEFAULT '';

-- Format 1 did not say, but a problem is output-only if it was ever given output files.
ALTER TABLE judgings ADD COLUMN output_only INTEGER NOT NULL DEFAULT 0;
UPDATE judgings SET output_only = 1 WHERE submission IN (
  SELECT id FROM submissions WHERE (problem, location) IN (
    SELECT problem, location FROM submissions WHERE language = 'outputs' UNION VALUES ('sports', '')));
