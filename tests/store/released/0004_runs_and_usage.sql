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
    needs_compaction boolean DEFAULT false NOT NULL,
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
INSERT INTO public.cycles OVERRIDING SYSTEM VALUE VALUES (1, '2027-01-02 00:32:28.824361+00', '2027-01-02 00:32:28.824393+00', '2027-01-02 00:32:28.937896+00', true, 'rest', 5, 5, 0, 0, 0);
INSERT INTO public.cycles OVERRIDING SYSTEM VALUE VALUES (2, '2027-01-02 00:32:29.073177+00', '2027-01-02 00:32:29.073186+00', '2027-01-02 00:32:29.124852+00', true, 'rest', 4, 3, 1, 0, 0);
INSERT INTO public.cycles OVERRIDING SYSTEM VALUE VALUES (3, '2027-01-02 00:32:29.129943+00', '2027-01-02 00:32:29.129949+00', NULL, true, 'rest', 4, 0, 0, 0, 0);
INSERT INTO public.digests VALUES (1, '\x883ef12fb3f7387cd1b9d84b83a2682d', '\x28b52ffd24dced02000404020001000200c800020010001000640064008000800080008077a78ff40b0a21433f204a0083dcb41a00020020000600620100000061737472696e670034090012100067c87f70c004cb61b4d18676dab4d0868634d1701b6d6803ad0d5ea0');
INSERT INTO public.digests VALUES (3, '\x33b941927609ac938c2fdedff044ae57', '\x28b52ffd24b4450200040301000100010064000100100064008000800c6c85b29e2d6c6600010010000600620100000061737472696e67001309000e100067c87f70c0046734e0c30146b0c0180f3c60014d78772e');
INSERT INTO public.digests VALUES (4, '\x257775bf2c405df7f04b02651ac12496', '\x28b52ffd24b44502000403010001000100640001001000640080008021b6eb72862e721e00010010000600620100000061737472696e67001509000e100067c87f70c0046734e0c30146b0c0180f3c60015a1dcca4');
INSERT INTO public.digests VALUES (4, '\xb4cdc0413014cf4d8466ba7d4ee61b79', '\x28b52ffd24b46d0200040301000100010064000100208080239bcfc635316336000106620100000061737472696e670000130900000000000000000c002b83d41c09b2039d81dc20635b2502cc18080c3006030f000b60134f74');
INSERT INTO public.digests VALUES (5, '\xa779b6ef0d8c1e93df3019fdf334735d', '\x28b52ffd24b4450200040301000100010064000100100064008000809c3341e490c7367000010010000600620100000061737472696e67001b09000e100067c87f70c0046734e0c30146b0c0180f3c6001a0533f02');
INSERT INTO public.digests VALUES (5, '\xbc3079273077e50a6c6d642c3e3fb6b1', '\x28b52ffd643c04ad0e00f6df6844b098b174f2e5feb049dc733876d7761b9a986cee522e8e1400b28ffc84056667ee9242054e991d6814a809cde9e747daafa379180180d9011e6cb5f4466d62a23d09920233002c008000799ee7799ee7799ee7799ee7799ee7799ee7799ee7398ee3388ee3388ee3388ee3388ee3388ee3388ee3388ec36e210d9b352c2eb86327c9d57befbdf7de7befbdf7de7befbdf7de7befbdf7de7befbdf7de7befbdf7de7befbdf7de7bef793825861ec82ce0740e487d78b2a249567342f2e1fa11d544190064844713cd06000a4b50d08ca3992521018c72a8d0c4e484a862135e18d8a0d4cb81e469e7844010203f4050703e12381f19a3a1ab295b8fee290e1998bc9e7caf212e51362860c8a1c9241156355565a0e2d78097bbc1f8a0608e6a1d62357e087c66525cba4aff081ecfcf0913ba9fb523806ad837512ea654c9d20a312bb2127583bda596143470f81081f0f5ae6c98683ca6999b86253760409859e938a15042a44a478cd80f9e839c040f35d692ec7625419222da02a1162c7a8af46c2a14fd6c3850ac02af083c4a522f310a8298ac9ab4ec8eb47e91d11e3b9fcc858082a81120f0b2c7fe19f0a5dd112008b9d428b4df0117a5ff27b9aa227dc0a03535e40e5fd8b44bd894835487ef6da9b71ed4');
INSERT INTO public.facts VALUES (1, 4, 'lake/db/breaks/metadata/00002-70b418cf-d6b8-483c-ad75-771d438fd22f.metadata.json f6808698-70eb-4dee-8598-76267483e064 None 728', '{"metadata":{"placement":["f6808698-70eb-4dee-8598-76267483e064","lake/db/breaks",[]],"metadata_location":"lake/db/breaks/metadata/00002-70b418cf-d6b8-483c-ad75-771d438fd22f.metadata.json","format_version":2,"properties":{},"defaults":{},"tree":{"commits":[[1001,1798849948821,-1,0,0,null,false,null,false,null]],"current":0,"refs":[{"name":"main","type":"branch","head":0,"min_snapshots_to_keep":null,"max_snapshot_age_ms":null,"max_ref_age_ms":null}],"sinks":[],"key_sets":[],"moves":[]},"writers":[{"engine":"unknown","is_streaming":false,"job":null,"last_ms":1798849948821,"first_ms":1798849948821,"commit_count":1,"run_count":1,"counted_commit_count":0,"file_count":0,"size_bytes":0,"partition_count":0}],"has_main_without_snapshot":false,"size_bytes":728,"property_bytes":0,"log_bytes":4,"current_schema_bytes":88,"old_schema_bytes":{},"partition_columns":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"spec_count":2,"unpartitioned_spec_count":1,"dropped_source_count":0,"column_types":["string"],"is_sorted":false,"columns":[],"has_statistics":false,"outside_manifest_list_count":0,"property_keys":[],"broken_refs":[],"has_column_zero":false,"overrides":{},"updated_ms":0},"counts":{"files":{"data_file_count":2,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"record_count":200,"position_deleted_record_count":0,"dangling_delete_file_count":0,"misfiled_delete_file_count":0,"duplicate_data_file_count":0,"outside_file_count":0,"uncounted_file_count":0,"wrong_totals":[],"is_capped":false,"stray_folders":[],"has_stray_metadata":false,"has_deletes_on_dropped_column":false},"sizes":{"target_bytes":536870912,"least_bytes":1048576,"greatest_bytes":1048576,"bins":[[0,0,0],[1048576,2,2097152],[4194304,0,0],[16777216,0,0],[67108864,0,0],[134217728,0,0],[268435456,0,0],[402653184,0,0],[966367642,0,0]],"small_count":2,"compactable_count":0,"compactable_bytes":0,"file_reduction":0},"partitions":{"count":1,"file_count":2,"size_bytes":2097152,"max_file_count":2,"with_deletes_count":0,"current_spec_count":1,"current_spec_bytes":2097152,"distinct_value_counts":[1]},"manifests":{"count":1,"size_bytes":2356,"rewrite_input_count":0,"rewrite_output_count":0,"miscounted_count":0,"miscounted_example":null},"decay":{"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"large_file_count":0,"deletes":{"file_count":0,"record_count":0},"removable_manifest_count":0,"compaction_id":null},"older_decay":null,"compaction":{"input_file_count":0,"input_bytes":0,"output_file_count":0,"is_exact":true,"top_partitions":[],"small_file_count":2,"large_file_count":0,"max_file_size":966367641,"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"merges_by_size":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"own_output_file_count":0,"older_spec_file_count":0,"is_split_unknown":false,"selected_by_deletes_count":0,"over_ratio_count":0,"over_file_threshold_count":0,"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[]}},"position_deletes":{"today":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_compaction":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_dangling_removal":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0}},"compaction_of_all_deletes":null,"trino":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[]},"with_deletes_count":0,"with_deletes_bytes":0},"athena":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[]},"with_deletes_count":0,"with_deletes_bytes":0},"delete_rewrite":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[]},"decay_at_rest":null,"has_left_work":false,"futile_partition_count":0,"compaction_starts":{}},"other_logs":null}', NULL);
INSERT INTO public.facts VALUES (2, 4, 'lake/db/dropped/metadata/00001-86576758-d763-47e3-9415-fb9eb3c81d74.metadata.json 8a317908-4df5-40ed-a48d-adad96d84070 None 455', '{"metadata":{"placement":["8a317908-4df5-40ed-a48d-adad96d84070","lake/db/dropped",[]],"metadata_location":"lake/db/dropped/metadata/00001-86576758-d763-47e3-9415-fb9eb3c81d74.metadata.json","format_version":2,"properties":{},"defaults":{},"tree":{"commits":[],"current":null,"refs":[],"sinks":[],"key_sets":[],"moves":[]},"writers":[],"has_main_without_snapshot":false,"size_bytes":455,"property_bytes":0,"log_bytes":4,"current_schema_bytes":88,"old_schema_bytes":{},"partition_columns":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"spec_count":2,"unpartitioned_spec_count":1,"dropped_source_count":0,"column_types":["string"],"is_sorted":false,"columns":[],"has_statistics":false,"outside_manifest_list_count":0,"property_keys":[],"broken_refs":[],"has_column_zero":false,"overrides":{},"updated_ms":0},"counts":{"files":{"data_file_count":0,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"record_count":0,"position_deleted_record_count":0,"dangling_delete_file_count":0,"misfiled_delete_file_count":0,"duplicate_data_file_count":0,"outside_file_count":0,"uncounted_file_count":0,"wrong_totals":[],"is_capped":false,"stray_folders":[],"has_stray_metadata":false,"has_deletes_on_dropped_column":false},"sizes":{"target_bytes":536870912,"least_bytes":null,"greatest_bytes":null,"bins":[[0,0,0],[1048576,0,0],[4194304,0,0],[16777216,0,0],[67108864,0,0],[134217728,0,0],[268435456,0,0],[402653184,0,0],[966367642,0,0]],"small_count":0,"compactable_count":0,"compactable_bytes":0,"file_reduction":0},"partitions":{"count":0,"file_count":0,"size_bytes":0,"max_file_count":0,"with_deletes_count":0,"current_spec_count":0,"current_spec_bytes":0,"distinct_value_counts":[]},"manifests":{"count":0,"size_bytes":0,"rewrite_input_count":0,"rewrite_output_count":0,"miscounted_count":0,"miscounted_example":null},"decay":{"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"large_file_count":0,"deletes":{"file_count":0,"record_count":0},"removable_manifest_count":0,"compaction_id":null},"older_decay":null,"compaction":{"input_file_count":0,"input_bytes":0,"output_file_count":0,"is_exact":true,"top_partitions":[],"small_file_count":0,"large_file_count":0,"max_file_size":966367641,"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"merges_by_size":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"own_output_file_count":0,"older_spec_file_count":0,"is_split_unknown":false,"selected_by_deletes_count":0,"over_ratio_count":0,"over_file_threshold_count":0,"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[]}},"position_deletes":{"today":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_compaction":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_dangling_removal":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0}},"compaction_of_all_deletes":null,"trino":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[]},"with_deletes_count":0,"with_deletes_bytes":0},"athena":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[]},"with_deletes_count":0,"with_deletes_bytes":0},"delete_rewrite":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[]},"decay_at_rest":null,"has_left_work":false,"futile_partition_count":0,"compaction_starts":{}},"other_logs":null}', NULL);
INSERT INTO public.facts VALUES (3, 4, 'lake/db/loses/metadata/00002-ba05a276-f7df-47c1-8596-323548489dc9.metadata.json 8d3bf7fe-7138-4b62-9ff8-e30f4439212e None 749', '{"metadata":{"placement":["8d3bf7fe-7138-4b62-9ff8-e30f4439212e","lake/db/loses",[]],"metadata_location":"lake/db/loses/metadata/00002-ba05a276-f7df-47c1-8596-323548489dc9.metadata.json","format_version":2,"properties":{},"defaults":{},"tree":{"commits":[[1001,1798849948824,-1,0,0,0,false,0,false,null]],"current":0,"refs":[{"name":"main","type":"branch","head":0,"min_snapshots_to_keep":null,"max_snapshot_age_ms":null,"max_ref_age_ms":null}],"sinks":[["flink","job","job"]],"key_sets":[["flink.job-id"]],"moves":[]},"writers":[{"engine":"flink","is_streaming":true,"job":"job","last_ms":1798849948824,"first_ms":1798849948824,"commit_count":1,"run_count":1,"counted_commit_count":0,"file_count":0,"size_bytes":0,"partition_count":0}],"has_main_without_snapshot":false,"size_bytes":749,"property_bytes":0,"log_bytes":4,"current_schema_bytes":88,"old_schema_bytes":{},"partition_columns":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"spec_count":2,"unpartitioned_spec_count":1,"dropped_source_count":0,"column_types":["string"],"is_sorted":false,"columns":[],"has_statistics":false,"outside_manifest_list_count":0,"property_keys":[],"broken_refs":[],"has_column_zero":false,"overrides":{},"updated_ms":0},"counts":{"files":{"data_file_count":1,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"record_count":100,"position_deleted_record_count":0,"dangling_delete_file_count":0,"misfiled_delete_file_count":0,"duplicate_data_file_count":0,"outside_file_count":0,"uncounted_file_count":0,"wrong_totals":[],"is_capped":false,"stray_folders":[],"has_stray_metadata":false,"has_deletes_on_dropped_column":false},"sizes":{"target_bytes":536870912,"least_bytes":1048576,"greatest_bytes":1048576,"bins":[[0,0,0],[1048576,1,1048576],[4194304,0,0],[16777216,0,0],[67108864,0,0],[134217728,0,0],[268435456,0,0],[402653184,0,0],[966367642,0,0]],"small_count":1,"compactable_count":0,"compactable_bytes":0,"file_reduction":0},"partitions":{"count":1,"file_count":1,"size_bytes":1048576,"max_file_count":1,"with_deletes_count":0,"current_spec_count":1,"current_spec_bytes":1048576,"distinct_value_counts":[1]},"manifests":{"count":1,"size_bytes":2323,"rewrite_input_count":0,"rewrite_output_count":0,"miscounted_count":0,"miscounted_example":null},"decay":{"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"large_file_count":0,"deletes":{"file_count":0,"record_count":0},"removable_manifest_count":0,"compaction_id":null},"older_decay":null,"compaction":{"input_file_count":0,"input_bytes":0,"output_file_count":0,"is_exact":true,"top_partitions":[],"small_file_count":1,"large_file_count":0,"max_file_size":966367641,"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"merges_by_size":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"own_output_file_count":0,"older_spec_file_count":0,"is_split_unknown":false,"selected_by_deletes_count":0,"over_ratio_count":0,"over_file_threshold_count":0,"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[]}},"position_deletes":{"today":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_compaction":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_dangling_removal":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0}},"compaction_of_all_deletes":null,"trino":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[]},"with_deletes_count":0,"with_deletes_bytes":0},"athena":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[]},"with_deletes_count":0,"with_deletes_bytes":0},"delete_rewrite":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[]},"decay_at_rest":null,"has_left_work":false,"futile_partition_count":0,"compaction_starts":{}},"other_logs":null}', NULL);
INSERT INTO public.facts VALUES (4, 4, 'lake/db/wastes/metadata/00005-6c444a32-9d49-4f4d-9f66-847a4a4eb6b9.metadata.json 2e4e601b-f9c7-46d2-b67b-edaa15fd66b0 None 1283', '{"metadata":{"placement":["2e4e601b-f9c7-46d2-b67b-edaa15fd66b0","lake/db/wastes",["lake/data"]],"metadata_location":"lake/db/wastes/metadata/00005-6c444a32-9d49-4f4d-9f66-847a4a4eb6b9.metadata.json","format_version":2,"properties":{"icelens.owner":"finance","write.data.path":"lake/data"},"defaults":{},"tree":{"commits":[[1001,1764289948822,-1,0,0,null,false,null,false,null],[1002,1772929948822,0,0,1,null,false,null,false,null],[1003,1781569948823,1,0,0,null,false,null,false,null]],"current":2,"refs":[{"name":"main","type":"branch","head":2,"min_snapshots_to_keep":null,"max_snapshot_age_ms":null,"max_ref_age_ms":null}],"sinks":[],"key_sets":[],"moves":[]},"writers":[{"engine":"unknown","is_streaming":false,"job":null,"last_ms":1781569948823,"first_ms":1781569948823,"commit_count":1,"run_count":1,"counted_commit_count":0,"file_count":0,"size_bytes":0,"partition_count":0}],"has_main_without_snapshot":false,"size_bytes":1283,"property_bytes":44,"log_bytes":4,"current_schema_bytes":88,"old_schema_bytes":{},"partition_columns":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"spec_count":2,"unpartitioned_spec_count":1,"dropped_source_count":0,"column_types":["string"],"is_sorted":false,"columns":[],"has_statistics":false,"outside_manifest_list_count":0,"property_keys":["icelens.owner","write.data.path"],"broken_refs":[],"has_column_zero":false,"overrides":{},"updated_ms":0},"counts":{"files":{"data_file_count":2,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"record_count":200,"position_deleted_record_count":0,"dangling_delete_file_count":0,"misfiled_delete_file_count":0,"duplicate_data_file_count":0,"outside_file_count":0,"uncounted_file_count":0,"wrong_totals":[],"is_capped":false,"stray_folders":[],"has_stray_metadata":false,"has_deletes_on_dropped_column":false},"sizes":{"target_bytes":536870912,"least_bytes":1048576,"greatest_bytes":536870912,"bins":[[0,0,0],[1048576,1,1048576],[4194304,0,0],[16777216,0,0],[67108864,0,0],[134217728,0,0],[268435456,0,0],[402653184,1,536870912],[966367642,0,0]],"small_count":1,"compactable_count":0,"compactable_bytes":0,"file_reduction":0},"partitions":{"count":1,"file_count":2,"size_bytes":537919488,"max_file_count":2,"with_deletes_count":0,"current_spec_count":1,"current_spec_bytes":537919488,"distinct_value_counts":[1]},"manifests":{"count":2,"size_bytes":4648,"rewrite_input_count":2,"rewrite_output_count":1,"miscounted_count":0,"miscounted_example":null},"decay":{"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"large_file_count":0,"deletes":{"file_count":0,"record_count":0},"removable_manifest_count":1,"compaction_id":null},"older_decay":null,"compaction":{"input_file_count":0,"input_bytes":0,"output_file_count":0,"is_exact":true,"top_partitions":[],"small_file_count":1,"large_file_count":0,"max_file_size":966367641,"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"merges_by_size":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"own_output_file_count":0,"older_spec_file_count":0,"is_split_unknown":false,"selected_by_deletes_count":0,"over_ratio_count":0,"over_file_threshold_count":0,"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[]}},"position_deletes":{"today":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_compaction":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_dangling_removal":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0}},"compaction_of_all_deletes":null,"trino":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[]},"with_deletes_count":0,"with_deletes_bytes":0},"athena":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[]},"with_deletes_count":0,"with_deletes_bytes":0},"delete_rewrite":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[]},"decay_at_rest":null,"has_left_work":false,"futile_partition_count":0,"compaction_starts":{}},"other_logs":null}', NULL);
INSERT INTO public.facts VALUES (5, 4, 'lake/db/nested/grows/metadata/00003-2b2e23d2-d295-481f-8916-743a86a0a9b4.metadata.json 0c682dd2-0cf5-4ddf-b46d-58d1641d5f59 None 1017', '{"metadata":{"placement":["0c682dd2-0cf5-4ddf-b46d-58d1641d5f59","lake/db/nested/grows",[]],"metadata_location":"lake/db/nested/grows/metadata/00003-2b2e23d2-d295-481f-8916-743a86a0a9b4.metadata.json","format_version":2,"properties":{},"defaults":{},"tree":{"commits":[[1001,1798849948820,-1,0,0,null,false,null,false,null],[9007199254740993,1798849949072,0,0,0,null,false,null,false,null]],"current":1,"refs":[{"name":"main","type":"branch","head":1,"min_snapshots_to_keep":null,"max_snapshot_age_ms":null,"max_ref_age_ms":null}],"sinks":[],"key_sets":[],"moves":[]},"writers":[{"engine":"unknown","is_streaming":false,"job":null,"last_ms":1798849949072,"first_ms":1798849948820,"commit_count":2,"run_count":1,"counted_commit_count":0,"file_count":0,"size_bytes":0,"partition_count":0}],"has_main_without_snapshot":false,"size_bytes":1017,"property_bytes":0,"log_bytes":4,"current_schema_bytes":88,"old_schema_bytes":{},"partition_columns":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"spec_count":2,"unpartitioned_spec_count":1,"dropped_source_count":0,"column_types":["string"],"is_sorted":false,"columns":[],"has_statistics":false,"outside_manifest_list_count":0,"property_keys":[],"broken_refs":[],"has_column_zero":false,"overrides":{},"updated_ms":0},"counts":{"files":{"data_file_count":31,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"record_count":3100,"position_deleted_record_count":0,"dangling_delete_file_count":0,"misfiled_delete_file_count":0,"duplicate_data_file_count":0,"outside_file_count":0,"uncounted_file_count":0,"wrong_totals":[],"is_capped":false,"stray_folders":[],"has_stray_metadata":false,"has_deletes_on_dropped_column":false},"sizes":{"target_bytes":536870912,"least_bytes":1048576,"greatest_bytes":1048576,"bins":[[0,0,0],[1048576,31,32505856],[4194304,0,0],[16777216,0,0],[67108864,0,0],[134217728,0,0],[268435456,0,0],[402653184,0,0],[966367642,0,0]],"small_count":31,"compactable_count":31,"compactable_bytes":32505856,"file_reduction":30},"partitions":{"count":1,"file_count":31,"size_bytes":32505856,"max_file_count":31,"with_deletes_count":0,"current_spec_count":1,"current_spec_bytes":32505856,"distinct_value_counts":[1]},"manifests":{"count":2,"size_bytes":5338,"rewrite_input_count":2,"rewrite_output_count":1,"miscounted_count":0,"miscounted_example":null},"decay":{"merges":{"input_count":31,"removed_count":30,"small_count":31,"small_bytes":32505856,"added_count":0},"large_file_count":0,"deletes":{"file_count":0,"record_count":0},"removable_manifest_count":1,"compaction_id":null},"older_decay":null,"compaction":{"input_file_count":31,"input_bytes":32505856,"output_file_count":1,"is_exact":true,"top_partitions":[["p=a",31,32505856,1]],"small_file_count":31,"large_file_count":0,"max_file_size":966367641,"merges":{"input_count":31,"removed_count":30,"small_count":31,"small_bytes":32505856,"added_count":0},"merges_by_size":{"input_count":31,"removed_count":30,"small_count":31,"small_bytes":32505856,"added_count":0},"own_output_file_count":0,"older_spec_file_count":0,"is_split_unknown":false,"selected_by_deletes_count":0,"over_ratio_count":0,"over_file_threshold_count":0,"division":{"whole":[1,31,32505856,1,30,0,0,0,0,0],"worthwhile":[1,31,32505856,1,30,0,0,0,0,0],"writes":[0,0,0],"fields":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"parts":[[[],"a","a",0,1,[1,31,32505856,1,30,0,0,0,0,0],[0,0,0],[1048576,2097152,4194304,8388608,16777216]]]}},"position_deletes":{"today":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_compaction":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_dangling_removal":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0}},"compaction_of_all_deletes":null,"trino":{"division":{"whole":[1,31,32505856,1,30,0,0,0,0,0],"worthwhile":[1,31,32505856,1,30,0,0,0,0,0],"writes":[0,0,0],"fields":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"parts":[[[],"a","a",0,1,[1,31,32505856,1,30,0,0,0,0,0],[0,0,0],[]]]},"with_deletes_count":0,"with_deletes_bytes":0},"athena":{"division":{"whole":[1,31,32505856,1,30,0,0,0,0,0],"worthwhile":[1,31,32505856,1,30,0,0,0,0,0],"writes":[0,0,0],"fields":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"parts":[[[],"a","a",0,1,[1,31,32505856,1,30,0,0,0,0,0],[0,0,0],[]]]},"with_deletes_count":0,"with_deletes_bytes":0},"delete_rewrite":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[]},"decay_at_rest":null,"has_left_work":false,"futile_partition_count":0,"compaction_starts":{}},"other_logs":null}', NULL);
INSERT INTO public.failures VALUES (2, 'db', 'breaks', 'reading metadata lake/db/breaks/metadata/00003-9a87e125-4214-41e6-a5a0-a19c132aa8d7.metadata.json: the current snapshot 404 is not among the table''s snapshots', '2027-01-02 00:32:29.093644+00');
INSERT INTO public.health_changes OVERRIDING SYSTEM VALUE VALUES (1, '4924be94-110e-4f98-8998-ff773bc743ed', 2, '2027-01-02 00:32:29.073186+00', 'Healthy', 'Healthy', '{}', '{}', '[]', '2027-01-02 00:32:29.073186+00', false, 'dropped', NULL, NULL, false, NULL, 0);
INSERT INTO public.health_changes OVERRIDING SYSTEM VALUE VALUES (2, '36e10155-6f48-4c06-8af5-189922af4848', 1, '2027-01-02 00:32:29.092063+00', 'Critical', 'Critical', '{missing_files}', '{missing_files}', '[]', '2027-01-02 00:32:29.092063+00', false, 'failing', NULL, 'reading metadata lake/db/breaks/metadata/00003-9a87e125-4214-41e6-a5a0-a19c132aa8d7.metadata.json: the current snapshot 404 is not among the table''s snapshots', false, NULL, 0);
INSERT INTO public.health_changes OVERRIDING SYSTEM VALUE VALUES (3, 'a07608af-0864-42c3-ade7-b4c815809c45', 5, '2027-01-02 00:32:29.106565+00', 'Critical', 'Critical', '{missing_files}', '{missing_files,small_files}', '[{"code": "missing_files", "severity": "critical", "message": "The table needs 1 file that its location no longer holds, so queries fail.", "evidence": {"missing_file_count": 1, "examples": ["lake/db/nested/grows/data/ac064d98-3bfb-4d3d-a0b8-298f31b88216.parquet"], "threshold_count": 1}, "muted": false, "muted_until": null, "source": "audit", "observed_at": "2027-01-02T00:32:29.060235+00:00", "table_changed_since": true}, {"code": "small_files", "severity": "warning", "message": "31 small files averaging 1 MiB can be compacted, against a target of 512 MiB.", "evidence": {"small_file_count": 31, "small_file_pct": 100.0, "compactable_small_file_count": 31, "compactable_small_file_pct": 100.0, "avg_compactable_file_size_bytes": 1048576, "target_file_size_bytes": 536870912, "threshold_count": 20, "threshold_pct": 5}, "muted": false, "muted_until": null, "source": "metadata", "observed_at": null, "table_changed_since": false}]', '2027-01-02 00:32:29.106565+00', false, 'health', NULL, NULL, false, NULL, 0);
INSERT INTO public.history VALUES (5, 1, '2027-01-02 00:32:28.91278+00', 1048576, 1, 1, 0, 1, 'Critical', '{missing_files}', 1, '2027-01-02 00:32:28.91278+00');
INSERT INTO public.inventory VALUES (true, 'lake (rest)', '2027-01-02 00:32:29.129949+00', NULL, '2027-01-02 00:32:29.129949+00', 0, '2026-12-19 00:32:29.129949+00', '2027-01-02 00:32:28.824393+00', NULL, '2027-01-02');
INSERT INTO public.migrations VALUES ('0001_initial.sql', '2027-01-02 00:32:28.760574+00');
INSERT INTO public.migrations VALUES ('0002_reports_and_locations.sql', '2027-01-02 00:32:28.760574+00');
INSERT INTO public.migrations VALUES ('0003_surroundings.sql', '2027-01-02 00:32:28.760574+00');
INSERT INTO public.migrations VALUES ('0004_runs_and_usage.sql', '2027-01-02 00:32:28.760574+00');
INSERT INTO public.pending_jobs VALUES (3, 1, 0, NULL);
INSERT INTO public.pending_jobs VALUES (3, 3, 0, NULL);
INSERT INTO public.pending_jobs VALUES (3, 4, 0, NULL);
INSERT INTO public.pending_jobs VALUES (3, 5, 0, NULL);
INSERT INTO public.reports VALUES (3, '2027-01-02 00:32:29.073186+00', '8d3bf7fe-7138-4b62-9ff8-e30f4439212e', false, 'Critical', '{missing_files}', '{}', NULL, 1048576, 1, 1048576, 100, 1, '{"table":{"database":"db","table_name":"loses","location":"lake/db/loses","format_version":2},"collected_at":"2027-01-02T00:32:28.886220+00:00","source":"live","stale":false,"collection":{"scan_mode":"metadata_inspector","exact":true,"capped":false,"warnings":[]},"snapshot":{"current_snapshot_id":1001,"current_snapshot_id_str":"1001","snapshot_count":1,"hours_since_last_snapshot":0.0,"hours_since_last_data_commit":0.0,"oldest_snapshot_age_hours":0.0,"expirable_snapshot_count":0},"files":{"data_file_count":1,"delete_file_count":0,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"total_data_size_bytes":1048576,"total_records":100,"avg_file_size_bytes":1048576,"min_file_size_bytes":1048576,"max_file_size_bytes":1048576,"files_per_gb":1024.0,"delete_file_ratio":0.0,"file_size_bins":[{"lower_bytes":0,"upper_bytes":1048576,"file_count":0,"total_bytes":0},{"lower_bytes":1048576,"upper_bytes":4194304,"file_count":1,"total_bytes":1048576},{"lower_bytes":4194304,"upper_bytes":16777216,"file_count":0,"total_bytes":0},{"lower_bytes":16777216,"upper_bytes":67108864,"file_count":0,"total_bytes":0},{"lower_bytes":67108864,"upper_bytes":134217728,"file_count":0,"total_bytes":0},{"lower_bytes":134217728,"upper_bytes":268435456,"file_count":0,"total_bytes":0},{"lower_bytes":268435456,"upper_bytes":402653184,"file_count":0,"total_bytes":0},{"lower_bytes":402653184,"upper_bytes":966367642,"file_count":0,"total_bytes":0},{"lower_bytes":966367642,"upper_bytes":null,"file_count":0,"total_bytes":0}]},"derived":{"target_file_size_bytes":536870912,"small_file_count":1,"small_file_pct":100.0,"large_file_count":0,"large_file_pct":0.0,"compactable_small_file_count":0,"compactable_small_file_pct":0.0,"compactable_small_file_bytes":0,"compaction_file_reduction":0,"position_deleted_record_count":0,"dangling_delete_file_count":0},"manifests":{"manifest_count":1,"total_manifest_size_bytes":2323,"removable_manifest_count":0},"partitions":{"partition_count":1,"avg_files_per_partition":1.0,"avg_partition_size_bytes":1048576,"max_files_per_partition":1,"partition_skew_ratio":1.0,"partitions_with_delete_files":0},"storage":{"metadata_location":"lake/db/loses/metadata/00002-ba05a276-f7df-47c1-8596-323548489dc9.metadata.json","metadata_size_bytes":749,"overlapping_tables":[]},"writers":[{"engine":"flink","job":"job","streaming":true,"run_count":1,"commit_count":1,"commits_per_hour":null,"files_per_commit":null,"mean_file_size_bytes":null,"last_commit_at":"2027-01-02T00:32:28.824000+00:00"}],"last_error":null}', '{"table":{"database":"db","table_name":"loses","location":"lake/db/loses","format_version":2},"assessed_at":"2027-01-02T00:32:28.886220+00:00","status_collected_at":"2027-01-02T00:32:28.886220+00:00","health_status":"Critical","issues":[{"code":"missing_files","severity":"critical","message":"The table needs 1 file that its location no longer holds, so queries fail.","evidence":{"missing_file_count":1,"examples":["lake/db/loses/data/ba6f6dae-2f33-4600-bd0e-77332d9ce8ee.parquet"],"threshold_count":1},"muted":false,"muted_until":null,"source":"audit","observed_at":"2027-01-02T00:32:29.018377+00:00","table_changed_since":false}],"collection":{"source":"live","stale":false,"warnings":[]},"error":null}', 4610846637107091914, '2027-01-03 00:32:28.824+00', '2027-01-02 00:32:28.88622+00', 1798849948824, 1798849948824, 1, 0, '2027-01-02 00:32:28.88622+00', 1, 2, 1052109, 0, NULL, 1798849948824, '{"table_uuid":"8d3bf7fe-7138-4b62-9ff8-e30f4439212e","first_seen_ms":1798849948886,"first_ms":1798849948824,"last_ms":1798849948824,"commit_count":1,"pauses":[[0,1798849948824,1]]}', NULL, NULL, 1048576, 0, 0, 3533, 0, 1, 0);
INSERT INTO public.reports VALUES (1, '2027-01-02 00:32:28.85127+00', 'f6808698-70eb-4dee-8598-76267483e064', true, 'Critical', '{missing_files}', '{}', NULL, 2097152, 2, 1048576, 100, 1, '{"table":{"database":"db","table_name":"breaks","location":"lake/db/breaks","format_version":2},"collected_at":"2027-01-02T00:32:28.851270+00:00","source":"live","stale":false,"collection":{"scan_mode":"metadata_inspector","exact":true,"capped":false,"warnings":[]},"snapshot":{"current_snapshot_id":1001,"current_snapshot_id_str":"1001","snapshot_count":1,"hours_since_last_snapshot":0.0,"hours_since_last_data_commit":0.0,"oldest_snapshot_age_hours":0.0,"expirable_snapshot_count":0},"files":{"data_file_count":2,"delete_file_count":0,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"total_data_size_bytes":2097152,"total_records":200,"avg_file_size_bytes":1048576,"min_file_size_bytes":1048576,"max_file_size_bytes":1048576,"files_per_gb":1024.0,"delete_file_ratio":0.0,"file_size_bins":[{"lower_bytes":0,"upper_bytes":1048576,"file_count":0,"total_bytes":0},{"lower_bytes":1048576,"upper_bytes":4194304,"file_count":2,"total_bytes":2097152},{"lower_bytes":4194304,"upper_bytes":16777216,"file_count":0,"total_bytes":0},{"lower_bytes":16777216,"upper_bytes":67108864,"file_count":0,"total_bytes":0},{"lower_bytes":67108864,"upper_bytes":134217728,"file_count":0,"total_bytes":0},{"lower_bytes":134217728,"upper_bytes":268435456,"file_count":0,"total_bytes":0},{"lower_bytes":268435456,"upper_bytes":402653184,"file_count":0,"total_bytes":0},{"lower_bytes":402653184,"upper_bytes":966367642,"file_count":0,"total_bytes":0},{"lower_bytes":966367642,"upper_bytes":null,"file_count":0,"total_bytes":0}]},"derived":{"target_file_size_bytes":536870912,"small_file_count":2,"small_file_pct":100.0,"large_file_count":0,"large_file_pct":0.0,"compactable_small_file_count":0,"compactable_small_file_pct":0.0,"compactable_small_file_bytes":0,"compaction_file_reduction":0,"position_deleted_record_count":0,"dangling_delete_file_count":0},"manifests":{"manifest_count":1,"total_manifest_size_bytes":2356,"removable_manifest_count":0},"partitions":{"partition_count":1,"avg_files_per_partition":2.0,"avg_partition_size_bytes":2097152,"max_files_per_partition":2,"partition_skew_ratio":1.0,"partitions_with_delete_files":0},"storage":{"metadata_location":"lake/db/breaks/metadata/00002-70b418cf-d6b8-483c-ad75-771d438fd22f.metadata.json","metadata_size_bytes":728,"overlapping_tables":[]},"writers":[{"engine":"unknown","job":null,"streaming":false,"run_count":1,"commit_count":1,"commits_per_hour":null,"files_per_commit":null,"mean_file_size_bytes":null,"last_commit_at":"2027-01-02T00:32:28.821000+00:00"}],"last_error":null}', '{"table":{"database":"db","table_name":"breaks","location":"lake/db/breaks","format_version":2},"assessed_at":"2027-01-02T00:32:28.851270+00:00","status_collected_at":"2027-01-02T00:32:28.851270+00:00","health_status":"Critical","issues":[{"code":"missing_files","severity":"critical","message":"The table needs 2 files that its location no longer holds, so queries fail.","evidence":{"missing_file_count":2,"examples":["lake/db/breaks/data/01c4fca0-36fd-468d-99ea-33fde7d55d16.parquet","lake/db/breaks/data/e36191b5-2c93-4aae-a0ea-f46fbda3d685.parquet"],"threshold_count":1},"muted":false,"muted_until":null,"source":"audit","observed_at":"2027-01-02T00:32:28.980014+00:00","table_changed_since":false}],"collection":{"source":"live","stale":false,"warnings":[]},"error":null}', 3671622982139495215, '2027-01-03 00:32:28.821+00', '2027-01-02 00:32:28.85127+00', 1798849948821, 1798849948821, 2, 0, '2027-01-02 00:32:28.85127+00', 1, 1, 2100720, 0, NULL, 1798849948821, '{"table_uuid":"f6808698-70eb-4dee-8598-76267483e064","first_seen_ms":1798849948851,"first_ms":1798849948821,"last_ms":1798849948821,"commit_count":1,"pauses":[[0,1798849948821,1]]}', NULL, NULL, 2097152, 0, 0, 3568, 0, 1, 0);
INSERT INTO public.reports VALUES (4, '2027-01-02 00:32:29.073186+00', '2e4e601b-f9c7-46d2-b67b-edaa15fd66b0', false, 'Warning', '{reclaimable_storage}', '{}', NULL, 537919488, 2, 268959744, 50, 3, '{"table":{"database":"db","table_name":"wastes","location":"lake/db/wastes","format_version":2},"collected_at":"2027-01-02T00:32:28.899130+00:00","source":"live","stale":false,"collection":{"scan_mode":"metadata_inspector","exact":true,"capped":false,"warnings":[]},"snapshot":{"current_snapshot_id":1003,"current_snapshot_id_str":"1003","snapshot_count":3,"hours_since_last_snapshot":4800.0,"hours_since_last_data_commit":4800.0,"oldest_snapshot_age_hours":9600.0,"expirable_snapshot_count":2},"files":{"data_file_count":2,"delete_file_count":0,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"total_data_size_bytes":537919488,"total_records":200,"avg_file_size_bytes":268959744,"min_file_size_bytes":1048576,"max_file_size_bytes":536870912,"files_per_gb":3.99,"delete_file_ratio":0.0,"file_size_bins":[{"lower_bytes":0,"upper_bytes":1048576,"file_count":0,"total_bytes":0},{"lower_bytes":1048576,"upper_bytes":4194304,"file_count":1,"total_bytes":1048576},{"lower_bytes":4194304,"upper_bytes":16777216,"file_count":0,"total_bytes":0},{"lower_bytes":16777216,"upper_bytes":67108864,"file_count":0,"total_bytes":0},{"lower_bytes":67108864,"upper_bytes":134217728,"file_count":0,"total_bytes":0},{"lower_bytes":134217728,"upper_bytes":268435456,"file_count":0,"total_bytes":0},{"lower_bytes":268435456,"upper_bytes":402653184,"file_count":0,"total_bytes":0},{"lower_bytes":402653184,"upper_bytes":966367642,"file_count":1,"total_bytes":536870912},{"lower_bytes":966367642,"upper_bytes":null,"file_count":0,"total_bytes":0}]},"derived":{"target_file_size_bytes":536870912,"small_file_count":1,"small_file_pct":50.0,"large_file_count":0,"large_file_pct":0.0,"compactable_small_file_count":0,"compactable_small_file_pct":0.0,"compactable_small_file_bytes":0,"compaction_file_reduction":0,"position_deleted_record_count":0,"dangling_delete_file_count":0},"manifests":{"manifest_count":2,"total_manifest_size_bytes":4648,"removable_manifest_count":1},"partitions":{"partition_count":1,"avg_files_per_partition":2.0,"avg_partition_size_bytes":537919488,"max_files_per_partition":2,"partition_skew_ratio":1.0,"partitions_with_delete_files":0},"storage":{"metadata_location":"lake/db/wastes/metadata/00005-6c444a32-9d49-4f4d-9f66-847a4a4eb6b9.metadata.json","metadata_size_bytes":1283,"overlapping_tables":[]},"writers":[{"engine":"unknown","job":null,"streaming":false,"run_count":1,"commit_count":1,"commits_per_hour":null,"files_per_commit":null,"mean_file_size_bytes":null,"last_commit_at":"2026-06-16T00:32:28.823000+00:00"}],"last_error":null}', '{"table":{"database":"db","table_name":"wastes","location":"lake/db/wastes","format_version":2},"assessed_at":"2027-01-02T00:32:28.899130+00:00","status_collected_at":"2027-01-02T00:32:28.899130+00:00","health_status":"Warning","issues":[{"code":"reclaimable_storage","severity":"warning","message":"4 GiB ($0.09 a month) is stored for nothing, beside 513 MiB of live data.","evidence":{"reclaimable_bytes":4294971219,"overdue_bytes":2147487571,"orphan_bytes":2147483648,"live_bytes":537919488,"threshold_bytes":1073741824,"threshold_ratio":0.5},"muted":false,"muted_until":null,"source":"audit","observed_at":"2027-01-02T00:32:29.040711+00:00","table_changed_since":false}],"collection":{"source":"live","stale":false,"warnings":[]},"error":null}', -692763061778100472, '2027-01-10 00:32:29.04+00', '2027-01-02 00:32:28.89913+00', 1781569948823, 1764289948822, 1, 0, '2027-01-02 00:32:28.89913+00', 1, 2, 4832898942, 4294971219, 'finance', 1781569948823, '{"table_uuid":"2e4e601b-f9c7-46d2-b67b-edaa15fd66b0","first_seen_ms":1798849948899,"first_ms":1764289948822,"last_ms":1781569948823,"commit_count":3,"pauses":[[8640000001,1781569948823,3]]}', NULL, 'none', 537919488, 2147483648, 0, 12158, 2147483648, 2, 0);
INSERT INTO public.reports VALUES (2, '2027-01-02 00:32:28.874172+00', '8a317908-4df5-40ed-a48d-adad96d84070', true, 'Healthy', '{}', '{}', NULL, 0, 0, NULL, NULL, 0, '{"table":{"database":"db","table_name":"dropped","location":"lake/db/dropped","format_version":2},"collected_at":"2027-01-02T00:32:28.874172+00:00","source":"live","stale":false,"collection":{"scan_mode":"metadata_inspector","exact":true,"capped":false,"warnings":[]},"snapshot":{"current_snapshot_id":null,"current_snapshot_id_str":null,"snapshot_count":0,"hours_since_last_snapshot":null,"hours_since_last_data_commit":null,"oldest_snapshot_age_hours":null,"expirable_snapshot_count":0},"files":{"data_file_count":0,"delete_file_count":0,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"total_data_size_bytes":0,"total_records":0,"avg_file_size_bytes":null,"min_file_size_bytes":null,"max_file_size_bytes":null,"files_per_gb":null,"delete_file_ratio":null,"file_size_bins":[{"lower_bytes":0,"upper_bytes":1048576,"file_count":0,"total_bytes":0},{"lower_bytes":1048576,"upper_bytes":4194304,"file_count":0,"total_bytes":0},{"lower_bytes":4194304,"upper_bytes":16777216,"file_count":0,"total_bytes":0},{"lower_bytes":16777216,"upper_bytes":67108864,"file_count":0,"total_bytes":0},{"lower_bytes":67108864,"upper_bytes":134217728,"file_count":0,"total_bytes":0},{"lower_bytes":134217728,"upper_bytes":268435456,"file_count":0,"total_bytes":0},{"lower_bytes":268435456,"upper_bytes":402653184,"file_count":0,"total_bytes":0},{"lower_bytes":402653184,"upper_bytes":966367642,"file_count":0,"total_bytes":0},{"lower_bytes":966367642,"upper_bytes":null,"file_count":0,"total_bytes":0}]},"derived":{"target_file_size_bytes":536870912,"small_file_count":0,"small_file_pct":null,"large_file_count":0,"large_file_pct":null,"compactable_small_file_count":0,"compactable_small_file_pct":null,"compactable_small_file_bytes":0,"compaction_file_reduction":0,"position_deleted_record_count":0,"dangling_delete_file_count":0},"manifests":{"manifest_count":0,"total_manifest_size_bytes":0,"removable_manifest_count":0},"partitions":{"partition_count":0,"avg_files_per_partition":null,"avg_partition_size_bytes":null,"max_files_per_partition":null,"partition_skew_ratio":null,"partitions_with_delete_files":0},"storage":{"metadata_location":"lake/db/dropped/metadata/00001-86576758-d763-47e3-9415-fb9eb3c81d74.metadata.json","metadata_size_bytes":455,"overlapping_tables":[]},"writers":[],"last_error":null}', '{"table":{"database":"db","table_name":"dropped","location":"lake/db/dropped","format_version":2},"assessed_at":"2027-01-02T00:32:28.874172+00:00","status_collected_at":"2027-01-02T00:32:28.874172+00:00","health_status":"Healthy","issues":[],"collection":{"source":"live","stale":false,"warnings":[]},"error":null}', -5810919521793919977, '2027-01-10 00:32:29+00', '2027-01-02 00:32:28.874172+00', NULL, NULL, 0, 0, '2027-01-02 00:32:28.874172+00', 1, 1, 0, 0, NULL, NULL, '{"table_uuid":"8a317908-4df5-40ed-a48d-adad96d84070","first_seen_ms":1798849948874,"first_ms":null,"last_ms":null,"commit_count":0,"pauses":[]}', NULL, NULL, 0, 0, 0, 0, 0, 0, NULL);
INSERT INTO public.reports VALUES (5, '2027-01-02 00:32:29.106565+00', '0c682dd2-0cf5-4ddf-b46d-58d1641d5f59', false, 'Critical', '{missing_files,small_files}', '{}', NULL, 32505856, 31, 1048576, 100, 2, '{"table":{"database":"db.nested","table_name":"grows","location":"lake/db/nested/grows","format_version":2},"collected_at":"2027-01-02T00:32:29.106565+00:00","source":"live","stale":false,"collection":{"scan_mode":"metadata_inspector","exact":true,"capped":false,"warnings":[]},"snapshot":{"current_snapshot_id":9007199254740993,"current_snapshot_id_str":"9007199254740993","snapshot_count":2,"hours_since_last_snapshot":0.0,"hours_since_last_data_commit":0.0,"oldest_snapshot_age_hours":0.0,"expirable_snapshot_count":0},"files":{"data_file_count":31,"delete_file_count":0,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"total_data_size_bytes":32505856,"total_records":3100,"avg_file_size_bytes":1048576,"min_file_size_bytes":1048576,"max_file_size_bytes":1048576,"files_per_gb":1024.0,"delete_file_ratio":0.0,"file_size_bins":[{"lower_bytes":0,"upper_bytes":1048576,"file_count":0,"total_bytes":0},{"lower_bytes":1048576,"upper_bytes":4194304,"file_count":31,"total_bytes":32505856},{"lower_bytes":4194304,"upper_bytes":16777216,"file_count":0,"total_bytes":0},{"lower_bytes":16777216,"upper_bytes":67108864,"file_count":0,"total_bytes":0},{"lower_bytes":67108864,"upper_bytes":134217728,"file_count":0,"total_bytes":0},{"lower_bytes":134217728,"upper_bytes":268435456,"file_count":0,"total_bytes":0},{"lower_bytes":268435456,"upper_bytes":402653184,"file_count":0,"total_bytes":0},{"lower_bytes":402653184,"upper_bytes":966367642,"file_count":0,"total_bytes":0},{"lower_bytes":966367642,"upper_bytes":null,"file_count":0,"total_bytes":0}]},"derived":{"target_file_size_bytes":536870912,"small_file_count":31,"small_file_pct":100.0,"large_file_count":0,"large_file_pct":0.0,"compactable_small_file_count":31,"compactable_small_file_pct":100.0,"compactable_small_file_bytes":32505856,"compaction_file_reduction":30,"position_deleted_record_count":0,"dangling_delete_file_count":0},"manifests":{"manifest_count":2,"total_manifest_size_bytes":5338,"removable_manifest_count":1},"partitions":{"partition_count":1,"avg_files_per_partition":31.0,"avg_partition_size_bytes":32505856,"max_files_per_partition":31,"partition_skew_ratio":1.0,"partitions_with_delete_files":0},"storage":{"metadata_location":"lake/db/nested/grows/metadata/00003-2b2e23d2-d295-481f-8916-743a86a0a9b4.metadata.json","metadata_size_bytes":1017,"overlapping_tables":[]},"writers":[{"engine":"unknown","job":null,"streaming":false,"run_count":1,"commit_count":2,"commits_per_hour":14285.714,"files_per_commit":null,"mean_file_size_bytes":null,"last_commit_at":"2027-01-02T00:32:29.072000+00:00"}],"last_error":null}', '{"table":{"database":"db.nested","table_name":"grows","location":"lake/db/nested/grows","format_version":2},"assessed_at":"2027-01-02T00:32:29.106565+00:00","status_collected_at":"2027-01-02T00:32:29.106565+00:00","health_status":"Critical","issues":[{"code":"missing_files","severity":"critical","message":"The table needs 1 file that its location no longer holds, so queries fail.","evidence":{"missing_file_count":1,"examples":["lake/db/nested/grows/data/ac064d98-3bfb-4d3d-a0b8-298f31b88216.parquet"],"threshold_count":1},"muted":false,"muted_until":null,"source":"audit","observed_at":"2027-01-02T00:32:29.060235+00:00","table_changed_since":true},{"code":"small_files","severity":"warning","message":"31 small files averaging 1 MiB can be compacted, against a target of 512 MiB.","evidence":{"small_file_count":31,"small_file_pct":100.0,"compactable_small_file_count":31,"compactable_small_file_pct":100.0,"avg_compactable_file_size_bytes":1048576,"target_file_size_bytes":536870912,"threshold_count":20,"threshold_pct":5},"muted":false,"muted_until":null,"source":"metadata","observed_at":null,"table_changed_since":false}],"collection":{"source":"live","stale":false,"warnings":[]},"error":null}', 8226079615528460691, '2027-01-03 00:32:28.82+00', '2027-01-02 00:32:29.106565+00', 1798849949072, 1798849948820, 31, 0, '2027-01-02 00:32:29.106565+00', 2, 2, 1052131, 0, NULL, 1798849949072, '{"table_uuid":"0c682dd2-0cf5-4ddf-b46d-58d1641d5f59","first_seen_ms":1798849948912,"first_ms":1798849948820,"last_ms":1798849949072,"commit_count":2,"pauses":[[252,1798849949072,2]]}', NULL, NULL, 1048576, 0, 0, 3555, 0, 2, 100);
INSERT INTO public.storage VALUES (3, NULL, '2027-01-02 00:32:31.077359+00', 1, 'lake/db/loses/metadata/00002-ba05a276-f7df-47c1-8596-323548489dc9.metadata.json 8d3bf7fe-7138-4b62-9ff8-e30f4439212e None 749', '2027-01-02 00:32:29.008105+00', NULL, '2027-01-03 00:32:29.0208+00', '2027-01-02 00:32:29.0208+00', NULL, true, '\x28b52ffd24ccfd0500828c2d2d90a939bf9bd0ee3e22c4dbf98a210bb67557a12de5ee4c644308929924d1dd75351aefded67df5d6ba60232203731942ae9ea3647efb936f57dbb2ac7cb5623ed404a738366edfb62816d9964bad9f521386dfa80b3a45cc8fbcd05d53d0289fc202042e00c60698c5b2300788c81ff45be89344857135c76849930ae38afcbe267dfa4afb27e6f33b6c44db600485146e1c0dc4791e57e030033907611a83e86120c7f160d83d5ce42c4470f1209b2996145692860100d904330a5990d2a6', '\x28b52ffd646701050d008699593b604b9b03300c692db5101bfba3b657c38876ebf8cf611733b20f48332dd8962cda2257166bb7cc2429250998471421512421261bad44d5938b61494b0047004b00364206001807a5fdfe452b1c1890240f20b063c487cbb2fd6a7cff62e2fd2d75a8765cc2b4e20fe4992004cd07dd49734eee8928c84910129dcf3829d8d2804c835b1df38a696621a009114e9a66e420c82709568f83bcf79e2391a168b72c4beb26ef6bd7c49878c7b8ca6a5daed959b950beaec699fceba279bf134afa858c06a641e1cbcdd731d9d44e681aca578e645a75b313094dbba4f2485537cbe59d5e53b65b8c71cbe74885c6ad9bada455afff0bab2c9870cb09252d88c00059013c8090e840f1045e2dd5fe81c7a31f6a8a9140843c4839f8a2e46233140d87eafe75abd060afc50606af79533b25c6e5bea5d737041a670f77c9aba91f086374fe9a72ef459083703eceb9a31931e5f0e5760a6428de6986b102a7e0d4bb6e968c06c60a130042657882c8f3bd188f6e11d1d80561f7b815846f76ecdf06a48461e8e880ae8d40db70210c145d81235e450a7d45b6ce2d04605052e9104465', NULL);
INSERT INTO public.storage VALUES (1, NULL, '2027-01-02 00:32:31.27123+00', 1, 'lake/db/breaks/metadata/00002-70b418cf-d6b8-483c-ad75-771d438fd22f.metadata.json f6808698-70eb-4dee-8598-76267483e064 None 728', '2027-01-02 00:32:28.968578+00', NULL, '2027-01-03 00:32:28.982733+00', '2027-01-02 00:32:28.982733+00', NULL, true, '\x28b52ffd24cdfd0500520c2d2d902b1dbf8adbee048ac6c9c7e5ff6894a2c36e29ef4e692341db9294f624334b7f49897d9e9cc7b9482b42880c7319429e9e63657efb936f57ddb29c7cf5623ed40497383a6edfa62c1ab229875c3f952c0cbf5117348a981f79a14b9c8246f9146b00a072ac15b0301c8de5004179847e0b3d92b83caae61829c872795494dfe7a4473f69ffc4fc89727c20cf4278a2b0c2610d173427c20898416398d7611e6e224c3b60ad694c2290f1209b2586144e958602003333e024984ff530dde7', '\x28b52ffd64ac01050e00a69b5f3c604bd306309c04f5355087f6a95daea218db23fdbfe7e4beb61368cbe6334951f4165a536264674ae91106301e5d92b66493a76db412554f3e1c960453004c005300f54e701c0bb62da158d74283004d008b7fc654ad8870004e3410588008d12177f4cf56678c418127fd96844887fca4ebc5bdf610749117f122c8fedd31f92dc2a0f460838f16d840c8f6ab9f5d2917049c0f01944af3894c4936c91e469239971cfb2925f69e4843f371f6b4d61a4462f3c07f9a6eb557ccd8a2e885027fd536da897aebd28c4c6d2a5b4d8998c270f0e78a8c7f61c3a171583ab777fe2a7a90ceed10031b0bfe4aa97ac15370bebedb0bb3e1d04cf6ba15098eff64be64da0b93c15f291afda7aeda236e490500d95e77c6c95218535506834a7bacc86861c2819b0670f020b1c1f2136f31f6e2048f070c4e06fb8fed55a171f3058606d87aaf97c64b26e35b23f81c6a97f439cafa5bb3ef760c9266048be4233d0ffafc9702ab298ff7781479e49d4210eb9724e6f039e6f441acf5a46e3e2d16004365f88ae847840c6cbe455d7301817852840263577a2b3cb491f0470191d061e8e880ae8d40db70210c145d81235e450a7d45b6ce2d1a50632ac12403b3ed2147', NULL);
INSERT INTO public.storage VALUES (5, NULL, '2027-01-02 00:32:31.113188+00', 1, 'lake/db/nested/grows/metadata/00002-0a8e085a-8d25-467d-80b2-9b23f41f420b.metadata.json 0c682dd2-0cf5-4ddf-b46d-58d1641d5f59 None 740', '2027-01-02 00:32:29.049993+00', NULL, '2027-01-03 00:32:29.06275+00', '2027-01-02 00:32:29.06275+00', NULL, true, '\x28b52ffd24d3350600f24c2f2f7069d3017cae48aa428522a6fdc0a330ecf5de4318c9b6a3ad6cd5264b646ef2d5ffb92f4d64bff1aee688c4edb71dd817c2b57a65056b8ed4a47e75df69c52b05d6500d62b5d22dc7f335c14cbee2734c696551e84b4dd0e9016bb9875172082a674b3401808cd15a40b36098c6e040e90953877182b834325e29af67b934324a9f72334e6d297704d607514e9cefec654772670b1456104012f4c7133d1e819a478fa491fea781a4e768203f24123dc7c045c3e4adf629b42a0b010100e004330aed36584f', '\x28b52ffd647c014d0d00b6195b3c504d9b033033cbab1a64199ea3417013d1fe8cfdf45aceb57d6603d5e6df96ecd8225786dbb64c295326321de0bb2e59d935bbb26911395a7a9a35124c0049004b001d046000542e7a11c1c03421f1080294087139b65f8def67543c85d52ca7fdbe57a76ac7274c3150d18cfa81e0d353e41a42959bdd908ba67c0ed20d99a07c05320f6e75cc25d30c83403322f289444e7a12f55091e49ef7de73263216ed966569dde27ded9a1b15ef18d758adcb353b352e94afab7116ffca68de2fa58a9ee18303e3a8f0e5e6eb586c6a29344de52b4b32cd4a0875b394094dfb44ba44d6cd7279a7d78ced1663dcf15962c171eb6665b4eaf57f611a0d28dc9152c50b101840d6001022263c549cc2aba5da4ff07840183d5db19ccd927b104e0e9224e4020d87eafe75bbd0602fc60607af79533be3c6e5bea5d737051a670ff840a6a97a2273a2206eaa1ebb8e34e4aa5945dc4435049f64872fb7732063f14e338c177805a7de75b37c7060ac140049653884fc63be03ab6e1109d9056f97ba158f6f16eddf5aa48461e8e880ae8d28d8e1421828ba0247bc8a14fa8a6c9d5b0ca879d104ca0c96d490ea', NULL);
INSERT INTO public.storage VALUES (2, NULL, '2027-01-02 00:32:30.820011+00', 1, 'lake/db/dropped/metadata/00001-86576758-d763-47e3-9415-fb9eb3c81d74.metadata.json 8a317908-4df5-40ed-a48d-adad96d84070 None 455', '2027-01-02 00:32:28.991599+00', NULL, '2027-01-04 04:31:42.702772+00', '2027-01-02 00:32:29.001002+00', NULL, false, '\x28b52ffd24ba2d0500620b27289029e9ffdbdb3622d5ce8ff5f46ba981c826c39692ad59829a0c29dbdd0368acfd307fbb3a339a36efc958b64e7ebcd65d6efda89eaeed71e235c384659255ea5e9b0880d36615a50b1908439f71019787d79c67eb500ac8ae255e1fe83adb05824293b95120afbf94dba51b6a47bc676bcb5f187c9108c822888152f282c6f1789e243c4f940e81e3e924a8c11018c024a0c2c16932a9206b8f8601001804330a989fc3ea', '\x28b52ffd64960085090046d24034606bd301300cc38e98f60edb4000956e8d7fc8c665ab84f18a9d6c6bdaee6e79adb514524e06418b88f1239dfe1b853b0912f83b3400330030005b5ba3f1af6b528e503872cbc60d924091c407135ede87a5681f3e143d0614478f044d2404052b0974385479ebd3c62b03e03c0295eef51a6a5cbf6694770be72e5b97b7de7a1ca7847397965bb9e884d0806c402efcda30621e12240b42c080fbe0a8fbf895066b2dbfde0a85ab129bd3ab24ec86d686215b7e19e5555ce172d3f85535a3c45e6d0a298ed6b7563e59c1d3496d3a71612e43fe2d31ccc5ac198c86a6e738a9c7e9d49e51ebc7cbda854f3c9e25b6b94a62338be05ba65726896d9d7e84d4e357010f0044330cb4e828ecc0502b72c53d2ac8956cc2da0257c2287434431323b030dca3c901e766021f261ac9b92667', NULL);
INSERT INTO public.storage VALUES (4, NULL, '2027-01-02 00:32:31.338332+00', 1, 'lake/db/wastes/metadata/00005-6c444a32-9d49-4f4d-9f66-847a4a4eb6b9.metadata.json 2e4e601b-f9c7-46d2-b67b-edaa15fd66b0 None 1283', '2027-01-02 00:32:29.029237+00', NULL, '2027-01-03 00:32:29.041508+00', '2027-01-02 00:32:29.041508+00', NULL, false, '\x28b52ffd640600650700e24e3631804b73d36f4ae38ecf80638855661c19961651320dfb5b4ade22e765f44926c9ea186184ee1d486bd5cda61780a224520659bb947ebd572efb492b5b7533d46e2fdabc91bd64066a79857cd29e9846b413a312342bb62c11df951f98aac8be7a4b3a410e5ced63bc0f8681daf69c820e4282800bdf1b781d649eb6bd0481cbbcf7203a80c8681bc52bccaa25a52c2ef14eaf15932c1df17ac47b89b7f25d4196527ff1fc0bb6cc4dbcdbe70648d4105f609911899ea7a70309737b13519ea871fa99341409616a2249e4f1893b061c153bdd7289e5c5490405003d43096a88644649ce4086196614add7e5f6', '\x28b52ffd64ff023d1000b6de693f406dda063c8ce3da3deeef8c496a86dc7d7598cf918374f949ac49efcbdecd578ba6464b6aa38d748a5cd6c2f274c31f35092d2d59bbc6c34deae140ba2f035c00570051000e402c2cf8ba84a2651736a2000316ceb911042cf633b6ae8e0a08a4c9824d87002b48649ff6b3e6197b78f60b04fc19bb4684dac84ffcc23c2aa5a520c7dd7ed348d28656c68eea4435759efcf8f04048847c1ffbea17e552c0990854c39b610618180e24bdcaf8353a54d307f296628c0d39d3ebf8a2e8d56adb79efbd48468804fb55955d779b196b1685e1c08ff99db7b25ecba80fcde556d69c32b1e5e1f0e70a9def01c5c50680c5f363d35e5906e75cd500901219222caff13713257477ac95d2830d1fe8ed4f8c2d497f1d5f46d53ab6a3f42234490a4a279a9a46d1dbc628b6049d6fe8d14349f77e2209bd1a6d84247f9a5a48bb4e1f5b8228ece9791e955e2ec4fdc777ebf890e58b06c403acbdbd326a623419671707fe8b827983d7e0fe7a7bb70c8a8b4d75b7ac82c1fea4bea4de2da3c17f59d4b45f39e67662976c70f96e599dd5b530b6b08f040a361b15b7b3422787e892c2820a0a2726c4242090c2a9133bce8c6dec735d82dd681aab9ce51e6bc2b217826291d4517898e5186d1a09af5c0c12a44f404712119f4e604711119a4f4047084444059de0cc0e81cc69233f733f733f035df39214fa44b6620bd229c1b8608a195e14c74fa70b', NULL);
INSERT INTO public.storage_log VALUES (1, 0, '\x28b52ffd649600350a009613493a6067db061284a09be12a0c22c36c7f8018199b1b45c86319b668335a6ab1f6379b4885abdb01174c819696969a84427bd3c0668200c4c89add0137003e0037005f710d8a640e6fc738ed814093caa7eab4e844ab1affb319ed4b2bd68b5659e9852219f63cc7cebf3de69ac4334d3a141beffc193610209af616bd5148b000008c781a1c1610121808d05c1a1cfd14ed1449c6ae590e4008097cc7ddb712bdb3c761081e0f47444b7ee3eef240205df1ef6c64b328959d6694b6da68e99c11f3ff68dfaa5325abc8b767be7f8b1e3a0506e8adffe2ecdb064206e733acb7c7691a1056609d818b06474f320edfb78098060ca7529d17f3bff58af45e57bcd39a717a49464bbad74a148d16cf1a026b99ef6340cc3c50c07513ce20b748c929519857010b00d9c25000489005663419892b6ed1447795cd1512046e9813457a24987b295adff8');
INSERT INTO public.storage_log VALUES (2, 0, '\x28b52ffd24c58d0500924b292980396d3343e7f6483f22136c943f72992865d7a213f2494a92d44d71876c0d218fa88578e3b81143c9117fef2789f83b3b0d153249116ffbcfd8a0d02e49911bc07e8fa54f52e4fcb83e0c6c7df221a5c4c05074f8c1f8c3191b088522b138c3df1082b250cb524668198f65f0813eb5c0d8af4d7cca42b1066b6e091cabab6b5dd3b5ccda1a70b62dc71c0d0001756ad99e33f19021dce82b50029e8884ef87bcedb01002007633c059087506094bfc7f');
INSERT INTO public.storage_log VALUES (3, 0, '\x28b52ffd647a009d09004613463670c56903fc1f77e817ff7a4db39f5f0b418bfaf07fa1a065c3c872e83692b4544cb30e02012169462b972cc10c3671d72c2fb378b203350039003600f9ba7b56177644a07fd2a3608cd6c177692de54f42a34b284dfcedc452582544a917c31e3bbff5d5c40a8e673b0ffbeefcf562480417e3bfe88dc56e112002133438fa2d7a5a2af94e7cc968ad513ce6b24f2b7a67ecaa0040200f8aaefcbe18074704d2af2f1cd11a3dc3c410258f4e2e553bbd4e34ba9c93e4114a8f4627a3b9679dfbad08a15331a1b77e7bf3b436ede17cbd7a63d7452b680de26a4d7b1a1cbd900359f6b4cc0001e9a4a49c8c6e4ea4cb0a52ee6815fd3d099d3e175f9254bfccac132ed664d9d3320603022e4cc33c7096bf29d58942090d0800d1c250a04a8005666498c332c31d1532e3069483506767526307');
INSERT INTO public.storage_log VALUES (4, 0, '\x28b52ffd644602ed0f00e61f6e3f40aba40d880aa6f8ff33ce134566f0e51805ffd3bc5693c2d9d0389aa88a8494953f36578ecf5c3efaa767bcc8eeee5eb2f643a41a407f23c0f61e385adb015e006d005500ebe43914fe2a92aba943d90c1c1c1d19af7ce3238b7c15714a301d99fc55f6124dbd9a67e052e663a2a2ca2d25613a32acc6783184dcef7795b176bbf1b5b414778558fcf72df371a34e67a39a7ef3d6a50498964198545135fd8d2c400855fa859269bcfa8d06048484935ce5c7d1e49b94b52c58fe46b9ea50155600cc5acb419451d685b1e4055324494f9253a285608b070a0430381e0f3821346894b48cd80032c164a480829508173ce30000158d8b0841858a819586613f4c0e8c25ff48f6119129728904c35a01281e8f45c547407b4ee7abcee4fc76fcbca56baf697ca8679dd341f92a283e031c7d79a94fecf0ed6f977683ecf59413eaf7d09b155e8f87627dfea203c569e01e6cd3cfc2c7b5da7797b673cedbb6f71a624cfb051ecfc4e5933101eb8b4ffddf75fdd0675b8a5f6bf8ec9bc7297169cdc90a51581b6ccd2ca33d2f7efd0fd1869355e8620db9ac8f08090bc9e7f5da58236be9606de8e1d7573aee0a5b8c55c226f1298744521a00a948b63716020e13eaa97001800b4b276fb00240dc0d3e04db039710e05752040cd855b358b262321c0a0330e00a085591dcc1a22b054c1c36466567124245016f79992a');
INSERT INTO public.storage_log VALUES (5, 0, '\x28b52ffd648f00bd0900b61347337069dbfce70aca0149d57b9145d239006f11c2351f5bf4100907acfd9629abde352e09764424d24d228d8c9999b91c100fb1c937003b0038008f246f78dbbb658ec863518cfa9ceaf48a46afd31531f72952ecca18b94755bdf29138f6bcc7ceaffdb5198223d2360b1beffc8e271a02cfe90c572d3e8c0229a2a1d15fd1b632c9d8661c0584f0e1bb0dfb6ba277f6b65b01813c247af21b771647e4d196ada340fe5b7f862e873ec16601548a55b556ac529da2e5d3c6ca92f39a9604d96dddeed720830d8483defa319cad96818ee61debed6d1250004206ac31d069683425e32c0bdfe7c04b06009d9792d394e82567ac9857914e6a8a537e142fa5a47b61347236eb039c61becf819781808bad53b004528b9635294a69243f080009c3504048f005669c18c232d91db532e330b08a506770819224');
INSERT INTO public.tables OVERRIDING SYSTEM VALUE VALUES (3, 'db', 'loses', '{db}', 'lake/db/loses/', NULL, NULL, NULL, '8d3bf7fe-7138-4b62-9ff8-e30f4439212e', true, '2027-01-02 00:32:28.824393+00', false, NULL, false, true);
INSERT INTO public.tables OVERRIDING SYSTEM VALUE VALUES (4, 'db', 'wastes', '{db}', 'lake/db/wastes/', NULL, NULL, NULL, '2e4e601b-f9c7-46d2-b67b-edaa15fd66b0', true, '2027-01-02 00:32:28.824393+00', false, NULL, false, true);
INSERT INTO public.tables OVERRIDING SYSTEM VALUE VALUES (5, 'db.nested', 'grows', '{db,nested}', 'lake/db/nested/grows/', NULL, NULL, NULL, '0c682dd2-0cf5-4ddf-b46d-58d1641d5f59', true, '2027-01-02 00:32:28.824393+00', false, NULL, false, true);
INSERT INTO public.tables OVERRIDING SYSTEM VALUE VALUES (2, 'db', 'dropped', '{db}', 'lake/db/dropped/', '2027-01-02 00:32:29.073186+00', NULL, NULL, '8a317908-4df5-40ed-a48d-adad96d84070', true, '2027-01-02 00:32:28.824393+00', false, NULL, false, true);
INSERT INTO public.tables OVERRIDING SYSTEM VALUE VALUES (1, 'db', 'breaks', '{db}', 'lake/db/breaks/', NULL, 'reading metadata lake/db/breaks/metadata/00003-9a87e125-4214-41e6-a5a0-a19c132aa8d7.metadata.json: the current snapshot 404 is not among the table''s snapshots', '2027-01-02 00:32:29.088349+00', 'f6808698-70eb-4dee-8598-76267483e064', true, '2027-01-02 00:32:28.824393+00', true, NULL, false, true);
INSERT INTO public.upkeep VALUES (1, NULL, NULL, NULL, '3 days', false, false);
INSERT INTO public.upkeep VALUES (2, NULL, NULL, NULL, '3 days', false, false);
INSERT INTO public.upkeep VALUES (3, NULL, NULL, NULL, '3 days', false, false);
INSERT INTO public.upkeep VALUES (4, '2027-01-02 00:32:28.89913+00', NULL, NULL, '3 days', false, false);
INSERT INTO public.upkeep VALUES (5, NULL, NULL, NULL, '3 days', false, false);
INSERT INTO public.usage VALUES ('2027-01-02', 1, 542113792, 4837103902, 0, 0, 0);
INSERT INTO public.usage VALUES ('2027-01-02', 2, 541065216, 4836051771, 0, 0, 0);
INSERT INTO public.usage VALUES ('2027-01-02', 3, 537919488, 4832898942, 0, 0, 0);
INSERT INTO public.usage VALUES ('2027-01-02', 4, 537919488, 4832898942, 0, 0, 0);
INSERT INTO public.usage VALUES ('2027-01-02', 5, 1048576, 1052131, 0, 0, 0);
INSERT INTO public.usage_series OVERRIDING SYSTEM VALUE VALUES (1, '', '');
INSERT INTO public.usage_series OVERRIDING SYSTEM VALUE VALUES (2, 'db', '');
INSERT INTO public.usage_series OVERRIDING SYSTEM VALUE VALUES (3, 'db', 'finance');
INSERT INTO public.usage_series OVERRIDING SYSTEM VALUE VALUES (4, '', 'finance');
INSERT INTO public.usage_series OVERRIDING SYSTEM VALUE VALUES (5, 'db.nested', '');
INSERT INTO public.work VALUES (4, 'db', 'wastes', 'finance', 'spark', 'Warning', '{expire_snapshots,remove_orphan_files}', '{}', 0, 16.00002922862768, 16.00002922862768, 0, 0, 0, 2147487571, 0, '{"expire_snapshots": [7, 0, 2147487571]}');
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
