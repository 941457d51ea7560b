-- A contest has a database of its own, in its folder. Its times are Unix times in milliseconds.
ALTER TABLE submissions ADD COLUMN millisecond INTEGER NOT NULL DEFAULT 0;  -- within submitted_at

-- The result of such a job goes to `previews`, and leaves the submission's verdict alone.
ALTER TABLE jobs ADD COLUMN is_preview INTEGER NOT NULL DEFAULT 0;
CREATE TABLE previews (
  submission INTEGER PRIMARY KEY REFERENCES submissions,
  judging INTEGER NOT NULL REFERENCES judgings
);

CREATE TABLE passwords (
  username TEXT PRIMARY KEY,
  hash TEXT NOT NULL,             -- Argon2id, with its salt and costs
  file_stamp TEXT NOT NULL        -- of the accounts' file when it last agreed with this
) WITHOUT ROWID;

CREATE TABLE sessions (
  digest TEXT PRIMARY KEY,        -- of the cookie
  username TEXT NOT NULL REFERENCES passwords ON DELETE CASCADE,
  started INTEGER NOT NULL
) WITHOUT ROWID;

CREATE TABLE clarifications (
  id INTEGER PRIMARY KEY,
  time INTEGER NOT NULL,
  from_team TEXT NOT NULL,        -- empty for the jury
  to_team TEXT NOT NULL,          -- empty for the jury, or for all
  reply_to INTEGER NOT NULL,      -- 0 if it is no reply
  problem TEXT NOT NULL,
  text TEXT NOT NULL
);
