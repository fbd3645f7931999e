-- A table's last write, as its status gives it.
ALTER TABLE reports
    ADD COLUMN last_write_at timestamptz,
    ADD COLUMN is_last_write_exact boolean,
    ADD COLUMN last_writer text,
    ADD COLUMN has_primary_alias boolean NOT NULL DEFAULT false;  -- it is counted under its name in another catalog
