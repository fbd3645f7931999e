SELECT pg_catalog.set_config('search_path', '', false);
CREATE TYPE public.run_action AS ENUM (
    'expire_snapshots',
    'rewrite_data_files',
    'rewrite_position_delete_files',
    'rewrite_manifests'
);
CREATE TABLE public.cycles (
    id bigint NOT NULL,
    scheduled_at timestamp with time zone NOT NULL,
    started_at timestamp with time zone NOT NULL,
    finished_at timestamp with time zone,
    enqueued boolean DEFAULT false NOT NULL,
    discovery_source text NOT NULL,
    discovered_count integer NOT NULL,
    collected_count integer DEFAULT 0 NOT NULL,
    failed_count integer DEFAULT 0 NOT NULL,
    listing_failure_count integer NOT NULL,
    abandoned_count integer DEFAULT 0 NOT NULL,
    CONSTRAINT cycles_check CHECK (((collected_count + failed_count) <= discovered_count))
);
ALTER TABLE public.cycles ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.cycles_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.digests (
    table_id bigint NOT NULL,
    manifest_key bytea NOT NULL,
    digest bytea NOT NULL
);
ALTER TABLE ONLY public.digests ALTER COLUMN digest SET STORAGE EXTERNAL;
CREATE TABLE public.facts (
    table_id bigint NOT NULL,
    facts_version integer NOT NULL,
    pointer_version text NOT NULL,
    document text NOT NULL,
    etag text
);
CREATE TABLE public.failures (
    cycle_id bigint NOT NULL,
    database text COLLATE pg_catalog."C",
    table_name text COLLATE pg_catalog."C",
    error text NOT NULL,
    failed_at timestamp with time zone NOT NULL
);
CREATE TABLE public.health_changes (
    "position" bigint NOT NULL,
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    table_id bigint NOT NULL,
    changed_at timestamp with time zone NOT NULL,
    previous_health_status text,
    health_status text,
    previous_issue_codes text[] NOT NULL,
    issue_codes text[] NOT NULL,
    issues json NOT NULL,
    due_at timestamp with time zone,
    published boolean DEFAULT false NOT NULL,
    kind text DEFAULT 'health'::text NOT NULL,
    owner text COLLATE pg_catalog."C",
    error text,
    summarized boolean DEFAULT false NOT NULL,
    summary_claimed_at timestamp with time zone,
    unanswered_count smallint DEFAULT 0 NOT NULL
);
ALTER TABLE public.health_changes ALTER COLUMN "position" ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.health_changes_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.history (
    table_id bigint NOT NULL,
    cycle_id bigint,
    assessed_at timestamp with time zone NOT NULL,
    total_data_size_bytes bigint NOT NULL,
    data_file_count integer NOT NULL,
    small_file_count integer NOT NULL,
    delete_file_count integer NOT NULL,
    snapshot_count integer NOT NULL,
    health_status text NOT NULL,
    issue_codes text[] NOT NULL,
    last_cycle_id bigint,
    first_at timestamp with time zone
);
CREATE TABLE public.inventory (
    only_row boolean DEFAULT true NOT NULL,
    catalog text,
    last_synced timestamp with time zone,
    listing_gap text,
    listed_at timestamp with time zone,
    doubted_listing_count integer DEFAULT 0 NOT NULL,
    pruned_before timestamp with time zone,
    founded_at timestamp with time zone,
    gap_since timestamp with time zone,
    usage_pruned_on date,
    CONSTRAINT inventory_only_row_check CHECK (only_row)
);
CREATE TABLE public.listed_databases (
    database text NOT NULL COLLATE pg_catalog."C",
    listed_at timestamp with time zone NOT NULL
);
CREATE TABLE public.other_tables (
    database text NOT NULL COLLATE pg_catalog."C",
    table_name text NOT NULL COLLATE pg_catalog."C",
    folder_key text COLLATE pg_catalog."C",
    is_iceberg boolean NOT NULL,
    dropped_at timestamp with time zone
);
CREATE TABLE public.tables (
    id bigint NOT NULL,
    database text NOT NULL COLLATE pg_catalog."C",
    table_name text NOT NULL COLLATE pg_catalog."C",
    namespace text[] NOT NULL,
    folder_key text COLLATE pg_catalog."C",
    dropped_at timestamp with time zone,
    last_error text,
    last_error_at timestamp with time zone,
    table_uuid text COLLATE pg_catalog."C",
    is_located boolean DEFAULT false NOT NULL,
    added_at timestamp with time zone DEFAULT '1970-01-01 00:00:00+00'::timestamp with time zone NOT NULL,
    is_failing boolean DEFAULT false NOT NULL,
    recreated_at timestamp with time zone,
    is_unread_importer boolean DEFAULT false NOT NULL,
    was_tried boolean DEFAULT true NOT NULL
);
CREATE TABLE public.write_locations (
    table_id bigint NOT NULL,
    folder_key text NOT NULL COLLATE pg_catalog."C",
    left_at timestamp with time zone
);
CREATE VIEW public.locations AS
 SELECT tables.database,
    tables.table_name,
    tables.folder_key,
    tables.table_uuid,
    false AS is_write_path,
    true AS is_iceberg,
    tables.dropped_at AS left_at
   FROM public.tables
  WHERE (tables.folder_key IS NOT NULL)
UNION ALL
 SELECT tables.database,
    tables.table_name,
    w.folder_key,
    tables.table_uuid,
    true AS is_write_path,
    true AS is_iceberg,
    LEAST(tables.dropped_at, w.left_at) AS left_at
   FROM (public.write_locations w
     JOIN public.tables ON ((tables.id = w.table_id)))
UNION ALL
 SELECT other_tables.database,
    other_tables.table_name,
    other_tables.folder_key,
    NULL::text AS table_uuid,
    false AS is_write_path,
    other_tables.is_iceberg,
    other_tables.dropped_at AS left_at
   FROM public.other_tables
  WHERE (other_tables.folder_key IS NOT NULL);
CREATE TABLE public.maintained_tables (
    id integer NOT NULL,
    database text NOT NULL COLLATE pg_catalog."C",
    table_name text NOT NULL COLLATE pg_catalog."C",
    owner text COLLATE pg_catalog."C"
);
ALTER TABLE public.maintained_tables ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.maintained_tables_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.managed (
    table_id bigint NOT NULL,
    checked_at timestamp with time zone NOT NULL,
    document text NOT NULL
);
CREATE TABLE public.migrations (
    name text NOT NULL,
    applied_at timestamp with time zone DEFAULT now()
);
CREATE TABLE public.reports (
    table_id bigint NOT NULL,
    collected_at timestamp with time zone NOT NULL,
    table_uuid text,
    is_first boolean NOT NULL,
    health_status text NOT NULL,
    issue_codes text[] NOT NULL,
    overlapping_tables text[] NOT NULL,
    enrolled boolean,
    total_data_size_bytes bigint NOT NULL,
    data_file_count bigint NOT NULL,
    avg_file_size_bytes bigint,
    small_file_pct double precision,
    snapshot_count integer NOT NULL,
    status json NOT NULL,
    health json NOT NULL,
    basis bigint,
    holds_until timestamp with time zone,
    judged_at timestamp with time zone,
    current_snapshot_ms bigint,
    oldest_snapshot_ms bigint,
    small_file_count integer,
    delete_file_count integer,
    first_at timestamp with time zone,
    cycle_id bigint,
    last_cycle_id bigint,
    stored_bytes bigint,
    reclaimable_bytes bigint,
    owner text COLLATE pg_catalog."C",
    last_data_commit_ms bigint,
    rhythm text,
    overlaps_key bigint,
    gap_kind text,
    live_bytes bigint,
    history_bytes bigint,
    pinned_bytes bigint,
    metadata_bytes bigint,
    orphan_bytes bigint,
    manifest_count integer,
    compactable_small_file_pct double precision
)
WITH (fillfactor='50', toast_tuple_target='256');
CREATE VIEW public.newest_history AS
 SELECT reports.table_id,
    reports.cycle_id,
    reports.collected_at AS assessed_at,
    reports.total_data_size_bytes,
    (reports.data_file_count)::integer AS data_file_count,
    reports.small_file_count,
    reports.delete_file_count,
    reports.snapshot_count,
    reports.health_status,
    reports.issue_codes,
    reports.last_cycle_id,
    reports.first_at
   FROM public.reports
  WHERE (reports.first_at IS NOT NULL);
CREATE TABLE public.pending_jobs (
    cycle_id bigint NOT NULL,
    table_id bigint NOT NULL,
    attempts integer DEFAULT 0 NOT NULL,
    last_error text
);
CREATE TABLE public.runs (
    finished_at timestamp with time zone NOT NULL,
    size_bytes bigint,
    predicted_bytes bigint,
    maintained_id integer NOT NULL,
    action public.run_action NOT NULL,
    files_removed integer,
    files_added integer,
    predicted_removed integer,
    predicted_added integer
);
CREATE TABLE public.storage (
    table_id bigint NOT NULL,
    queued_at timestamp with time zone,
    account_after timestamp with time zone,
    log_position integer DEFAULT 0 NOT NULL,
    pointer_version text,
    accounted_at timestamp with time zone,
    error text,
    audit_due_at timestamp with time zone,
    audited_at timestamp with time zone,
    audit_error text,
    has_missing_files boolean DEFAULT false NOT NULL,
    reachability bytea,
    audit bytea,
    audit_under_way bytea
);
CREATE TABLE public.storage_log (
    table_id bigint NOT NULL,
    "position" integer NOT NULL,
    part bytea NOT NULL
);
ALTER TABLE ONLY public.storage_log ALTER COLUMN part SET STORAGE EXTERNAL;
CREATE TABLE public.stray_folders (
    table_id bigint NOT NULL,
    folder_key text NOT NULL COLLATE pg_catalog."C",
    left_at timestamp with time zone
);
CREATE VIEW public.stray_locations AS
 SELECT tables.database,
    tables.table_name,
    s.folder_key,
    tables.table_uuid,
    true AS is_write_path,
    true AS is_iceberg,
    LEAST(tables.dropped_at, s.left_at) AS left_at,
    true AS is_stray
   FROM (public.stray_folders s
     JOIN public.tables ON ((tables.id = s.table_id)));
ALTER TABLE public.tables ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.tables_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.upkeep (
    table_id bigint NOT NULL,
    due_since timestamp with time zone,
    last_run_at timestamp with time zone,
    last_compaction_at timestamp with time zone,
    patience interval DEFAULT '3 days'::interval NOT NULL,
    is_stalled boolean DEFAULT false NOT NULL
);
CREATE TABLE public.usage (
    day date NOT NULL,
    series_id integer NOT NULL,
    live_bytes bigint,
    stored_bytes bigint,
    bytes_freed bigint DEFAULT 0 NOT NULL,
    bytes_rewritten bigint DEFAULT 0 NOT NULL,
    files_removed bigint DEFAULT 0 NOT NULL
);
CREATE TABLE public.usage_changes (
    day date NOT NULL,
    maintained_id integer NOT NULL,
    bytes_freed bigint NOT NULL,
    bytes_rewritten bigint NOT NULL,
    files_removed bigint NOT NULL
);
CREATE TABLE public.usage_series (
    id integer NOT NULL,
    database text NOT NULL COLLATE pg_catalog."C",
    owner text NOT NULL COLLATE pg_catalog."C"
);
ALTER TABLE public.usage_series ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.usage_series_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE VIEW public.used_folders AS
 SELECT locations.database,
    locations.table_name,
    locations.folder_key,
    locations.table_uuid,
    locations.is_write_path,
    locations.is_iceberg,
    locations.left_at,
    false AS is_stray
   FROM public.locations
UNION ALL
 SELECT stray_locations.database,
    stray_locations.table_name,
    stray_locations.folder_key,
    stray_locations.table_uuid,
    stray_locations.is_write_path,
    stray_locations.is_iceberg,
    stray_locations.left_at,
    stray_locations.is_stray
   FROM public.stray_locations;
