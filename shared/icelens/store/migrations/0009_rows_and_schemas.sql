ALTER TABLE reports
    ADD COLUMN total_records bigint,
    ADD COLUMN format_version smallint,
    ADD COLUMN row_memory text,  -- the counts of rows that a loss is found from, and the losses that were loaded back
    ADD COLUMN loads text,  -- rows by the hour, only for a table that asks for its volume to be watched
    ADD COLUMN schema_hash bigint;  -- of the table's row in table_schemas
ALTER TABLE history ADD COLUMN total_records bigint;

CREATE OR REPLACE VIEW newest_history AS
    SELECT table_id, cycle_id, collected_at AS assessed_at, total_data_size_bytes, data_file_count::integer,
           small_file_count, delete_file_count, snapshot_count, health_status, issue_codes, last_cycle_id, first_at,
           total_records
    FROM reports WHERE first_at IS NOT NULL;

-- Each table's schema at its last collection, as JSON.
CREATE TABLE table_schemas (
    table_id bigint PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    document bytea NOT NULL
);

ALTER TABLE health_changes ADD COLUMN message text, ADD COLUMN schema_changes json NOT NULL DEFAULT '[]';
