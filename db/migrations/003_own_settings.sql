-- Earlier formats did not say. A result that is not known to be a sample's is kept from contestants.
ALTER TABLE test_results ADD COLUMN sample INTEGER NOT NULL DEFAULT 0;

-- Why a job whose state is 'failed' came to nothing.
ALTER TABLE jobs ADD COLUMN failure TEXT NOT NULL DEFAULT '';
