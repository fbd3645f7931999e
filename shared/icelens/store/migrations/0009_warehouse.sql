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
