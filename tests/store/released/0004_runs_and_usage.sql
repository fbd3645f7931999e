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
INSERT INTO public.cycles OVERRIDING SYSTEM VALUE VALUES (1, '2027-01-02 04:09:31.795027+00', '2027-01-02 04:09:31.795058+00', '2027-01-02 04:09:31.923333+00', true, 'rest', 5, 5, 0, 0, 0);
INSERT INTO public.cycles OVERRIDING SYSTEM VALUE VALUES (2, '2027-01-02 04:09:32.101387+00', '2027-01-02 04:09:32.101394+00', '2027-01-02 04:09:32.155631+00', true, 'rest', 4, 3, 1, 0, 0);
INSERT INTO public.cycles OVERRIDING SYSTEM VALUE VALUES (3, '2027-01-02 04:09:32.161239+00', '2027-01-02 04:09:32.161246+00', NULL, true, 'rest', 4, 0, 0, 0, 0);
INSERT INTO public.digests VALUES (1, '\xc1fcf3fb7ed384955192e4e3c7cee0ee', '\x28b52ffd24dced02000404020001000200c80002001000100064006400800080008000805cad581eeab567388fea70605acee61a00020020000600620100000061737472696e670034090012100067c87f70c004cb61b4d18676dab4d0868634d1701b6d6803b1e12229');
INSERT INTO public.digests VALUES (3, '\x5ca971bd7d31f32241b853c2e776cc9b', '\x28b52ffd24b445020004030100010001006400010010006400800080f9ede9ab7d9f355b00010010000600620100000061737472696e67001309000e100067c87f70c0046734e0c30146b0c0180f3c6001c4896721');
INSERT INTO public.digests VALUES (4, '\x308e3e18c71b1270c323c902159fa002', '\x28b52ffd24b46d0200040301000100010064000100208080585e2d30a69f155d000106620100000061737472696e670000150900000000000000000c002b83d41c09b2039d81dc20635b2502cc18080c3006030f000b2a600f0a');
INSERT INTO public.digests VALUES (4, '\x4c1d54563772f2912c677e5f526009b8', '\x28b52ffd24b445020004030100010001006400010010006400800080ea1dacb50de7f34500010010000600620100000061737472696e67001509000e100067c87f70c0046734e0c30146b0c0180f3c6001ce3d123d');
INSERT INTO public.digests VALUES (5, '\x47ec9e6a60c13e7ac6b2d430d97541d0', '\x28b52ffd24b4450200040301000100010064000100100064008000808a33d33980cb235700010010000600620100000061737472696e67001b09000e100067c87f70c0046734e0c30146b0c0180f3c60015d635a9c');
INSERT INTO public.digests VALUES (5, '\x389158aa5af075dcce5f1de2766159db', '\x28b52ffd643c04d50e00f61f6a47b0d64da103f446e0bb38b3a6250a95a70892dbbae1a2a6a5b2e77fb6e721b6e9492cbcf92b0a521b6ac7030561fe38cf345359ea6cd6135b0a577419f27f91d4bada851304622933002c008000799ee7799ee7799ee7799ee7799ee7799ee7799ee7398ee3388ee3388ee3388ee3388ee3388ee3388ee3388ecb6ef596bdb22c2fc982c726a9f7de7befbdf7de7befbdf7de7befbdf7de7befbdf7de7befbdf7de7befbdf7de7befbdf7def342333c74c0488255a879f16042b307393c5e124e4ed722a1b420444d54cb44ae222326c064c8b4b0fad103f77463430b5700aae80403a04feae76909931e0139b4170e9d1d1d9fdb177389b115c128c0d925e5c376b37be24285cc5180d78b261e1b462c57b61d0eaac46835669f4b9005292a4d72b528552e9aa51c5f8206014eff6e27c7844f8fee5f11f17264d935a4a1dd87143017870f8981294372441780a02238814224c90b8b86a945025550edaa314240ace8b50ec064c5e81d2de166cc5011904205a4c40f85a09b11a7a90c417e5000f0305445536ad2e93a2021d8dd5869b86198cae23dcda294d08080c532c0a6c7146b197d4c018082a81120f0b2c7fe19f0a5dd112008b9d428b4df0117a5ff27b9aa227dc0a03535e40e5fd8b44bd894835487ef6d103ca671');
INSERT INTO public.facts VALUES (1, 4, 'lake/db/breaks/metadata/00002-60f46b0a-8f60-41f7-8e0e-ec2c9c8ef001.metadata.json edeeb660-a2d9-4f7a-bbcd-e09d5336659c None 728', '{"metadata":{"placement":["edeeb660-a2d9-4f7a-bbcd-e09d5336659c","lake/db/breaks",[]],"metadata_location":"lake/db/breaks/metadata/00002-60f46b0a-8f60-41f7-8e0e-ec2c9c8ef001.metadata.json","format_version":2,"properties":{},"defaults":{},"tree":{"commits":[[1001,1798862971791,-1,0,0,null,false,null,false,null]],"current":0,"refs":[{"name":"main","type":"branch","head":0,"min_snapshots_to_keep":null,"max_snapshot_age_ms":null,"max_ref_age_ms":null}],"sinks":[],"key_sets":[],"moves":[]},"writers":[{"engine":"unknown","is_streaming":false,"job":null,"last_ms":1798862971791,"first_ms":1798862971791,"commit_count":1,"run_count":1,"counted_commit_count":0,"file_count":0,"size_bytes":0,"partition_count":0}],"has_main_without_snapshot":false,"size_bytes":728,"property_bytes":0,"log_bytes":4,"current_schema_bytes":88,"old_schema_bytes":{},"partition_columns":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"spec_count":2,"unpartitioned_spec_count":1,"dropped_source_count":0,"column_types":["string"],"is_sorted":false,"columns":[],"has_statistics":false,"outside_manifest_list_count":0,"property_keys":[],"broken_refs":[],"has_column_zero":false,"overrides":{},"updated_ms":0},"counts":{"files":{"data_file_count":2,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"record_count":200,"position_deleted_record_count":0,"dangling_delete_file_count":0,"misfiled_delete_file_count":0,"duplicate_data_file_count":0,"outside_file_count":0,"uncounted_file_count":0,"wrong_totals":[],"is_capped":false,"stray_folders":[],"has_stray_metadata":false,"has_deletes_on_dropped_column":false},"sizes":{"target_bytes":536870912,"least_bytes":1048576,"greatest_bytes":1048576,"bins":[[0,0,0],[1048576,2,2097152],[4194304,0,0],[16777216,0,0],[67108864,0,0],[134217728,0,0],[268435456,0,0],[402653184,0,0],[966367642,0,0]],"small_count":2,"compactable_count":0,"compactable_bytes":0,"file_reduction":0},"partitions":{"count":1,"file_count":2,"size_bytes":2097152,"max_file_count":2,"with_deletes_count":0,"current_spec_count":1,"current_spec_bytes":2097152,"distinct_value_counts":[1]},"manifests":{"count":1,"size_bytes":2356,"rewrite_input_count":0,"rewrite_output_count":0,"miscounted_count":0,"miscounted_example":null},"decay":{"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"large_file_count":0,"deletes":{"file_count":0,"record_count":0},"removable_manifest_count":0,"compaction_id":null},"older_decay":null,"compaction":{"input_file_count":0,"input_bytes":0,"output_file_count":0,"is_exact":true,"top_partitions":[],"small_file_count":2,"large_file_count":0,"max_file_size":966367641,"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"merges_by_size":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"own_output_file_count":0,"older_spec_file_count":0,"is_split_unknown":false,"selected_by_deletes_count":0,"over_ratio_count":0,"over_file_threshold_count":0,"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null}},"position_deletes":{"today":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_compaction":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_dangling_removal":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0}},"compaction_of_all_deletes":null,"trino":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0},"athena":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0},"delete_rewrite":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"decay_at_rest":null,"has_left_work":false,"futile_partition_count":0,"compaction_starts":{}},"other_logs":null}', NULL);
INSERT INTO public.facts VALUES (2, 4, 'lake/db/dropped/metadata/00001-102c1592-2a01-4be4-8b74-fcb0714e5735.metadata.json 2e3c8183-d686-44f4-b468-82c83f0c87f5 None 455', '{"metadata":{"placement":["2e3c8183-d686-44f4-b468-82c83f0c87f5","lake/db/dropped",[]],"metadata_location":"lake/db/dropped/metadata/00001-102c1592-2a01-4be4-8b74-fcb0714e5735.metadata.json","format_version":2,"properties":{},"defaults":{},"tree":{"commits":[],"current":null,"refs":[],"sinks":[],"key_sets":[],"moves":[]},"writers":[],"has_main_without_snapshot":false,"size_bytes":455,"property_bytes":0,"log_bytes":4,"current_schema_bytes":88,"old_schema_bytes":{},"partition_columns":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"spec_count":2,"unpartitioned_spec_count":1,"dropped_source_count":0,"column_types":["string"],"is_sorted":false,"columns":[],"has_statistics":false,"outside_manifest_list_count":0,"property_keys":[],"broken_refs":[],"has_column_zero":false,"overrides":{},"updated_ms":0},"counts":{"files":{"data_file_count":0,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"record_count":0,"position_deleted_record_count":0,"dangling_delete_file_count":0,"misfiled_delete_file_count":0,"duplicate_data_file_count":0,"outside_file_count":0,"uncounted_file_count":0,"wrong_totals":[],"is_capped":false,"stray_folders":[],"has_stray_metadata":false,"has_deletes_on_dropped_column":false},"sizes":{"target_bytes":536870912,"least_bytes":null,"greatest_bytes":null,"bins":[[0,0,0],[1048576,0,0],[4194304,0,0],[16777216,0,0],[67108864,0,0],[134217728,0,0],[268435456,0,0],[402653184,0,0],[966367642,0,0]],"small_count":0,"compactable_count":0,"compactable_bytes":0,"file_reduction":0},"partitions":{"count":0,"file_count":0,"size_bytes":0,"max_file_count":0,"with_deletes_count":0,"current_spec_count":0,"current_spec_bytes":0,"distinct_value_counts":[]},"manifests":{"count":0,"size_bytes":0,"rewrite_input_count":0,"rewrite_output_count":0,"miscounted_count":0,"miscounted_example":null},"decay":{"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"large_file_count":0,"deletes":{"file_count":0,"record_count":0},"removable_manifest_count":0,"compaction_id":null},"older_decay":null,"compaction":{"input_file_count":0,"input_bytes":0,"output_file_count":0,"is_exact":true,"top_partitions":[],"small_file_count":0,"large_file_count":0,"max_file_size":966367641,"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"merges_by_size":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"own_output_file_count":0,"older_spec_file_count":0,"is_split_unknown":false,"selected_by_deletes_count":0,"over_ratio_count":0,"over_file_threshold_count":0,"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null}},"position_deletes":{"today":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_compaction":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_dangling_removal":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0}},"compaction_of_all_deletes":null,"trino":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0},"athena":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0},"delete_rewrite":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"decay_at_rest":null,"has_left_work":false,"futile_partition_count":0,"compaction_starts":{}},"other_logs":null}', NULL);
INSERT INTO public.facts VALUES (3, 4, 'lake/db/loses/metadata/00002-52287868-e878-4155-bb3b-1dc31fdb1609.metadata.json 6ca81fde-7552-4c44-ab4c-a13ab0988f56 None 749', '{"metadata":{"placement":["6ca81fde-7552-4c44-ab4c-a13ab0988f56","lake/db/loses",[]],"metadata_location":"lake/db/loses/metadata/00002-52287868-e878-4155-bb3b-1dc31fdb1609.metadata.json","format_version":2,"properties":{},"defaults":{},"tree":{"commits":[[1001,1798862971794,-1,0,0,0,false,0,false,null]],"current":0,"refs":[{"name":"main","type":"branch","head":0,"min_snapshots_to_keep":null,"max_snapshot_age_ms":null,"max_ref_age_ms":null}],"sinks":[["flink","job","job"]],"key_sets":[["flink.job-id"]],"moves":[]},"writers":[{"engine":"flink","is_streaming":true,"job":"job","last_ms":1798862971794,"first_ms":1798862971794,"commit_count":1,"run_count":1,"counted_commit_count":0,"file_count":0,"size_bytes":0,"partition_count":0}],"has_main_without_snapshot":false,"size_bytes":749,"property_bytes":0,"log_bytes":4,"current_schema_bytes":88,"old_schema_bytes":{},"partition_columns":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"spec_count":2,"unpartitioned_spec_count":1,"dropped_source_count":0,"column_types":["string"],"is_sorted":false,"columns":[],"has_statistics":false,"outside_manifest_list_count":0,"property_keys":[],"broken_refs":[],"has_column_zero":false,"overrides":{},"updated_ms":0},"counts":{"files":{"data_file_count":1,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"record_count":100,"position_deleted_record_count":0,"dangling_delete_file_count":0,"misfiled_delete_file_count":0,"duplicate_data_file_count":0,"outside_file_count":0,"uncounted_file_count":0,"wrong_totals":[],"is_capped":false,"stray_folders":[],"has_stray_metadata":false,"has_deletes_on_dropped_column":false},"sizes":{"target_bytes":536870912,"least_bytes":1048576,"greatest_bytes":1048576,"bins":[[0,0,0],[1048576,1,1048576],[4194304,0,0],[16777216,0,0],[67108864,0,0],[134217728,0,0],[268435456,0,0],[402653184,0,0],[966367642,0,0]],"small_count":1,"compactable_count":0,"compactable_bytes":0,"file_reduction":0},"partitions":{"count":1,"file_count":1,"size_bytes":1048576,"max_file_count":1,"with_deletes_count":0,"current_spec_count":1,"current_spec_bytes":1048576,"distinct_value_counts":[1]},"manifests":{"count":1,"size_bytes":2323,"rewrite_input_count":0,"rewrite_output_count":0,"miscounted_count":0,"miscounted_example":null},"decay":{"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"large_file_count":0,"deletes":{"file_count":0,"record_count":0},"removable_manifest_count":0,"compaction_id":null},"older_decay":null,"compaction":{"input_file_count":0,"input_bytes":0,"output_file_count":0,"is_exact":true,"top_partitions":[],"small_file_count":1,"large_file_count":0,"max_file_size":966367641,"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"merges_by_size":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"own_output_file_count":0,"older_spec_file_count":0,"is_split_unknown":false,"selected_by_deletes_count":0,"over_ratio_count":0,"over_file_threshold_count":0,"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null}},"position_deletes":{"today":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_compaction":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_dangling_removal":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0}},"compaction_of_all_deletes":null,"trino":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0},"athena":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0},"delete_rewrite":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"decay_at_rest":null,"has_left_work":false,"futile_partition_count":0,"compaction_starts":{}},"other_logs":null}', NULL);
INSERT INTO public.facts VALUES (4, 4, 'lake/db/wastes/metadata/00005-63f9ecdd-76b0-480d-935f-64a1f5890b22.metadata.json 65e19fb6-380e-42a7-9d8d-70490a64cae7 None 1283', '{"metadata":{"placement":["65e19fb6-380e-42a7-9d8d-70490a64cae7","lake/db/wastes",["lake/data"]],"metadata_location":"lake/db/wastes/metadata/00005-63f9ecdd-76b0-480d-935f-64a1f5890b22.metadata.json","format_version":2,"properties":{"icelens.owner":"finance","write.data.path":"lake/data"},"defaults":{},"tree":{"commits":[[1001,1764302971792,-1,0,0,null,false,null,false,null],[1002,1772942971793,0,0,1,null,false,null,false,null],[1003,1781582971793,1,0,0,null,false,null,false,null]],"current":2,"refs":[{"name":"main","type":"branch","head":2,"min_snapshots_to_keep":null,"max_snapshot_age_ms":null,"max_ref_age_ms":null}],"sinks":[],"key_sets":[],"moves":[]},"writers":[{"engine":"unknown","is_streaming":false,"job":null,"last_ms":1781582971793,"first_ms":1781582971793,"commit_count":1,"run_count":1,"counted_commit_count":0,"file_count":0,"size_bytes":0,"partition_count":0}],"has_main_without_snapshot":false,"size_bytes":1283,"property_bytes":44,"log_bytes":4,"current_schema_bytes":88,"old_schema_bytes":{},"partition_columns":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"spec_count":2,"unpartitioned_spec_count":1,"dropped_source_count":0,"column_types":["string"],"is_sorted":false,"columns":[],"has_statistics":false,"outside_manifest_list_count":0,"property_keys":["icelens.owner","write.data.path"],"broken_refs":[],"has_column_zero":false,"overrides":{},"updated_ms":0},"counts":{"files":{"data_file_count":2,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"record_count":200,"position_deleted_record_count":0,"dangling_delete_file_count":0,"misfiled_delete_file_count":0,"duplicate_data_file_count":0,"outside_file_count":0,"uncounted_file_count":0,"wrong_totals":[],"is_capped":false,"stray_folders":[],"has_stray_metadata":false,"has_deletes_on_dropped_column":false},"sizes":{"target_bytes":536870912,"least_bytes":1048576,"greatest_bytes":536870912,"bins":[[0,0,0],[1048576,1,1048576],[4194304,0,0],[16777216,0,0],[67108864,0,0],[134217728,0,0],[268435456,0,0],[402653184,1,536870912],[966367642,0,0]],"small_count":1,"compactable_count":0,"compactable_bytes":0,"file_reduction":0},"partitions":{"count":1,"file_count":2,"size_bytes":537919488,"max_file_count":2,"with_deletes_count":0,"current_spec_count":1,"current_spec_bytes":537919488,"distinct_value_counts":[1]},"manifests":{"count":2,"size_bytes":4650,"rewrite_input_count":2,"rewrite_output_count":1,"miscounted_count":0,"miscounted_example":null},"decay":{"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"large_file_count":0,"deletes":{"file_count":0,"record_count":0},"removable_manifest_count":1,"compaction_id":null},"older_decay":null,"compaction":{"input_file_count":0,"input_bytes":0,"output_file_count":0,"is_exact":true,"top_partitions":[],"small_file_count":1,"large_file_count":0,"max_file_size":966367641,"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"merges_by_size":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"own_output_file_count":0,"older_spec_file_count":0,"is_split_unknown":false,"selected_by_deletes_count":0,"over_ratio_count":0,"over_file_threshold_count":0,"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null}},"position_deletes":{"today":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_compaction":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_dangling_removal":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0}},"compaction_of_all_deletes":null,"trino":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0},"athena":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0},"delete_rewrite":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"decay_at_rest":null,"has_left_work":false,"futile_partition_count":0,"compaction_starts":{}},"other_logs":null}', NULL);
INSERT INTO public.facts VALUES (5, 4, 'lake/db/nested/grows/metadata/00003-2b88b17d-819c-4a2f-a507-f39afa0bf6c5.metadata.json 584200bb-3a68-4ebd-8505-3dba60ca44a1 None 1017', '{"metadata":{"placement":["584200bb-3a68-4ebd-8505-3dba60ca44a1","lake/db/nested/grows",[]],"metadata_location":"lake/db/nested/grows/metadata/00003-2b88b17d-819c-4a2f-a507-f39afa0bf6c5.metadata.json","format_version":2,"properties":{},"defaults":{},"tree":{"commits":[[1001,1798862971790,-1,0,0,null,false,null,false,null],[9007199254740993,1798862972100,0,0,0,null,false,null,false,null]],"current":1,"refs":[{"name":"main","type":"branch","head":1,"min_snapshots_to_keep":null,"max_snapshot_age_ms":null,"max_ref_age_ms":null}],"sinks":[],"key_sets":[],"moves":[]},"writers":[{"engine":"unknown","is_streaming":false,"job":null,"last_ms":1798862972100,"first_ms":1798862971790,"commit_count":2,"run_count":1,"counted_commit_count":0,"file_count":0,"size_bytes":0,"partition_count":0}],"has_main_without_snapshot":false,"size_bytes":1017,"property_bytes":0,"log_bytes":4,"current_schema_bytes":88,"old_schema_bytes":{},"partition_columns":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"spec_count":2,"unpartitioned_spec_count":1,"dropped_source_count":0,"column_types":["string"],"is_sorted":false,"columns":[],"has_statistics":false,"outside_manifest_list_count":0,"property_keys":[],"broken_refs":[],"has_column_zero":false,"overrides":{},"updated_ms":0},"counts":{"files":{"data_file_count":31,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"record_count":3100,"position_deleted_record_count":0,"dangling_delete_file_count":0,"misfiled_delete_file_count":0,"duplicate_data_file_count":0,"outside_file_count":0,"uncounted_file_count":0,"wrong_totals":[],"is_capped":false,"stray_folders":[],"has_stray_metadata":false,"has_deletes_on_dropped_column":false},"sizes":{"target_bytes":536870912,"least_bytes":1048576,"greatest_bytes":1048576,"bins":[[0,0,0],[1048576,31,32505856],[4194304,0,0],[16777216,0,0],[67108864,0,0],[134217728,0,0],[268435456,0,0],[402653184,0,0],[966367642,0,0]],"small_count":31,"compactable_count":31,"compactable_bytes":32505856,"file_reduction":30},"partitions":{"count":1,"file_count":31,"size_bytes":32505856,"max_file_count":31,"with_deletes_count":0,"current_spec_count":1,"current_spec_bytes":32505856,"distinct_value_counts":[1]},"manifests":{"count":2,"size_bytes":5343,"rewrite_input_count":2,"rewrite_output_count":1,"miscounted_count":0,"miscounted_example":null},"decay":{"merges":{"input_count":31,"removed_count":30,"small_count":31,"small_bytes":32505856,"added_count":0},"large_file_count":0,"deletes":{"file_count":0,"record_count":0},"removable_manifest_count":1,"compaction_id":null},"older_decay":null,"compaction":{"input_file_count":31,"input_bytes":32505856,"output_file_count":1,"is_exact":true,"top_partitions":[["p=a",31,32505856,1]],"small_file_count":31,"large_file_count":0,"max_file_size":966367641,"merges":{"input_count":31,"removed_count":30,"small_count":31,"small_bytes":32505856,"added_count":0},"merges_by_size":{"input_count":31,"removed_count":30,"small_count":31,"small_bytes":32505856,"added_count":0},"own_output_file_count":0,"older_spec_file_count":0,"is_split_unknown":false,"selected_by_deletes_count":0,"over_ratio_count":0,"over_file_threshold_count":0,"division":{"whole":[1,31,32505856,1,30,0,0,0,0,0],"worthwhile":[1,31,32505856,1,30,0,0,0,0,0],"writes":[0,0,0],"fields":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"parts":[[[],"a","a",0,1,[1,31,32505856,1,30,0,0,0,0,0],[0,0,0],[1048576,2097152,4194304,8388608,16777216]]],"without_functions":null}},"position_deletes":{"today":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_compaction":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_dangling_removal":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0}},"compaction_of_all_deletes":null,"trino":{"division":{"whole":[1,31,32505856,1,30,0,0,0,0,0],"worthwhile":[1,31,32505856,1,30,0,0,0,0,0],"writes":[0,0,0],"fields":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"parts":[[[],"a","a",0,1,[1,31,32505856,1,30,0,0,0,0,0],[0,0,0],[]]],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0},"athena":{"division":{"whole":[1,31,32505856,1,30,0,0,0,0,0],"worthwhile":[1,31,32505856,1,30,0,0,0,0,0],"writes":[0,0,0],"fields":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"parts":[[[],"a","a",0,1,[1,31,32505856,1,30,0,0,0,0,0],[0,0,0],[]]],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0},"delete_rewrite":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"decay_at_rest":null,"has_left_work":false,"futile_partition_count":0,"compaction_starts":{}},"other_logs":null}', NULL);
INSERT INTO public.failures VALUES (2, 'db', 'breaks', 'reading metadata lake/db/breaks/metadata/00003-49bb2c9e-17b6-44bd-9d00-f5c59c3ab76f.metadata.json: the current snapshot 404 is not among the table''s snapshots', '2027-01-02 04:09:32.123112+00');
INSERT INTO public.health_changes OVERRIDING SYSTEM VALUE VALUES (1, '95bb246d-0f20-4146-b919-b2ab4dc94eac', 2, '2027-01-02 04:09:32.101394+00', 'Healthy', 'Healthy', '{}', '{}', '[]', '2027-01-02 04:09:32.101394+00', false, 'dropped', NULL, NULL, false, NULL, 0);
INSERT INTO public.health_changes OVERRIDING SYSTEM VALUE VALUES (2, 'b4232165-a0e1-4e22-9799-f7c58a744d5c', 1, '2027-01-02 04:09:32.121408+00', 'Critical', 'Critical', '{missing_files}', '{missing_files}', '[]', '2027-01-02 04:09:32.121408+00', false, 'failing', NULL, 'reading metadata lake/db/breaks/metadata/00003-49bb2c9e-17b6-44bd-9d00-f5c59c3ab76f.metadata.json: the current snapshot 404 is not among the table''s snapshots', false, NULL, 0);
INSERT INTO public.health_changes OVERRIDING SYSTEM VALUE VALUES (3, '6c705ee6-2808-4922-b8e0-c7019079f21d', 5, '2027-01-02 04:09:32.13627+00', 'Critical', 'Critical', '{missing_files}', '{missing_files,small_files}', '[{"code": "missing_files", "severity": "critical", "message": "The table needs 1 file that its location no longer holds, so queries fail.", "evidence": {"missing_file_count": 1, "examples": ["lake/db/nested/grows/data/cbbe76f7-0fde-46f8-809a-62de210ecfbd.parquet"], "threshold_count": 1}, "muted": false, "muted_until": null, "source": "audit", "observed_at": "2027-01-02T04:09:32.087965+00:00", "table_changed_since": true}, {"code": "small_files", "severity": "warning", "message": "31 small files averaging 1 MiB can be compacted, against a target of 512 MiB.", "evidence": {"small_file_count": 31, "small_file_pct": 100.0, "compactable_small_file_count": 31, "compactable_small_file_pct": 100.0, "avg_compactable_file_size_bytes": 1048576, "target_file_size_bytes": 536870912, "threshold_count": 20, "threshold_pct": 5}, "muted": false, "muted_until": null, "source": "metadata", "observed_at": null, "table_changed_since": false}]', '2027-01-02 04:09:32.13627+00', false, 'health', NULL, NULL, false, NULL, 0);
INSERT INTO public.history VALUES (5, 1, '2027-01-02 04:09:31.89557+00', 1048576, 1, 1, 0, 1, 'Critical', '{missing_files}', 1, '2027-01-02 04:09:31.89557+00');
INSERT INTO public.inventory VALUES (true, 'lake (rest)', '2027-01-02 04:09:32.161246+00', NULL, '2027-01-02 04:09:32.161246+00', 0, '2026-12-19 04:09:32.161246+00', '2027-01-02 04:09:31.795058+00', NULL, '2027-01-02');
INSERT INTO public.migrations VALUES ('0001_initial.sql', '2027-01-02 04:09:31.722435+00');
INSERT INTO public.migrations VALUES ('0002_reports_and_locations.sql', '2027-01-02 04:09:31.722435+00');
INSERT INTO public.migrations VALUES ('0003_surroundings.sql', '2027-01-02 04:09:31.722435+00');
INSERT INTO public.migrations VALUES ('0004_runs_and_usage.sql', '2027-01-02 04:09:31.722435+00');
INSERT INTO public.pending_jobs VALUES (3, 1, 0, NULL);
INSERT INTO public.pending_jobs VALUES (3, 3, 0, NULL);
INSERT INTO public.pending_jobs VALUES (3, 4, 0, NULL);
INSERT INTO public.pending_jobs VALUES (3, 5, 0, NULL);
INSERT INTO public.reports VALUES (3, '2027-01-02 04:09:32.101394+00', '6ca81fde-7552-4c44-ab4c-a13ab0988f56', false, 'Critical', '{missing_files}', '{}', NULL, 1048576, 1, 1048576, 100, 1, '{"table":{"database":"db","table_name":"loses","location":"lake/db/loses","format_version":2},"collected_at":"2027-01-02T04:09:31.866398+00:00","source":"live","stale":false,"collection":{"scan_mode":"metadata_inspector","exact":true,"capped":false,"warnings":[]},"snapshot":{"current_snapshot_id":1001,"current_snapshot_id_str":"1001","snapshot_count":1,"hours_since_last_snapshot":0.0,"hours_since_last_data_commit":0.0,"oldest_snapshot_age_hours":0.0,"expirable_snapshot_count":0},"files":{"data_file_count":1,"delete_file_count":0,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"total_data_size_bytes":1048576,"total_records":100,"avg_file_size_bytes":1048576,"min_file_size_bytes":1048576,"max_file_size_bytes":1048576,"files_per_gb":1024.0,"delete_file_ratio":0.0,"file_size_bins":[{"lower_bytes":0,"upper_bytes":1048576,"file_count":0,"total_bytes":0},{"lower_bytes":1048576,"upper_bytes":4194304,"file_count":1,"total_bytes":1048576},{"lower_bytes":4194304,"upper_bytes":16777216,"file_count":0,"total_bytes":0},{"lower_bytes":16777216,"upper_bytes":67108864,"file_count":0,"total_bytes":0},{"lower_bytes":67108864,"upper_bytes":134217728,"file_count":0,"total_bytes":0},{"lower_bytes":134217728,"upper_bytes":268435456,"file_count":0,"total_bytes":0},{"lower_bytes":268435456,"upper_bytes":402653184,"file_count":0,"total_bytes":0},{"lower_bytes":402653184,"upper_bytes":966367642,"file_count":0,"total_bytes":0},{"lower_bytes":966367642,"upper_bytes":null,"file_count":0,"total_bytes":0}]},"derived":{"target_file_size_bytes":536870912,"small_file_count":1,"small_file_pct":100.0,"large_file_count":0,"large_file_pct":0.0,"compactable_small_file_count":0,"compactable_small_file_pct":0.0,"compactable_small_file_bytes":0,"compaction_file_reduction":0,"position_deleted_record_count":0,"dangling_delete_file_count":0},"manifests":{"manifest_count":1,"total_manifest_size_bytes":2323,"removable_manifest_count":0},"partitions":{"partition_count":1,"avg_files_per_partition":1.0,"avg_partition_size_bytes":1048576,"max_files_per_partition":1,"partition_skew_ratio":1.0,"partitions_with_delete_files":0},"storage":{"metadata_location":"lake/db/loses/metadata/00002-52287868-e878-4155-bb3b-1dc31fdb1609.metadata.json","metadata_size_bytes":749,"overlapping_tables":[]},"writers":[{"engine":"flink","job":"job","streaming":true,"run_count":1,"commit_count":1,"commits_per_hour":null,"files_per_commit":null,"mean_file_size_bytes":null,"last_commit_at":"2027-01-02T04:09:31.794000+00:00"}],"last_error":null}', '{"table":{"database":"db","table_name":"loses","location":"lake/db/loses","format_version":2},"assessed_at":"2027-01-02T04:09:31.866398+00:00","status_collected_at":"2027-01-02T04:09:31.866398+00:00","health_status":"Critical","issues":[{"code":"missing_files","severity":"critical","message":"The table needs 1 file that its location no longer holds, so queries fail.","evidence":{"missing_file_count":1,"examples":["lake/db/loses/data/36859bdf-d403-4f88-9b60-5c984b82fbe0.parquet"],"threshold_count":1},"muted":false,"muted_until":null,"source":"audit","observed_at":"2027-01-02T04:09:32.040968+00:00","table_changed_since":false}],"collection":{"source":"live","stale":false,"warnings":[]},"error":null}', 2868135973980569197, '2027-01-03 04:09:31.794+00', '2027-01-02 04:09:31.866398+00', 1798862971794, 1798862971794, 1, 0, '2027-01-02 04:09:31.866398+00', 1, 2, 1052110, 0, NULL, 1798862971794, '{"table_uuid":"6ca81fde-7552-4c44-ab4c-a13ab0988f56","first_seen_ms":1798862971866,"first_ms":1798862971794,"last_ms":1798862971794,"commit_count":1,"pauses":[[0,1798862971794,1]]}', NULL, NULL, 1048576, 0, 0, 3534, 0, 1, 0);
INSERT INTO public.reports VALUES (1, '2027-01-02 04:09:31.825431+00', 'edeeb660-a2d9-4f7a-bbcd-e09d5336659c', true, 'Critical', '{missing_files}', '{}', NULL, 2097152, 2, 1048576, 100, 1, '{"table":{"database":"db","table_name":"breaks","location":"lake/db/breaks","format_version":2},"collected_at":"2027-01-02T04:09:31.825431+00:00","source":"live","stale":false,"collection":{"scan_mode":"metadata_inspector","exact":true,"capped":false,"warnings":[]},"snapshot":{"current_snapshot_id":1001,"current_snapshot_id_str":"1001","snapshot_count":1,"hours_since_last_snapshot":0.0,"hours_since_last_data_commit":0.0,"oldest_snapshot_age_hours":0.0,"expirable_snapshot_count":0},"files":{"data_file_count":2,"delete_file_count":0,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"total_data_size_bytes":2097152,"total_records":200,"avg_file_size_bytes":1048576,"min_file_size_bytes":1048576,"max_file_size_bytes":1048576,"files_per_gb":1024.0,"delete_file_ratio":0.0,"file_size_bins":[{"lower_bytes":0,"upper_bytes":1048576,"file_count":0,"total_bytes":0},{"lower_bytes":1048576,"upper_bytes":4194304,"file_count":2,"total_bytes":2097152},{"lower_bytes":4194304,"upper_bytes":16777216,"file_count":0,"total_bytes":0},{"lower_bytes":16777216,"upper_bytes":67108864,"file_count":0,"total_bytes":0},{"lower_bytes":67108864,"upper_bytes":134217728,"file_count":0,"total_bytes":0},{"lower_bytes":134217728,"upper_bytes":268435456,"file_count":0,"total_bytes":0},{"lower_bytes":268435456,"upper_bytes":402653184,"file_count":0,"total_bytes":0},{"lower_bytes":402653184,"upper_bytes":966367642,"file_count":0,"total_bytes":0},{"lower_bytes":966367642,"upper_bytes":null,"file_count":0,"total_bytes":0}]},"derived":{"target_file_size_bytes":536870912,"small_file_count":2,"small_file_pct":100.0,"large_file_count":0,"large_file_pct":0.0,"compactable_small_file_count":0,"compactable_small_file_pct":0.0,"compactable_small_file_bytes":0,"compaction_file_reduction":0,"position_deleted_record_count":0,"dangling_delete_file_count":0},"manifests":{"manifest_count":1,"total_manifest_size_bytes":2356,"removable_manifest_count":0},"partitions":{"partition_count":1,"avg_files_per_partition":2.0,"avg_partition_size_bytes":2097152,"max_files_per_partition":2,"partition_skew_ratio":1.0,"partitions_with_delete_files":0},"storage":{"metadata_location":"lake/db/breaks/metadata/00002-60f46b0a-8f60-41f7-8e0e-ec2c9c8ef001.metadata.json","metadata_size_bytes":728,"overlapping_tables":[]},"writers":[{"engine":"unknown","job":null,"streaming":false,"run_count":1,"commit_count":1,"commits_per_hour":null,"files_per_commit":null,"mean_file_size_bytes":null,"last_commit_at":"2027-01-02T04:09:31.791000+00:00"}],"last_error":null}', '{"table":{"database":"db","table_name":"breaks","location":"lake/db/breaks","format_version":2},"assessed_at":"2027-01-02T04:09:31.825431+00:00","status_collected_at":"2027-01-02T04:09:31.825431+00:00","health_status":"Critical","issues":[{"code":"missing_files","severity":"critical","message":"The table needs 2 files that its location no longer holds, so queries fail.","evidence":{"missing_file_count":2,"examples":["lake/db/breaks/data/6668e826-60ac-4875-a342-be623db9fecd.parquet","lake/db/breaks/data/dd86ac9f-0f5a-4fd4-af1e-2600999c7c46.parquet"],"threshold_count":1},"muted":false,"muted_until":null,"source":"audit","observed_at":"2027-01-02T04:09:31.996233+00:00","table_changed_since":false}],"collection":{"source":"live","stale":false,"warnings":[]},"error":null}', -6690502005931829648, '2027-01-03 04:09:31.791+00', '2027-01-02 04:09:31.825431+00', 1798862971791, 1798862971791, 2, 0, '2027-01-02 04:09:31.825431+00', 1, 1, 2100720, 0, NULL, 1798862971791, '{"table_uuid":"edeeb660-a2d9-4f7a-bbcd-e09d5336659c","first_seen_ms":1798862971825,"first_ms":1798862971791,"last_ms":1798862971791,"commit_count":1,"pauses":[[0,1798862971791,1]]}', NULL, NULL, 2097152, 0, 0, 3568, 0, 1, 0);
INSERT INTO public.reports VALUES (4, '2027-01-02 04:09:32.101394+00', '65e19fb6-380e-42a7-9d8d-70490a64cae7', false, 'Warning', '{reclaimable_storage}', '{}', NULL, 537919488, 2, 268959744, 50, 3, '{"table":{"database":"db","table_name":"wastes","location":"lake/db/wastes","format_version":2},"collected_at":"2027-01-02T04:09:31.880341+00:00","source":"live","stale":false,"collection":{"scan_mode":"metadata_inspector","exact":true,"capped":false,"warnings":[]},"snapshot":{"current_snapshot_id":1003,"current_snapshot_id_str":"1003","snapshot_count":3,"hours_since_last_snapshot":4800.0,"hours_since_last_data_commit":4800.0,"oldest_snapshot_age_hours":9600.0,"expirable_snapshot_count":2},"files":{"data_file_count":2,"delete_file_count":0,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"total_data_size_bytes":537919488,"total_records":200,"avg_file_size_bytes":268959744,"min_file_size_bytes":1048576,"max_file_size_bytes":536870912,"files_per_gb":3.99,"delete_file_ratio":0.0,"file_size_bins":[{"lower_bytes":0,"upper_bytes":1048576,"file_count":0,"total_bytes":0},{"lower_bytes":1048576,"upper_bytes":4194304,"file_count":1,"total_bytes":1048576},{"lower_bytes":4194304,"upper_bytes":16777216,"file_count":0,"total_bytes":0},{"lower_bytes":16777216,"upper_bytes":67108864,"file_count":0,"total_bytes":0},{"lower_bytes":67108864,"upper_bytes":134217728,"file_count":0,"total_bytes":0},{"lower_bytes":134217728,"upper_bytes":268435456,"file_count":0,"total_bytes":0},{"lower_bytes":268435456,"upper_bytes":402653184,"file_count":0,"total_bytes":0},{"lower_bytes":402653184,"upper_bytes":966367642,"file_count":1,"total_bytes":536870912},{"lower_bytes":966367642,"upper_bytes":null,"file_count":0,"total_bytes":0}]},"derived":{"target_file_size_bytes":536870912,"small_file_count":1,"small_file_pct":50.0,"large_file_count":0,"large_file_pct":0.0,"compactable_small_file_count":0,"compactable_small_file_pct":0.0,"compactable_small_file_bytes":0,"compaction_file_reduction":0,"position_deleted_record_count":0,"dangling_delete_file_count":0},"manifests":{"manifest_count":2,"total_manifest_size_bytes":4650,"removable_manifest_count":1},"partitions":{"partition_count":1,"avg_files_per_partition":2.0,"avg_partition_size_bytes":537919488,"max_files_per_partition":2,"partition_skew_ratio":1.0,"partitions_with_delete_files":0},"storage":{"metadata_location":"lake/db/wastes/metadata/00005-63f9ecdd-76b0-480d-935f-64a1f5890b22.metadata.json","metadata_size_bytes":1283,"overlapping_tables":[]},"writers":[{"engine":"unknown","job":null,"streaming":false,"run_count":1,"commit_count":1,"commits_per_hour":null,"files_per_commit":null,"mean_file_size_bytes":null,"last_commit_at":"2026-06-16T04:09:31.793000+00:00"}],"last_error":null}', '{"table":{"database":"db","table_name":"wastes","location":"lake/db/wastes","format_version":2},"assessed_at":"2027-01-02T04:09:31.880341+00:00","status_collected_at":"2027-01-02T04:09:31.880341+00:00","health_status":"Warning","issues":[{"code":"reclaimable_storage","severity":"warning","message":"4 GiB ($0.09 a month) is stored for nothing, beside 513 MiB of live data.","evidence":{"reclaimable_bytes":4294971223,"overdue_bytes":2147487575,"orphan_bytes":2147483648,"live_bytes":537919488,"threshold_bytes":1073741824,"threshold_ratio":0.5},"muted":false,"muted_until":null,"source":"audit","observed_at":"2027-01-02T04:09:32.066923+00:00","table_changed_since":false}],"collection":{"source":"live","stale":false,"warnings":[]},"error":null}', 4451163813773582953, '2027-01-10 04:09:32.066+00', '2027-01-02 04:09:31.880341+00', 1781582971793, 1764302971792, 1, 0, '2027-01-02 04:09:31.880341+00', 1, 2, 4832898944, 4294971223, 'finance', 1781582971793, '{"table_uuid":"65e19fb6-380e-42a7-9d8d-70490a64cae7","first_seen_ms":1798862971880,"first_ms":1764302971792,"last_ms":1781582971793,"commit_count":3,"pauses":[[8640000001,1772942971793,2],[8640000000,1781582971793,3]]}', NULL, 'none', 537919488, 2147483648, 0, 12160, 2147483648, 2, 0);
INSERT INTO public.reports VALUES (2, '2027-01-02 04:09:31.851898+00', '2e3c8183-d686-44f4-b468-82c83f0c87f5', true, 'Healthy', '{}', '{}', NULL, 0, 0, NULL, NULL, 0, '{"table":{"database":"db","table_name":"dropped","location":"lake/db/dropped","format_version":2},"collected_at":"2027-01-02T04:09:31.851898+00:00","source":"live","stale":false,"collection":{"scan_mode":"metadata_inspector","exact":true,"capped":false,"warnings":[]},"snapshot":{"current_snapshot_id":null,"current_snapshot_id_str":null,"snapshot_count":0,"hours_since_last_snapshot":null,"hours_since_last_data_commit":null,"oldest_snapshot_age_hours":null,"expirable_snapshot_count":0},"files":{"data_file_count":0,"delete_file_count":0,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"total_data_size_bytes":0,"total_records":0,"avg_file_size_bytes":null,"min_file_size_bytes":null,"max_file_size_bytes":null,"files_per_gb":null,"delete_file_ratio":null,"file_size_bins":[{"lower_bytes":0,"upper_bytes":1048576,"file_count":0,"total_bytes":0},{"lower_bytes":1048576,"upper_bytes":4194304,"file_count":0,"total_bytes":0},{"lower_bytes":4194304,"upper_bytes":16777216,"file_count":0,"total_bytes":0},{"lower_bytes":16777216,"upper_bytes":67108864,"file_count":0,"total_bytes":0},{"lower_bytes":67108864,"upper_bytes":134217728,"file_count":0,"total_bytes":0},{"lower_bytes":134217728,"upper_bytes":268435456,"file_count":0,"total_bytes":0},{"lower_bytes":268435456,"upper_bytes":402653184,"file_count":0,"total_bytes":0},{"lower_bytes":402653184,"upper_bytes":966367642,"file_count":0,"total_bytes":0},{"lower_bytes":966367642,"upper_bytes":null,"file_count":0,"total_bytes":0}]},"derived":{"target_file_size_bytes":536870912,"small_file_count":0,"small_file_pct":null,"large_file_count":0,"large_file_pct":null,"compactable_small_file_count":0,"compactable_small_file_pct":null,"compactable_small_file_bytes":0,"compaction_file_reduction":0,"position_deleted_record_count":0,"dangling_delete_file_count":0},"manifests":{"manifest_count":0,"total_manifest_size_bytes":0,"removable_manifest_count":0},"partitions":{"partition_count":0,"avg_files_per_partition":null,"avg_partition_size_bytes":null,"max_files_per_partition":null,"partition_skew_ratio":null,"partitions_with_delete_files":0},"storage":{"metadata_location":"lake/db/dropped/metadata/00001-102c1592-2a01-4be4-8b74-fcb0714e5735.metadata.json","metadata_size_bytes":455,"overlapping_tables":[]},"writers":[],"last_error":null}', '{"table":{"database":"db","table_name":"dropped","location":"lake/db/dropped","format_version":2},"assessed_at":"2027-01-02T04:09:31.851898+00:00","status_collected_at":"2027-01-02T04:09:31.851898+00:00","health_status":"Healthy","issues":[],"collection":{"source":"live","stale":false,"warnings":[]},"error":null}', 7695740258472020134, '2027-01-10 04:09:32.021+00', '2027-01-02 04:09:31.851898+00', NULL, NULL, 0, 0, '2027-01-02 04:09:31.851898+00', 1, 1, 0, 0, NULL, NULL, '{"table_uuid":"2e3c8183-d686-44f4-b468-82c83f0c87f5","first_seen_ms":1798862971851,"first_ms":null,"last_ms":null,"commit_count":0,"pauses":[]}', NULL, NULL, 0, 0, 0, 0, 0, 0, NULL);
INSERT INTO public.reports VALUES (5, '2027-01-02 04:09:32.13627+00', '584200bb-3a68-4ebd-8505-3dba60ca44a1', false, 'Critical', '{missing_files,small_files}', '{}', NULL, 32505856, 31, 1048576, 100, 2, '{"table":{"database":"db.nested","table_name":"grows","location":"lake/db/nested/grows","format_version":2},"collected_at":"2027-01-02T04:09:32.136270+00:00","source":"live","stale":false,"collection":{"scan_mode":"metadata_inspector","exact":true,"capped":false,"warnings":[]},"snapshot":{"current_snapshot_id":9007199254740993,"current_snapshot_id_str":"9007199254740993","snapshot_count":2,"hours_since_last_snapshot":0.0,"hours_since_last_data_commit":0.0,"oldest_snapshot_age_hours":0.0,"expirable_snapshot_count":0},"files":{"data_file_count":31,"delete_file_count":0,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"total_data_size_bytes":32505856,"total_records":3100,"avg_file_size_bytes":1048576,"min_file_size_bytes":1048576,"max_file_size_bytes":1048576,"files_per_gb":1024.0,"delete_file_ratio":0.0,"file_size_bins":[{"lower_bytes":0,"upper_bytes":1048576,"file_count":0,"total_bytes":0},{"lower_bytes":1048576,"upper_bytes":4194304,"file_count":31,"total_bytes":32505856},{"lower_bytes":4194304,"upper_bytes":16777216,"file_count":0,"total_bytes":0},{"lower_bytes":16777216,"upper_bytes":67108864,"file_count":0,"total_bytes":0},{"lower_bytes":67108864,"upper_bytes":134217728,"file_count":0,"total_bytes":0},{"lower_bytes":134217728,"upper_bytes":268435456,"file_count":0,"total_bytes":0},{"lower_bytes":268435456,"upper_bytes":402653184,"file_count":0,"total_bytes":0},{"lower_bytes":402653184,"upper_bytes":966367642,"file_count":0,"total_bytes":0},{"lower_bytes":966367642,"upper_bytes":null,"file_count":0,"total_bytes":0}]},"derived":{"target_file_size_bytes":536870912,"small_file_count":31,"small_file_pct":100.0,"large_file_count":0,"large_file_pct":0.0,"compactable_small_file_count":31,"compactable_small_file_pct":100.0,"compactable_small_file_bytes":32505856,"compaction_file_reduction":30,"position_deleted_record_count":0,"dangling_delete_file_count":0},"manifests":{"manifest_count":2,"total_manifest_size_bytes":5343,"removable_manifest_count":1},"partitions":{"partition_count":1,"avg_files_per_partition":31.0,"avg_partition_size_bytes":32505856,"max_files_per_partition":31,"partition_skew_ratio":1.0,"partitions_with_delete_files":0},"storage":{"metadata_location":"lake/db/nested/grows/metadata/00003-2b88b17d-819c-4a2f-a507-f39afa0bf6c5.metadata.json","metadata_size_bytes":1017,"overlapping_tables":[]},"writers":[{"engine":"unknown","job":null,"streaming":false,"run_count":1,"commit_count":2,"commits_per_hour":11612.903,"files_per_commit":null,"mean_file_size_bytes":null,"last_commit_at":"2027-01-02T04:09:32.100000+00:00"}],"last_error":null}', '{"table":{"database":"db.nested","table_name":"grows","location":"lake/db/nested/grows","format_version":2},"assessed_at":"2027-01-02T04:09:32.136270+00:00","status_collected_at":"2027-01-02T04:09:32.136270+00:00","health_status":"Critical","issues":[{"code":"missing_files","severity":"critical","message":"The table needs 1 file that its location no longer holds, so queries fail.","evidence":{"missing_file_count":1,"examples":["lake/db/nested/grows/data/cbbe76f7-0fde-46f8-809a-62de210ecfbd.parquet"],"threshold_count":1},"muted":false,"muted_until":null,"source":"audit","observed_at":"2027-01-02T04:09:32.087965+00:00","table_changed_since":true},{"code":"small_files","severity":"warning","message":"31 small files averaging 1 MiB can be compacted, against a target of 512 MiB.","evidence":{"small_file_count":31,"small_file_pct":100.0,"compactable_small_file_count":31,"compactable_small_file_pct":100.0,"avg_compactable_file_size_bytes":1048576,"target_file_size_bytes":536870912,"threshold_count":20,"threshold_pct":5},"muted":false,"muted_until":null,"source":"metadata","observed_at":null,"table_changed_since":false}],"collection":{"source":"live","stale":false,"warnings":[]},"error":null}', 3158976207781582915, '2027-01-03 04:09:31.79+00', '2027-01-02 04:09:32.13627+00', 1798862972100, 1798862971790, 31, 0, '2027-01-02 04:09:32.13627+00', 2, 2, 1052130, 0, NULL, 1798862972100, '{"table_uuid":"584200bb-3a68-4ebd-8505-3dba60ca44a1","first_seen_ms":1798862971895,"first_ms":1798862971790,"last_ms":1798862972100,"commit_count":2,"pauses":[[310,1798862972100,2]]}', NULL, NULL, 1048576, 0, 0, 3554, 0, 2, 100);
INSERT INTO public.storage VALUES (4, NULL, '2027-01-02 04:09:34.731493+00', 1, 'lake/db/wastes/metadata/00005-63f9ecdd-76b0-480d-935f-64a1f5890b22.metadata.json 65e19fb6-380e-42a7-9d8d-70490a64cae7 None 1283', '2027-01-02 04:09:32.053853+00', NULL, '2027-01-03 04:09:32.067833+00', '2027-01-02 04:09:32.067833+00', NULL, false, '\x28b52ffd642c00d5080046d1413850c53607b094b119ef44c081ed86500d629762e042b7e841d6d820220bd82297dd3ab64cd20431f3ceb4990d3bb41da2814a1c107dd95b0634003300310097bb8bf7fb1c21b9b4c4353c3928ce9735e1ca625514aa2b6da128ac60515e5516a8c90563497086094208e752cffce2a97516011012c04f9ae0a6031d06bc094248f105c469d3c1f8078af5ac998c51f4a85bbb5d1f51f400446f143dce37266fcdbcc6f435383f19a2666ea5d3da7403c54bb77a498a71f6a9f8b63cc1190ff7d67b568c94607b7f0306982669d38195c1274905029e14a1f6ebd39b6e5d07a841f489801c8c7c1f9a90e7e3bcc67226ef63f3c3b5cfe9dabbedb8a715bb5837cbf6abd5660f2e05003d43096a88644649ce4086196614fa332760', '\x28b52ffd64ff024d1000a65e6a3f406dda06030d264fde793b30e666a5b1789920233083455ad57abb172b87827dead5d468496db4914e21931696e7873fd9dd5e6a22768d4d37bb2f29b443245c00580051000c462830f83ac5a2651d0f9e8002148ee3801880b19fb175712cd09095111d26029c08919ddacf9a67ece1d93310f067ec19936a275ff10b24be4f0fba9bcfc5b6d2ce8e0ebd7e27a386959acf4bf00049847c1ffbc92f4b86802322b1a19b610517170f556d85ea8328c9f64b273b3efe5a92d2eb4a3984e483fd38e7dc04834482fdaacaaebbd18c358b02d9c08ff9a5b7b25ecba80fcde556d6dc42b1e5e1e0cf974a1f03898a0d008ce7c7a8bd320a8ee30416162325181f309ff13704420729ca3e30926a3b0a9aed337a2dd9587b7267a187aedf14279f32b2f1d5d89343de32c6d7729a664b15aa6e7f76143d55422fdaa75ad82ee3ecc7ff7514a737147dbe09034e87fb8fefc6a121cb190d0707587b7b651405d1649c5d1bf82f0be61a5fe1afb7770b2151b1a9ee965d26d8af4c4f99ee16a2c17f5914b55f39e69662a78838f96ed944ab6b616c611f08126c1a5cdcd24ba5174a3c6c326cb06040a444242090c229137bce8c6dec735d8275348dab9ce19e35b9774d08ea80a48fc2639663b569245eb93e489038811d23223e9ee08e2322349ca08e9089880a3bc1b91d0281d34e7eee7ee67e46bae62d29f49b6cc516a4538201c11433e0281896820c', NULL);
INSERT INTO public.storage VALUES (3, NULL, '2027-01-02 04:09:34.338775+00', 1, 'lake/db/loses/metadata/00002-52287868-e878-4155-bb3b-1dc31fdb1609.metadata.json 6ca81fde-7552-4c44-ab4c-a13ab0988f56 None 749', '2027-01-02 04:09:32.029694+00', NULL, '2027-01-03 04:09:32.043716+00', '2027-01-02 04:09:32.043716+00', NULL, true, '\x28b52ffd24e8a5060042ce322e804b7366d041e089c5327c1b262be29fa77a18b794bc25ed965abb53cad473118593efcd86b6dd310381513fd90117cb939bd72f2d033249b0642f915ab9f9b0376cb99bad67a961ef114eb8ab6e795a71d502fbd68558b174ec71fdaa68a65ff139875a6d0ebf521b9492c05ef2769c1c83caf9142640a002c030038ca569988788ec151c6e476ae2d2a8384b79bdedd2a864bfd0cd48bda5fe14d8f3c77648eb60893625024d5184502029e4a1ce7b24759ee73d8e01041d38bcd323d21721c08098ce153f6d4b9b040100d904330ad79f19bb', '\x28b52ffd646701150d0086195a3c506b9b03b058ed42650aa6d776d4d82bcb4ca3cc00d42ce5062601f82f0644b2cc8a5c59aced9d9294a8aaeae772eeb0226b57362d5e734d8615b61d4b0047004a00f68105011a0096f6fb16ad5020214d9c0519013e6c5c8eed17e3fb1713ef6fe923fbf109d34b0452923439c911c46d3ec9edbdf91a04c202cd9b82249e11021b07b7fae59329c56280c321cd2704b619419e1ec30639e7dc13b1a168af2a4b6b16ef63168531f17e718db5b21cb3d42543d9ba1853e25b17cefbadc8e815341c1a87852f375fbf62531bc1712c5f5942c10235b315084efb64ba64d60c9379a71615db2bbeb8e3b36482e3d6ccce5855ebdfba2e0c2adcb12223850e1b1e2020346c88c860f1045e31d5fe81c763923d9b21248226a841d753e3e72f4e4675ff9a555cb0d7024383c7bca9a52246e6bea5d7330418531ece250591e493a6099b8bc8a94912f55ae45e37aae504a548f4f0e57e0c6c28de29e5620997e0d4bb66180d87a60a130042657882c8f3bd188f6e11d1d80561f7b815846f76ecdf06a48461e8e880ae8d40db70210c145d81235e450a7d45b6ce2d04605052c8ad26e2', NULL);
INSERT INTO public.storage VALUES (1, NULL, '2027-01-02 04:09:34.483269+00', 1, 'lake/db/breaks/metadata/00002-60f46b0a-8f60-41f7-8e0e-ec2c9c8ef001.metadata.json edeeb660-a2d9-4f7a-bbcd-e09d5336659c None 728', '2027-01-02 04:09:31.984067+00', NULL, '2027-01-03 04:09:31.999312+00', '2027-01-02 04:09:31.999312+00', NULL, true, '\x28b52ffd24e99d0600528e322e804b73f3c0857a668040d498446ce06f708df5a594bc25ad2d22b6a52425cf00f4cd6743f46df764a080c55a6b3218dcb463b3d7aaf201c4423d34376af461b426ee185bfa9ed5f42e2185ccdbb8a924792fa68f9b20a39ead5db2578b06f52a5f73b891c5f03c77619f88e967739495a6b0933e051b00b81c8c05308ba3c11c20a84770c8513e1297c7e53d677dd6e57151cfb051f9bcb4fe13d343dbd3451c471ada58f11c4ad34c26147624cdf0738e59834a01e330c13292a671dddc02190fd43beab751aa1a020100da04330a0e7883b8', '\x28b52ffd64ac01050e00a69b5f3c504dd306b028307a2d003322171700a4c8ad1feca73fa17a9b62394695a3a12dc296426b4c9ac84c29a9aaeaef1dd7ec924dd4d2b4e89a73afa1a39151004c0054000f06dba658ac3ba183004e008c7fc654bd505031a94428d060440910b9a37fb63ae30c0b5ce9b724443ae42b5d33134aef4591e4b03df329256b09750c3ad4acbd27fffd09742064fbd5cfae168c018f884d8a3a7a7fcd4de6de840c4ae91f83dca3ef2294455a6b0d42d179e03f4db7da2b666c51346381bf6a1bed44bd75a9c6a63695adb6444c653cf8f345c6cfb0e1e038309ddb3b7f15bdde0a4f90ceed10031d0cfe6aa9bae22d3c5fdfeda5d97070267bdd0b85c7bf329f32eda5d9e0af148dfe5357ed1137e502806caf3be364298ca94a63c1a53d5e64c4e040028989890f21283c603ec15b8dbdf8c0e3f1020f07fb8fed75a1e1668c0d0cb0f55e2f8d994dc6b73e37251342d8da83d8476833e7d4b196686314ce7e13f7fc1702ab2d0f9f4fa1f4087a2f19e4a2669264e2d8ecf6d883263f79ef0516004365f88ae847840c6cbe455d7301817852840263577a2b3cb491f0470191d061e8e880ae8d40db70210c145d81235789519ac0e82b023a371b8041a1017381c9df', NULL);
INSERT INTO public.storage VALUES (5, NULL, '2027-01-02 04:09:34.227465+00', 1, 'lake/db/nested/grows/metadata/00002-23c10c49-a79f-4518-9b74-bc320fbff62a.metadata.json 584200bb-3a68-4ebd-8505-3dba60ca44a1 None 740', '2027-01-02 04:09:32.077517+00', NULL, '2027-01-03 04:09:32.090471+00', '2027-01-02 04:09:32.090471+00', NULL, true, '\x28b52ffd24efc50600b2ce332e804b73cb0ed7c53124e6c1221940c46f80a8bf8f5b4ade92b626920d6592d433d0bfb5378bb14f51f3c130ba111919dcb463b35fd98641bda0603f995b3dfa306a953bc6b6be6756df25a490791f37b524af45fdb808b2eaf9da25fb55b150bfe4f41c6ea5313ccf5d582aa2fe6c8ef2e029eca44fe10400368773018eb22cce01027b89438e9292a83c36ef39af49ab3c36ec193e2aa9b7d67fa27e829c92869b7e7b2371d3938d1804fb3c3b39919518c2400e14312cf5c34491853092e438054f040d683c50efaaa78d56d6100100e004330a727b0843', '\x28b52ffd647c014d0d00b6195b3e406b9b0e1b9b3c667a2773fac261ec26a32cfda46aaece308c9946ae0565c2b55d6bb2bb67da9fec94a4b445d131f4896df4d4d6b6cd09d409d3ac7cf7494d0048004b001800702232d7c44070a12c033e80081062c365d8bf1a5fab61612baa6641fd6b4fa1d8d02d3c27445892b87a13c78edce44d28d7f192a3268e5c8cef49246a42a0c3e0d263af786619029e0e014f2245172914bf96d145de7b0fa2e85cf42dab4ebac16bb54b7258d8634c21b5ae6b556e6c265f57e30cda4be3b1bf98084fa1e3c17964f872f33d067bd607cf93b1942b99561b0474ab18074fdf52bd52d14db3b19f97847d8b316e68b912e171e9562b68d1cbda0bdb4880e1869808255c16789090d0c0812243e615a71a5aad010884e23e472f7a2f32e1aa4feca2284a2ecf05fa5bba6154a837c38202abbd67959063736d9df7db018d33484759fd45246fc9e478e2518e9293e4def2398a9c288fb182f87243053a17f633c3f872089f6fba693a1e1c2b140049653884fc63be03ab6e1109d9056f97ba158f6f16eddf5aa48461e8e880ae8d40db70210c145d81235e450a7d45b6ce2d06d4bc68026506312de85b', NULL);
INSERT INTO public.storage VALUES (2, NULL, '2027-01-02 04:09:34.083284+00', 1, 'lake/db/dropped/metadata/00001-102c1592-2a01-4be4-8b74-fcb0714e5735.metadata.json 2e3c8183-d686-44f4-b468-82c83f0c87f5 None 455', '2027-01-02 04:09:32.011557+00', NULL, '2027-01-06 14:29:00.237622+00', '2027-01-02 04:09:32.022013+00', NULL, false, '\x28b52ffd24d1ad0500d20c2b2790a939ffabae55355d2a2fa5d63babd096e9ca4ca49d2cda29c90433e32cb6b859bb89ea7f042d8f54a7abc90ff4bee1e828f76ca397baabedd5a1f7dcccb14c54a9ae7522c4fb458376d49572273f8e84e3a79762864e94f0e988800dc37bd7dc66d401bafb87f705cc72bb6978b0ba3f2b7a9f4cb96ebe21bfc34b6dad3d158c546803d731c010a415c024692d1292168581288ca2204b5a124992405a892e0022161caba30bb7410a0101001804330a0352e201', '\x28b52ffd6496008d09004612413380c5e933d05718cdaca611da8a6cdbff7ab091b608e350b8c86fb9f39669359164cb94e4643262907cc3656d4b4fd8885f4d643500340030005b5f83715314adf811f1a3293bb38388e060418c3808718f9340d10345087a244ec24fc419381869c8c04643f59e1aeea432020d40b55aeabdd4b4ef7a45af295abb6c5ddedad3e349215abbbcef84aaa8038623c371e1ae2f2746a1e22816068280001a751f77ad023b2dbfdf8944ab6e51f82497ff72da58aee577456fa213da338c5b92e874ebd5af64e460dfd3fa73497645e3a6335706edc2bbdf2d4c05ad198b85af9a278d8fd3a94f27f63da9692b1dd1b3d9adac496ed1eb819b027b02ddca3adf53c6c72d050f0044330cb4e828ecc0502b72c53d2ac8956cc2da0257c2287434431323b030dca3c901e766021f261ab112bc6c', NULL);
INSERT INTO public.storage_log VALUES (1, 0, '\x28b52ffd6496001d0a00d6d348385085b80db000b945d4cac76691c6f9cf6651cfa246d23d8c69d147246c5a439d2237f14274b388018050a8859084c667efe1198822f5ed0e38003e0038005964c91bde6eb70c3289ec5559164555f7921fafad353ac566bc2ec5a3b4acfa7f3fb25cec79919d5f7beb19028482013d6cbcf35f7c1111cfe9ce8080000a0c5c48a282c908112478161e1ffd19ed994bc69e711810428aef36eceb45efec6dd62391442cfaf21b770e9049a435fe5d95ea955ee301f7b2e24b5a63659a66c42e8a12a7e9ff6795926fbfbe5f930c4015137aebc77076ad03a1e3f317ebed6d160f0821b0e6c0c6e3a331196759dfd7809b018e4a55514bed5b979411935fa35739a3db8b454a29f973cac879d60738e37c9f036ea60080ad6bf002a94559293a55fa330a00d9c25000489005663419892b6ed1447795cd1512046e1893102a0af3cfddfc');
INSERT INTO public.storage_log VALUES (2, 0, '\x28b52ffd24c58d0500924b292890a76d7fd4855ed57e31d07ab68251c8a493bdf65b12925c5998b2dd9e60a350436c1a104466dcc80b7fefc958f83bcba64fd15013c7f6bf7501a19da12627a03d275b6fa8c939f2173db4dfb40d4a290596aa64e8f1a7b7428724411c7ff85b32389415d9da2a450414115cf0e67268ed7fb0ce43590152c0c184641c5c1c734d835893adb1c63591310ec0418697e5c4be1779ca0a866f0e1c4bf470f0fd946333240402007633c059087506126c4275');
INSERT INTO public.storage_log VALUES (3, 0, '\x28b52ffd647a00cd0900469347396045db0640962ae000581c20106b4cb513902004a67dd5761483d6dbd372f01aea1439510e070202655a6a916e6187f6a6f0401a5a8104d90135003b00360039bbdb6b861d918792d79c56447d82fe6aa4fe62acf1495256efed05a757ea91d8ab698f9d1ffbea98c1215d1b897d777e7b03540417e3afe84c83cca01060e0408286463f453b6592afe3ca00e7dcc55bb2ebe944efac65950004f290e8c9ef6b8970441efd3ac310b5d03f387e2401f0a5f7559cafca2abe29b2d2a32fa1ac1242beddfa7e0c52d86058e8adffbad9b18c73346fafde5a06c01d38377135c6390d8d76c801dbe6b80b82023829285918d939eb9b94b2de156b7cd7f4f44d5ed19751be8a67bd703166db1c774130289059203c21c25e6549168d14e5010800d1c250a04a8005666498c332c31d1532e30694835067b571350c');
INSERT INTO public.storage_log VALUES (4, 0, '\x28b52ffd6446021d1000f6df6f42308fd20682a7d45990f645f8763c660fe99b7a7a026a88d78d4a874613b5d108095fa04a29729ae05bd49e81be9bb9c8eede8488da58b62c28911377b36803feb71d5d00700055000ee53f59f59693350c94dd11212199c83507d964ce6bd6c7049389f26bd94d34166bde825fd106cb2ccd6f766132d17cbf50faabf0cdc614d79e3ec1fe47a996b6aad247196db005028168d877fefad50033e5960c9aa5618f2d1127015fa76927ac71ed3b1a91160f2859cb5f599877549cf360796c650d9485700330ce390d564e7197c7922960d675bd27ab4cf8f800e2350904062e580420b182a0858889192a043427e8860e27250cac40f16241c421450118174c24282089e040c603018f257f49f6120e66f9e559712ed695b26d1e1d364a6c3105a3b4dfd8dd5bfe843d41eaf6749732fad4c111fa88129c144e51c677dbe5f4aeb5823d2b383bc25be16ae1b671b85005002ab20f064ff03a7ded846f7d7bb1d3c651d6a697c27e7f6dcfdbb671091dd8982a7dfc5ebcf1e1f6776f6956b0dd56d811d67f2bafc6251403c65a23a4b0443f7685d79be287fd3f6fd748d55bef1cb9b8100c0d899a2c94f44dfeaabe6fd2961205bd65acfe7aa4ed712c8f041a0004c3038e10f2a9d002800b4bcb1b6cba08ab021077831902ee814b08f02b290206ecaa592c5931190e850118700584aa48ee60d19502260e1ba3b23309a1a2afb49b9e');
INSERT INTO public.storage_log VALUES (5, 0, '\x28b52ffd648f00b50900b6d346347069dbfcfff7fe78a0eabdc8229503f0b612fe577df4ea315a0e5dfb9d22a759924280f8888848a49b140e9bd8d0e58078884d0637003b003600d02473777be5f043024d3ea757c9726a65aca40a8b96fe8c98e532522a49d4c42a6862afe74176feedab638407b57518f6ddf9edad78087fd19b04020c874c43423838fa2dda2d947c1d5f2c208412df71da538aded9e3ea4524029968caefdb611e124863b8ae12d9dffa73446df40a8e03728af469169dfa8cf49a6694599d52731bf976ebfbb7c8a03311a1b77eed66df36f0e1bcbd7a7b1c051480b0e16a0d7c1c1c5dc917e3dff7c0cc0640e69855dfd29caa1fa5a4b0a84939e3845936baa4e8f5da142f9ef5c1c59aef7b6066202083eb16bc40da6295b2ebaad25635080009c3504048f005669c18c232d91db532e330b08a506718bfee5a');
INSERT INTO public.tables OVERRIDING SYSTEM VALUE VALUES (3, 'db', 'loses', '{db}', 'lake/db/loses/', NULL, NULL, NULL, '6ca81fde-7552-4c44-ab4c-a13ab0988f56', true, '2027-01-02 04:09:31.795058+00', false, NULL, false, true);
INSERT INTO public.tables OVERRIDING SYSTEM VALUE VALUES (4, 'db', 'wastes', '{db}', 'lake/db/wastes/', NULL, NULL, NULL, '65e19fb6-380e-42a7-9d8d-70490a64cae7', true, '2027-01-02 04:09:31.795058+00', false, NULL, false, true);
INSERT INTO public.tables OVERRIDING SYSTEM VALUE VALUES (5, 'db.nested', 'grows', '{db,nested}', 'lake/db/nested/grows/', NULL, NULL, NULL, '584200bb-3a68-4ebd-8505-3dba60ca44a1', true, '2027-01-02 04:09:31.795058+00', false, NULL, false, true);
INSERT INTO public.tables OVERRIDING SYSTEM VALUE VALUES (2, 'db', 'dropped', '{db}', 'lake/db/dropped/', '2027-01-02 04:09:32.101394+00', NULL, NULL, '2e3c8183-d686-44f4-b468-82c83f0c87f5', true, '2027-01-02 04:09:31.795058+00', false, NULL, false, true);
INSERT INTO public.tables OVERRIDING SYSTEM VALUE VALUES (1, 'db', 'breaks', '{db}', 'lake/db/breaks/', NULL, 'reading metadata lake/db/breaks/metadata/00003-49bb2c9e-17b6-44bd-9d00-f5c59c3ab76f.metadata.json: the current snapshot 404 is not among the table''s snapshots', '2027-01-02 04:09:32.117508+00', 'edeeb660-a2d9-4f7a-bbcd-e09d5336659c', true, '2027-01-02 04:09:31.795058+00', true, NULL, false, true);
INSERT INTO public.upkeep VALUES (1, NULL, NULL, NULL, '3 days', false);
INSERT INTO public.upkeep VALUES (2, NULL, NULL, NULL, '3 days', false);
INSERT INTO public.upkeep VALUES (3, NULL, NULL, NULL, '3 days', false);
INSERT INTO public.upkeep VALUES (4, '2027-01-02 04:09:31.880341+00', NULL, NULL, '3 days', false);
INSERT INTO public.upkeep VALUES (5, NULL, NULL, NULL, '3 days', false);
INSERT INTO public.usage VALUES ('2027-01-02', 1, 542113792, 4837103904, 0, 0, 0);
INSERT INTO public.usage VALUES ('2027-01-02', 2, 541065216, 4836051774, 0, 0, 0);
INSERT INTO public.usage VALUES ('2027-01-02', 3, 537919488, 4832898944, 0, 0, 0);
INSERT INTO public.usage VALUES ('2027-01-02', 4, 537919488, 4832898944, 0, 0, 0);
INSERT INTO public.usage VALUES ('2027-01-02', 5, 1048576, 1052130, 0, 0, 0);
INSERT INTO public.usage_series OVERRIDING SYSTEM VALUE VALUES (1, '', '');
INSERT INTO public.usage_series OVERRIDING SYSTEM VALUE VALUES (2, 'db', '');
INSERT INTO public.usage_series OVERRIDING SYSTEM VALUE VALUES (3, 'db', 'finance');
INSERT INTO public.usage_series OVERRIDING SYSTEM VALUE VALUES (4, '', 'finance');
INSERT INTO public.usage_series OVERRIDING SYSTEM VALUE VALUES (5, 'db.nested', '');
INSERT INTO public.work VALUES (4, 'db', 'wastes', 'finance', 'spark', 'Warning', '{expire_snapshots,remove_orphan_files}', '{}', 0, 16.000029258430004, 16.000029258430004, 0, 0, 0, 2147487575, 0, '{"expire_snapshots": [7, 0, 2147487575]}');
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
