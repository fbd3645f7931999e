-- A table is late if a cycle did not collect it, through no fault of its own.
ALTER TABLE failures ADD COLUMN is_late boolean NOT NULL DEFAULT false;
ALTER TABLE tables ADD COLUMN was_late_to_locate boolean NOT NULL DEFAULT false;  -- it was late while not located

-- When to check again that an unchanged table's metadata file and manifest list can be read.
ALTER TABLE reports ADD COLUMN files_check_at timestamptz;
