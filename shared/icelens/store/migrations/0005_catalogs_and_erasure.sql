-- Each watched catalog, and how its listings have gone. The main one's key is empty. The columns of inventory that
-- this replaces stay for the previous release, which runs beside it during a deploy.
CREATE TABLE catalogs (
    key text COLLATE "C" PRIMARY KEY,
    name text NOT NULL,
    listed_at timestamptz,
    last_synced timestamptz,
    founded_at timestamptz,
    listing_gap text,
    gap_since timestamptz,
    doubted_listing_count integer NOT NULL DEFAULT 0
);
INSERT INTO catalogs
SELECT '', regexp_replace(coalesce(catalog, ''), ' \([^(]*$', ''), listed_at, last_synced, founded_at, listing_gap,
       gap_since, doubted_listing_count
FROM inventory;

ALTER TABLE tables
    ADD COLUMN catalog_key text COLLATE "C" NOT NULL DEFAULT '',
    ADD COLUMN metadata_location text;  -- of the latest report. It is kept only where there are several catalogs
ALTER TABLE other_tables ADD COLUMN catalog_key text COLLATE "C" NOT NULL DEFAULT '';
ALTER TABLE listed_databases ADD COLUMN catalog_key text COLLATE "C" NOT NULL DEFAULT '';

-- A cycle takes in each catalog's tables as its listing ends, and stays open for the others.
ALTER TABLE cycles ADD COLUMN unlisted_keys text[] NOT NULL DEFAULT '{}';

-- Two tables of different catalogs with one UUID. They are twins unless is_one_table.
CREATE TABLE pairs (
    first_id bigint NOT NULL REFERENCES tables ON DELETE CASCADE,
    second_id bigint NOT NULL REFERENCES tables ON DELETE CASCADE,
    common_location text,  -- where both pointed when they were last compared. Null if they differed
    move_together boolean NOT NULL,  -- they have been seen to
    is_one_table boolean NOT NULL,
    compared_locations text[] NOT NULL,  -- the reports' pointers at that time
    compared_at timestamptz NOT NULL,
    PRIMARY KEY (first_id, second_id)
);
CREATE INDEX pairs_by_second ON pairs (second_id);

CREATE VIEW views AS
    SELECT own.id AS table_id, other.catalog_key, other.namespace, other.table_name,
           other.dropped_at IS NULL AS is_listed
    FROM (SELECT first_id, second_id FROM pairs WHERE is_one_table
          UNION ALL
          SELECT second_id, first_id FROM pairs WHERE is_one_table) pair
    JOIN tables own ON own.id = first_id JOIN tables other ON other.id = second_id
    WHERE own.table_uuid = other.table_uuid;

ALTER TABLE reports
    ADD COLUMN deletions text,  -- when rows were deleted, as far as expiry would erase it
    ADD COLUMN erased_before timestamptz;
