-- Times are in microseconds, sizes in bytes. Text that came from a program may hold any bytes.

CREATE TABLE submissions (
  id INTEGER PRIMARY KEY,
  submitted_at INTEGER NOT NULL,  -- Unix time
  problem TEXT NOT NULL,
  location TEXT NOT NULL,         -- the package's path if it was used in place, else empty
  user TEXT NOT NULL,
  language TEXT NOT NULL,
  entry TEXT NOT NULL,
  digest TEXT NOT NULL,           -- of the files, to recognise the same work again
  samples_only INTEGER NOT NULL,
  -- What the user set on the command line.
  time_limit INTEGER,
  memory_limit INTEGER,
  output_limit INTEGER,
  tolerance REAL,
  checker TEXT NOT NULL,
  -- The latest judging, and a copy of what lists are filtered and sorted by. Null until judged.
  judging INTEGER REFERENCES judgings,
  verdict TEXT,
  score REAL
);
CREATE INDEX submissions_by_problem ON submissions (problem);
CREATE INDEX submissions_by_user ON submissions (user);
CREATE INDEX submissions_by_verdict ON submissions (verdict);
CREATE INDEX submissions_by_problem_and_user ON submissions (problem, user);
CREATE INDEX submissions_by_problem_and_verdict ON submissions (problem, verdict);
CREATE INDEX submissions_by_digest ON submissions (digest);
CREATE INDEX submissions_by_score ON submissions (problem, location, samples_only, score DESC);

CREATE TABLE submission_files (
  submission INTEGER NOT NULL REFERENCES submissions,
  position INTEGER NOT NULL,
  name TEXT NOT NULL,
  bytes BLOB NOT NULL,
  PRIMARY KEY (submission, position)
);

CREATE TABLE judgings (
  id INTEGER PRIMARY KEY,
  submission INTEGER NOT NULL REFERENCES submissions,
  judged_at INTEGER NOT NULL,
  verdict TEXT NOT NULL,
  score REAL NOT NULL,
  max_score REAL,                 -- null if unbounded
  scored INTEGER NOT NULL,
  time INTEGER NOT NULL,
  memory INTEGER NOT NULL,
  time_limit INTEGER NOT NULL,
  memory_limit INTEGER NOT NULL,
  test_count INTEGER NOT NULL,
  fingerprint TEXT NOT NULL,
  toolchain TEXT NOT NULL,
  confined INTEGER NOT NULL,
  message TEXT NOT NULL,
  compile_log TEXT NOT NULL
);
CREATE INDEX judgings_by_submission ON judgings (submission);

CREATE TABLE test_results (
  judging INTEGER NOT NULL REFERENCES judgings,
  position INTEGER NOT NULL,
  name TEXT NOT NULL,
  verdict TEXT NOT NULL,
  score REAL NOT NULL,
  max_score REAL,
  time INTEGER NOT NULL,
  memory INTEGER NOT NULL,
  message TEXT NOT NULL,
  -- Excerpts, for a failed test.
  input TEXT NOT NULL,
  answer TEXT NOT NULL,
  output TEXT NOT NULL,
  errors TEXT NOT NULL,
  -- The first difference; the line is 0 if none is known.
  line INTEGER NOT NULL,
  token INTEGER NOT NULL,
  expected TEXT NOT NULL,
  actual TEXT NOT NULL,
  PRIMARY KEY (judging, position)
) WITHOUT ROWID;

CREATE TABLE group_results (
  judging INTEGER NOT NULL REFERENCES judgings,
  position INTEGER NOT NULL,
  name TEXT NOT NULL,
  verdict TEXT NOT NULL,
  score REAL NOT NULL,
  max_score REAL,
  skipped INTEGER NOT NULL,
  PRIMARY KEY (judging, position)
) WITHOUT ROWID;

CREATE TABLE diagnoses (
  judging INTEGER PRIMARY KEY REFERENCES judgings,
  line INTEGER NOT NULL,
  text TEXT NOT NULL,
  test TEXT NOT NULL,
  source_line TEXT NOT NULL
);

-- The points that each submission's latest judging earned on each test, to find the best quickly.
CREATE TABLE test_scores (
  submission INTEGER NOT NULL REFERENCES submissions,
  test TEXT NOT NULL,
  problem TEXT NOT NULL,
  location TEXT NOT NULL,
  user TEXT NOT NULL,
  score REAL NOT NULL,
  PRIMARY KEY (submission, test)
) WITHOUT ROWID;
CREATE INDEX test_scores_by_score ON test_scores (problem, location, test, score DESC, submission);
CREATE INDEX test_scores_by_user ON test_scores (problem, location, test, user, score DESC, submission);
