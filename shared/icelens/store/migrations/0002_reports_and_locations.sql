-- A table's latest result is a report. The view serves the previous release while a deploy is under way.
ALTER TABLE snapshots RENAME TO reports;
CREATE VIEW snapshots AS SELECT * FROM reports;

-- A table is located once it has been read, or has failed in a way that still shows where it lies.
ALTER TABLE tables ADD COLUMN table_uuid text COLLATE "C", ADD COLUMN is_located boolean NOT NULL DEFAULT false;
UPDATE tables SET table_uuid = lower(left(reports.table_uuid, 100)) FROM reports WHERE table_id = id;
CREATE INDEX tables_by_uuid ON tables (table_uuid);
CREATE INDEX tables_not_located ON tables (database, table_name) WHERE NOT is_located AND dropped_at IS NULL;

-- The folders that a table's properties name, besides its location.
CREATE TABLE write_locations (
    table_id bigint NOT NULL REFERENCES tables ON DELETE CASCADE,
    folder_key text COLLATE "C" NOT NULL,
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
           dropped_at IS NOT NULL AS has_left
    FROM tables WHERE folder_key IS NOT NULL
    UNION ALL
    SELECT database, table_name, w.folder_key, table_uuid, true, true, dropped_at IS NOT NULL
    FROM write_locations w JOIN tables ON id = table_id
    UNION ALL
    SELECT database, table_name, folder_key, NULL, false, is_iceberg, dropped_at IS NOT NULL
    FROM other_tables WHERE folder_key IS NOT NULL;

-- Why the newest listing may lack some tables. Null if it is complete.
ALTER TABLE inventory ADD COLUMN listing_gap text, ADD COLUMN listed_at timestamptz;
