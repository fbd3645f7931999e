-- What lies in the buckets outside every watched table. A row comes from a walk of the buckets, or from a table that
-- left its folder. The second kind has no file_count, and stands until a listing shows what is there.
CREATE TABLE outside_folders (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    location text COLLATE "C" NOT NULL,
    folder_key text COLLATE "C" NOT NULL,
    seen_at timestamptz NOT NULL,  -- when the walk ended, or the table left
    size_bytes bigint NOT NULL,
    file_count bigint,
    last_written_at timestamptz,
    is_lower_bound boolean NOT NULL DEFAULT false,
    kind text NOT NULL DEFAULT 'unknown',
    metadata_location text,
    unwatched_table text,  -- one that a catalog has there now
    -- The watched table that last used the folder.
    database text COLLATE "C",
    table_name text COLLATE "C",
    owner text COLLATE "C",
    table_uuid text COLLATE "C"
);
CREATE INDEX outside_folders_by_folder ON outside_folders (folder_key);

-- The rows whose bytes are in no table's figures. A table that returns, or is renamed, takes its bytes back.
CREATE VIEW counted_outside_folders AS
    SELECT * FROM outside_folders o WHERE size_bytes > 0 AND NOT EXISTS (
        SELECT FROM tables t JOIN reports ON table_id = t.id
        WHERE t.folder_key = o.folder_key AND dropped_at IS NULL AND stored_bytes IS NOT NULL
          AND coalesce(t.table_uuid = o.table_uuid, true));

-- The tables that were dropped before this release have no bytes here, until a walk has listed their folders.
INSERT INTO outside_folders (location, folder_key, seen_at, size_bytes, database, table_name, owner, table_uuid)
SELECT folder_key, folder_key, dropped_at, 0, database, table_name, owner, tables.table_uuid
FROM tables JOIN reports ON table_id = id
WHERE dropped_at IS NOT NULL AND folder_key NOT LIKE '%--table-s3/%';

CREATE TABLE warehouse_walk (
    only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    queued_at timestamptz,  -- while a job is outstanding
    step bigint NOT NULL DEFAULT 0,  -- every save raises it, so that of two jobs at once only one saves
    buckets text[],  -- the setting with which the last weekly walk began
    due_at timestamptz,  -- of the next weekly walk
    started_at timestamptz,  -- of the last walk of either kind
    under_way bytea,
    summary bytea,
    error text
);
INSERT INTO warehouse_walk DEFAULT VALUES;

-- The keys of the folders, beyond its own, in which a table has manifests or manifest lists, as after a move.
ALTER TABLE storage ADD COLUMN manifest_folders text[] COLLATE "C";
CREATE INDEX storage_with_manifest_folders ON storage (table_id) WHERE manifest_folders <> '{}';

ALTER TABLE usage ADD COLUMN outside_bytes bigint;

-- A table gets a row for each owner that it has had, so that a run stays with the owner that it was recorded under.
CREATE INDEX maintained_tables_by_full_name ON maintained_tables (database, table_name);
ALTER TABLE maintained_tables DROP CONSTRAINT maintained_tables_database_table_name_key;

-- What each table's runs did in each month. It is kept for as long as the daily usage, to which it adds up.
CREATE TABLE table_usage (
    month date NOT NULL,  -- its first day
    maintained_id integer NOT NULL REFERENCES maintained_tables ON DELETE CASCADE,
    bytes_freed bigint NOT NULL,
    bytes_rewritten bigint NOT NULL,
    files_removed bigint NOT NULL,
    PRIMARY KEY (maintained_id, month)
);

-- The first day that table_usage covers. A store that has usage starts with the first day of which it has every run.
ALTER TABLE inventory ADD COLUMN table_usage_since date;
UPDATE inventory SET table_usage_since = greatest(
    (SELECT min(day) FROM usage WHERE series_id = (SELECT id FROM usage_series WHERE database = '' AND owner = '')),
    (least(now() - interval '35 days', (SELECT min(finished_at) FROM runs)) AT TIME ZONE 'UTC')::date + 1)
WHERE EXISTS (SELECT FROM usage);

-- What waits in usage_changes is in the runs too, and is added when the next cycle closes.
INSERT INTO table_usage
SELECT date_trunc('month', day::timestamp), maintained_id, least(sum(bytes_freed), 9223372036854775807),
       least(sum(bytes_rewritten), 9223372036854775807), sum(files_removed)
FROM (SELECT (finished_at AT TIME ZONE 'UTC')::date AS day, maintained_id,
             CASE WHEN action = 'expire_snapshots' THEN coalesce(size_bytes, 0) ELSE 0 END AS bytes_freed,
             CASE WHEN action <> 'expire_snapshots' THEN coalesce(size_bytes, 0) ELSE 0 END AS bytes_rewritten,
             coalesce(files_removed, 0) AS files_removed
      FROM runs
      UNION ALL
      SELECT day, maintained_id, -bytes_freed, -bytes_rewritten, -files_removed
      FROM usage_changes JOIN maintained_tables ON id = maintained_id) figures
WHERE day >= (SELECT table_usage_since FROM inventory)
GROUP BY 1, 2;

-- A table's last write, as its status gives it.
ALTER TABLE reports
    ADD COLUMN last_write_at timestamptz,
    ADD COLUMN is_last_write_exact boolean,
    ADD COLUMN last_writer text,
    ADD COLUMN has_primary_alias boolean NOT NULL DEFAULT false;  -- it is counted under its name in another catalog

-- The last write, kept so that it is still known once its snapshot has expired.
ALTER TABLE reports ADD COLUMN write_memory text;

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
