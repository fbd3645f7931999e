-- The first outage of a catalog that one of the cycle's jobs met. It explains the jobs that were never started.
ALTER TABLE cycles ADD COLUMN catalog_fault text;

-- Each catalog has had these in its own row of catalogs since 0005.
ALTER TABLE inventory
    DROP COLUMN last_synced,
    DROP COLUMN listed_at,
    DROP COLUMN founded_at,
    DROP COLUMN listing_gap,
    DROP COLUMN gap_since,
    DROP COLUMN doubted_listing_count;
