-- A table is late if a cycle did not collect it, through no fault of its own.
ALTER TABLE failures ADD COLUMN is_late boolean NOT NULL DEFAULT false;

-- An outage, or a cycle that ended first, has kept a table's metadata from being read. It counts until there is a report.
ALTER TABLE tables ADD COLUMN is_out_of_reach boolean NOT NULL DEFAULT false;
CREATE INDEX tables_out_of_reach ON tables (id) WHERE is_out_of_reach;

-- When to check again that an unchanged table's metadata file and manifest list can be read.
ALTER TABLE reports ADD COLUMN files_check_at timestamptz;