CREATE TABLE public.work (
    table_id bigint NOT NULL,
    database text NOT NULL COLLATE pg_catalog."C",
    table_name text NOT NULL COLLATE pg_catalog."C",
    owner text COLLATE pg_catalog."C",
    engine text NOT NULL,
    health_status text NOT NULL,
    actions text[] NOT NULL,
    cures text[] NOT NULL,
    severity smallint NOT NULL,
    score double precision NOT NULL,
    gain_points double precision NOT NULL,
    files_removed bigint NOT NULL,
    delete_files_removed bigint NOT NULL,
    manifests_removed bigint NOT NULL,
    bytes_freed bigint,
    bytes_rewritten bigint NOT NULL,
    predictions json DEFAULT '{}'::json NOT NULL
);
INSERT INTO public.cycles OVERRIDING SYSTEM VALUE VALUES (1, '2027-01-02 00:38:56.4228+00', '2027-01-02 00:38:56.422833+00', '2027-01-02 00:38:56.549076+00', true, 'rest', 5, 5, 0, 0, 0);
INSERT INTO public.cycles OVERRIDING SYSTEM VALUE VALUES (2, '2027-01-02 00:38:56.692551+00', '2027-01-02 00:38:56.692561+00', '2027-01-02 00:38:56.754214+00', true, 'rest', 4, 3, 1, 0, 0);
INSERT INTO public.cycles OVERRIDING SYSTEM VALUE VALUES (3, '2027-01-02 00:38:56.759708+00', '2027-01-02 00:38:56.759716+00', NULL, true, 'rest', 4, 0, 0, 0, 0);
INSERT INTO public.digests VALUES (1, '\x520a0a808598e596afde35c1cd86ccff', '\x28b52ffd24dced02000404020001000200c8000200100010006400640080008000800080fd971299615b603a72d021c94e95f82800020020000600620100000061737472696e670033090012100067c87f70c004cb61b4d18676dab4d0868634d1701b6d6803f5adde30');
INSERT INTO public.digests VALUES (3, '\xf8c5d5c2dcb5c9fd0f734e76a4c0dcfb', '\x28b52ffd24b445020004030100010001006400010010006400800080943bbf730719363900010010000600620100000061737472696e67001309000e100067c87f70c0046734e0c30146b0c0180f3c600170bdf633');
INSERT INTO public.digests VALUES (4, '\x1d78b6436c1576de45efb27f0c233080', '\x28b52ffd24b445020004030100010001006400010010006400800080e5eca16d3466a75400010010000600620100000061737472696e67001409000e100067c87f70c0046734e0c30146b0c0180f3c6001f04ba48e');
INSERT INTO public.digests VALUES (4, '\x9e3d3575f4a73052ed40cfdf64d3efd3', '\x28b52ffd24b46d0200040301000100010064000100208080eafc75c009e0dc1b000106620100000061737472696e670000150900000000000000000c002b83d41c09b2039d81dc20635b2502cc18080c3006030f000bc70601e8');
INSERT INTO public.digests VALUES (5, '\x6ebe5ca1483936caaa90eaac499e3011', '\x28b52ffd24b44502000403010001000100640001001000640080008010b2969aa993831600010010000600620100000061737472696e67001b09000e100067c87f70c0046734e0c30146b0c0180f3c600103befbc6');
INSERT INTO public.digests VALUES (5, '\x1d9ba20a9ce38933ddca1a180fc305ad', '\x28b52ffd643c04bd0e00f65f6944b0d8ad7488e18459bb70e31b170653e89893978d4f828f87dd933dd307288e1e2bbf1ad1c2369cd8bb449eb7c19b9ecbb8cf95fc27bc5812926cc7016ef8ee597301490133002d008100799ee7799ee7799ee7799ee7799ee7799ee7799ee7398ee3388ee3388ee3388ee3388ee3388ee3388ee3388ec71ee03bf6eb584d5a5537474d7aefbdf7de7befbdf7de7befbdf7de7befbdf7de7befbdf7de7befbdf7de7befbdf7de7bef3d0f0c6c580802c2d6618707aa2ac94608cc67276506a7e5e4828f22495eb020fc64381cba54bc24fcb8242181e99a91c22a0452cd8f1a09a4d193d3c960c2352b117483f2240267e7d36d80b9a220355405c695122b300d4eb9da0da914923d004a99fc35f8b1e0a239c0a4c045d3922733d8151f0d062dcfb804f0d001b583a78b11bf7f28475464d442e87f9970d93a36812c00683f4c5946883cf4945e0ccc68402b9e74b0de7273e203550d23d8115f0d0b958c035d0e241d20b69da9083db66aa61c2d15f558f920e845a1e80545cd28f570380244997ac19395b393f18664b0999080b6c4ab602b80eb2212f35a60cbb95189c9721ac1bb1d8082a81120f0b2c7fe19f0a5dd112008b9d428b4df0117a5ff27b9aa227dc0a03535e40e5fd8b44bd894835487ef6d6ad65a10');
INSERT INTO public.facts VALUES (1, 4, 'lake/db/breaks/metadata/00002-cd3ec620-05a2-49ab-8e4f-c80dd0f4d87a.metadata.json 22f8c264-d602-4d6b-8bc8-70b70ed2e266 None 728', '{"metadata":{"placement":["22f8c264-d602-4d6b-8bc8-70b70ed2e266","lake/db/breaks",[]],"metadata_location":"lake/db/breaks/metadata/00002-cd3ec620-05a2-49ab-8e4f-c80dd0f4d87a.metadata.json","format_version":2,"properties":{},"defaults":{},"tree":{"commits":[[1001,1798850336419,-1,0,0,null,false,null,false,null]],"current":0,"refs":[{"name":"main","type":"branch","head":0,"min_snapshots_to_keep":null,"max_snapshot_age_ms":null,"max_ref_age_ms":null}],"sinks":[],"key_sets":[],"moves":[]},"writers":[{"engine":"unknown","is_streaming":false,"job":null,"last_ms":1798850336419,"first_ms":1798850336419,"commit_count":1,"run_count":1,"counted_commit_count":0,"file_count":0,"size_bytes":0,"partition_count":0}],"has_main_without_snapshot":false,"size_bytes":728,"property_bytes":0,"log_bytes":4,"current_schema_bytes":88,"old_schema_bytes":{},"partition_columns":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"spec_count":2,"unpartitioned_spec_count":1,"dropped_source_count":0,"column_types":["string"],"is_sorted":false,"columns":[],"has_statistics":false,"outside_manifest_list_count":0,"property_keys":[],"broken_refs":[],"has_column_zero":false,"overrides":{},"updated_ms":0},"counts":{"files":{"data_file_count":2,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"record_count":200,"position_deleted_record_count":0,"dangling_delete_file_count":0,"misfiled_delete_file_count":0,"duplicate_data_file_count":0,"outside_file_count":0,"uncounted_file_count":0,"wrong_totals":[],"is_capped":false,"stray_folders":[],"has_stray_metadata":false,"has_deletes_on_dropped_column":false},"sizes":{"target_bytes":536870912,"least_bytes":1048576,"greatest_bytes":1048576,"bins":[[0,0,0],[1048576,2,2097152],[4194304,0,0],[16777216,0,0],[67108864,0,0],[134217728,0,0],[268435456,0,0],[402653184,0,0],[966367642,0,0]],"small_count":2,"compactable_count":0,"compactable_bytes":0,"file_reduction":0},"partitions":{"count":1,"file_count":2,"size_bytes":2097152,"max_file_count":2,"with_deletes_count":0,"current_spec_count":1,"current_spec_bytes":2097152,"distinct_value_counts":[1]},"manifests":{"count":1,"size_bytes":2355,"rewrite_input_count":0,"rewrite_output_count":0,"miscounted_count":0,"miscounted_example":null},"decay":{"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"large_file_count":0,"deletes":{"file_count":0,"record_count":0},"removable_manifest_count":0,"compaction_id":null},"older_decay":null,"compaction":{"input_file_count":0,"input_bytes":0,"output_file_count":0,"is_exact":true,"top_partitions":[],"small_file_count":2,"large_file_count":0,"max_file_size":966367641,"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"merges_by_size":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"own_output_file_count":0,"older_spec_file_count":0,"is_split_unknown":false,"selected_by_deletes_count":0,"over_ratio_count":0,"over_file_threshold_count":0,"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[]}},"position_deletes":{"today":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_compaction":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_dangling_removal":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0}},"compaction_of_all_deletes":null,"trino":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[]},"with_deletes_count":0,"with_deletes_bytes":0},"athena":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[]},"with_deletes_count":0,"with_deletes_bytes":0},"delete_rewrite":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[]},"decay_at_rest":null,"has_left_work":false,"futile_partition_count":0,"compaction_starts":{}},"other_logs":null}', NULL);
INSERT INTO public.facts VALUES (2, 4, 'lake/db/dropped/metadata/00001-a454bed7-e7b3-4e63-b30a-e20639406b26.metadata.json c6218141-bbba-4724-b5d7-b64427bf1607 None 455', '{"metadata":{"placement":["c6218141-bbba-4724-b5d7-b64427bf1607","lake/db/dropped",[]],"metadata_location":"lake/db/dropped/metadata/00001-a454bed7-e7b3-4e63-b30a-e20639406b26.metadata.json","format_version":2,"properties":{},"defaults":{},"tree":{"commits":[],"current":null,"refs":[],"sinks":[],"key_sets":[],"moves":[]},"writers":[],"has_main_without_snapshot":false,"size_bytes":455,"property_bytes":0,"log_bytes":4,"current_schema_bytes":88,"old_schema_bytes":{},"partition_columns":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"spec_count":2,"unpartitioned_spec_count":1,"dropped_source_count":0,"column_types":["string"],"is_sorted":false,"columns":[],"has_statistics":false,"outside_manifest_list_count":0,"property_keys":[],"broken_refs":[],"has_column_zero":false,"overrides":{},"updated_ms":0},"counts":{"files":{"data_file_count":0,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"record_count":0,"position_deleted_record_count":0,"dangling_delete_file_count":0,"misfiled_delete_file_count":0,"duplicate_data_file_count":0,"outside_file_count":0,"uncounted_file_count":0,"wrong_totals":[],"is_capped":false,"stray_folders":[],"has_stray_metadata":false,"has_deletes_on_dropped_column":false},"sizes":{"target_bytes":536870912,"least_bytes":null,"greatest_bytes":null,"bins":[[0,0,0],[1048576,0,0],[4194304,0,0],[16777216,0,0],[67108864,0,0],[134217728,0,0],[268435456,0,0],[402653184,0,0],[966367642,0,0]],"small_count":0,"compactable_count":0,"compactable_bytes":0,"file_reduction":0},"partitions":{"count":0,"file_count":0,"size_bytes":0,"max_file_count":0,"with_deletes_count":0,"current_spec_count":0,"current_spec_bytes":0,"distinct_value_counts":[]},"manifests":{"count":0,"size_bytes":0,"rewrite_input_count":0,"rewrite_output_count":0,"miscounted_count":0,"miscounted_example":null},"decay":{"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"large_file_count":0,"deletes":{"file_count":0,"record_count":0},"removable_manifest_count":0,"compaction_id":null},"older_decay":null,"compaction":{"input_file_count":0,"input_bytes":0,"output_file_count":0,"is_exact":true,"top_partitions":[],"small_file_count":0,"large_file_count":0,"max_file_size":966367641,"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"merges_by_size":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"own_output_file_count":0,"older_spec_file_count":0,"is_split_unknown":false,"selected_by_deletes_count":0,"over_ratio_count":0,"over_file_threshold_count":0,"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[]}},"position_deletes":{"today":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_compaction":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_dangling_removal":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0}},"compaction_of_all_deletes":null,"trino":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[]},"with_deletes_count":0,"with_deletes_bytes":0},"athena":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[]},"with_deletes_count":0,"with_deletes_bytes":0},"delete_rewrite":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[]},"decay_at_rest":null,"has_left_work":false,"futile_partition_count":0,"compaction_starts":{}},"other_logs":null}', NULL);
INSERT INTO public.facts VALUES (3, 4, 'lake/db/loses/metadata/00002-ffa09430-ba1d-4693-98d4-2283acfa7faf.metadata.json 86ce1689-1eb5-4825-8381-f4ab244b8d90 None 749', '{"metadata":{"placement":["86ce1689-1eb5-4825-8381-f4ab244b8d90","lake/db/loses",[]],"metadata_location":"lake/db/loses/metadata/00002-ffa09430-ba1d-4693-98d4-2283acfa7faf.metadata.json","format_version":2,"properties":{},"defaults":{},"tree":{"commits":[[1001,1798850336422,-1,0,0,0,false,0,false,null]],"current":0,"refs":[{"name":"main","type":"branch","head":0,"min_snapshots_to_keep":null,"max_snapshot_age_ms":null,"max_ref_age_ms":null}],"sinks":[["flink","job","job"]],"key_sets":[["flink.job-id"]],"moves":[]},"writers":[{"engine":"flink","is_streaming":true,"job":"job","last_ms":1798850336422,"first_ms":1798850336422,"commit_count":1,"run_count":1,"counted_commit_count":0,"file_count":0,"size_bytes":0,"partition_count":0}],"has_main_without_snapshot":false,"size_bytes":749,"property_bytes":0,"log_bytes":4,"current_schema_bytes":88,"old_schema_bytes":{},"partition_columns":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"spec_count":2,"unpartitioned_spec_count":1,"dropped_source_count":0,"column_types":["string"],"is_sorted":false,"columns":[],"has_statistics":false,"outside_manifest_list_count":0,"property_keys":[],"broken_refs":[],"has_column_zero":false,"overrides":{},"updated_ms":0},"counts":{"files":{"data_file_count":1,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"record_count":100,"position_deleted_record_count":0,"dangling_delete_file_count":0,"misfiled_delete_file_count":0,"duplicate_data_file_count":0,"outside_file_count":0,"uncounted_file_count":0,"wrong_totals":[],"is_capped":false,"stray_folders":[],"has_stray_metadata":false,"has_deletes_on_dropped_column":false},"sizes":{"target_bytes":536870912,"least_bytes":1048576,"greatest_bytes":1048576,"bins":[[0,0,0],[1048576,1,1048576],[4194304,0,0],[16777216,0,0],[67108864,0,0],[134217728,0,0],[268435456,0,0],[402653184,0,0],[966367642,0,0]],"small_count":1,"compactable_count":0,"compactable_bytes":0,"file_reduction":0},"partitions":{"count":1,"file_count":1,"size_bytes":1048576,"max_file_count":1,"with_deletes_count":0,"current_spec_count":1,"current_spec_bytes":1048576,"distinct_value_counts":[1]},"manifests":{"count":1,"size_bytes":2323,"rewrite_input_count":0,"rewrite_output_count":0,"miscounted_count":0,"miscounted_example":null},"decay":{"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"large_file_count":0,"deletes":{"file_count":0,"record_count":0},"removable_manifest_count":0,"compaction_id":null},"older_decay":null,"compaction":{"input_file_count":0,"input_bytes":0,"output_file_count":0,"is_exact":true,"top_partitions":[],"small_file_count":1,"large_file_count":0,"max_file_size":966367641,"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"merges_by_size":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"own_output_file_count":0,"older_spec_file_count":0,"is_split_unknown":false,"selected_by_deletes_count":0,"over_ratio_count":0,"over_file_threshold_count":0,"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[]}},"position_deletes":{"today":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_compaction":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_dangling_removal":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0}},"compaction_of_all_deletes":null,"trino":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[]},"with_deletes_count":0,"with_deletes_bytes":0},"athena":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[]},"with_deletes_count":0,"with_deletes_bytes":0},"delete_rewrite":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[]},"decay_at_rest":null,"has_left_work":false,"futile_partition_count":0,"compaction_starts":{}},"other_logs":null}', NULL);
INSERT INTO public.facts VALUES (4, 4, 'lake/db/wastes/metadata/00005-17348932-efa9-457b-9184-c29c2886e896.metadata.json 7ba6b3e6-3516-4492-b337-4d2e98f02910 None 1283', '{"metadata":{"placement":["7ba6b3e6-3516-4492-b337-4d2e98f02910","lake/db/wastes",["lake/data"]],"metadata_location":"lake/db/wastes/metadata/00005-17348932-efa9-457b-9184-c29c2886e896.metadata.json","format_version":2,"properties":{"icelens.owner":"finance","write.data.path":"lake/data"},"defaults":{},"tree":{"commits":[[1001,1764290336420,-1,0,0,null,false,null,false,null],[1002,1772930336420,0,0,1,null,false,null,false,null],[1003,1781570336421,1,0,0,null,false,null,false,null]],"current":2,"refs":[{"name":"main","type":"branch","head":2,"min_snapshots_to_keep":null,"max_snapshot_age_ms":null,"max_ref_age_ms":null}],"sinks":[],"key_sets":[],"moves":[]},"writers":[{"engine":"unknown","is_streaming":false,"job":null,"last_ms":1781570336421,"first_ms":1781570336421,"commit_count":1,"run_count":1,"counted_commit_count":0,"file_count":0,"size_bytes":0,"partition_count":0}],"has_main_without_snapshot":false,"size_bytes":1283,"property_bytes":44,"log_bytes":4,"current_schema_bytes":88,"old_schema_bytes":{},"partition_columns":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"spec_count":2,"unpartitioned_spec_count":1,"dropped_source_count":0,"column_types":["string"],"is_sorted":false,"columns":[],"has_statistics":false,"outside_manifest_list_count":0,"property_keys":["icelens.owner","write.data.path"],"broken_refs":[],"has_column_zero":false,"overrides":{},"updated_ms":0},"counts":{"files":{"data_file_count":2,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"record_count":200,"position_deleted_record_count":0,"dangling_delete_file_count":0,"misfiled_delete_file_count":0,"duplicate_data_file_count":0,"outside_file_count":0,"uncounted_file_count":0,"wrong_totals":[],"is_capped":false,"stray_folders":[],"has_stray_metadata":false,"has_deletes_on_dropped_column":false},"sizes":{"target_bytes":536870912,"least_bytes":1048576,"greatest_bytes":536870912,"bins":[[0,0,0],[1048576,1,1048576],[4194304,0,0],[16777216,0,0],[67108864,0,0],[134217728,0,0],[268435456,0,0],[402653184,1,536870912],[966367642,0,0]],"small_count":1,"compactable_count":0,"compactable_bytes":0,"file_reduction":0},"partitions":{"count":1,"file_count":2,"size_bytes":537919488,"max_file_count":2,"with_deletes_count":0,"current_spec_count":1,"current_spec_bytes":537919488,"distinct_value_counts":[1]},"manifests":{"count":2,"size_bytes":4649,"rewrite_input_count":2,"rewrite_output_count":1,"miscounted_count":0,"miscounted_example":null},"decay":{"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"large_file_count":0,"deletes":{"file_count":0,"record_count":0},"removable_manifest_count":1,"compaction_id":null},"older_decay":null,"compaction":{"input_file_count":0,"input_bytes":0,"output_file_count":0,"is_exact":true,"top_partitions":[],"small_file_count":1,"large_file_count":0,"max_file_size":966367641,"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"merges_by_size":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"own_output_file_count":0,"older_spec_file_count":0,"is_split_unknown":false,"selected_by_deletes_count":0,"over_ratio_count":0,"over_file_threshold_count":0,"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[]}},"position_deletes":{"today":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_compaction":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_dangling_removal":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0}},"compaction_of_all_deletes":null,"trino":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[]},"with_deletes_count":0,"with_deletes_bytes":0},"athena":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[]},"with_deletes_count":0,"with_deletes_bytes":0},"delete_rewrite":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[]},"decay_at_rest":null,"has_left_work":false,"futile_partition_count":0,"compaction_starts":{}},"other_logs":null}', NULL);
INSERT INTO public.facts VALUES (5, 4, 'lake/db/nested/grows/metadata/00003-b2bd22b5-1788-41f9-be3d-1a6e1a0d5a45.metadata.json 222b4d38-e206-4ede-85bf-a4d1d8522af1 None 1017', '{"metadata":{"placement":["222b4d38-e206-4ede-85bf-a4d1d8522af1","lake/db/nested/grows",[]],"metadata_location":"lake/db/nested/grows/metadata/00003-b2bd22b5-1788-41f9-be3d-1a6e1a0d5a45.metadata.json","format_version":2,"properties":{},"defaults":{},"tree":{"commits":[[1001,1798850336418,-1,0,0,null,false,null,false,null],[9007199254740993,1798850336691,0,0,0,null,false,null,false,null]],"current":1,"refs":[{"name":"main","type":"branch","head":1,"min_snapshots_to_keep":null,"max_snapshot_age_ms":null,"max_ref_age_ms":null}],"sinks":[],"key_sets":[],"moves":[]},"writers":[{"engine":"unknown","is_streaming":false,"job":null,"last_ms":1798850336691,"first_ms":1798850336418,"commit_count":2,"run_count":1,"counted_commit_count":0,"file_count":0,"size_bytes":0,"partition_count":0}],"has_main_without_snapshot":false,"size_bytes":1017,"property_bytes":0,"log_bytes":4,"current_schema_bytes":88,"old_schema_bytes":{},"partition_columns":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"spec_count":2,"unpartitioned_spec_count":1,"dropped_source_count":0,"column_types":["string"],"is_sorted":false,"columns":[],"has_statistics":false,"outside_manifest_list_count":0,"property_keys":[],"broken_refs":[],"has_column_zero":false,"overrides":{},"updated_ms":0},"counts":{"files":{"data_file_count":31,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"record_count":3100,"position_deleted_record_count":0,"dangling_delete_file_count":0,"misfiled_delete_file_count":0,"duplicate_data_file_count":0,"outside_file_count":0,"uncounted_file_count":0,"wrong_totals":[],"is_capped":false,"stray_folders":[],"has_stray_metadata":false,"has_deletes_on_dropped_column":false},"sizes":{"target_bytes":536870912,"least_bytes":1048576,"greatest_bytes":1048576,"bins":[[0,0,0],[1048576,31,32505856],[4194304,0,0],[16777216,0,0],[67108864,0,0],[134217728,0,0],[268435456,0,0],[402653184,0,0],[966367642,0,0]],"small_count":31,"compactable_count":31,"compactable_bytes":32505856,"file_reduction":30},"partitions":{"count":1,"file_count":31,"size_bytes":32505856,"max_file_count":31,"with_deletes_count":0,"current_spec_count":1,"current_spec_bytes":32505856,"distinct_value_counts":[1]},"manifests":{"count":2,"size_bytes":5343,"rewrite_input_count":2,"rewrite_output_count":1,"miscounted_count":0,"miscounted_example":null},"decay":{"merges":{"input_count":31,"removed_count":30,"small_count":31,"small_bytes":32505856,"added_count":0},"large_file_count":0,"deletes":{"file_count":0,"record_count":0},"removable_manifest_count":1,"compaction_id":null},"older_decay":null,"compaction":{"input_file_count":31,"input_bytes":32505856,"output_file_count":1,"is_exact":true,"top_partitions":[["p=a",31,32505856,1]],"small_file_count":31,"large_file_count":0,"max_file_size":966367641,"merges":{"input_count":31,"removed_count":30,"small_count":31,"small_bytes":32505856,"added_count":0},"merges_by_size":{"input_count":31,"removed_count":30,"small_count":31,"small_bytes":32505856,"added_count":0},"own_output_file_count":0,"older_spec_file_count":0,"is_split_unknown":false,"selected_by_deletes_count":0,"over_ratio_count":0,"over_file_threshold_count":0,"division":{"whole":[1,31,32505856,1,30,0,0,0,0,0],"worthwhile":[1,31,32505856,1,30,0,0,0,0,0],"writes":[0,0,0],"fields":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"parts":[[[],"a","a",0,1,[1,31,32505856,1,30,0,0,0,0,0],[0,0,0],[1048576,2097152,4194304,8388608,16777216]]]}},"position_deletes":{"today":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_compaction":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_dangling_removal":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0}},"compaction_of_all_deletes":null,"trino":{"division":{"whole":[1,31,32505856,1,30,0,0,0,0,0],"worthwhile":[1,31,32505856,1,30,0,0,0,0,0],"writes":[0,0,0],"fields":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"parts":[[[],"a","a",0,1,[1,31,32505856,1,30,0,0,0,0,0],[0,0,0],[]]]},"with_deletes_count":0,"with_deletes_bytes":0},"athena":{"division":{"whole":[1,31,32505856,1,30,0,0,0,0,0],"worthwhile":[1,31,32505856,1,30,0,0,0,0,0],"writes":[0,0,0],"fields":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"parts":[[[],"a","a",0,1,[1,31,32505856,1,30,0,0,0,0,0],[0,0,0],[]]]},"with_deletes_count":0,"with_deletes_bytes":0},"delete_rewrite":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[]},"decay_at_rest":null,"has_left_work":false,"futile_partition_count":0,"compaction_starts":{}},"other_logs":null}', NULL);
INSERT INTO public.failures VALUES (2, 'db', 'breaks', 'reading metadata lake/db/breaks/metadata/00003-1a5e28c7-8020-4728-8eea-68eae89e266b.metadata.json: the current snapshot 404 is not among the table''s snapshots', '2027-01-02 00:38:56.715423+00');
INSERT INTO public.health_changes OVERRIDING SYSTEM VALUE VALUES (1, '7151dce7-f617-43bb-a5a3-7e634d0e3520', 2, '2027-01-02 00:38:56.692561+00', 'Healthy', 'Healthy', '{}', '{}', '[]', '2027-01-02 00:38:56.692561+00', false, 'dropped', NULL, NULL, false, NULL, 0);
INSERT INTO public.health_changes OVERRIDING SYSTEM VALUE VALUES (2, '223ed279-8ed7-4355-9a0e-2dc3b7cea0bd', 1, '2027-01-02 00:38:56.713734+00', 'Critical', 'Critical', '{missing_files}', '{missing_files}', '[]', '2027-01-02 00:38:56.713734+00', false, 'failing', NULL, 'reading metadata lake/db/breaks/metadata/00003-1a5e28c7-8020-4728-8eea-68eae89e266b.metadata.json: the current snapshot 404 is not among the table''s snapshots', false, NULL, 0);
INSERT INTO public.health_changes OVERRIDING SYSTEM VALUE VALUES (3, 'dd577c0c-5cb4-4ad4-bb17-cecab27a1e08', 5, '2027-01-02 00:38:56.734246+00', 'Critical', 'Critical', '{missing_files}', '{missing_files,small_files}', '[{"code": "missing_files", "severity": "critical", "message": "The table needs 1 file that its location no longer holds, so queries fail.", "evidence": {"missing_file_count": 1, "examples": ["lake/db/nested/grows/data/1433ea3f-cc60-48b0-b637-75e2dd626d65.parquet"], "threshold_count": 1}, "muted": false, "muted_until": null, "source": "audit", "observed_at": "2027-01-02T00:38:56.679205+00:00", "table_changed_since": true}, {"code": "small_files", "severity": "warning", "message": "31 small files averaging 1 MiB can be compacted, against a target of 512 MiB.", "evidence": {"small_file_count": 31, "small_file_pct": 100.0, "compactable_small_file_count": 31, "compactable_small_file_pct": 100.0, "avg_compactable_file_size_bytes": 1048576, "target_file_size_bytes": 536870912, "threshold_count": 20, "threshold_pct": 5}, "muted": false, "muted_until": null, "source": "metadata", "observed_at": null, "table_changed_since": false}]', '2027-01-02 00:38:56.734246+00', false, 'health', NULL, NULL, false, NULL, 0);
INSERT INTO public.history VALUES (5, 1, '2027-01-02 00:38:56.52321+00', 1048576, 1, 1, 0, 1, 'Critical', '{missing_files}', 1, '2027-01-02 00:38:56.52321+00');
INSERT INTO public.inventory VALUES (true, 'lake (rest)', '2027-01-02 00:38:56.759716+00', NULL, '2027-01-02 00:38:56.759716+00', 0, '2026-12-19 00:38:56.759716+00', '2027-01-02 00:38:56.422833+00', NULL, '2027-01-02');
INSERT INTO public.migrations VALUES ('0001_initial.sql', '2027-01-02 00:38:56.347292+00');
INSERT INTO public.migrations VALUES ('0002_reports_and_locations.sql', '2027-01-02 00:38:56.347292+00');
INSERT INTO public.migrations VALUES ('0003_surroundings.sql', '2027-01-02 00:38:56.347292+00');
INSERT INTO public.migrations VALUES ('0004_runs_and_usage.sql', '2027-01-02 00:38:56.347292+00');
INSERT INTO public.pending_jobs VALUES (3, 1, 0, NULL);
INSERT INTO public.pending_jobs VALUES (3, 3, 0, NULL);
INSERT INTO public.pending_jobs VALUES (3, 4, 0, NULL);
INSERT INTO public.pending_jobs VALUES (3, 5, 0, NULL);
INSERT INTO public.reports VALUES (3, '2027-01-02 00:38:56.692561+00', '86ce1689-1eb5-4825-8381-f4ab244b8d90', false, 'Critical', '{missing_files}', '{}', NULL, 1048576, 1, 1048576, 100, 1, '{"table":{"database":"db","table_name":"loses","location":"lake/db/loses","format_version":2},"collected_at":"2027-01-02T00:38:56.494455+00:00","source":"live","stale":false,"collection":{"scan_mode":"metadata_inspector","exact":true,"capped":false,"warnings":[]},"snapshot":{"current_snapshot_id":1001,"current_snapshot_id_str":"1001","snapshot_count":1,"hours_since_last_snapshot":0.0,"hours_since_last_data_commit":0.0,"oldest_snapshot_age_hours":0.0,"expirable_snapshot_count":0},"files":{"data_file_count":1,"delete_file_count":0,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"total_data_size_bytes":1048576,"total_records":100,"avg_file_size_bytes":1048576,"min_file_size_bytes":1048576,"max_file_size_bytes":1048576,"files_per_gb":1024.0,"delete_file_ratio":0.0,"file_size_bins":[{"lower_bytes":0,"upper_bytes":1048576,"file_count":0,"total_bytes":0},{"lower_bytes":1048576,"upper_bytes":4194304,"file_count":1,"total_bytes":1048576},{"lower_bytes":4194304,"upper_bytes":16777216,"file_count":0,"total_bytes":0},{"lower_bytes":16777216,"upper_bytes":67108864,"file_count":0,"total_bytes":0},{"lower_bytes":67108864,"upper_bytes":134217728,"file_count":0,"total_bytes":0},{"lower_bytes":134217728,"upper_bytes":268435456,"file_count":0,"total_bytes":0},{"lower_bytes":268435456,"upper_bytes":402653184,"file_count":0,"total_bytes":0},{"lower_bytes":402653184,"upper_bytes":966367642,"file_count":0,"total_bytes":0},{"lower_bytes":966367642,"upper_bytes":null,"file_count":0,"total_bytes":0}]},"derived":{"target_file_size_bytes":536870912,"small_file_count":1,"small_file_pct":100.0,"large_file_count":0,"large_file_pct":0.0,"compactable_small_file_count":0,"compactable_small_file_pct":0.0,"compactable_small_file_bytes":0,"compaction_file_reduction":0,"position_deleted_record_count":0,"dangling_delete_file_count":0},"manifests":{"manifest_count":1,"total_manifest_size_bytes":2323,"removable_manifest_count":0},"partitions":{"partition_count":1,"avg_files_per_partition":1.0,"avg_partition_size_bytes":1048576,"max_files_per_partition":1,"partition_skew_ratio":1.0,"partitions_with_delete_files":0},"storage":{"metadata_location":"lake/db/loses/metadata/00002-ffa09430-ba1d-4693-98d4-2283acfa7faf.metadata.json","metadata_size_bytes":749,"overlapping_tables":[]},"writers":[{"engine":"flink","job":"job","streaming":true,"run_count":1,"commit_count":1,"commits_per_hour":null,"files_per_commit":null,"mean_file_size_bytes":null,"last_commit_at":"2027-01-02T00:38:56.422000+00:00"}],"last_error":null}', '{"table":{"database":"db","table_name":"loses","location":"lake/db/loses","format_version":2},"assessed_at":"2027-01-02T00:38:56.494455+00:00","status_collected_at":"2027-01-02T00:38:56.494455+00:00","health_status":"Critical","issues":[{"code":"missing_files","severity":"critical","message":"The table needs 1 file that its location no longer holds, so queries fail.","evidence":{"missing_file_count":1,"examples":["lake/db/loses/data/88cf644b-6955-4e48-b152-ba13024cf0a6.parquet"],"threshold_count":1},"muted":false,"muted_until":null,"source":"audit","observed_at":"2027-01-02T00:38:56.635063+00:00","table_changed_since":false}],"collection":{"source":"live","stale":false,"warnings":[]},"error":null}', 6587368756504024961, '2027-01-03 00:38:56.422+00', '2027-01-02 00:38:56.494455+00', 1798850336422, 1798850336422, 1, 0, '2027-01-02 00:38:56.494455+00', 1, 2, 1052110, 0, NULL, 1798850336422, '{"table_uuid":"86ce1689-1eb5-4825-8381-f4ab244b8d90","first_seen_ms":1798850336494,"first_ms":1798850336422,"last_ms":1798850336422,"commit_count":1,"pauses":[[0,1798850336422,1]]}', NULL, NULL, 1048576, 0, 0, 3534, 0, 1, 0);
INSERT INTO public.reports VALUES (1, '2027-01-02 00:38:56.454332+00', '22f8c264-d602-4d6b-8bc8-70b70ed2e266', true, 'Critical', '{missing_files}', '{}', NULL, 2097152, 2, 1048576, 100, 1, '{"table":{"database":"db","table_name":"breaks","location":"lake/db/breaks","format_version":2},"collected_at":"2027-01-02T00:38:56.454332+00:00","source":"live","stale":false,"collection":{"scan_mode":"metadata_inspector","exact":true,"capped":false,"warnings":[]},"snapshot":{"current_snapshot_id":1001,"current_snapshot_id_str":"1001","snapshot_count":1,"hours_since_last_snapshot":0.0,"hours_since_last_data_commit":0.0,"oldest_snapshot_age_hours":0.0,"expirable_snapshot_count":0},"files":{"data_file_count":2,"delete_file_count":0,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"total_data_size_bytes":2097152,"total_records":200,"avg_file_size_bytes":1048576,"min_file_size_bytes":1048576,"max_file_size_bytes":1048576,"files_per_gb":1024.0,"delete_file_ratio":0.0,"file_size_bins":[{"lower_bytes":0,"upper_bytes":1048576,"file_count":0,"total_bytes":0},{"lower_bytes":1048576,"upper_bytes":4194304,"file_count":2,"total_bytes":2097152},{"lower_bytes":4194304,"upper_bytes":16777216,"file_count":0,"total_bytes":0},{"lower_bytes":16777216,"upper_bytes":67108864,"file_count":0,"total_bytes":0},{"lower_bytes":67108864,"upper_bytes":134217728,"file_count":0,"total_bytes":0},{"lower_bytes":134217728,"upper_bytes":268435456,"file_count":0,"total_bytes":0},{"lower_bytes":268435456,"upper_bytes":402653184,"file_count":0,"total_bytes":0},{"lower_bytes":402653184,"upper_bytes":966367642,"file_count":0,"total_bytes":0},{"lower_bytes":966367642,"upper_bytes":null,"file_count":0,"total_bytes":0}]},"derived":{"target_file_size_bytes":536870912,"small_file_count":2,"small_file_pct":100.0,"large_file_count":0,"large_file_pct":0.0,"compactable_small_file_count":0,"compactable_small_file_pct":0.0,"compactable_small_file_bytes":0,"compaction_file_reduction":0,"position_deleted_record_count":0,"dangling_delete_file_count":0},"manifests":{"manifest_count":1,"total_manifest_size_bytes":2355,"removable_manifest_count":0},"partitions":{"partition_count":1,"avg_files_per_partition":2.0,"avg_partition_size_bytes":2097152,"max_files_per_partition":2,"partition_skew_ratio":1.0,"partitions_with_delete_files":0},"storage":{"metadata_location":"lake/db/breaks/metadata/00002-cd3ec620-05a2-49ab-8e4f-c80dd0f4d87a.metadata.json","metadata_size_bytes":728,"overlapping_tables":[]},"writers":[{"engine":"unknown","job":null,"streaming":false,"run_count":1,"commit_count":1,"commits_per_hour":null,"files_per_commit":null,"mean_file_size_bytes":null,"last_commit_at":"2027-01-02T00:38:56.419000+00:00"}],"last_error":null}', '{"table":{"database":"db","table_name":"breaks","location":"lake/db/breaks","format_version":2},"assessed_at":"2027-01-02T00:38:56.454332+00:00","status_collected_at":"2027-01-02T00:38:56.454332+00:00","health_status":"Critical","issues":[{"code":"missing_files","severity":"critical","message":"The table needs 2 files that its location no longer holds, so queries fail.","evidence":{"missing_file_count":2,"examples":["lake/db/breaks/data/8e419796-b139-4540-b50e-70fdae00279e.parquet","lake/db/breaks/data/b45f58d2-28b2-4e7c-8e0d-fbd190bb2e51.parquet"],"threshold_count":1},"muted":false,"muted_until":null,"source":"audit","observed_at":"2027-01-02T00:38:56.593915+00:00","table_changed_since":false}],"collection":{"source":"live","stale":false,"warnings":[]},"error":null}', -9089490812685123671, '2027-01-03 00:38:56.419+00', '2027-01-02 00:38:56.454332+00', 1798850336419, 1798850336419, 2, 0, '2027-01-02 00:38:56.454332+00', 1, 1, 2100719, 0, NULL, 1798850336419, '{"table_uuid":"22f8c264-d602-4d6b-8bc8-70b70ed2e266","first_seen_ms":1798850336454,"first_ms":1798850336419,"last_ms":1798850336419,"commit_count":1,"pauses":[[0,1798850336419,1]]}', NULL, NULL, 2097152, 0, 0, 3567, 0, 1, 0);
INSERT INTO public.reports VALUES (4, '2027-01-02 00:38:56.692561+00', '7ba6b3e6-3516-4492-b337-4d2e98f02910', false, 'Warning', '{reclaimable_storage}', '{}', NULL, 537919488, 2, 268959744, 50, 3, '{"table":{"database":"db","table_name":"wastes","location":"lake/db/wastes","format_version":2},"collected_at":"2027-01-02T00:38:56.508324+00:00","source":"live","stale":false,"collection":{"scan_mode":"metadata_inspector","exact":true,"capped":false,"warnings":[]},"snapshot":{"current_snapshot_id":1003,"current_snapshot_id_str":"1003","snapshot_count":3,"hours_since_last_snapshot":4800.0,"hours_since_last_data_commit":4800.0,"oldest_snapshot_age_hours":9600.0,"expirable_snapshot_count":2},"files":{"data_file_count":2,"delete_file_count":0,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"total_data_size_bytes":537919488,"total_records":200,"avg_file_size_bytes":268959744,"min_file_size_bytes":1048576,"max_file_size_bytes":536870912,"files_per_gb":3.99,"delete_file_ratio":0.0,"file_size_bins":[{"lower_bytes":0,"upper_bytes":1048576,"file_count":0,"total_bytes":0},{"lower_bytes":1048576,"upper_bytes":4194304,"file_count":1,"total_bytes":1048576},{"lower_bytes":4194304,"upper_bytes":16777216,"file_count":0,"total_bytes":0},{"lower_bytes":16777216,"upper_bytes":67108864,"file_count":0,"total_bytes":0},{"lower_bytes":67108864,"upper_bytes":134217728,"file_count":0,"total_bytes":0},{"lower_bytes":134217728,"upper_bytes":268435456,"file_count":0,"total_bytes":0},{"lower_bytes":268435456,"upper_bytes":402653184,"file_count":0,"total_bytes":0},{"lower_bytes":402653184,"upper_bytes":966367642,"file_count":1,"total_bytes":536870912},{"lower_bytes":966367642,"upper_bytes":null,"file_count":0,"total_bytes":0}]},"derived":{"target_file_size_bytes":536870912,"small_file_count":1,"small_file_pct":50.0,"large_file_count":0,"large_file_pct":0.0,"compactable_small_file_count":0,"compactable_small_file_pct":0.0,"compactable_small_file_bytes":0,"compaction_file_reduction":0,"position_deleted_record_count":0,"dangling_delete_file_count":0},"manifests":{"manifest_count":2,"total_manifest_size_bytes":4649,"removable_manifest_count":1},"partitions":{"partition_count":1,"avg_files_per_partition":2.0,"avg_partition_size_bytes":537919488,"max_files_per_partition":2,"partition_skew_ratio":1.0,"partitions_with_delete_files":0},"storage":{"metadata_location":"lake/db/wastes/metadata/00005-17348932-efa9-457b-9184-c29c2886e896.metadata.json","metadata_size_bytes":1283,"overlapping_tables":[]},"writers":[{"engine":"unknown","job":null,"streaming":false,"run_count":1,"commit_count":1,"commits_per_hour":null,"files_per_commit":null,"mean_file_size_bytes":null,"last_commit_at":"2026-06-16T00:38:56.421000+00:00"}],"last_error":null}', '{"table":{"database":"db","table_name":"wastes","location":"lake/db/wastes","format_version":2},"assessed_at":"2027-01-02T00:38:56.508324+00:00","status_collected_at":"2027-01-02T00:38:56.508324+00:00","health_status":"Warning","issues":[{"code":"reclaimable_storage","severity":"warning","message":"4 GiB ($0.09 a month) is stored for nothing, beside 513 MiB of live data.","evidence":{"reclaimable_bytes":4294971224,"overdue_bytes":2147487576,"orphan_bytes":2147483648,"live_bytes":537919488,"threshold_bytes":1073741824,"threshold_ratio":0.5},"muted":false,"muted_until":null,"source":"audit","observed_at":"2027-01-02T00:38:56.658796+00:00","table_changed_since":false}],"collection":{"source":"live","stale":false,"warnings":[]},"error":null}', 8274471193173979488, '2027-01-10 00:38:56.658+00', '2027-01-02 00:38:56.508324+00', 1781570336421, 1764290336420, 1, 0, '2027-01-02 00:38:56.508324+00', 1, 2, 4832898949, 4294971224, 'finance', 1781570336421, '{"table_uuid":"7ba6b3e6-3516-4492-b337-4d2e98f02910","first_seen_ms":1798850336508,"first_ms":1764290336420,"last_ms":1781570336421,"commit_count":3,"pauses":[[8640000001,1781570336421,3]]}', NULL, 'none', 537919488, 2147483648, 0, 12165, 2147483648, 2, 0);
INSERT INTO public.reports VALUES (2, '2027-01-02 00:38:56.481444+00', 'c6218141-bbba-4724-b5d7-b64427bf1607', true, 'Healthy', '{}', '{}', NULL, 0, 0, NULL, NULL, 0, '{"table":{"database":"db","table_name":"dropped","location":"lake/db/dropped","format_version":2},"collected_at":"2027-01-02T00:38:56.481444+00:00","source":"live","stale":false,"collection":{"scan_mode":"metadata_inspector","exact":true,"capped":false,"warnings":[]},"snapshot":{"current_snapshot_id":null,"current_snapshot_id_str":null,"snapshot_count":0,"hours_since_last_snapshot":null,"hours_since_last_data_commit":null,"oldest_snapshot_age_hours":null,"expirable_snapshot_count":0},"files":{"data_file_count":0,"delete_file_count":0,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"total_data_size_bytes":0,"total_records":0,"avg_file_size_bytes":null,"min_file_size_bytes":null,"max_file_size_bytes":null,"files_per_gb":null,"delete_file_ratio":null,"file_size_bins":[{"lower_bytes":0,"upper_bytes":1048576,"file_count":0,"total_bytes":0},{"lower_bytes":1048576,"upper_bytes":4194304,"file_count":0,"total_bytes":0},{"lower_bytes":4194304,"upper_bytes":16777216,"file_count":0,"total_bytes":0},{"lower_bytes":16777216,"upper_bytes":67108864,"file_count":0,"total_bytes":0},{"lower_bytes":67108864,"upper_bytes":134217728,"file_count":0,"total_bytes":0},{"lower_bytes":134217728,"upper_bytes":268435456,"file_count":0,"total_bytes":0},{"lower_bytes":268435456,"upper_bytes":402653184,"file_count":0,"total_bytes":0},{"lower_bytes":402653184,"upper_bytes":966367642,"file_count":0,"total_bytes":0},{"lower_bytes":966367642,"upper_bytes":null,"file_count":0,"total_bytes":0}]},"derived":{"target_file_size_bytes":536870912,"small_file_count":0,"small_file_pct":null,"large_file_count":0,"large_file_pct":null,"compactable_small_file_count":0,"compactable_small_file_pct":null,"compactable_small_file_bytes":0,"compaction_file_reduction":0,"position_deleted_record_count":0,"dangling_delete_file_count":0},"manifests":{"manifest_count":0,"total_manifest_size_bytes":0,"removable_manifest_count":0},"partitions":{"partition_count":0,"avg_files_per_partition":null,"avg_partition_size_bytes":null,"max_files_per_partition":null,"partition_skew_ratio":null,"partitions_with_delete_files":0},"storage":{"metadata_location":"lake/db/dropped/metadata/00001-a454bed7-e7b3-4e63-b30a-e20639406b26.metadata.json","metadata_size_bytes":455,"overlapping_tables":[]},"writers":[],"last_error":null}', '{"table":{"database":"db","table_name":"dropped","location":"lake/db/dropped","format_version":2},"assessed_at":"2027-01-02T00:38:56.481444+00:00","status_collected_at":"2027-01-02T00:38:56.481444+00:00","health_status":"Healthy","issues":[],"collection":{"source":"live","stale":false,"warnings":[]},"error":null}', -2476904894144115608, '2027-01-10 00:38:56.616+00', '2027-01-02 00:38:56.481444+00', NULL, NULL, 0, 0, '2027-01-02 00:38:56.481444+00', 1, 1, 0, 0, NULL, NULL, '{"table_uuid":"c6218141-bbba-4724-b5d7-b64427bf1607","first_seen_ms":1798850336481,"first_ms":null,"last_ms":null,"commit_count":0,"pauses":[]}', NULL, NULL, 0, 0, 0, 0, 0, 0, NULL);
INSERT INTO public.reports VALUES (5, '2027-01-02 00:38:56.734246+00', '222b4d38-e206-4ede-85bf-a4d1d8522af1', false, 'Critical', '{missing_files,small_files}', '{}', NULL, 32505856, 31, 1048576, 100, 2, '{"table":{"database":"db.nested","table_name":"grows","location":"lake/db/nested/grows","format_version":2},"collected_at":"2027-01-02T00:38:56.734246+00:00","source":"live","stale":false,"collection":{"scan_mode":"metadata_inspector","exact":true,"capped":false,"warnings":[]},"snapshot":{"current_snapshot_id":9007199254740993,"current_snapshot_id_str":"9007199254740993","snapshot_count":2,"hours_since_last_snapshot":0.0,"hours_since_last_data_commit":0.0,"oldest_snapshot_age_hours":0.0,"expirable_snapshot_count":0},"files":{"data_file_count":31,"delete_file_count":0,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"total_data_size_bytes":32505856,"total_records":3100,"avg_file_size_bytes":1048576,"min_file_size_bytes":1048576,"max_file_size_bytes":1048576,"files_per_gb":1024.0,"delete_file_ratio":0.0,"file_size_bins":[{"lower_bytes":0,"upper_bytes":1048576,"file_count":0,"total_bytes":0},{"lower_bytes":1048576,"upper_bytes":4194304,"file_count":31,"total_bytes":32505856},{"lower_bytes":4194304,"upper_bytes":16777216,"file_count":0,"total_bytes":0},{"lower_bytes":16777216,"upper_bytes":67108864,"file_count":0,"total_bytes":0},{"lower_bytes":67108864,"upper_bytes":134217728,"file_count":0,"total_bytes":0},{"lower_bytes":134217728,"upper_bytes":268435456,"file_count":0,"total_bytes":0},{"lower_bytes":268435456,"upper_bytes":402653184,"file_count":0,"total_bytes":0},{"lower_bytes":402653184,"upper_bytes":966367642,"file_count":0,"total_bytes":0},{"lower_bytes":966367642,"upper_bytes":null,"file_count":0,"total_bytes":0}]},"derived":{"target_file_size_bytes":536870912,"small_file_count":31,"small_file_pct":100.0,"large_file_count":0,"large_file_pct":0.0,"compactable_small_file_count":31,"compactable_small_file_pct":100.0,"compactable_small_file_bytes":32505856,"compaction_file_reduction":30,"position_deleted_record_count":0,"dangling_delete_file_count":0},"manifests":{"manifest_count":2,"total_manifest_size_bytes":5343,"removable_manifest_count":1},"partitions":{"partition_count":1,"avg_files_per_partition":31.0,"avg_partition_size_bytes":32505856,"max_files_per_partition":31,"partition_skew_ratio":1.0,"partitions_with_delete_files":0},"storage":{"metadata_location":"lake/db/nested/grows/metadata/00003-b2bd22b5-1788-41f9-be3d-1a6e1a0d5a45.metadata.json","metadata_size_bytes":1017,"overlapping_tables":[]},"writers":[{"engine":"unknown","job":null,"streaming":false,"run_count":1,"commit_count":2,"commits_per_hour":13186.813,"files_per_commit":null,"mean_file_size_bytes":null,"last_commit_at":"2027-01-02T00:38:56.691000+00:00"}],"last_error":null}', '{"table":{"database":"db.nested","table_name":"grows","location":"lake/db/nested/grows","format_version":2},"assessed_at":"2027-01-02T00:38:56.734246+00:00","status_collected_at":"2027-01-02T00:38:56.734246+00:00","health_status":"Critical","issues":[{"code":"missing_files","severity":"critical","message":"The table needs 1 file that its location no longer holds, so queries fail.","evidence":{"missing_file_count":1,"examples":["lake/db/nested/grows/data/1433ea3f-cc60-48b0-b637-75e2dd626d65.parquet"],"threshold_count":1},"muted":false,"muted_until":null,"source":"audit","observed_at":"2027-01-02T00:38:56.679205+00:00","table_changed_since":true},{"code":"small_files","severity":"warning","message":"31 small files averaging 1 MiB can be compacted, against a target of 512 MiB.","evidence":{"small_file_count":31,"small_file_pct":100.0,"compactable_small_file_count":31,"compactable_small_file_pct":100.0,"avg_compactable_file_size_bytes":1048576,"target_file_size_bytes":536870912,"threshold_count":20,"threshold_pct":5},"muted":false,"muted_until":null,"source":"metadata","observed_at":null,"table_changed_since":false}],"collection":{"source":"live","stale":false,"warnings":[]},"error":null}', -5569880047396974796, '2027-01-03 00:38:56.418+00', '2027-01-02 00:38:56.734246+00', 1798850336691, 1798850336418, 31, 0, '2027-01-02 00:38:56.734246+00', 2, 2, 1052129, 0, NULL, 1798850336691, '{"table_uuid":"222b4d38-e206-4ede-85bf-a4d1d8522af1","first_seen_ms":1798850336523,"first_ms":1798850336418,"last_ms":1798850336691,"commit_count":2,"pauses":[[273,1798850336691,2]]}', NULL, NULL, 1048576, 0, 0, 3553, 0, 2, 100);
INSERT INTO public.storage VALUES (3, NULL, '2027-01-02 00:38:58.81267+00', 1, 'lake/db/loses/metadata/00002-ffa09430-ba1d-4693-98d4-2283acfa7faf.metadata.json 86ce1689-1eb5-4825-8381-f4ab244b8d90 None 749', '2027-01-02 00:38:56.624181+00', NULL, '2027-01-03 00:38:56.637522+00', '2027-01-02 00:38:56.637522+00', NULL, true, '\x28b52ffd24ccfd0500828c2d2d90391dbf9be099694808ac34c4d0a2ed1d55d196f2ee94160ab2a8a5b4279959b570ebfeee4610dbca301ada327319429e9e23657efb936f57ddb29c7cb5623ed40497383a6edfa62818d99443ae9f4a1586dfa80b1a45cc8fbcd0254e41a37ccb0a10a800d61a58160cb31c20267fd06fa147121746d51c2305552e8c6af2fb9cf4e827ed9f98cfefb0f16c8311145a0a22db1ec7713cea4858d30c1a7b389ac31e0f372cd2200d43904670f1209b2586144e94860100d904330aae06ed51', '\x28b52ffd6467011d0d0086595a3c504bdb06303393505e6cd6ba30fc0a82ace371a6015093506d8149a0eac0b66936d99ee97eeb14b92499394bf0a0d7bac5ba856aa763187540d5f0494b0047004b003882868426c2423d7fb516030ec00982021542080fb923f58c757e0c8af7c7f691f4f149db8ba32894ef45b25fd52008814d8ae06b9274a85170827c4e90c0e641be7ef96c4bb908e080086d429cb79611e994460d72ceb967625341ddb2b0bd59cc8fd52a83e2fdea1baf551dc3d52563bb66ac29f12b86f39e2b32fa850d87c661e9dcb4b35f915a3cc1712c7f5b42c10237c315090ef5c974c9bc1926f36e6b15a95b7d358ddf920a8e7c333ca375eb7fbd2e0d2a4d6345460b1a11023600e8f0618283c517f8c55cfc091e0fa71138a3493d19b9168153362ae22f8e86ebfe37b3c080f34506078f39b5b88a1999fcd866cf14604d794cedaaf92207815ab648826483cf5f93246a6af2bda99a103e9d9b3e063615ef96723503a7e0d6e9cd301b0e8d15130042657882c8f3bd188f6e11d1d80561f7b815846f76ecdf06a48461e8e880ae8d28d8e1421828ba0247bc8a14fa8a6c9d5b08c0a0a434959baa', NULL);
INSERT INTO public.storage VALUES (1, NULL, '2027-01-02 00:38:59.045585+00', 1, 'lake/db/breaks/metadata/00002-cd3ec620-05a2-49ab-8e4f-c80dd0f4d87a.metadata.json 22f8c264-d602-4d6b-8bc8-70b70ed2e266 None 728', '2027-01-02 00:38:56.581678+00', NULL, '2027-01-03 00:38:56.596776+00', '2027-01-02 00:38:56.596776+00', NULL, true, '\x28b52ffd24cdf50500924c2d2c90296dbf9ba0ddfdc322d5ce570c59f1d75d1589ec233b890e4250cb941233330d492d6903d722372eb62632953bc68ebee7a4be4b4821f3366e1a49de89fa710b24d4b3b54b764962a12ec9d71c2e4441789e7bb04f43fdd91c25a419eca40fa10600a68552018a62b1280506c91338e4281f870a63f29e537a940a63923cc346e5f3d1fa3fd48f6c4fd770dce8c8c608c6562feee6e19a07e33ce7308eb183590d63c6c1d673206b09542c506fa8dfc66892100100da04330a4ac11572', '\x28b52ffd64ac01150e00e6db603d506bda0630330b950285d0df03305e1cd47f981ffae3582e47230852b00eec5507adb4996e232d9348aaaab90e5a24d424b8b489168a731f2a24846d0152004e0054000cb361db112cbb133808b804d8fc33b6aa858104522242430284111f724fff9c75c6181458d29fd1867af392ae1408820ffd5f445fe4e444a5a39047071fe42e4270921484073a2ab2fdeba7aed80501264452a4119aa2273a8928928e7a28ba7f1075feb85319a373de7baf99e888e05f55b75a6d669c59148502ffd576dacafaec521996da56ce1a9bd8c260f0e7099d8f61e371796c9ddb3bff35bdde0a019ddb1b041d1bfe8a5ddde02d305fdfad56d9785c2aabdd0905c65f327d64b25ac582bf5ad4f4affa6a9fb8231a00b2d5ee342b6b616c5d190e26ed7342e7850a8e021d06708098f0b03d83b7157bb10208c4814ecc06fb8fad6691e1e60b0d0f70f65e2f3529968c6f759e87943ec9714a397f2fdd147d74904ae8a0cb877a22cdaf2dc81a83bc14c1f7be9d7a91fbf750f7e2139d24e150074991e4c4974d15004365f88ae847840c6cbe455d7301817852840263577a2b3cb491f0470191d061e8e880ae8d40db70210c145d81235e450a7d45b6ce2d0660505296912d4a', NULL);
INSERT INTO public.storage VALUES (5, NULL, '2027-01-02 00:38:58.780309+00', 1, 'lake/db/nested/grows/metadata/00002-9bce6e52-a5e3-4f20-a3e2-de4a6e9e583b.metadata.json 222b4d38-e206-4ede-85bf-a4d1d8522af1 None 740', '2027-01-02 00:38:56.668717+00', NULL, '2027-01-03 00:38:56.68179+00', '2027-01-02 00:38:56.68179+00', NULL, true, '\x28b52ffd24d31d0600f28c2e2d804b73f3c0b1b319a46c69677ed84f1401b886b694bc331112498d6492d433b052634954238d5978108c6e4406731942ae9ee3647efb936f57ddb2ac7cd5623e5404a7383a6edfb62a16d99647ae9f521486dfa80b3a45cc8fbcd025a7a0513e051300b81a8c05308c65610e10928ff45be89344c57135c76845948ae392fc3e277dfa4afb27e627788c34cbf2b91b681b3e5078f190b435c8b38f75949120c8c3f0b2c3181034669e8275a0d6da40c6836ca63852584d1a020100e004330a5bb88ece', '\x28b52ffd647c01550d00b6595b3d606b9a03305484856ba0d1ef42b79ce9344edb11ff10094b7481c29ccdd8962cda22b73a52139289481e45f781a19e9696ac5cb97b605db55808ac8d044b0049004c001b0060242a19c5801ca8269029c2c1880f9765fbe5f8be86c557580e73daef7b75663b3e615ae1b93846a9eaa7237ed794aae7edd19b60f457411dcd1823814c835b5d738be99621a0091113d5d36f62ea684e507c0f84103a14998b760cb3b476f23e975d1c16ef1a5759b1cc397b6d5c286797e34d7ea6d1bc5fca947ea1e3817954f872f3754d36b5119aa6f295251b671f04b5b314084dfbc47289553bcbe59d66976cc758e396cf92098f5b3b6b49ac66ff99b6b180c22d2953522860610087001e405074a87885574bb58f20129913a2a8a6a80b42eb4954f3abfa8a5e8d86eafeb5c3c0606f460606cf79537b498ecb7d4baf770938de22d2d4539cbaa34bd4a3a0693e38abe8c1c9b2de05b14350f4387cb91d03998b77ba69acc02538f5ae9da5e381c102140049653884fc63be03ab6e1109d9056f97ba158f6f16eddf5aa48461e8e880ae8d28d8e1421828ba0247bc8a14fa8a6c9d5b0ca879d104ca0c9abfb47b', NULL);
INSERT INTO public.storage VALUES (2, NULL, '2027-01-02 00:38:58.619643+00', 1, 'lake/db/dropped/metadata/00001-a454bed7-e7b3-4e63-b30a-e20639406b26.metadata.json c6218141-bbba-4724-b5d7-b64427bf1607 None 455', '2027-01-02 00:38:56.606409+00', NULL, '2027-01-06 19:16:30.539689+00', '2027-01-02 00:38:56.616797+00', NULL, false, '\x28b52ffd24ba2d0500620b272690296dffdbdb3622d5ce8f2db3b5d44022f3ca946461096a2989c4cc8c212159dc08b89989d951d7b97dbfbe88cfdd6053cda50b5f6b46c47779d0ccfa5a6ee5a60100b96965714b86a1f0ea99904b437c5f75ad5808e9f021e2177053d78b8304af7ba330e26b5bb0977fc9ff1075df6bd783e9b106e91a4a20410aa690941276940eb09310954e32c60e4a880021891230c100799955d2bdc54201001804330ac0fc0054', '\x28b52ffd6496008d09004612413470c5cd0104579fefe50248ecc089ffaf19e2c2f88f844f4d9091b714be252d3bd29b642292ff6f3562b42b4b9d38af0417a195013500330030005bdf92715bd6a4fc80fce8c9ca2d2a8038138c1e0882c0266203d8404f04350b216c1cc889380f4422d060a8de554b2bad8a80db0895aef53e5adc77c5e0eb09e7b4adcb5bbb7a2ce78373dafb4a2c3a1b2e1c180e8dbb7e94948183c8c40500d00264d47ddc95065b2dbf5f4984ab7e4de9511eff637551c0961f069f4423b46f1937454de9d7ab4fe384c9beabf5e7546c3aa74b466e0ccec2bbdf2f0ac5ac958a85a7cd724e0f93a93f65f62dad6a131aa265b35f9ba3fc9a9803f7446a89e4d796f996717adc540f0044330cb4e828ecc0502b72c53d2ac8956cc2da0257c2287434431323b030dca3c901e766021f261ad24da7de', NULL);
INSERT INTO public.storage VALUES (4, NULL, '2027-01-02 00:38:59.093789+00', 1, 'lake/db/wastes/metadata/00005-17348932-efa9-457b-9184-c29c2886e896.metadata.json 7ba6b3e6-3516-4492-b337-4d2e98f02910 None 1283', '2027-01-02 00:38:56.646628+00', NULL, '2027-01-03 00:38:56.659691+00', '2027-01-02 00:38:56.659691+00', NULL, false, '\x28b52ffd6406007d0700e20e3732804b73d36f4ae31c3201d3614b3b73bc585a44c934ec6f29798b9c9791df3249fe0c649168db4b766bd5cd3a03d498ec2d035dbb94bebd574bf7936636ebe6aadd6eb439a37bc90a54f35af9a43d398c682747af6a66ac5d1ebe2b373036d17df59694523170b56f013b1ca7f13e2829c0340d41c06d201c8098c681de0759e03a1042070c4074bc4fe21166d69262149978a7d7ca5d978d7839e2cdc45bf9ce2a4bb1df787e055bb644bcdbe78587d50f4f60790189501084724039d4d2338922eb8128497aa688247a268fac89ad898146c54ed7fc62b959200205003d43096a88644649ce40861966147903fb17', '\x28b52ffd64ff02551000b69e6a3f308dda06c02027548df2bbb180b387c3918e2af055e8bab5bc2c3194b2438346a2add1b231dac8e6cad90325d6ba7e28dbda64b7d5bee288468de48ce4a1165d00580050001b25131a7cfd82c12e0a0f9e008b09c7713e0cd0d4cf98aa3a2c0ec08c8d918a092921b2cbfa19f38c3f3cbb0704fc19bb4665d6ca677815f240b13d16c66ff5b5e4dcec16dfeb08b2b88edecdc8a764c02442be6f3df50ae341c03909b3dbbdf0828b0be9217daa7b9204bde7946057287afd1eb70da536db3f96869ee7792a182612ea4fd355dd4c668c51368403bfe557de897aecb2209bcaa98c394662eac3c19f3353fe080a0509008de7b764ad2e0b8ee3041d2a4a446078d0bcc65f916ab1d1ed6b3e636c4b84b321e7af1feba26e33b6f7effb49d34110366fd479530ac1fe185fbbd7bcad8b2cf6dd6b579f6846d5516a9dd4147ab1a18dafa17b50570aabe4350e87fb8f6fd6a1e1ca1e9b0d0e30f6b5baac0cd9647c551cf82b8ce50cfe82f3d5d79b89a050904c37bb3215ea67d0bfd09b896cf0579495f527b7bc4aec170c4ebed945e574298c290b048102920619af3233658694120948041801e2a440242090c2a9133bce8c6dec735d82dd681aab9ce51e6bc2b217826291d4517898e5186d1a09af5c0c12a44f404712119f4e604711119a4f4047084444059de0cc0e81cc69233f733f733f035df39214fa44b6620bd229c1b8608a195e142bc00911', NULL);
INSERT INTO public.storage_log VALUES (1, 0, '\x28b52ffd6496003d0a00d6d3493a60356e03d0300802e1ce4a0104beaaa205f03026356d17b5a3347ad59e962d6ba853e446bf83c0a1884c836bdb4b4b4dc16d1b41dd900d0fbf0c38003f0038001844c91ade6e35ec2181e68c1fef4b932a4d20b595c23aaf84519a17ca192dbd62842817731c64e7cfde3ae6f08896cfc4c63bffc5032a029fd11d88824d830104049b02c483073800b0c0e1d17fd17ea964ec5886c07befe237edfa5ad13b739a2d10894028baf21b6f120f09a431fe5b8dea8d1ee3012e2b94d564c1b755c2ab4a13a4b35a93cafac8b75fdf9f450b9f8d85defa2f9c3debbcd7f0fcc57a739a00c77b1458731ec3e1d1968c312c5dc7789a048deaad44514a2fa70ee54b0b5e949470526bc12ad26ab22205339e3503c6385dd7781acae080b645788294c1292dbfb6fa140a00d9c25000489005663419892b6ed1447795cd1512046e1893102a0a49a23702');
INSERT INTO public.storage_log VALUES (2, 0, '\x28b52ffd24c5950500928b292990a76d7fd4855ed57e31d07ab6825190a4a32df65b12a294b26164bb3d142abab2a9cc303b663a93010d7fefe968f83b334d21e3912296ed0fd5058476478a9c80f69cecf82345ce8dc366a10da7d3905252e0a732bc8b3f856a744824108a2ffcfd18200a25d971ea23172b175c00a75268ed87b14e44a11e40c2987dcdb964d79301bb5c7b6ec1dd5dcc3101d692a814d9108478ca0c8e700e20ad7938f87ecab219120202007633c0590875066708d609');
INSERT INTO public.storage_log VALUES (3, 0, '\x28b52ffd647a00a50900465346366045db06300c3af8a0a900eeaa3e060487e2b52fba5a0c5a6f4fcbc16b6873e5be682461375824b4b4d4c216fd5fe121a4a1052082ec35003a00360039bb7bd20c3b224f64557941285d135a7f72924e49123a75fd734bc6f734ca4752afa63d767eece9c40d0ec96e24f6ddf9eb05401117e3afe88c151108f400858b86463f454fca24df892b019c73166fc9ec5f13bdb396510110c843a227bfaf25c21179f4eb0c435785fe61e2471292a20e2d2b1dc60addd6a872f8286a4e9484e69e75eec7a0850d4685defaedcd13cb3847f3f5eaad6519cec0b989ab31ce6968b4430edbe6b84b8101ab4ef1236b29fce9914ed2ad2a4297ec8b5e4d5734556af2cacc9ae162ccb639ee72504020b340cc8408735a637545f5bd0800d1c250a04a8005666498c332c31d1532e30694835067f9097ef5');
INSERT INTO public.storage_log VALUES (4, 0, '\x28b52ffd6446022d1000f61f7041308fd2060b070f81aab60e2c568ea711a6f0383945b5ad575b49f8d068b2850829bfc02ab972fe855b0a7ee2a684c8eeeede845697ade67761cb5d7299017ddb015e00700057006ce5532cfcb5245f95c7b2244444361abf3c642497fc35a5a864369afc5776154ebd9c3f714a335259d3e5d6a2321b4d24d116e149bfddd7d2b9da8dbed75182aee3bb1abd4acdc89d3c9e90abface5ba71e645a7eb1704d57f57712a121524e5c65e3f8f51d0e83170f2bf9ca8fa7ca3b2e8c7d84fe4ef9f2582d0c4086317661ca2c0c1385f2846aa2a847c92e035ab80031e1a10123420b7e9d10315e48a8c1024287d0ca86040e0eac38f1138a13100638344851a2c0820f333010c8a0a045a1fc26d94d4aaac92994118c052c9fcf8707488037f8b44a4b6b840d23ad4d617d2da9d3c6b8e168a3f4e800056874baa76fcaf868bf28d5964f7a1ddddd86d5cd0a23ff7c3a188802880a2ba58223883a4da31bafd468752f359dd8bbc9f71a4fd75a0a9f0f070694e1a8d8bd1825ff28fa9e75d66e377afdee705bf9f85ae91b1869b606ef7cd82c6e38ad77bdffba7dadd4232991601848c646a5d6dd3ae1bd30f6f558fb5b7b6da519fbbdbd96c66f14af32c944051a0004c30387a3a246de62a97005800b4b276fb00240dc0d3e04db039710e05752040cd855b358b262321c0a0330e00a085591dcc1a22b054c1c3646656712424501db142389');
INSERT INTO public.storage_log VALUES (5, 0, '\x28b52ffd648f00bd0900b61347377035ce01fcffd7d7173ef43a522f4698117adb15e220b223113b8d8422c9b79da494f52cf10a3e26bb57ae74136476bc2a74827312890c36003b00360011e56a363bd5b00624925c0e2125aba446ef6b52b2bf7eec2a02bfe554e3841046946a39ce91ef674f1d5368c0ecd3906dbe5f2d00888fc19d82874d8762620063e1c17fc17ea95ceb1826c07b6ff39b76fdace07c398d0a783c1c145cf96cb74c0312e18cb659a4fa19ff9566957ec1b10fdbaa2e5b5a56ec89d36f4b46a7a45b9267af9e3f93103e121138e3bfecf5acf320cf578b33a7553cc67b0e16731eb4f060cbb518165d073d4d81814bd64a524d1fdd231d2b39e9493df625dd9b4ed57a2a4e8df18b132cc6e93ae8690c0808681b831f44b2b628756ace193f080009c3504048f005669c18c232d91db532e330b08a50676d849fbc');
INSERT INTO public.tables OVERRIDING SYSTEM VALUE VALUES (3, 'db', 'loses', '{db}', 'lake/db/loses/', NULL, NULL, NULL, '86ce1689-1eb5-4825-8381-f4ab244b8d90', true, '2027-01-02 00:38:56.422833+00', false, NULL, false, true);
INSERT INTO public.tables OVERRIDING SYSTEM VALUE VALUES (4, 'db', 'wastes', '{db}', 'lake/db/wastes/', NULL, NULL, NULL, '7ba6b3e6-3516-4492-b337-4d2e98f02910', true, '2027-01-02 00:38:56.422833+00', false, NULL, false, true);
INSERT INTO public.tables OVERRIDING SYSTEM VALUE VALUES (5, 'db.nested', 'grows', '{db,nested}', 'lake/db/nested/grows/', NULL, NULL, NULL, '222b4d38-e206-4ede-85bf-a4d1d8522af1', true, '2027-01-02 00:38:56.422833+00', false, NULL, false, true);
INSERT INTO public.tables OVERRIDING SYSTEM VALUE VALUES (2, 'db', 'dropped', '{db}', 'lake/db/dropped/', '2027-01-02 00:38:56.692561+00', NULL, NULL, 'c6218141-bbba-4724-b5d7-b64427bf1607', true, '2027-01-02 00:38:56.422833+00', false, NULL, false, true);
INSERT INTO public.tables OVERRIDING SYSTEM VALUE VALUES (1, 'db', 'breaks', '{db}', 'lake/db/breaks/', NULL, 'reading metadata lake/db/breaks/metadata/00003-1a5e28c7-8020-4728-8eea-68eae89e266b.metadata.json: the current snapshot 404 is not among the table''s snapshots', '2027-01-02 00:38:56.710122+00', '22f8c264-d602-4d6b-8bc8-70b70ed2e266', true, '2027-01-02 00:38:56.422833+00', true, NULL, false, true);
INSERT INTO public.upkeep VALUES (1, NULL, NULL, NULL, '3 days', false);
INSERT INTO public.upkeep VALUES (2, NULL, NULL, NULL, '3 days', false);
INSERT INTO public.upkeep VALUES (3, NULL, NULL, NULL, '3 days', false);
INSERT INTO public.upkeep VALUES (4, '2027-01-02 00:38:56.508324+00', NULL, NULL, '3 days', false);
INSERT INTO public.upkeep VALUES (5, NULL, NULL, NULL, '3 days', false);
INSERT INTO public.usage VALUES ('2027-01-02', 1, 542113792, 4837103907, 0, 0, 0);
INSERT INTO public.usage VALUES ('2027-01-02', 2, 541065216, 4836051778, 0, 0, 0);
INSERT INTO public.usage VALUES ('2027-01-02', 3, 537919488, 4832898949, 0, 0, 0);
INSERT INTO public.usage VALUES ('2027-01-02', 4, 537919488, 4832898949, 0, 0, 0);
INSERT INTO public.usage VALUES ('2027-01-02', 5, 1048576, 1052129, 0, 0, 0);
INSERT INTO public.usage_series OVERRIDING SYSTEM VALUE VALUES (1, '', '');
INSERT INTO public.usage_series OVERRIDING SYSTEM VALUE VALUES (2, 'db', '');
INSERT INTO public.usage_series OVERRIDING SYSTEM VALUE VALUES (3, 'db', 'finance');
INSERT INTO public.usage_series OVERRIDING SYSTEM VALUE VALUES (4, '', 'finance');
INSERT INTO public.usage_series OVERRIDING SYSTEM VALUE VALUES (5, 'db.nested', '');
INSERT INTO public.work VALUES (4, 'db', 'wastes', 'finance', 'spark', 'Warning', '{expire_snapshots,remove_orphan_files}', '{}', 0, 16.000029265880585, 16.000029265880585, 0, 0, 0, 2147487576, 0, '{"expire_snapshots": [7, 0, 2147487576]}');
INSERT INTO public.write_locations VALUES (4, 'lake/data/', NULL);
SELECT pg_catalog.setval('public.cycles_id_seq', 3, true);
SELECT pg_catalog.setval('public.health_changes_position_seq', 3, true);
SELECT pg_catalog.setval('public.maintained_tables_id_seq', 1, false);
SELECT pg_catalog.setval('public.tables_id_seq', 5, true);
SELECT pg_catalog.setval('public.usage_series_id_seq', 5, true);
ALTER TABLE ONLY public.cycles
    ADD CONSTRAINT cycles_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.cycles
    ADD CONSTRAINT cycles_scheduled_at_key UNIQUE (scheduled_at);
