-- Earlier formats did not say. A result that is not known to be a sample's is kept from contestants.
ALTER TABLE test_results ADD COLUMN sample INTEGER NOT NULL DEFAULT 0;

-- Why a job whose state is 'failed' came to nothing.
ALTER TABLE jobs ADD COLUMN failure TEXT NOT NULL DEFAULT '';

-- More of what the user set.
ALTER TABLE submissions ADD COLUMN input_file TEXT NOT NULL DEFAULT '';
ALTER TABLE submissions ADD COLUMN output_file TEXT NOT NULL DEFAULT '';
ALTER TABLE submissions ADD COLUMN interactor TEXT NOT NULL DEFAULT '';
ALTER TABLE submissions ADD COLUMN only_test TEXT NOT NULL DEFAULT '';
ALTER TABLE submissions ADD COLUMN defines TEXT NOT NULL DEFAULT '';  -- one a line

-- The user's own headers that the submission's files include, directly or not.
CREATE TABLE submission_headers (
  submission INTEGER NOT NULL REFERENCES submissions,
  position INTEGER NOT NULL,
  name TEXT NOT NULL,
  bytes BLOB NOT NULL,
  PRIMARY KEY (submission, position)
);
CREATE TABLE submission_includes (
  submission INTEGER NOT NULL REFERENCES submissions,
  includer TEXT NOT NULL,
  spelling TEXT NOT NULL,         -- with its quotes or angle brackets
  header TEXT NOT NULL,
  PRIMARY KEY (submission, includer, spelling)
) WITHOUT ROWID;

-- The transcript of a failed interactive test.
CREATE TABLE turns (
  judging INTEGER NOT NULL REFERENCES judgings,
  test INTEGER NOT NULL,          -- its position
  position INTEGER NOT NULL,
  from_judge INTEGER NOT NULL,
  text TEXT NOT NULL,
  skipped INTEGER NOT NULL,
  PRIMARY KEY (judging, test, position)
) WITHOUT ROWID;

-- Earlier formats found only faults, each with its line.
ALTER TABLE diagnoses ADD COLUMN kind TEXT NOT NULL DEFAULT 'none';
UPDATE diagnoses SET kind = 'fault' WHERE line > 0;
ALTER TABLE diagnoses ADD COLUMN growth REAL;
ALTER TABLE diagnoses ADD COLUMN case_number INTEGER NOT NULL DEFAULT 0;
ALTER TABLE diagnoses ADD COLUMN input TEXT NOT NULL DEFAULT '';
