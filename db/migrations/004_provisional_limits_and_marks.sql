-- The package's own limit had not been derived yet, and no run came to the least that it could be.
ALTER TABLE judgings ADD COLUMN time_limit_is_provisional INTEGER NOT NULL DEFAULT 0;

-- How many tokens come before the differing one, in the excerpts of the answer and the output.
ALTER TABLE test_results ADD COLUMN expected_at INTEGER;
ALTER TABLE test_results ADD COLUMN actual_at INTEGER;
