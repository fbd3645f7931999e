ALTER TABLE reports
    ADD COLUMN location_check text,  -- the last look for other formats' logs and for a newer metadata file
    ADD COLUMN awaits_enrolment boolean NOT NULL DEFAULT false,  -- only that keeps an expiry out of the queue
    ADD COLUMN has_unenrolled_deadline boolean NOT NULL DEFAULT false;  -- an erasure deadline that nothing will meet
CREATE INDEX reports_not_enrolled ON reports (table_id) WHERE awaits_enrolment OR has_unenrolled_deadline;

-- Whether the last failure showed the table to be denied, gone or invalid. It is false after an outage.
ALTER TABLE tables ADD COLUMN is_unreadable boolean NOT NULL DEFAULT false;

-- These answers do not say whether Glue denied the question, so it is asked again.
DELETE FROM managed WHERE document::json ->> 'service' = 'glue' AND document::json ->> 'error' IS NOT NULL
    AND json_array_length(document::json -> 'actions') = 0;
