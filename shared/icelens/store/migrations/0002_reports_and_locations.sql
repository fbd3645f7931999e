-- A table's latest result is a report. The view serves the previous release while a deploy is under way.
ALTER TABLE snapshots RENAME TO reports;
CREATE VIEW snapshots AS SELECT * FROM reports;

-- A table is located once it has been read, or has failed in a way that still shows where it lies.
ALTER TABLE tables ADD COLUMN table_uuid text COLLATE "C", ADD COLUMN is_located boolean NOT NULL DEFAULT false;
-- The listing that first had it. A table that was listed beside one with its UUID is a twin, and not its new name.
ALTER TABLE tables ADD COLUMN added_at timestamptz NOT NULL DEFAULT 'epoch';
UPDATE tables SET table_uuid = lower(left(reports.table_uuid, 100)) FROM reports WHERE table_id = id;
CREATE INDEX tables_by_uuid ON tables (table_uuid);
CREATE INDEX tables_not_located ON tables (database, table_name) WHERE NOT is_located AND dropped_at IS NULL;

-- The folders that a table's properties name, besides its location, and those that it has used.
CREATE TABLE write_locations (
    table_id bigint NOT NULL REFERENCES tables ON DELETE CASCADE,
    folder_key text COLLATE "C" NOT NULL,
    left_at timestamptz,  -- when the table stopped naming it, which moves no file
    PRIMARY KEY (table_id, folder_key)
);
CREATE INDEX write_locations_by_folder ON write_locations (folder_key);

-- Tables that are not watched, though an orphan removal could delete their files. Null is an unknown location.
CREATE TABLE other_tables (
    database text COLLATE "C" NOT NULL,
    table_name text COLLATE "C" NOT NULL,
    folder_key text COLLATE "C",
    is_iceberg boolean NOT NULL,
    dropped_at timestamptz
);
CREATE INDEX other_tables_by_folder ON other_tables (folder_key);

CREATE VIEW locations AS
    SELECT database, table_name, folder_key, table_uuid, false AS is_write_path, true AS is_iceberg,
           dropped_at AS left_at
    FROM tables WHERE folder_key IS NOT NULL
    UNION ALL
    SELECT database, table_name, w.folder_key, table_uuid, true, true, least(dropped_at, left_at)
    FROM write_locations w JOIN tables ON id = table_id
    UNION ALL
    SELECT database, table_name, folder_key, NULL, false, is_iceberg, dropped_at
    FROM other_tables WHERE folder_key IS NOT NULL;

-- Why the newest listing may lack some tables. Null if it is complete.
ALTER TABLE inventory ADD COLUMN listing_gap text, ADD COLUMN listed_at timestamptz;

-- A result that later cycles only repeat is stored once. It stands for the cycle that made it, at first_at, and for
-- each cycle after that up to last_cycle_id, at the cycle's start. assessed_at is the last of those times.
ALTER TABLE history ADD COLUMN last_cycle_id bigint, ADD COLUMN first_at timestamptz;

-- The newest such result stays in the report, so that repeating it is one small update. It joins history when it ends.
ALTER TABLE reports
    ADD COLUMN basis bigint,  -- a hash of the pointer, the settings and the rules that the report follows from
    ADD COLUMN holds_until timestamptz,  -- from when the clock alone may change it; null is never
    ADD COLUMN judged_at timestamptz,
    ADD COLUMN current_snapshot_ms bigint,
    ADD COLUMN oldest_snapshot_ms bigint,
    ADD COLUMN small_file_count integer,
    ADD COLUMN delete_file_count integer,
    ADD COLUMN first_at timestamptz,  -- null if the report's row is in history already
    ADD COLUMN cycle_id bigint,
    ADD COLUMN last_cycle_id bigint;

CREATE VIEW newest_history AS
    SELECT table_id, cycle_id, collected_at AS assessed_at, total_data_size_bytes, data_file_count::integer,
           small_file_count, delete_file_count, snapshot_count, health_status, issue_codes, last_cycle_id, first_at
    FROM reports WHERE first_at IS NOT NULL;

-- Checking these cost more than the rest of an unchanged table's job. A cycle is closed long before either is pruned.
ALTER TABLE pending_jobs DROP CONSTRAINT pending_jobs_cycle_id_fkey, DROP CONSTRAINT pending_jobs_table_id_fkey;
CREATE INDEX tables_by_drop ON tables (dropped_at) WHERE dropped_at IS NOT NULL;

