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
    owner text COLLATE pg_catalog."C",
    last_run_at timestamp with time zone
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
INSERT INTO public.cycles OVERRIDING SYSTEM VALUE VALUES (1, '2027-01-02 02:40:46.104239+00', '2027-01-02 02:40:46.104277+00', '2027-01-02 02:40:46.310247+00', true, 'rest', 5, 5, 0, 0, 0);
INSERT INTO public.cycles OVERRIDING SYSTEM VALUE VALUES (2, '2027-01-02 02:40:46.575468+00', '2027-01-02 02:40:46.575479+00', '2027-01-02 02:40:46.65628+00', true, 'rest', 4, 3, 1, 0, 0);
INSERT INTO public.cycles OVERRIDING SYSTEM VALUE VALUES (3, '2027-01-02 02:40:46.663872+00', '2027-01-02 02:40:46.66388+00', NULL, true, 'rest', 4, 0, 0, 0, 0);
INSERT INTO public.digests VALUES (1, '\xe9732650d7db92b39ce874d93e691d2f', '\x28b52ffd24dced02000404020001000200c80002001000100064006400800080008000803671aa720f8bdc7670198dd67ce8b23e00020020000600620100000061737472696e670035090012100067c87f70c004cb61b4d18676dab4d0868634d1701b6d680369c43891');
INSERT INTO public.digests VALUES (3, '\xefb7c1e8bc658ba128bdd4b759f4c826', '\x28b52ffd24b445020004030100010001006400010010006400800080bc2127aaaa1c955000010010000600620100000061737472696e67001309000e100067c87f70c0046734e0c30146b0c0180f3c6001a5cf6892');
INSERT INTO public.digests VALUES (4, '\x2f4b4e4e26a819b513ffbf6f365cf2d6', '\x28b52ffd24b46d02000403010001000100640001002080804d23bdd5490bad7f000106620100000061737472696e670000150900000000000000000c002b83d41c09b2039d81dc20635b2502cc18080c3006030f000baa9286e6');
INSERT INTO public.digests VALUES (4, '\xc93ea3b169fde867f8506b179e38260c', '\x28b52ffd24b445020004030100010001006400010010006400800080fb424603fa168f6900010010000600620100000061737472696e67001509000e100067c87f70c0046734e0c30146b0c0180f3c6001c5bc0db8');
INSERT INTO public.digests VALUES (5, '\xf5261980ad0c85585f09d75d8e97cdae', '\x28b52ffd24b4450200040301000100010064000100100064008000806c6032a5b582652800010010000600620100000061737472696e67001b09000e100067c87f70c0046734e0c30146b0c0180f3c600148f8324e');
INSERT INTO public.digests VALUES (5, '\x41aea2992e4f53244042fd2dd8eecefa', '\x28b52ffd643c04dd0e00f65f6a45b0964aa1035e7c747354ed5f37e0a0c131df04d0aad70ee2cde11838df4f51c0b095f9d18c7b19c11923fc3db3c83900cc573e1f67dc5e7542066c05e1f8cf260d678da05333002d008000799ee7799ee7799ee7799ee7799ee7799ee7799ee7398ee3388ee3388ee3388ee3388ee3388ee3388ee3388ee38eb91a37cbb8476251099800f5de7befbdf7de7befbdf7de7befbdf7de7befbdf7de7befbdf7de7befbdf7de7befbdf7de7b1e61469c900110d22122d2c1a1e02a080a6bc02d89188d990a5a4622801ae8c2385059c969a0ed6cdda87e28f5c8fd387d28a8546121c353a6f371a1e304cddbe5306ae9c92cc0d8cf81321b2b2110be0b40927c347541a929ed982480d1e0347902725edc30c1a31624c59b2123b2600bdeee2bb13bd379fddabae26583c255015b3fd2870e4b4c2136fc2c462e4dc6bd33f4522403d684b30705ae6a6260a2b8b444052932aadaf1d964d986b87ca63831a879b222078c29a91c1e1563402d94487d06bc234d1f8d2642575298d9929e1823c06e1e6abc60b0eab1d97e404c7165dd2021f0827a6a4951fbbad92922a0850446680889231c99190e64048082a81120f0b2c7fe19f0a5dd112008b9d428b4df0117a5ff27b9aa227dc0a03535e40e5fd8b44bd894835487ef6de5ce7dd6');
INSERT INTO public.facts VALUES (1, 4, 'lake/db/breaks/metadata/00002-0e92da8b-48cd-4ad0-8112-3ebb28b24f02.metadata.json efb55769-b290-4ec6-ab2d-e319d6e7e461 None 728', '{"metadata":{"placement":["efb55769-b290-4ec6-ab2d-e319d6e7e461","lake/db/breaks",[]],"metadata_location":"lake/db/breaks/metadata/00002-0e92da8b-48cd-4ad0-8112-3ebb28b24f02.metadata.json","format_version":2,"properties":{},"defaults":{},"tree":{"commits":[[1001,1798857646101,-1,0,0,null,false,null,false,null]],"current":0,"refs":[{"name":"main","type":"branch","head":0,"min_snapshots_to_keep":null,"max_snapshot_age_ms":null,"max_ref_age_ms":null}],"sinks":[],"key_sets":[],"moves":[]},"writers":[{"engine":"unknown","is_streaming":false,"job":null,"last_ms":1798857646101,"first_ms":1798857646101,"commit_count":1,"run_count":1,"counted_commit_count":0,"file_count":0,"size_bytes":0,"partition_count":0}],"has_main_without_snapshot":false,"size_bytes":728,"property_bytes":0,"log_bytes":4,"current_schema_bytes":88,"old_schema_bytes":{},"partition_columns":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"spec_count":2,"unpartitioned_spec_count":1,"dropped_source_count":0,"column_types":["string"],"is_sorted":false,"columns":[],"has_statistics":false,"outside_manifest_list_count":0,"property_keys":[],"broken_refs":[],"has_column_zero":false,"overrides":{},"updated_ms":0},"counts":{"files":{"data_file_count":2,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"record_count":200,"position_deleted_record_count":0,"dangling_delete_file_count":0,"misfiled_delete_file_count":0,"duplicate_data_file_count":0,"outside_file_count":0,"uncounted_file_count":0,"wrong_totals":[],"is_capped":false,"stray_folders":[],"has_stray_metadata":false,"has_deletes_on_dropped_column":false},"sizes":{"target_bytes":536870912,"least_bytes":1048576,"greatest_bytes":1048576,"bins":[[0,0,0],[1048576,2,2097152],[4194304,0,0],[16777216,0,0],[67108864,0,0],[134217728,0,0],[268435456,0,0],[402653184,0,0],[966367642,0,0]],"small_count":2,"compactable_count":0,"compactable_bytes":0,"file_reduction":0},"partitions":{"count":1,"file_count":2,"size_bytes":2097152,"max_file_count":2,"with_deletes_count":0,"current_spec_count":1,"current_spec_bytes":2097152,"distinct_value_counts":[1]},"manifests":{"count":1,"size_bytes":2357,"rewrite_input_count":0,"rewrite_output_count":0,"miscounted_count":0,"miscounted_example":null},"decay":{"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"large_file_count":0,"deletes":{"file_count":0,"record_count":0},"removable_manifest_count":0,"compaction_id":null},"older_decay":null,"compaction":{"input_file_count":0,"input_bytes":0,"output_file_count":0,"is_exact":true,"top_partitions":[],"small_file_count":2,"large_file_count":0,"max_file_size":966367641,"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"merges_by_size":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"own_output_file_count":0,"older_spec_file_count":0,"is_split_unknown":false,"selected_by_deletes_count":0,"over_ratio_count":0,"over_file_threshold_count":0,"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null}},"position_deletes":{"today":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_compaction":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_dangling_removal":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0}},"compaction_of_all_deletes":null,"trino":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0},"athena":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0},"delete_rewrite":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"decay_at_rest":null,"has_left_work":false,"futile_partition_count":0,"compaction_starts":{}},"other_logs":null}', NULL);
INSERT INTO public.facts VALUES (2, 4, 'lake/db/dropped/metadata/00001-f3b815b9-ed26-4389-85e2-6122c1b08dc5.metadata.json f3c5a6da-22b5-49e0-acc1-369fa7eeed80 None 455', '{"metadata":{"placement":["f3c5a6da-22b5-49e0-acc1-369fa7eeed80","lake/db/dropped",[]],"metadata_location":"lake/db/dropped/metadata/00001-f3b815b9-ed26-4389-85e2-6122c1b08dc5.metadata.json","format_version":2,"properties":{},"defaults":{},"tree":{"commits":[],"current":null,"refs":[],"sinks":[],"key_sets":[],"moves":[]},"writers":[],"has_main_without_snapshot":false,"size_bytes":455,"property_bytes":0,"log_bytes":4,"current_schema_bytes":88,"old_schema_bytes":{},"partition_columns":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"spec_count":2,"unpartitioned_spec_count":1,"dropped_source_count":0,"column_types":["string"],"is_sorted":false,"columns":[],"has_statistics":false,"outside_manifest_list_count":0,"property_keys":[],"broken_refs":[],"has_column_zero":false,"overrides":{},"updated_ms":0},"counts":{"files":{"data_file_count":0,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"record_count":0,"position_deleted_record_count":0,"dangling_delete_file_count":0,"misfiled_delete_file_count":0,"duplicate_data_file_count":0,"outside_file_count":0,"uncounted_file_count":0,"wrong_totals":[],"is_capped":false,"stray_folders":[],"has_stray_metadata":false,"has_deletes_on_dropped_column":false},"sizes":{"target_bytes":536870912,"least_bytes":null,"greatest_bytes":null,"bins":[[0,0,0],[1048576,0,0],[4194304,0,0],[16777216,0,0],[67108864,0,0],[134217728,0,0],[268435456,0,0],[402653184,0,0],[966367642,0,0]],"small_count":0,"compactable_count":0,"compactable_bytes":0,"file_reduction":0},"partitions":{"count":0,"file_count":0,"size_bytes":0,"max_file_count":0,"with_deletes_count":0,"current_spec_count":0,"current_spec_bytes":0,"distinct_value_counts":[]},"manifests":{"count":0,"size_bytes":0,"rewrite_input_count":0,"rewrite_output_count":0,"miscounted_count":0,"miscounted_example":null},"decay":{"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"large_file_count":0,"deletes":{"file_count":0,"record_count":0},"removable_manifest_count":0,"compaction_id":null},"older_decay":null,"compaction":{"input_file_count":0,"input_bytes":0,"output_file_count":0,"is_exact":true,"top_partitions":[],"small_file_count":0,"large_file_count":0,"max_file_size":966367641,"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"merges_by_size":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"own_output_file_count":0,"older_spec_file_count":0,"is_split_unknown":false,"selected_by_deletes_count":0,"over_ratio_count":0,"over_file_threshold_count":0,"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null}},"position_deletes":{"today":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_compaction":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_dangling_removal":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0}},"compaction_of_all_deletes":null,"trino":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0},"athena":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0},"delete_rewrite":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"decay_at_rest":null,"has_left_work":false,"futile_partition_count":0,"compaction_starts":{}},"other_logs":null}', NULL);
INSERT INTO public.facts VALUES (3, 4, 'lake/db/loses/metadata/00002-33314146-2415-4468-865d-3b56a1d39cbb.metadata.json 155a1cf2-cbc4-4f0f-93eb-a772233717a2 None 749', '{"metadata":{"placement":["155a1cf2-cbc4-4f0f-93eb-a772233717a2","lake/db/loses",[]],"metadata_location":"lake/db/loses/metadata/00002-33314146-2415-4468-865d-3b56a1d39cbb.metadata.json","format_version":2,"properties":{},"defaults":{},"tree":{"commits":[[1001,1798857646104,-1,0,0,0,false,0,false,null]],"current":0,"refs":[{"name":"main","type":"branch","head":0,"min_snapshots_to_keep":null,"max_snapshot_age_ms":null,"max_ref_age_ms":null}],"sinks":[["flink","job","job"]],"key_sets":[["flink.job-id"]],"moves":[]},"writers":[{"engine":"flink","is_streaming":true,"job":"job","last_ms":1798857646104,"first_ms":1798857646104,"commit_count":1,"run_count":1,"counted_commit_count":0,"file_count":0,"size_bytes":0,"partition_count":0}],"has_main_without_snapshot":false,"size_bytes":749,"property_bytes":0,"log_bytes":4,"current_schema_bytes":88,"old_schema_bytes":{},"partition_columns":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"spec_count":2,"unpartitioned_spec_count":1,"dropped_source_count":0,"column_types":["string"],"is_sorted":false,"columns":[],"has_statistics":false,"outside_manifest_list_count":0,"property_keys":[],"broken_refs":[],"has_column_zero":false,"overrides":{},"updated_ms":0},"counts":{"files":{"data_file_count":1,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"record_count":100,"position_deleted_record_count":0,"dangling_delete_file_count":0,"misfiled_delete_file_count":0,"duplicate_data_file_count":0,"outside_file_count":0,"uncounted_file_count":0,"wrong_totals":[],"is_capped":false,"stray_folders":[],"has_stray_metadata":false,"has_deletes_on_dropped_column":false},"sizes":{"target_bytes":536870912,"least_bytes":1048576,"greatest_bytes":1048576,"bins":[[0,0,0],[1048576,1,1048576],[4194304,0,0],[16777216,0,0],[67108864,0,0],[134217728,0,0],[268435456,0,0],[402653184,0,0],[966367642,0,0]],"small_count":1,"compactable_count":0,"compactable_bytes":0,"file_reduction":0},"partitions":{"count":1,"file_count":1,"size_bytes":1048576,"max_file_count":1,"with_deletes_count":0,"current_spec_count":1,"current_spec_bytes":1048576,"distinct_value_counts":[1]},"manifests":{"count":1,"size_bytes":2323,"rewrite_input_count":0,"rewrite_output_count":0,"miscounted_count":0,"miscounted_example":null},"decay":{"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"large_file_count":0,"deletes":{"file_count":0,"record_count":0},"removable_manifest_count":0,"compaction_id":null},"older_decay":null,"compaction":{"input_file_count":0,"input_bytes":0,"output_file_count":0,"is_exact":true,"top_partitions":[],"small_file_count":1,"large_file_count":0,"max_file_size":966367641,"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"merges_by_size":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"own_output_file_count":0,"older_spec_file_count":0,"is_split_unknown":false,"selected_by_deletes_count":0,"over_ratio_count":0,"over_file_threshold_count":0,"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null}},"position_deletes":{"today":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_compaction":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_dangling_removal":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0}},"compaction_of_all_deletes":null,"trino":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0},"athena":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0},"delete_rewrite":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"decay_at_rest":null,"has_left_work":false,"futile_partition_count":0,"compaction_starts":{}},"other_logs":null}', NULL);
INSERT INTO public.facts VALUES (4, 4, 'lake/db/wastes/metadata/00005-740e83b5-1d89-484c-ab36-b33dafa5efbd.metadata.json dd75cd5d-dfc7-4c5a-a1f8-ace6a2412ea1 None 1283', '{"metadata":{"placement":["dd75cd5d-dfc7-4c5a-a1f8-ace6a2412ea1","lake/db/wastes",["lake/data"]],"metadata_location":"lake/db/wastes/metadata/00005-740e83b5-1d89-484c-ab36-b33dafa5efbd.metadata.json","format_version":2,"properties":{"icelens.owner":"finance","write.data.path":"lake/data"},"defaults":{},"tree":{"commits":[[1001,1764297646102,-1,0,0,null,false,null,false,null],[1002,1772937646102,0,0,1,null,false,null,false,null],[1003,1781577646103,1,0,0,null,false,null,false,null]],"current":2,"refs":[{"name":"main","type":"branch","head":2,"min_snapshots_to_keep":null,"max_snapshot_age_ms":null,"max_ref_age_ms":null}],"sinks":[],"key_sets":[],"moves":[]},"writers":[{"engine":"unknown","is_streaming":false,"job":null,"last_ms":1781577646103,"first_ms":1781577646103,"commit_count":1,"run_count":1,"counted_commit_count":0,"file_count":0,"size_bytes":0,"partition_count":0}],"has_main_without_snapshot":false,"size_bytes":1283,"property_bytes":44,"log_bytes":4,"current_schema_bytes":88,"old_schema_bytes":{},"partition_columns":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"spec_count":2,"unpartitioned_spec_count":1,"dropped_source_count":0,"column_types":["string"],"is_sorted":false,"columns":[],"has_statistics":false,"outside_manifest_list_count":0,"property_keys":["icelens.owner","write.data.path"],"broken_refs":[],"has_column_zero":false,"overrides":{},"updated_ms":0},"counts":{"files":{"data_file_count":2,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"record_count":200,"position_deleted_record_count":0,"dangling_delete_file_count":0,"misfiled_delete_file_count":0,"duplicate_data_file_count":0,"outside_file_count":0,"uncounted_file_count":0,"wrong_totals":[],"is_capped":false,"stray_folders":[],"has_stray_metadata":false,"has_deletes_on_dropped_column":false},"sizes":{"target_bytes":536870912,"least_bytes":1048576,"greatest_bytes":536870912,"bins":[[0,0,0],[1048576,1,1048576],[4194304,0,0],[16777216,0,0],[67108864,0,0],[134217728,0,0],[268435456,0,0],[402653184,1,536870912],[966367642,0,0]],"small_count":1,"compactable_count":0,"compactable_bytes":0,"file_reduction":0},"partitions":{"count":1,"file_count":2,"size_bytes":537919488,"max_file_count":2,"with_deletes_count":0,"current_spec_count":1,"current_spec_bytes":537919488,"distinct_value_counts":[1]},"manifests":{"count":2,"size_bytes":4650,"rewrite_input_count":2,"rewrite_output_count":1,"miscounted_count":0,"miscounted_example":null},"decay":{"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"large_file_count":0,"deletes":{"file_count":0,"record_count":0},"removable_manifest_count":1,"compaction_id":null},"older_decay":null,"compaction":{"input_file_count":0,"input_bytes":0,"output_file_count":0,"is_exact":true,"top_partitions":[],"small_file_count":1,"large_file_count":0,"max_file_size":966367641,"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"merges_by_size":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"own_output_file_count":0,"older_spec_file_count":0,"is_split_unknown":false,"selected_by_deletes_count":0,"over_ratio_count":0,"over_file_threshold_count":0,"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null}},"position_deletes":{"today":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_compaction":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_dangling_removal":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0}},"compaction_of_all_deletes":null,"trino":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0},"athena":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0},"delete_rewrite":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"decay_at_rest":null,"has_left_work":false,"futile_partition_count":0,"compaction_starts":{}},"other_logs":null}', NULL);
INSERT INTO public.facts VALUES (5, 4, 'lake/db/nested/grows/metadata/00003-660fc419-f021-400a-a012-f136646bfee0.metadata.json 6a6d1b97-c59a-4fe6-bd44-442ca5f6b850 None 1017', '{"metadata":{"placement":["6a6d1b97-c59a-4fe6-bd44-442ca5f6b850","lake/db/nested/grows",[]],"metadata_location":"lake/db/nested/grows/metadata/00003-660fc419-f021-400a-a012-f136646bfee0.metadata.json","format_version":2,"properties":{},"defaults":{},"tree":{"commits":[[1001,1798857646100,-1,0,0,null,false,null,false,null],[9007199254740993,1798857646575,0,0,0,null,false,null,false,null]],"current":1,"refs":[{"name":"main","type":"branch","head":1,"min_snapshots_to_keep":null,"max_snapshot_age_ms":null,"max_ref_age_ms":null}],"sinks":[],"key_sets":[],"moves":[]},"writers":[{"engine":"unknown","is_streaming":false,"job":null,"last_ms":1798857646575,"first_ms":1798857646100,"commit_count":2,"run_count":1,"counted_commit_count":0,"file_count":0,"size_bytes":0,"partition_count":0}],"has_main_without_snapshot":false,"size_bytes":1017,"property_bytes":0,"log_bytes":4,"current_schema_bytes":88,"old_schema_bytes":{},"partition_columns":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"spec_count":2,"unpartitioned_spec_count":1,"dropped_source_count":0,"column_types":["string"],"is_sorted":false,"columns":[],"has_statistics":false,"outside_manifest_list_count":0,"property_keys":[],"broken_refs":[],"has_column_zero":false,"overrides":{},"updated_ms":0},"counts":{"files":{"data_file_count":31,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"record_count":3100,"position_deleted_record_count":0,"dangling_delete_file_count":0,"misfiled_delete_file_count":0,"duplicate_data_file_count":0,"outside_file_count":0,"uncounted_file_count":0,"wrong_totals":[],"is_capped":false,"stray_folders":[],"has_stray_metadata":false,"has_deletes_on_dropped_column":false},"sizes":{"target_bytes":536870912,"least_bytes":1048576,"greatest_bytes":1048576,"bins":[[0,0,0],[1048576,31,32505856],[4194304,0,0],[16777216,0,0],[67108864,0,0],[134217728,0,0],[268435456,0,0],[402653184,0,0],[966367642,0,0]],"small_count":31,"compactable_count":31,"compactable_bytes":32505856,"file_reduction":30},"partitions":{"count":1,"file_count":31,"size_bytes":32505856,"max_file_count":31,"with_deletes_count":0,"current_spec_count":1,"current_spec_bytes":32505856,"distinct_value_counts":[1]},"manifests":{"count":2,"size_bytes":5342,"rewrite_input_count":2,"rewrite_output_count":1,"miscounted_count":0,"miscounted_example":null},"decay":{"merges":{"input_count":31,"removed_count":30,"small_count":31,"small_bytes":32505856,"added_count":0},"large_file_count":0,"deletes":{"file_count":0,"record_count":0},"removable_manifest_count":1,"compaction_id":null},"older_decay":null,"compaction":{"input_file_count":31,"input_bytes":32505856,"output_file_count":1,"is_exact":true,"top_partitions":[["p=a",31,32505856,1]],"small_file_count":31,"large_file_count":0,"max_file_size":966367641,"merges":{"input_count":31,"removed_count":30,"small_count":31,"small_bytes":32505856,"added_count":0},"merges_by_size":{"input_count":31,"removed_count":30,"small_count":31,"small_bytes":32505856,"added_count":0},"own_output_file_count":0,"older_spec_file_count":0,"is_split_unknown":false,"selected_by_deletes_count":0,"over_ratio_count":0,"over_file_threshold_count":0,"division":{"whole":[1,31,32505856,1,30,0,0,0,0,0],"worthwhile":[1,31,32505856,1,30,0,0,0,0,0],"writes":[0,0,0],"fields":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"parts":[[[],"a","a",0,1,[1,31,32505856,1,30,0,0,0,0,0],[0,0,0],[1048576,2097152,4194304,8388608,16777216]]],"without_functions":null}},"position_deletes":{"today":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_compaction":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_dangling_removal":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0}},"compaction_of_all_deletes":null,"trino":{"division":{"whole":[1,31,32505856,1,30,0,0,0,0,0],"worthwhile":[1,31,32505856,1,30,0,0,0,0,0],"writes":[0,0,0],"fields":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"parts":[[[],"a","a",0,1,[1,31,32505856,1,30,0,0,0,0,0],[0,0,0],[]]],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0},"athena":{"division":{"whole":[1,31,32505856,1,30,0,0,0,0,0],"worthwhile":[1,31,32505856,1,30,0,0,0,0,0],"writes":[0,0,0],"fields":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"parts":[[[],"a","a",0,1,[1,31,32505856,1,30,0,0,0,0,0],[0,0,0],[]]],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0},"delete_rewrite":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"decay_at_rest":null,"has_left_work":false,"futile_partition_count":0,"compaction_starts":{}},"other_logs":null}', NULL);
INSERT INTO public.failures VALUES (2, 'db', 'breaks', 'reading metadata lake/db/breaks/metadata/00003-3f942563-1150-4faf-bbd4-3c3091a418ab.metadata.json: the current snapshot 404 is not among the table''s snapshots', '2027-01-02 02:40:46.618197+00');
INSERT INTO public.health_changes OVERRIDING SYSTEM VALUE VALUES (1, '5ffc6ece-f0d2-4b29-bf98-adee7410ed04', 2, '2027-01-02 02:40:46.575479+00', 'Healthy', 'Healthy', '{}', '{}', '[]', '2027-01-02 02:40:46.575479+00', false, 'dropped', NULL, NULL, false, NULL, 0);
INSERT INTO public.health_changes OVERRIDING SYSTEM VALUE VALUES (2, '52cf0e5d-303c-4a25-b9b5-2ee80d0317bb', 1, '2027-01-02 02:40:46.616452+00', 'Critical', 'Critical', '{missing_files}', '{missing_files}', '[]', '2027-01-02 02:40:46.616452+00', false, 'failing', NULL, 'reading metadata lake/db/breaks/metadata/00003-3f942563-1150-4faf-bbd4-3c3091a418ab.metadata.json: the current snapshot 404 is not among the table''s snapshots', false, NULL, 0);
INSERT INTO public.health_changes OVERRIDING SYSTEM VALUE VALUES (3, '629180ee-3d84-4d1e-8165-6bbaaa7a0850', 5, '2027-01-02 02:40:46.632707+00', 'Critical', 'Critical', '{missing_files}', '{missing_files,small_files}', '[{"code": "missing_files", "severity": "critical", "message": "The table needs 1 file that its location no longer holds, so queries fail.", "evidence": {"missing_file_count": 1, "examples": ["lake/db/nested/grows/data/caae724e-0c11-46f8-9734-e39f8a3fd637.parquet"], "threshold_count": 1}, "muted": false, "muted_until": null, "source": "audit", "observed_at": "2027-01-02T02:40:46.555775+00:00", "table_changed_since": true}, {"code": "small_files", "severity": "warning", "message": "31 small files averaging 1 MiB can be compacted, against a target of 512 MiB.", "evidence": {"small_file_count": 31, "small_file_pct": 100.0, "compactable_small_file_count": 31, "compactable_small_file_pct": 100.0, "avg_compactable_file_size_bytes": 1048576, "target_file_size_bytes": 536870912, "threshold_count": 20, "threshold_pct": 5}, "muted": false, "muted_until": null, "source": "metadata", "observed_at": null, "table_changed_since": false}]', '2027-01-02 02:40:46.632707+00', false, 'health', NULL, NULL, false, NULL, 0);
INSERT INTO public.history VALUES (5, 1, '2027-01-02 02:40:46.25037+00', 1048576, 1, 1, 0, 1, 'Critical', '{missing_files}', 1, '2027-01-02 02:40:46.25037+00');
INSERT INTO public.inventory VALUES (true, 'lake (rest)', '2027-01-02 02:40:46.66388+00', NULL, '2027-01-02 02:40:46.66388+00', 0, '2026-12-19 02:40:46.66388+00', '2027-01-02 02:40:46.104277+00', NULL, '2027-01-02');
INSERT INTO public.migrations VALUES ('0001_initial.sql', '2027-01-02 02:40:45.996958+00');
INSERT INTO public.migrations VALUES ('0002_reports_and_locations.sql', '2027-01-02 02:40:45.996958+00');
INSERT INTO public.migrations VALUES ('0003_surroundings.sql', '2027-01-02 02:40:45.996958+00');
INSERT INTO public.migrations VALUES ('0004_runs_and_usage.sql', '2027-01-02 02:40:45.996958+00');
INSERT INTO public.pending_jobs VALUES (3, 1, 0, NULL);
INSERT INTO public.pending_jobs VALUES (3, 3, 0, NULL);
INSERT INTO public.pending_jobs VALUES (3, 4, 0, NULL);
INSERT INTO public.pending_jobs VALUES (3, 5, 0, NULL);
INSERT INTO public.reports VALUES (3, '2027-01-02 02:40:46.575479+00', '155a1cf2-cbc4-4f0f-93eb-a772233717a2', false, 'Critical', '{missing_files}', '{}', NULL, 1048576, 1, 1048576, 100, 1, '{"table":{"database":"db","table_name":"loses","location":"lake/db/loses","format_version":2},"collected_at":"2027-01-02T02:40:46.205297+00:00","source":"live","stale":false,"collection":{"scan_mode":"metadata_inspector","exact":true,"capped":false,"warnings":[]},"snapshot":{"current_snapshot_id":1001,"current_snapshot_id_str":"1001","snapshot_count":1,"hours_since_last_snapshot":0.0,"hours_since_last_data_commit":0.0,"oldest_snapshot_age_hours":0.0,"expirable_snapshot_count":0},"files":{"data_file_count":1,"delete_file_count":0,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"total_data_size_bytes":1048576,"total_records":100,"avg_file_size_bytes":1048576,"min_file_size_bytes":1048576,"max_file_size_bytes":1048576,"files_per_gb":1024.0,"delete_file_ratio":0.0,"file_size_bins":[{"lower_bytes":0,"upper_bytes":1048576,"file_count":0,"total_bytes":0},{"lower_bytes":1048576,"upper_bytes":4194304,"file_count":1,"total_bytes":1048576},{"lower_bytes":4194304,"upper_bytes":16777216,"file_count":0,"total_bytes":0},{"lower_bytes":16777216,"upper_bytes":67108864,"file_count":0,"total_bytes":0},{"lower_bytes":67108864,"upper_bytes":134217728,"file_count":0,"total_bytes":0},{"lower_bytes":134217728,"upper_bytes":268435456,"file_count":0,"total_bytes":0},{"lower_bytes":268435456,"upper_bytes":402653184,"file_count":0,"total_bytes":0},{"lower_bytes":402653184,"upper_bytes":966367642,"file_count":0,"total_bytes":0},{"lower_bytes":966367642,"upper_bytes":null,"file_count":0,"total_bytes":0}]},"derived":{"target_file_size_bytes":536870912,"small_file_count":1,"small_file_pct":100.0,"large_file_count":0,"large_file_pct":0.0,"compactable_small_file_count":0,"compactable_small_file_pct":0.0,"compactable_small_file_bytes":0,"compaction_file_reduction":0,"position_deleted_record_count":0,"dangling_delete_file_count":0},"manifests":{"manifest_count":1,"total_manifest_size_bytes":2323,"removable_manifest_count":0},"partitions":{"partition_count":1,"avg_files_per_partition":1.0,"avg_partition_size_bytes":1048576,"max_files_per_partition":1,"partition_skew_ratio":1.0,"partitions_with_delete_files":0},"storage":{"metadata_location":"lake/db/loses/metadata/00002-33314146-2415-4468-865d-3b56a1d39cbb.metadata.json","metadata_size_bytes":749,"overlapping_tables":[]},"writers":[{"engine":"flink","job":"job","streaming":true,"run_count":1,"commit_count":1,"commits_per_hour":null,"files_per_commit":null,"mean_file_size_bytes":null,"last_commit_at":"2027-01-02T02:40:46.104000+00:00"}],"last_error":null}', '{"table":{"database":"db","table_name":"loses","location":"lake/db/loses","format_version":2},"assessed_at":"2027-01-02T02:40:46.205297+00:00","status_collected_at":"2027-01-02T02:40:46.205297+00:00","health_status":"Critical","issues":[{"code":"missing_files","severity":"critical","message":"The table needs 1 file that its location no longer holds, so queries fail.","evidence":{"missing_file_count":1,"examples":["lake/db/loses/data/563e2d66-ae3d-4313-8e16-58c89a576d53.parquet"],"threshold_count":1},"muted":false,"muted_until":null,"source":"audit","observed_at":"2027-01-02T02:40:46.479072+00:00","table_changed_since":false}],"collection":{"source":"live","stale":false,"warnings":[]},"error":null}', 7800998306756027893, '2027-01-03 02:40:46.104+00', '2027-01-02 02:40:46.205297+00', 1798857646104, 1798857646104, 1, 0, '2027-01-02 02:40:46.205297+00', 1, 2, 1052109, 0, NULL, 1798857646104, '{"table_uuid":"155a1cf2-cbc4-4f0f-93eb-a772233717a2","first_seen_ms":1798857646205,"first_ms":1798857646104,"last_ms":1798857646104,"commit_count":1,"pauses":[[0,1798857646104,1]]}', NULL, NULL, 1048576, 0, 0, 3533, 0, 1, 0);
INSERT INTO public.reports VALUES (1, '2027-01-02 02:40:46.154162+00', 'efb55769-b290-4ec6-ab2d-e319d6e7e461', true, 'Critical', '{missing_files}', '{}', NULL, 2097152, 2, 1048576, 100, 1, '{"table":{"database":"db","table_name":"breaks","location":"lake/db/breaks","format_version":2},"collected_at":"2027-01-02T02:40:46.154162+00:00","source":"live","stale":false,"collection":{"scan_mode":"metadata_inspector","exact":true,"capped":false,"warnings":[]},"snapshot":{"current_snapshot_id":1001,"current_snapshot_id_str":"1001","snapshot_count":1,"hours_since_last_snapshot":0.0,"hours_since_last_data_commit":0.0,"oldest_snapshot_age_hours":0.0,"expirable_snapshot_count":0},"files":{"data_file_count":2,"delete_file_count":0,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"total_data_size_bytes":2097152,"total_records":200,"avg_file_size_bytes":1048576,"min_file_size_bytes":1048576,"max_file_size_bytes":1048576,"files_per_gb":1024.0,"delete_file_ratio":0.0,"file_size_bins":[{"lower_bytes":0,"upper_bytes":1048576,"file_count":0,"total_bytes":0},{"lower_bytes":1048576,"upper_bytes":4194304,"file_count":2,"total_bytes":2097152},{"lower_bytes":4194304,"upper_bytes":16777216,"file_count":0,"total_bytes":0},{"lower_bytes":16777216,"upper_bytes":67108864,"file_count":0,"total_bytes":0},{"lower_bytes":67108864,"upper_bytes":134217728,"file_count":0,"total_bytes":0},{"lower_bytes":134217728,"upper_bytes":268435456,"file_count":0,"total_bytes":0},{"lower_bytes":268435456,"upper_bytes":402653184,"file_count":0,"total_bytes":0},{"lower_bytes":402653184,"upper_bytes":966367642,"file_count":0,"total_bytes":0},{"lower_bytes":966367642,"upper_bytes":null,"file_count":0,"total_bytes":0}]},"derived":{"target_file_size_bytes":536870912,"small_file_count":2,"small_file_pct":100.0,"large_file_count":0,"large_file_pct":0.0,"compactable_small_file_count":0,"compactable_small_file_pct":0.0,"compactable_small_file_bytes":0,"compaction_file_reduction":0,"position_deleted_record_count":0,"dangling_delete_file_count":0},"manifests":{"manifest_count":1,"total_manifest_size_bytes":2357,"removable_manifest_count":0},"partitions":{"partition_count":1,"avg_files_per_partition":2.0,"avg_partition_size_bytes":2097152,"max_files_per_partition":2,"partition_skew_ratio":1.0,"partitions_with_delete_files":0},"storage":{"metadata_location":"lake/db/breaks/metadata/00002-0e92da8b-48cd-4ad0-8112-3ebb28b24f02.metadata.json","metadata_size_bytes":728,"overlapping_tables":[]},"writers":[{"engine":"unknown","job":null,"streaming":false,"run_count":1,"commit_count":1,"commits_per_hour":null,"files_per_commit":null,"mean_file_size_bytes":null,"last_commit_at":"2027-01-02T02:40:46.101000+00:00"}],"last_error":null}', '{"table":{"database":"db","table_name":"breaks","location":"lake/db/breaks","format_version":2},"assessed_at":"2027-01-02T02:40:46.154162+00:00","status_collected_at":"2027-01-02T02:40:46.154162+00:00","health_status":"Critical","issues":[{"code":"missing_files","severity":"critical","message":"The table needs 2 files that its location no longer holds, so queries fail.","evidence":{"missing_file_count":2,"examples":["lake/db/breaks/data/57ef5f08-b377-4e37-b2d0-5491eb04d62c.parquet","lake/db/breaks/data/f75930eb-c4ec-4ec9-8585-985156da17ff.parquet"],"threshold_count":1},"muted":false,"muted_until":null,"source":"audit","observed_at":"2027-01-02T02:40:46.398257+00:00","table_changed_since":false}],"collection":{"source":"live","stale":false,"warnings":[]},"error":null}', -7920387388219887343, '2027-01-03 02:40:46.101+00', '2027-01-02 02:40:46.154162+00', 1798857646101, 1798857646101, 2, 0, '2027-01-02 02:40:46.154162+00', 1, 1, 2100722, 0, NULL, 1798857646101, '{"table_uuid":"efb55769-b290-4ec6-ab2d-e319d6e7e461","first_seen_ms":1798857646154,"first_ms":1798857646101,"last_ms":1798857646101,"commit_count":1,"pauses":[[0,1798857646101,1]]}', NULL, NULL, 2097152, 0, 0, 3570, 0, 1, 0);
INSERT INTO public.reports VALUES (4, '2027-01-02 02:40:46.575479+00', 'dd75cd5d-dfc7-4c5a-a1f8-ace6a2412ea1', false, 'Warning', '{reclaimable_storage}', '{}', NULL, 537919488, 2, 268959744, 50, 3, '{"table":{"database":"db","table_name":"wastes","location":"lake/db/wastes","format_version":2},"collected_at":"2027-01-02T02:40:46.224400+00:00","source":"live","stale":false,"collection":{"scan_mode":"metadata_inspector","exact":true,"capped":false,"warnings":[]},"snapshot":{"current_snapshot_id":1003,"current_snapshot_id_str":"1003","snapshot_count":3,"hours_since_last_snapshot":4800.0,"hours_since_last_data_commit":4800.0,"oldest_snapshot_age_hours":9600.0,"expirable_snapshot_count":2},"files":{"data_file_count":2,"delete_file_count":0,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"total_data_size_bytes":537919488,"total_records":200,"avg_file_size_bytes":268959744,"min_file_size_bytes":1048576,"max_file_size_bytes":536870912,"files_per_gb":3.99,"delete_file_ratio":0.0,"file_size_bins":[{"lower_bytes":0,"upper_bytes":1048576,"file_count":0,"total_bytes":0},{"lower_bytes":1048576,"upper_bytes":4194304,"file_count":1,"total_bytes":1048576},{"lower_bytes":4194304,"upper_bytes":16777216,"file_count":0,"total_bytes":0},{"lower_bytes":16777216,"upper_bytes":67108864,"file_count":0,"total_bytes":0},{"lower_bytes":67108864,"upper_bytes":134217728,"file_count":0,"total_bytes":0},{"lower_bytes":134217728,"upper_bytes":268435456,"file_count":0,"total_bytes":0},{"lower_bytes":268435456,"upper_bytes":402653184,"file_count":0,"total_bytes":0},{"lower_bytes":402653184,"upper_bytes":966367642,"file_count":1,"total_bytes":536870912},{"lower_bytes":966367642,"upper_bytes":null,"file_count":0,"total_bytes":0}]},"derived":{"target_file_size_bytes":536870912,"small_file_count":1,"small_file_pct":50.0,"large_file_count":0,"large_file_pct":0.0,"compactable_small_file_count":0,"compactable_small_file_pct":0.0,"compactable_small_file_bytes":0,"compaction_file_reduction":0,"position_deleted_record_count":0,"dangling_delete_file_count":0},"manifests":{"manifest_count":2,"total_manifest_size_bytes":4650,"removable_manifest_count":1},"partitions":{"partition_count":1,"avg_files_per_partition":2.0,"avg_partition_size_bytes":537919488,"max_files_per_partition":2,"partition_skew_ratio":1.0,"partitions_with_delete_files":0},"storage":{"metadata_location":"lake/db/wastes/metadata/00005-740e83b5-1d89-484c-ab36-b33dafa5efbd.metadata.json","metadata_size_bytes":1283,"overlapping_tables":[]},"writers":[{"engine":"unknown","job":null,"streaming":false,"run_count":1,"commit_count":1,"commits_per_hour":null,"files_per_commit":null,"mean_file_size_bytes":null,"last_commit_at":"2026-06-16T02:40:46.103000+00:00"}],"last_error":null}', '{"table":{"database":"db","table_name":"wastes","location":"lake/db/wastes","format_version":2},"assessed_at":"2027-01-02T02:40:46.224400+00:00","status_collected_at":"2027-01-02T02:40:46.224400+00:00","health_status":"Warning","issues":[{"code":"reclaimable_storage","severity":"warning","message":"4 GiB ($0.09 a month) is stored for nothing, beside 513 MiB of live data.","evidence":{"reclaimable_bytes":4294971221,"overdue_bytes":2147487573,"orphan_bytes":2147483648,"live_bytes":537919488,"threshold_bytes":1073741824,"threshold_ratio":0.5},"muted":false,"muted_until":null,"source":"audit","observed_at":"2027-01-02T02:40:46.519645+00:00","table_changed_since":false}],"collection":{"source":"live","stale":false,"warnings":[]},"error":null}', 4468547137407645765, '2027-01-10 02:40:46.519+00', '2027-01-02 02:40:46.2244+00', 1781577646103, 1764297646102, 1, 0, '2027-01-02 02:40:46.2244+00', 1, 2, 4832898945, 4294971221, 'finance', 1781577646103, '{"table_uuid":"dd75cd5d-dfc7-4c5a-a1f8-ace6a2412ea1","first_seen_ms":1798857646224,"first_ms":1764297646102,"last_ms":1781577646103,"commit_count":3,"pauses":[[8640000001,1781577646103,3]]}', NULL, 'none', 537919488, 2147483648, 0, 12161, 2147483648, 2, 0);
INSERT INTO public.reports VALUES (2, '2027-01-02 02:40:46.190283+00', 'f3c5a6da-22b5-49e0-acc1-369fa7eeed80', true, 'Healthy', '{}', '{}', NULL, 0, 0, NULL, NULL, 0, '{"table":{"database":"db","table_name":"dropped","location":"lake/db/dropped","format_version":2},"collected_at":"2027-01-02T02:40:46.190283+00:00","source":"live","stale":false,"collection":{"scan_mode":"metadata_inspector","exact":true,"capped":false,"warnings":[]},"snapshot":{"current_snapshot_id":null,"current_snapshot_id_str":null,"snapshot_count":0,"hours_since_last_snapshot":null,"hours_since_last_data_commit":null,"oldest_snapshot_age_hours":null,"expirable_snapshot_count":0},"files":{"data_file_count":0,"delete_file_count":0,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"total_data_size_bytes":0,"total_records":0,"avg_file_size_bytes":null,"min_file_size_bytes":null,"max_file_size_bytes":null,"files_per_gb":null,"delete_file_ratio":null,"file_size_bins":[{"lower_bytes":0,"upper_bytes":1048576,"file_count":0,"total_bytes":0},{"lower_bytes":1048576,"upper_bytes":4194304,"file_count":0,"total_bytes":0},{"lower_bytes":4194304,"upper_bytes":16777216,"file_count":0,"total_bytes":0},{"lower_bytes":16777216,"upper_bytes":67108864,"file_count":0,"total_bytes":0},{"lower_bytes":67108864,"upper_bytes":134217728,"file_count":0,"total_bytes":0},{"lower_bytes":134217728,"upper_bytes":268435456,"file_count":0,"total_bytes":0},{"lower_bytes":268435456,"upper_bytes":402653184,"file_count":0,"total_bytes":0},{"lower_bytes":402653184,"upper_bytes":966367642,"file_count":0,"total_bytes":0},{"lower_bytes":966367642,"upper_bytes":null,"file_count":0,"total_bytes":0}]},"derived":{"target_file_size_bytes":536870912,"small_file_count":0,"small_file_pct":null,"large_file_count":0,"large_file_pct":null,"compactable_small_file_count":0,"compactable_small_file_pct":null,"compactable_small_file_bytes":0,"compaction_file_reduction":0,"position_deleted_record_count":0,"dangling_delete_file_count":0},"manifests":{"manifest_count":0,"total_manifest_size_bytes":0,"removable_manifest_count":0},"partitions":{"partition_count":0,"avg_files_per_partition":null,"avg_partition_size_bytes":null,"max_files_per_partition":null,"partition_skew_ratio":null,"partitions_with_delete_files":0},"storage":{"metadata_location":"lake/db/dropped/metadata/00001-f3b815b9-ed26-4389-85e2-6122c1b08dc5.metadata.json","metadata_size_bytes":455,"overlapping_tables":[]},"writers":[],"last_error":null}', '{"table":{"database":"db","table_name":"dropped","location":"lake/db/dropped","format_version":2},"assessed_at":"2027-01-02T02:40:46.190283+00:00","status_collected_at":"2027-01-02T02:40:46.190283+00:00","health_status":"Healthy","issues":[],"collection":{"source":"live","stale":false,"warnings":[]},"error":null}', 593146586639750108, '2027-01-10 02:40:46.447+00', '2027-01-02 02:40:46.190283+00', NULL, NULL, 0, 0, '2027-01-02 02:40:46.190283+00', 1, 1, 0, 0, NULL, NULL, '{"table_uuid":"f3c5a6da-22b5-49e0-acc1-369fa7eeed80","first_seen_ms":1798857646190,"first_ms":null,"last_ms":null,"commit_count":0,"pauses":[]}', NULL, NULL, 0, 0, 0, 0, 0, 0, NULL);
INSERT INTO public.reports VALUES (5, '2027-01-02 02:40:46.632707+00', '6a6d1b97-c59a-4fe6-bd44-442ca5f6b850', false, 'Critical', '{missing_files,small_files}', '{}', NULL, 32505856, 31, 1048576, 100, 2, '{"table":{"database":"db.nested","table_name":"grows","location":"lake/db/nested/grows","format_version":2},"collected_at":"2027-01-02T02:40:46.632707+00:00","source":"live","stale":false,"collection":{"scan_mode":"metadata_inspector","exact":true,"capped":false,"warnings":[]},"snapshot":{"current_snapshot_id":9007199254740993,"current_snapshot_id_str":"9007199254740993","snapshot_count":2,"hours_since_last_snapshot":0.0,"hours_since_last_data_commit":0.0,"oldest_snapshot_age_hours":0.0,"expirable_snapshot_count":0},"files":{"data_file_count":31,"delete_file_count":0,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"total_data_size_bytes":32505856,"total_records":3100,"avg_file_size_bytes":1048576,"min_file_size_bytes":1048576,"max_file_size_bytes":1048576,"files_per_gb":1024.0,"delete_file_ratio":0.0,"file_size_bins":[{"lower_bytes":0,"upper_bytes":1048576,"file_count":0,"total_bytes":0},{"lower_bytes":1048576,"upper_bytes":4194304,"file_count":31,"total_bytes":32505856},{"lower_bytes":4194304,"upper_bytes":16777216,"file_count":0,"total_bytes":0},{"lower_bytes":16777216,"upper_bytes":67108864,"file_count":0,"total_bytes":0},{"lower_bytes":67108864,"upper_bytes":134217728,"file_count":0,"total_bytes":0},{"lower_bytes":134217728,"upper_bytes":268435456,"file_count":0,"total_bytes":0},{"lower_bytes":268435456,"upper_bytes":402653184,"file_count":0,"total_bytes":0},{"lower_bytes":402653184,"upper_bytes":966367642,"file_count":0,"total_bytes":0},{"lower_bytes":966367642,"upper_bytes":null,"file_count":0,"total_bytes":0}]},"derived":{"target_file_size_bytes":536870912,"small_file_count":31,"small_file_pct":100.0,"large_file_count":0,"large_file_pct":0.0,"compactable_small_file_count":31,"compactable_small_file_pct":100.0,"compactable_small_file_bytes":32505856,"compaction_file_reduction":30,"position_deleted_record_count":0,"dangling_delete_file_count":0},"manifests":{"manifest_count":2,"total_manifest_size_bytes":5342,"removable_manifest_count":1},"partitions":{"partition_count":1,"avg_files_per_partition":31.0,"avg_partition_size_bytes":32505856,"max_files_per_partition":31,"partition_skew_ratio":1.0,"partitions_with_delete_files":0},"storage":{"metadata_location":"lake/db/nested/grows/metadata/00003-660fc419-f021-400a-a012-f136646bfee0.metadata.json","metadata_size_bytes":1017,"overlapping_tables":[]},"writers":[{"engine":"unknown","job":null,"streaming":false,"run_count":1,"commit_count":2,"commits_per_hour":7578.947,"files_per_commit":null,"mean_file_size_bytes":null,"last_commit_at":"2027-01-02T02:40:46.575000+00:00"}],"last_error":null}', '{"table":{"database":"db.nested","table_name":"grows","location":"lake/db/nested/grows","format_version":2},"assessed_at":"2027-01-02T02:40:46.632707+00:00","status_collected_at":"2027-01-02T02:40:46.632707+00:00","health_status":"Critical","issues":[{"code":"missing_files","severity":"critical","message":"The table needs 1 file that its location no longer holds, so queries fail.","evidence":{"missing_file_count":1,"examples":["lake/db/nested/grows/data/caae724e-0c11-46f8-9734-e39f8a3fd637.parquet"],"threshold_count":1},"muted":false,"muted_until":null,"source":"audit","observed_at":"2027-01-02T02:40:46.555775+00:00","table_changed_since":true},{"code":"small_files","severity":"warning","message":"31 small files averaging 1 MiB can be compacted, against a target of 512 MiB.","evidence":{"small_file_count":31,"small_file_pct":100.0,"compactable_small_file_count":31,"compactable_small_file_pct":100.0,"avg_compactable_file_size_bytes":1048576,"target_file_size_bytes":536870912,"threshold_count":20,"threshold_pct":5},"muted":false,"muted_until":null,"source":"metadata","observed_at":null,"table_changed_since":false}],"collection":{"source":"live","stale":false,"warnings":[]},"error":null}', 4976921163198352726, '2027-01-03 02:40:46.1+00', '2027-01-02 02:40:46.632707+00', 1798857646575, 1798857646100, 31, 0, '2027-01-02 02:40:46.632707+00', 2, 2, 1052131, 0, NULL, 1798857646575, '{"table_uuid":"6a6d1b97-c59a-4fe6-bd44-442ca5f6b850","first_seen_ms":1798857646250,"first_ms":1798857646100,"last_ms":1798857646575,"commit_count":2,"pauses":[[475,1798857646575,2]]}', NULL, NULL, 1048576, 0, 0, 3555, 0, 2, 100);
INSERT INTO public.storage VALUES (4, NULL, '2027-01-02 02:40:50.619007+00', 1, 'lake/db/wastes/metadata/00005-740e83b5-1d89-484c-ab36-b33dafa5efbd.metadata.json dd75cd5d-dfc7-4c5a-a1f8-ace6a2412ea1 None 1283', '2027-01-02 02:40:46.499927+00', NULL, '2027-01-03 02:40:46.520516+00', '2027-01-02 02:40:46.520516+00', NULL, false, '\x28b52ffd642c00c50800465141386065d301409952754220985f4261a3563a593ad4d3cecacb4691dd52fa2de5aa853a9214998ad144068829e8efc4166a18dbfc1451ee2d0332003300310097b38cf7fb3c6179688b7b78825cd831970c86153c32b5c0b930c59a98a13691d3546b3a6a36dd0826a04bbdf2c8d3ca3002ce11b84d9adc27e41c06b4c93967b105bce913d278082a7bd64ec7e869d4adbda208e569294f1b3d0df42de1ad9db798be07073f59a2566ea1d3daf40a79975e35422ab9125d7c5baee00e07f6d67b560ea4607bffc3059826e9137209079b241908685224edd7a737bdb2930686886da332926d002a05251be83d962b785f4e11d63ea75bef36c39e56796537c3f66bd566112c05003d43096a88644649ce4086196614c67d7afc', '\x28b52ffd64ff023d1000d65e6a3f506d9a03304d10d40242a6deda28004891597fde97cf21c4bb450706b051b3b7c5be4642d68c1a9129650a39083672c12da5adecded28e255803029ead66495c00580053004e03928a8cad5db96819868d17e0a2c2711c110232fed75a57876646cbc58512062946dc96fe57eb6b3ffab6c704fbd7b6c684f2c95bfad23cfdd0f3a0a6fc6c8ef4696e693e86933abbe45382ee064850b8f5b19f7d5d3c063826023d9ba19a59051818747aa4395d7c5114b19b2f727ce6e3f944c814a2e0044d0a3fce3937c92051c1bfaab2ab6ef25acda21a0efb5857592bebb58c866caeb6aed61769ad0fc7fec550f23b94588c00c8f47d4cfa9565709c1b2010229c204052222344e635be8a400a4e0d3d822f464c3d4a7174f7184ef471949ca39e7e7eae9fc73918f9434c9f479e9c3e8e1ce51946173bfac9d18b91c2873d39776ec951fc40d463ea2912531c843e0e88fa6febd6e121bb1e9b0f0facf67e65546a36d7661787fdeb82f582d7e0f8dfbfdeeb2652623152d52dc380f85be65766dd4436f62f8b4affaab17669bbb2c1b975cba6acaa65ad85851c4830e200d32e3194e450c002020928022320a0422a931d4e466eec73bb04cb681a5739c33d1609661d5fc2283ccc722c6d1a8157ae0d12244f60c78888cf27b8a389080d27a8235422a2124f70be432072dacbaf8acfddcf68d7bc24853e91adde82382518154c3183890275445a07', NULL);
INSERT INTO public.storage VALUES (3, NULL, '2027-01-02 02:40:49.942547+00', 1, 'lake/db/loses/metadata/00002-33314146-2415-4468-865d-3b56a1d39cbb.metadata.json 155a1cf2-cbc4-4f0f-93eb-a772233717a2 None 749', '2027-01-02 02:40:46.462406+00', NULL, '2027-01-03 02:40:46.482023+00', '2027-01-02 02:40:46.482023+00', NULL, true, '\x28b52ffd24e8950600424e322d90a939bf9b01fbdba346e62aa187d6b45254fd2de56e49bb9d2cda2965a2bb2b26a09b483478acaea5531bd90116cb939bd7adcc3d8246823d442ae5e6c3d6aee56eae9e6576bd4738e1aebae559c5d58aeb5b1322c5d2b1c7758b62996ec5e71c2aa531fc4a5dd029e27ac9db51720a2ae7479400810d40510614c9b2280e10d82338dc8e93c484b1394b693d6dc2d8b05fe8669cbe52ff89ebf96337a26d30443be228d440cfe33810a44cc4cf012319480ec6f1a2c738d26bf4f1680a2e1ea633c54fbbca1a020100d904330ad56791ec', '\x28b52ffd646701050d008699593b604b9b0330108d85ae80b5c347ed842046bb11fd73fc0ac33ea73ed3826dc9222b7265b176cb94a4e4511438134d4b4b4c7677a395a4130ace8d044a0047004b0016c28500180093f6fb18a5a8c80ad214a8b4101d2ec3f6abf17d0b89f7b7d489ed38842925620aa2de8b228a6217fd596e3ed3e11c324a174d09b1244104320e6ef5cc25d3488580e643eeb98cee49feac6946073dcff338119989f6ebb2b46ef0be86cd8ac47bc615d60b73cd4eca853276358ec0c72c9af72b89d02d5c30308c095f6ebe9ec1a65642d34cbef223a20575b392084d3b44fa43d6cd7279a7d884ed1767dcf0f9418171eb6625bc2af68f659405126e2889b0c27bd000c4000e1e22364c3c81574bb57fa0d1881e8ba7a792535bec66737491a21c018d86eafe75a3c0606f450606af79533b61e572dfd2eb1b028d238d27f544496c55b292dc0479e51ef41cae9fb39ba68efc4d92c397db31909978a7918c15f804a7de75b35c303057130042657882c8f3bd188f6e11d1d80561f7b815846f76ecdf06a48461e8e880ae8d40db70210c145d81235e450a7d45b6ce2d046050529c5f3751', NULL);
INSERT INTO public.storage VALUES (1, NULL, '2027-01-02 02:40:50.165122+00', 1, 'lake/db/breaks/metadata/00002-0e92da8b-48cd-4ad0-8112-3ebb28b24f02.metadata.json efb55769-b290-4ec6-ab2d-e319d6e7e461 None 728', '2027-01-02 02:40:46.379763+00', NULL, '2027-01-03 02:40:46.401901+00', '2027-01-02 02:40:46.401901+00', NULL, true, '\x28b52ffd24e9c5060052ce3331606bd301305405aa93a8699b6217f24627b6581b0119916d4ddbdd098fb44d21e55e92041b8c6efaf73cdd1886ac9bfd3b1afcfa7896562611a1d080c17aa24bbdda306a173fc6577d9a5d2d27ac90791fbf569337e3eab807933a7d9793a585e1a8d29ad19370296da1996ec24a1357d3739c9787b0b4b6851b00d81ece0538ccc3e11c20b0369090e3942832904d9e522bd232900d6b86af4ea9ab955d71f5b4a75004e2c8a78d17128772cb1d7e24056f78026de344a73404cf046a1ec752a940970b6c3c5479ead1c62a63080100da04330ad2a0295d', '\x28b52ffd64ac01150e00a6db5f3c404ddb06032b6b281c604a0f070e43bebfe67d1621103e0eb4a4e530e0bc246a36d99e453fd999520aeb280886af424b4b6dd4043e925ff44a10b60551004d0053000d05db8648b03ba183804c008a7fc656adb04c2a22a14202410910b9a37fc63ae30b0a1ce9c7a423ddf948570b3449ff7e720845dffc21bb4df3a5f6c0876c707ace49fa05322264fbd7cfae128b018d885346d444516d420ab61951a9cd49fa267fba7b0f36e8799ec799c880e05f55b7da2c668c59d44281ff6a1b6d653d76690553dbca584b22b62e1afc7922e367c068641a94ceed9dff8a5e6f8526ee18c8a0e0af92ab19bc85e6ebbbcd2e188d4c65b33ba1d0f847e643a6cd2e18fcd5a2d1bfeaab3de2865c00906d7667acac85b175551a4cdae344460c07f08311043e8498f040f9056f2ff6e2040ec7a37dea0d07fb8f6d56a1e1668b0d0e30f65e2f8d164cc6b752faa0f6c9418e82cd518e6a70be349bfc2782eed1fc9902ac258ef9985c7ae4435072edf1876c2f7aa9bd17c9463dd4d17fcee9dc0116004365f88ae847840c6cbe455dbb6011286421c197221418bbd25be1a18d843f0a88840e434707746d04da860b61a0e80a1cf12a52e82bb2756e3100839202b18f63b3', NULL);
INSERT INTO public.storage VALUES (5, NULL, '2027-01-02 02:40:50.179803+00', 1, 'lake/db/nested/grows/metadata/00002-2e5a3c00-f3ff-49e1-80be-4eb1cf6af51e.metadata.json 6a6d1b97-c59a-4fe6-bd44-442ca5f6b850 None 740', '2027-01-02 02:40:46.538465+00', NULL, '2027-01-03 02:40:46.558701+00', '2027-01-02 02:40:46.558701+00', NULL, true, '\x28b52ffd24efcd0600b20e342e804b73f3c0857a06830c16c90022fe0b4ef74f2322256f495b13498d6492949ac4548dd87523d2988385bd455b061bdcb565b35bd9e2205198601fa14bc1fa516a17b7945d7dd3ec7a9fb146e685dcb59abc19d7cb5d985453d83ed92d0ca5ba3523e87129ede1996ec34e14d7d3663925c8b0b4fe851b08d8009c13701345711113d8433cb29c5345c7b279536a455ac7b261cf11d6397db5fe16d74b268534dcf5db1b889b8eacd4287012a04772363a788f798f21e669e931fb702206e10119f0b30f018744f5a63a5a596510010100e004330a88d4e420', '\x28b52ffd647c014d0d00b6195b3e504b9b0e30936ea0bc2010cf91d80ad6f6616b4406809aa5cc023901a4b4f0915d6bb2bb67da9fecb4bbd2535589312d6a22b6df4dc413bb3a283b0684044c0048004b00190060222859bda8c84a628003c582101d72c7f9cc75c6191578e272d8339ff1ed73cde792ae142048754d14d25282f04138af379dc2d716443ecabaa239f53420d320db6b975d378c00cd87d5a57e9214c94b56f4220882a0472263318f61b7da2e66cc65b45281afb58d16cbce5daa71a99d65aeb788b38c063f4faef80a1b0ec6a174eed9f95a9cf542681a0ab61dd9b8eb20b6bb9307cdbc443e226d67b9e0d78cc679acb59e11774482936d7765c46c8671a6692898f48c932b4e2010198010b0c1838406ca276e2df6e2030e870529c4ba3e4f41e9dd92fd206cf8020d06fb63db5d58b819e30205e63eeba5b172c9f8d6fc0e01d79b837a4c933ebaa2d6e30f3e28eb5574822f8a24f40e25eaddf2e9dcf32990b1c0af9bd6091ee1f5d376960d078305140049653884fc63be03ab6e1109d9056f97ba158f6f16eddf5aa48461e8e880ae8d40db70210c145d81235e450a7d45b6ce2d06d4bc680265061b130aa8', NULL);
INSERT INTO public.storage VALUES (2, NULL, '2027-01-02 02:40:51.103587+00', 1, 'lake/db/dropped/metadata/00001-f3b815b9-ed26-4389-85e2-6122c1b08dc5.metadata.json f3c5a6da-22b5-49e0-acc1-369fa7eeed80 None 455', '2027-01-02 02:40:46.424109+00', NULL, '2027-01-05 22:35:26.790274+00', '2027-01-02 02:40:46.447438+00', NULL, false, '\x28b52ffd24d1ad0500d20c2b298039e93304f261843039f3a8d728f5f027db165b4ad2c41244926cb2908941e3cdd01a11551399392d93bcbb3ef7815e471a3ac9f5d2e8e555cffa0d7abdbcdccac494778c13215e2b1ab0f396be9cfb48126e1f5669173a51426743046c185eb7a732930eb0b97e785db02b959b86c9beb54745af7325c74d33dc767879c6b8e502c9e51154898220ff0f20f370309400a55051fc21a034208b8582e9c086623000110b6eef5ca132482101001804330ab578ad7c', '\x28b52ffd6496008d09004612413670c54907fc7fd0bd2af561326c50023f52fbcf6cea235aea35818c996c7b90bd691bee4648925b7afa7f54fb6b6f865a7b550250d81d3400330030005b9b83f1ab6a527e44fc38666306a9f07f83952c140944f0de42905b0aa049148940cb949d3c89340080a1ca537f1bab8d400b10956ee51a725abf5e913b456b99adcb5b4f398e13a2b54ccbbd54743a6038321c197e6d18359e57c108d0683818b051d7f12b0d4b2dbbde8b44abd29acf4d127643aaa3702dbb2b721347b8cc30fe34cd282d579b42c983f5a9954e4ef0744a9d4f5c18ed42fe2d2d4dc5ac1b8b85a6e73825e7f9d49e11ebc78ada84473c9ea595b5495af37ae063de2f4f5ad9a71fa1e4f8530f0044330cb4e828ecc0502b72c53d2ac8956cc2da0257c2287434431323b030dca3c901e766021f261ab8445a5f', NULL);
INSERT INTO public.storage_log VALUES (1, 0, '\x28b52ffd649600350a00d69349396045db06305408fc0c0b1b80bc6bc1205a08c44bed118004a3d14a2391508bb5df2954dc8020403c45e9165a6a91464c4de1210a84b262760738003e0039001954d99beef7dab208059a957ef535db397dcc12beb15e4fa3b4128eb6561485b1872a597b9ea4efd7feba594244ba7c18baeefbb3b67808cff18e818600070011049c2600c44077a150211efe187e3196ad6fc661400827bedbb0c716deb7b75d199389a4c22ddf75b710a1403c73bfc311ced1676e18df38adcac64a551a9f4a52bcec25596aa9e8f69b6f7f2d3af85048f0ce1fd3fb6a1d081f9ecf9a776fab8040d8a039073a201e7ed93acb02dfe7809b010f2b4f5bb18ac95971949564454a258d584e2cd697534ed347ee6e8ea033cef73de08612d8d83acd2d905a94d35616f5d30c0a00d9c25000489005663419892b6ed1447795cd1512046e1893102a0a343504ae');
INSERT INTO public.storage_log VALUES (2, 0, '\x28b52ffd24c59d050092cb292b80b7e933a37315e28f644ad14c0c4243440bb2fbc7138a24c916602574d7c7b08feff7ab2baba36604b803136ede479970f3a18529a9aceabadc545c4058a6ac8a09e0be77892babe2479c9103379fd4b0d652f814a13f0e37a4a2734824100d3bef9d0c1605d34b529c74f1e8e205f95803e376baf816056308e8ff80842210476b38978df108407b3c0cd35221f9700e8835ba14856878c95dbe8185891e0e7a1b5e97212102007633c059087506c1c3a0c0');
INSERT INTO public.storage_log VALUES (3, 0, '\x28b52ffd647a0095090046d345355085b80d3033c909b9ce23aaedf64399be87a7abd0c39816b8a7e5f8fed85c39c7b8e65b0731db6ea126a1f1d9cf81e21d6e07a2ed35003900350039bbdb69861b90887239c9aaa22829fdcdaf24cf421b5fa4933ecad2c92d6b8a26f56a9a63e7c79e3aa63428fb71d877e7af97022217e3bf680e4553d0e94406170c8f7e8b764b255fc7970ae79cc46332fbb3a277d6326af1783826baf2fb621a1a9048bfceb034abf40b8ea349f1b2af4e3fdf9c22f1398df0450aa5fb9c926fafbe1f93103e9a08bdf5db9b1de338c8f3f5eaad65136ec0b987ab370e6278b4420edb06b94c800077c94739d5eaaaaa67272bf264acf14526051fbc647d68d577f1ac132ede6c1be432040200320c831f40ec516ad6795db60a0800d1c250a04a8005666498c332c31d1532e3069483506754831274');
INSERT INTO public.storage_log VALUES (4, 0, '\x28b52ffd644602dd0f0046206f3f30ada40d4c8f3ac641745535258c616fd2064d86db2363525b516dc28a84d4001149ae9c1b68c886c293061f219b508aecb5a6a365bd06abbcb9d6cfedb71d5e006e0056008c9d7c89657f86dcabea58548583a343e3976f78dc90bfa612934c87e6fe75dd6433ebe62738a5f1a8ace9726a51990e8df37fae9f474f9d25eb9c1da2cd91daca15aa148ab56a3cead4e96c5cd5739e3a059279b7a5c2355dd5d7c9038676d2f81bbfbcfaf59c8d83160d27f7ba6fa7ca39298c61ac7c9deed5b13ab00119c69885e9a2304c5bb922d544514f72532ea80880302284868429430113151f0d5e2e2268bc5816041c5cc60903190a4030909ecb0317960d0b40342c121cc099b495fb23d74742aac929920f2c1385e2f1605c3859a3066d9cf49b9f6b93adb7e6463bf28bd136eafac2e24320fa949ef46ea3c7eddc64695d3304bbb9c2fa2d9fe4f158b08f0800115609054fd0380cc1d9ba23073594fca2375992b599ca4ab9b60e1e4f05e673a0e241b32d34a1647ff25bc83952d71c67471c5d7a28bea4c0c80aa3d9e8b42d1d43292547389b238c8f5f8250b5d17e60d8a7044594cd7e8b4d9d3ad3084adca437777b8923d7ea5b49328957f723180004c3030e13eaa97001800b4b276fb00240dc0d6608b8072e19c4cfa508218b252b26c3a1300003ae805015c91d2cba52c0c461635476262154148e2da043');
INSERT INTO public.storage_log VALUES (5, 0, '\x28b52ffd648f00c50900769346366045db06300c83851b1820912b1a440b8178eda368b51fbdda8c9683d7fee6ca4d81866a58a890d9f6d25249b537850fd2c10a24c80e360039003600938cdded14c30d08245592296de514c6f862acf3c9b7f1b955d117b1e654a54b6852afa63976feeba9638406bc3a0cfbeefcf5523c047ae378870b0d4cc00c8e7e8b760b255fc7970ae75cc46798fd49d13b6b18b5783c1c134df97d334c0302690c9655a2fa5b7f8e668d5ec131146ea9f9a8fcf8e09ce87b6b46be8235f2edd5f75f91414702426ffdf666bf36eee17cbd7a6bd8841b70aee16a8d7b181c5dc917e3bf04dbf6b84c8000492daf285bd92951ef2335e3abe0343dc9d22a25b5dec5b33eb858b36d8fcb100800c0b2052f90ae27418f509244222d6abd0900c398c567050ce2822fb0e3c41096c9eea89519878155843a035649b0f5');
INSERT INTO public.tables OVERRIDING SYSTEM VALUE VALUES (3, 'db', 'loses', '{db}', 'lake/db/loses/', NULL, NULL, NULL, '155a1cf2-cbc4-4f0f-93eb-a772233717a2', true, '2027-01-02 02:40:46.104277+00', false, NULL, false, true);
INSERT INTO public.tables OVERRIDING SYSTEM VALUE VALUES (4, 'db', 'wastes', '{db}', 'lake/db/wastes/', NULL, NULL, NULL, 'dd75cd5d-dfc7-4c5a-a1f8-ace6a2412ea1', true, '2027-01-02 02:40:46.104277+00', false, NULL, false, true);
INSERT INTO public.tables OVERRIDING SYSTEM VALUE VALUES (5, 'db.nested', 'grows', '{db,nested}', 'lake/db/nested/grows/', NULL, NULL, NULL, '6a6d1b97-c59a-4fe6-bd44-442ca5f6b850', true, '2027-01-02 02:40:46.104277+00', false, NULL, false, true);
INSERT INTO public.tables OVERRIDING SYSTEM VALUE VALUES (2, 'db', 'dropped', '{db}', 'lake/db/dropped/', '2027-01-02 02:40:46.575479+00', NULL, NULL, 'f3c5a6da-22b5-49e0-acc1-369fa7eeed80', true, '2027-01-02 02:40:46.104277+00', false, NULL, false, true);
INSERT INTO public.tables OVERRIDING SYSTEM VALUE VALUES (1, 'db', 'breaks', '{db}', 'lake/db/breaks/', NULL, 'reading metadata lake/db/breaks/metadata/00003-3f942563-1150-4faf-bbd4-3c3091a418ab.metadata.json: the current snapshot 404 is not among the table''s snapshots', '2027-01-02 02:40:46.6115+00', 'efb55769-b290-4ec6-ab2d-e319d6e7e461', true, '2027-01-02 02:40:46.104277+00', true, NULL, false, true);
INSERT INTO public.upkeep VALUES (1, NULL, NULL, NULL, '3 days', false);
INSERT INTO public.upkeep VALUES (2, NULL, NULL, NULL, '3 days', false);
INSERT INTO public.upkeep VALUES (3, NULL, NULL, NULL, '3 days', false);
INSERT INTO public.upkeep VALUES (4, '2027-01-02 02:40:46.2244+00', NULL, NULL, '3 days', false);
INSERT INTO public.upkeep VALUES (5, NULL, NULL, NULL, '3 days', false);
INSERT INTO public.usage VALUES ('2027-01-02', 1, 542113792, 4837103907, 0, 0, 0);
INSERT INTO public.usage VALUES ('2027-01-02', 2, 541065216, 4836051776, 0, 0, 0);
INSERT INTO public.usage VALUES ('2027-01-02', 3, 537919488, 4832898945, 0, 0, 0);
INSERT INTO public.usage VALUES ('2027-01-02', 4, 537919488, 4832898945, 0, 0, 0);
INSERT INTO public.usage VALUES ('2027-01-02', 5, 1048576, 1052131, 0, 0, 0);
INSERT INTO public.usage_series OVERRIDING SYSTEM VALUE VALUES (1, '', '');
INSERT INTO public.usage_series OVERRIDING SYSTEM VALUE VALUES (2, 'db', '');
INSERT INTO public.usage_series OVERRIDING SYSTEM VALUE VALUES (3, 'db', 'finance');
INSERT INTO public.usage_series OVERRIDING SYSTEM VALUE VALUES (4, '', 'finance');
INSERT INTO public.usage_series OVERRIDING SYSTEM VALUE VALUES (5, 'db.nested', '');
INSERT INTO public.work VALUES (4, 'db', 'wastes', 'finance', 'spark', 'Warning', '{expire_snapshots,remove_orphan_files}', '{}', 0, 16.000029243528843, 16.000029243528843, 0, 0, 0, 2147487573, 0, '{"expire_snapshots": [7, 0, 2147487573]}');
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
