-- The parts of stored_bytes, and more figures for the lists. The next cycle fills them.
ALTER TABLE reports
    ADD COLUMN live_bytes bigint,
    ADD COLUMN history_bytes bigint,
    ADD COLUMN pinned_bytes bigint,
    ADD COLUMN metadata_bytes bigint,
    ADD COLUMN orphan_bytes bigint,
    ADD COLUMN manifest_count integer,
    ADD COLUMN compactable_small_file_pct double precision;

-- For each action that is due, what its plan expects.
ALTER TABLE work ADD COLUMN predictions json NOT NULL DEFAULT '{}';

-- Whether maintenance keeps up with a table. It outlasts the table's row in the queue, and its runs.
CREATE TABLE upkeep (
    table_id bigint PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    due_since timestamptz,
    last_run_at timestamptz,
    last_compaction_at timestamptz,
    patience interval NOT NULL DEFAULT '3 days',
    is_stalled boolean NOT NULL DEFAULT false
);
CREATE INDEX upkeep_stalled ON upkeep (table_id) WHERE is_stalled;
INSERT INTO upkeep (table_id, due_since) SELECT table_id, judged_at FROM work JOIN reports USING (table_id);

-- Runs are kept for longer than a dropped table is, and are too many to repeat its name.
CREATE TABLE maintained_tables (
    id integer GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    database text COLLATE "C" NOT NULL,
    table_name text COLLATE "C" NOT NULL,
    owner text COLLATE "C",
    last_run_at timestamptz,
    UNIQUE (database, table_name)
);
CREATE INDEX maintained_tables_by_owner ON maintained_tables (owner);
CREATE INDEX maintained_tables_by_name ON maintained_tables (table_name);

CREATE TYPE run_action AS ENUM (
    'expire_snapshots', 'rewrite_data_files', 'rewrite_position_delete_files', 'rewrite_manifests');

-- The columns are in the order that needs no padding. An expiry's bytes are those freed; the others' are rewritten.
CREATE TABLE runs (
    finished_at timestamptz NOT NULL,
    size_bytes bigint,
    predicted_bytes bigint,
    maintained_id integer NOT NULL REFERENCES maintained_tables,
    action run_action NOT NULL,
    files_removed integer,
    files_added integer,
    predicted_removed integer,
    predicted_added integer
);
CREATE INDEX runs_by_time ON runs (finished_at);
CREATE INDEX runs_by_table ON runs (maintained_id);

-- A series for the fleet, each database, each owner and each pair, so that a request reads one. Empty text is "all".
CREATE TABLE usage_series (
    id integer GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    database text COLLATE "C" NOT NULL,
    owner text COLLATE "C" NOT NULL,
    UNIQUE (database, owner)
);

CREATE TABLE usage (
    day date NOT NULL,
    series_id integer NOT NULL REFERENCES usage_series,
    live_bytes bigint,
    stored_bytes bigint,
    bytes_freed bigint NOT NULL DEFAULT 0,
    bytes_rewritten bigint NOT NULL DEFAULT 0,
    files_removed bigint NOT NULL DEFAULT 0,
    PRIMARY KEY (series_id, day)
);

-- What runs have done since a cycle last closed. Workers only add rows here, so they never wait for one another.
CREATE TABLE usage_changes (
    day date NOT NULL,
    maintained_id integer NOT NULL,
    bytes_freed bigint NOT NULL,
    bytes_rewritten bigint NOT NULL,
    files_removed bigint NOT NULL
);

ALTER TABLE inventory ADD COLUMN usage_pruned_on date;