ALTER TABLE ONLY public.digests
    ADD CONSTRAINT digests_pkey PRIMARY KEY (table_id, manifest_key);
ALTER TABLE ONLY public.facts
    ADD CONSTRAINT facts_pkey PRIMARY KEY (table_id);
ALTER TABLE ONLY public.health_changes
    ADD CONSTRAINT health_changes_id_key UNIQUE (id);
ALTER TABLE ONLY public.health_changes
    ADD CONSTRAINT health_changes_pkey PRIMARY KEY ("position");
ALTER TABLE ONLY public.inventory
    ADD CONSTRAINT inventory_pkey PRIMARY KEY (only_row);
ALTER TABLE ONLY public.listed_databases
    ADD CONSTRAINT listed_databases_pkey PRIMARY KEY (database);
ALTER TABLE ONLY public.maintained_tables
    ADD CONSTRAINT maintained_tables_database_table_name_key UNIQUE (database, table_name);
ALTER TABLE ONLY public.maintained_tables
    ADD CONSTRAINT maintained_tables_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.managed
    ADD CONSTRAINT managed_pkey PRIMARY KEY (table_id);
ALTER TABLE ONLY public.migrations
    ADD CONSTRAINT migrations_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.pending_jobs
    ADD CONSTRAINT pending_jobs_pkey PRIMARY KEY (cycle_id, table_id);
