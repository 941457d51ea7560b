-- The package's own limit had not been derived yet, and no run came to the least that it could be.
ALTER TABLE judgings ADD COLUMN time_limit_is_provisional INTEGER NOT NULL DEFAULT 0;
