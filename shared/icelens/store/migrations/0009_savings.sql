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