ALTER TABLE ONLY public.reports
    ADD CONSTRAINT snapshots_pkey PRIMARY KEY (table_id);
ALTER TABLE ONLY public.storage_log
    ADD CONSTRAINT storage_log_pkey PRIMARY KEY (table_id, "position");
ALTER TABLE ONLY public.storage
    ADD CONSTRAINT storage_pkey PRIMARY KEY (table_id);
ALTER TABLE ONLY public.stray_folders
    ADD CONSTRAINT stray_folders_pkey PRIMARY KEY (table_id, folder_key);
ALTER TABLE ONLY public.tables
    ADD CONSTRAINT tables_database_table_name_key UNIQUE (database, table_name);
ALTER TABLE ONLY public.tables
    ADD CONSTRAINT tables_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.upkeep
    ADD CONSTRAINT upkeep_pkey PRIMARY KEY (table_id);
ALTER TABLE ONLY public.usage
    ADD CONSTRAINT usage_pkey PRIMARY KEY (series_id, day);
ALTER TABLE ONLY public.usage_series
    ADD CONSTRAINT usage_series_database_owner_key UNIQUE (database, owner);
ALTER TABLE ONLY public.usage_series
    ADD CONSTRAINT usage_series_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.work
    ADD CONSTRAINT work_pkey PRIMARY KEY (table_id);
