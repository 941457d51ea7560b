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
-- Nor did it say whom a checker's message was for. That of the bundled problem gives nothing away.
UPDATE test_results SET judge_message = message
WHERE line = 0 AND verdict IN ('AC', 'PA', 'WA') AND message NOT LIKE '% was not submitted' AND judging IN (
  SELECT j.id FROM judgings j JOIN submissions s ON s.id = j.submission
  WHERE output_only AND (problem, location) != ('sports', ''));

-- Judging that is under way or still to do. A job goes when its result is stored.
CREATE TABLE jobs (
  submission INTEGER PRIMARY KEY REFERENCES submissions,
  state TEXT NOT NULL,            -- 'own' if only the process that made it runs it, 'queued' or 'cancelled'
  priority INTEGER NOT NULL,      -- the higher goes first
  all_tests INTEGER NOT NULL,
  problem_digest TEXT NOT NULL,
  attempt INTEGER NOT NULL
);
