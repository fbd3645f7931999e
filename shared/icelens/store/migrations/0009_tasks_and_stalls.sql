-- What a table needs from a person, as JSON, and its place in that list. All are null if it needs nothing.
ALTER TABLE reports
    ADD COLUMN tasks text,
    ADD COLUMN task_severity smallint,
    ADD COLUMN task_score double precision;
CREATE INDEX reports_by_tasks ON reports (task_severity DESC, task_score DESC, table_id) WHERE task_severity IS NOT NULL;

-- What tells whether a table that has never had a run is being passed over.
ALTER TABLE upkeep
    ADD COLUMN peer_key bigint,  -- a hash of its database, owner and engine
    ADD COLUMN served_at timestamptz,  -- its last run that came while work was due
    ADD COLUMN passed_over_since timestamptz;
