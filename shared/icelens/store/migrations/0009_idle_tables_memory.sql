-- The last write, kept so that it is still known once its snapshot has expired.
ALTER TABLE reports ADD COLUMN write_memory text;
