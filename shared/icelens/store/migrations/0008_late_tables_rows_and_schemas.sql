-- A table is late if a cycle did not collect it, through no fault of its own.
ALTER TABLE failures ADD COLUMN is_late boolean NOT NULL DEFAULT false;

-- An outage, or a cycle that ended first, has kept a table's metadata from being read. It counts until there is a report.
ALTER TABLE tables ADD COLUMN is_out_of_reach boolean NOT NULL DEFAULT false;
CREATE INDEX tables_out_of_reach ON tables (id) WHERE is_out_of_reach;

-- When to check again that an unchanged table's metadata file and manifest list can be read.
ALTER TABLE reports ADD COLUMN files_check_at timestamptz;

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

ALTER TABLE health_changes
    ADD COLUMN message text,
    ADD COLUMN is_lapse boolean NOT NULL DEFAULT false,  -- the issue rows_lost ended, and the rows had not come back
    ADD COLUMN schema_changes json NOT NULL DEFAULT '[]';