ALTER TABLE ONLY public.write_locations
    ADD CONSTRAINT write_locations_pkey PRIMARY KEY (table_id, folder_key);
CREATE INDEX cycles_by_start ON public.cycles USING btree (started_at, id);
CREATE INDEX failures_by_cycle ON public.failures USING btree (cycle_id);
CREATE INDEX health_changes_by_age ON public.health_changes USING btree (changed_at, "position");
CREATE INDEX health_changes_by_table ON public.health_changes USING btree (table_id, "position");
CREATE INDEX health_changes_due ON public.health_changes USING btree (due_at) WHERE (NOT published);
CREATE INDEX health_changes_to_summarize ON public.health_changes USING btree (due_at) WHERE (NOT summarized);
CREATE INDEX history_by_age ON public.history USING btree (assessed_at);
CREATE INDEX history_by_table ON public.history USING btree (table_id, assessed_at);
CREATE INDEX maintained_tables_by_name ON public.maintained_tables USING btree (table_name);
CREATE INDEX maintained_tables_by_owner ON public.maintained_tables USING btree (owner);
CREATE INDEX other_tables_by_folder ON public.other_tables USING btree (folder_key);
CREATE INDEX runs_by_table ON public.runs USING btree (maintained_id);
CREATE INDEX runs_by_time ON public.runs USING btree (finished_at);
CREATE INDEX stray_folders_by_folder ON public.stray_folders USING btree (folder_key);
CREATE INDEX tables_by_drop ON public.tables USING btree (dropped_at) WHERE (dropped_at IS NOT NULL);
CREATE INDEX tables_by_folder ON public.tables USING btree (folder_key);
CREATE INDEX tables_by_uuid ON public.tables USING btree (table_uuid);
CREATE INDEX tables_failing ON public.tables USING btree (id) WHERE is_failing;
CREATE INDEX tables_not_located ON public.tables USING btree (database, table_name) WHERE ((NOT is_located) AND (dropped_at IS NULL));
CREATE INDEX tables_unread_importers ON public.tables USING btree (id) WHERE is_unread_importer;
CREATE INDEX upkeep_stalled ON public.upkeep USING btree (table_id) WHERE is_stalled;
CREATE INDEX work_by_bytes ON public.work USING btree (bytes_freed DESC NULLS LAST, table_id);
CREATE INDEX work_by_database ON public.work USING btree (database);
CREATE INDEX work_by_delete_files ON public.work USING btree (delete_files_removed DESC, table_id);
CREATE INDEX work_by_files ON public.work USING btree (files_removed DESC, table_id);
CREATE INDEX work_by_manifests ON public.work USING btree (manifests_removed DESC, table_id);
CREATE INDEX work_by_owner ON public.work USING btree (owner);
CREATE INDEX work_by_priority ON public.work USING btree (severity DESC, score DESC, table_id);
CREATE INDEX write_locations_by_folder ON public.write_locations USING btree (folder_key);
ALTER TABLE ONLY public.digests
    ADD CONSTRAINT digests_table_id_fkey FOREIGN KEY (table_id) REFERENCES public.tables(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.facts
    ADD CONSTRAINT facts_table_id_fkey FOREIGN KEY (table_id) REFERENCES public.tables(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.failures
    ADD CONSTRAINT failures_cycle_id_fkey FOREIGN KEY (cycle_id) REFERENCES public.cycles(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.health_changes
    ADD CONSTRAINT health_changes_table_id_fkey FOREIGN KEY (table_id) REFERENCES public.tables(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.history
    ADD CONSTRAINT history_table_id_fkey FOREIGN KEY (table_id) REFERENCES public.tables(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.managed
    ADD CONSTRAINT managed_table_id_fkey FOREIGN KEY (table_id) REFERENCES public.tables(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.runs
    ADD CONSTRAINT runs_maintained_id_fkey FOREIGN KEY (maintained_id) REFERENCES public.maintained_tables(id);
ALTER TABLE ONLY public.reports
    ADD CONSTRAINT snapshots_table_id_fkey FOREIGN KEY (table_id) REFERENCES public.tables(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.storage_log
    ADD CONSTRAINT storage_log_table_id_fkey FOREIGN KEY (table_id) REFERENCES public.storage(table_id) ON DELETE CASCADE;
ALTER TABLE ONLY public.storage
    ADD CONSTRAINT storage_table_id_fkey FOREIGN KEY (table_id) REFERENCES public.tables(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.stray_folders
    ADD CONSTRAINT stray_folders_table_id_fkey FOREIGN KEY (table_id) REFERENCES public.tables(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.upkeep
    ADD CONSTRAINT upkeep_table_id_fkey FOREIGN KEY (table_id) REFERENCES public.tables(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.usage
    ADD CONSTRAINT usage_series_id_fkey FOREIGN KEY (series_id) REFERENCES public.usage_series(id);
ALTER TABLE ONLY public.work
    ADD CONSTRAINT work_table_id_fkey FOREIGN KEY (table_id) REFERENCES public.tables(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.write_locations
    ADD CONSTRAINT write_locations_table_id_fkey FOREIGN KEY (table_id) REFERENCES public.tables(id) ON DELETE CASCADE;