ALTER TABLE cycles ADD COLUMN abandoned_count integer NOT NULL DEFAULT 0;
ALTER TABLE facts ADD COLUMN etag text;
ALTER TABLE inventory ADD COLUMN doubted_listing_count integer NOT NULL DEFAULT 0, ADD COLUMN pruned_before timestamptz;

-- When each database last had its turn in a listing.
CREATE TABLE listed_databases (database text COLLATE "C" PRIMARY KEY, listed_at timestamptz NOT NULL);

-- What the storage jobs have found. Like facts and digests it is a cache: emptying it only makes the jobs run again.
CREATE TABLE storage (
    table_id bigint PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    queued_at timestamptz,  -- while a job is outstanding
    account_after timestamptz,
    log_position integer NOT NULL DEFAULT 0,
    pointer_version text,
    accounted_at timestamptz,
    error text,
    audit_due_at timestamptz,
    audited_at timestamptz,
    audit_error text,
    has_missing_files boolean NOT NULL DEFAULT false,
    reachability bytea,
    audit bytea,
    audit_under_way bytea
);

CREATE TABLE storage_log (
    table_id bigint NOT NULL REFERENCES storage ON DELETE CASCADE,
    position integer NOT NULL,
    part bytea NOT NULL,
    PRIMARY KEY (table_id, position)
);
ALTER TABLE storage_log ALTER part SET STORAGE EXTERNAL;  -- already compressed

ALTER TABLE reports ADD COLUMN stored_bytes bigint, ADD COLUMN reclaimable_bytes bigint;

-- What Glue or S3 Tables last said of its own maintenance of a table.
CREATE TABLE managed (
    table_id bigint PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    checked_at timestamptz NOT NULL,
    document text NOT NULL
);

-- The work queue: a row for each listed table whose report recommends an action.
CREATE TABLE work (
    table_id bigint PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    database text COLLATE "C" NOT NULL,
    table_name text COLLATE "C" NOT NULL,
    owner text COLLATE "C",
    engine text NOT NULL,
    health_status text NOT NULL,
    actions text[] NOT NULL,
    cures text[] NOT NULL,
    severity smallint NOT NULL,
    score double precision NOT NULL,
    gain_points double precision NOT NULL,
    files_removed bigint NOT NULL,
    delete_files_removed bigint NOT NULL,
    manifests_removed bigint NOT NULL,
    bytes_freed bigint,
    bytes_rewritten bigint NOT NULL
);
CREATE INDEX work_by_priority ON work (severity DESC, score DESC, table_id);
CREATE INDEX work_by_database ON work (database);
CREATE INDEX work_by_owner ON work (owner);
CREATE INDEX work_by_files ON work (files_removed DESC, table_id);
CREATE INDEX work_by_delete_files ON work (delete_files_removed DESC, table_id);
CREATE INDEX work_by_manifests ON work (manifests_removed DESC, table_id);
CREATE INDEX work_by_bytes ON work (bytes_freed DESC NULLS LAST, table_id);

ALTER TABLE reports ADD COLUMN owner text COLLATE "C", ADD COLUMN last_data_commit_ms bigint, ADD COLUMN rhythm text;

-- The tables of the first complete listing, and those before it, are the fleet as it was found. They are no news.
ALTER TABLE inventory ADD COLUMN founded_at timestamptz;
UPDATE inventory SET founded_at = last_synced;
ALTER TABLE tables ADD COLUMN is_failing boolean NOT NULL DEFAULT false;
UPDATE tables SET is_failing = true
WHERE last_error_at > coalesce((SELECT collected_at FROM reports WHERE table_id = id), '-infinity');

-- A change is published as an event of its own, and summarized in a message for people. A table that has never been
-- collected has no label.
ALTER TABLE health_changes
    ADD COLUMN kind text NOT NULL DEFAULT 'health',
    ADD COLUMN owner text COLLATE "C",
    ADD COLUMN error text,
    ADD COLUMN summarized boolean NOT NULL DEFAULT true,
    ALTER COLUMN health_status DROP NOT NULL,
    ALTER COLUMN previous_health_status DROP NOT NULL;
ALTER TABLE health_changes ALTER COLUMN summarized SET DEFAULT false;
CREATE INDEX health_changes_to_summarize ON health_changes (due_at) WHERE NOT summarized;

-- When a collection last found another table under the name.
ALTER TABLE tables ADD COLUMN recreated_at timestamptz;
