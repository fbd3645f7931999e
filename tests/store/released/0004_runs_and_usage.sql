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
INSERT INTO public.cycles OVERRIDING SYSTEM VALUE VALUES (1, '2027-01-02 02:32:32.95117+00', '2027-01-02 02:32:32.951202+00', '2027-01-02 02:32:33.118188+00', true, 'rest', 5, 5, 0, 0, 0);
INSERT INTO public.cycles OVERRIDING SYSTEM VALUE VALUES (2, '2027-01-02 02:32:33.361371+00', '2027-01-02 02:32:33.36138+00', '2027-01-02 02:32:33.431675+00', true, 'rest', 4, 3, 1, 0, 0);
INSERT INTO public.cycles OVERRIDING SYSTEM VALUE VALUES (3, '2027-01-02 02:32:33.43992+00', '2027-01-02 02:32:33.439927+00', NULL, true, 'rest', 4, 0, 0, 0, 0);
INSERT INTO public.digests VALUES (1, '\x223582ab7c938defd3342b49ed96ee6f', '\x28b52ffd24dced02000404020001000200c80002001000100064006400800080008000801b0a5e324dea483548ea0bbe1193496200020020000600620100000061737472696e670034090012100067c87f70c004cb61b4d18676dab4d0868634d1701b6d68039d01ef86');
INSERT INTO public.digests VALUES (3, '\x160ac0f349516e5b7c037e75054772d1', '\x28b52ffd24b4450200040301000100010064000100100064008000809240d552d9e8a94400010010000600620100000061737472696e67001209000e100067c87f70c0046734e0c30146b0c0180f3c6001dd626f7a');
INSERT INTO public.digests VALUES (4, '\x6319007f797e5d81e77f8adf6924b5be', '\x28b52ffd24b445020004030100010001006400010010006400800080b5999bca1c88fa5100010010000600620100000061737472696e67001409000e100067c87f70c0046734e0c30146b0c0180f3c60016db49086');
INSERT INTO public.digests VALUES (4, '\x97ab71d15556b1d6771339d8c51c87d8', '\x28b52ffd24b46d0200040301000100010064000100208080790b22fac23ef64a000106620100000061737472696e670000150900000000000000000c002b83d41c09b2039d81dc20635b2502cc18080c3006030f000b0ef752c2');
INSERT INTO public.digests VALUES (5, '\xf1c005b133a2066406a2c52af4b79399', '\x28b52ffd24b44502000403010001000100640001001000640080008098ff0b7938bf305400010010000600620100000061737472696e67001b09000e100067c87f70c0046734e0c30146b0c0180f3c6001dfc4a563');
INSERT INTO public.digests VALUES (5, '\xcfbef6934c7ce8f8b6018d31d27b47e1', '\x28b52ffd643c04ed0e0096e06a47b0d64da103a05fd19e33936407367f9f87358528496239ff4354f89f7248c037e074e95af6ebec53171fcae3044cf0ba30393511914834e6c0ea310e281ccef2eacd3e0e794b01340032008400e7799ee7799ee7799ee7799ee7799ee7799ee7799ee7398ee3388ee3388ee3388ee3388ee3388ee3388ee3388e7fcf98fe86fd0559464a88766e3f11ba9e0a74f5de7befbdf7de7befbdf7de7befbdf7de7befbdf7de7befbdf7de7befbdf7de7befbdf7de1b533c3424223a297a70a684a6a2d468f19126df0c181b5e2f01d08d4da9c38096aa13268c643814018af47c68595199b1d06208f9e0744333101a3210494174fcd56be2cae568aaa01383b11113b4c4074acec86d294635a2a58a4c150bd0d00f0fada8a82f114b38109a287c4c590d60332b6c685b355c410038401179b070746188108effffcfa4fe1e9c8fee850b9e1fc6c2e5c9df31b91adc151203076a3b2f434c6a02a474e89501810bd48e9a939518cdd31151899cad1f553a2a070426dcc8b9c2e231f1be242f1876539e361461cd28254978707322c526c365eb212b52502b150b9272bb2b0c608420d19d978c2c0d5832a4598082a81120f00a5bfb67e0957603112008bad458f63bdaeb4f725545a680412b65c86924006c09e005815775e4a30dbce17cf5');
INSERT INTO public.facts VALUES (1, 4, 'lake/db/breaks/metadata/00002-8584a403-ac53-456e-918a-160a03f24b2a.metadata.json 1e0fd9a2-eb6b-4090-9411-aee1b0bff471 None 728', '{"metadata":{"placement":["1e0fd9a2-eb6b-4090-9411-aee1b0bff471","lake/db/breaks",[]],"metadata_location":"lake/db/breaks/metadata/00002-8584a403-ac53-456e-918a-160a03f24b2a.metadata.json","format_version":2,"properties":{},"defaults":{},"tree":{"commits":[[1001,1798857152948,-1,0,0,null,false,null,false,null]],"current":0,"refs":[{"name":"main","type":"branch","head":0,"min_snapshots_to_keep":null,"max_snapshot_age_ms":null,"max_ref_age_ms":null}],"sinks":[],"key_sets":[],"moves":[]},"writers":[{"engine":"unknown","is_streaming":false,"job":null,"last_ms":1798857152948,"first_ms":1798857152948,"commit_count":1,"run_count":1,"counted_commit_count":0,"file_count":0,"size_bytes":0,"partition_count":0}],"has_main_without_snapshot":false,"size_bytes":728,"property_bytes":0,"log_bytes":4,"current_schema_bytes":88,"old_schema_bytes":{},"partition_columns":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"spec_count":2,"unpartitioned_spec_count":1,"dropped_source_count":0,"column_types":["string"],"is_sorted":false,"columns":[],"has_statistics":false,"outside_manifest_list_count":0,"property_keys":[],"broken_refs":[],"has_column_zero":false,"overrides":{},"updated_ms":0},"counts":{"files":{"data_file_count":2,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"record_count":200,"position_deleted_record_count":0,"dangling_delete_file_count":0,"misfiled_delete_file_count":0,"duplicate_data_file_count":0,"outside_file_count":0,"uncounted_file_count":0,"wrong_totals":[],"is_capped":false,"stray_folders":[],"has_stray_metadata":false,"has_deletes_on_dropped_column":false},"sizes":{"target_bytes":536870912,"least_bytes":1048576,"greatest_bytes":1048576,"bins":[[0,0,0],[1048576,2,2097152],[4194304,0,0],[16777216,0,0],[67108864,0,0],[134217728,0,0],[268435456,0,0],[402653184,0,0],[966367642,0,0]],"small_count":2,"compactable_count":0,"compactable_bytes":0,"file_reduction":0},"partitions":{"count":1,"file_count":2,"size_bytes":2097152,"max_file_count":2,"with_deletes_count":0,"current_spec_count":1,"current_spec_bytes":2097152,"distinct_value_counts":[1]},"manifests":{"count":1,"size_bytes":2356,"rewrite_input_count":0,"rewrite_output_count":0,"miscounted_count":0,"miscounted_example":null},"decay":{"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"large_file_count":0,"deletes":{"file_count":0,"record_count":0},"removable_manifest_count":0,"compaction_id":null},"older_decay":null,"compaction":{"input_file_count":0,"input_bytes":0,"output_file_count":0,"is_exact":true,"top_partitions":[],"small_file_count":2,"large_file_count":0,"max_file_size":966367641,"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"merges_by_size":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"own_output_file_count":0,"older_spec_file_count":0,"is_split_unknown":false,"selected_by_deletes_count":0,"over_ratio_count":0,"over_file_threshold_count":0,"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null}},"position_deletes":{"today":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_compaction":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_dangling_removal":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0}},"compaction_of_all_deletes":null,"trino":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0},"athena":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0},"delete_rewrite":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"decay_at_rest":null,"has_left_work":false,"futile_partition_count":0,"compaction_starts":{}},"other_logs":null}', NULL);
INSERT INTO public.facts VALUES (2, 4, 'lake/db/dropped/metadata/00001-f8c9dd29-4fd6-4ecb-b705-6f765f26cd2a.metadata.json 58dcbac6-c0f4-4fb5-bb73-29a8bf7ada09 None 455', '{"metadata":{"placement":["58dcbac6-c0f4-4fb5-bb73-29a8bf7ada09","lake/db/dropped",[]],"metadata_location":"lake/db/dropped/metadata/00001-f8c9dd29-4fd6-4ecb-b705-6f765f26cd2a.metadata.json","format_version":2,"properties":{},"defaults":{},"tree":{"commits":[],"current":null,"refs":[],"sinks":[],"key_sets":[],"moves":[]},"writers":[],"has_main_without_snapshot":false,"size_bytes":455,"property_bytes":0,"log_bytes":4,"current_schema_bytes":88,"old_schema_bytes":{},"partition_columns":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"spec_count":2,"unpartitioned_spec_count":1,"dropped_source_count":0,"column_types":["string"],"is_sorted":false,"columns":[],"has_statistics":false,"outside_manifest_list_count":0,"property_keys":[],"broken_refs":[],"has_column_zero":false,"overrides":{},"updated_ms":0},"counts":{"files":{"data_file_count":0,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"record_count":0,"position_deleted_record_count":0,"dangling_delete_file_count":0,"misfiled_delete_file_count":0,"duplicate_data_file_count":0,"outside_file_count":0,"uncounted_file_count":0,"wrong_totals":[],"is_capped":false,"stray_folders":[],"has_stray_metadata":false,"has_deletes_on_dropped_column":false},"sizes":{"target_bytes":536870912,"least_bytes":null,"greatest_bytes":null,"bins":[[0,0,0],[1048576,0,0],[4194304,0,0],[16777216,0,0],[67108864,0,0],[134217728,0,0],[268435456,0,0],[402653184,0,0],[966367642,0,0]],"small_count":0,"compactable_count":0,"compactable_bytes":0,"file_reduction":0},"partitions":{"count":0,"file_count":0,"size_bytes":0,"max_file_count":0,"with_deletes_count":0,"current_spec_count":0,"current_spec_bytes":0,"distinct_value_counts":[]},"manifests":{"count":0,"size_bytes":0,"rewrite_input_count":0,"rewrite_output_count":0,"miscounted_count":0,"miscounted_example":null},"decay":{"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"large_file_count":0,"deletes":{"file_count":0,"record_count":0},"removable_manifest_count":0,"compaction_id":null},"older_decay":null,"compaction":{"input_file_count":0,"input_bytes":0,"output_file_count":0,"is_exact":true,"top_partitions":[],"small_file_count":0,"large_file_count":0,"max_file_size":966367641,"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"merges_by_size":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"own_output_file_count":0,"older_spec_file_count":0,"is_split_unknown":false,"selected_by_deletes_count":0,"over_ratio_count":0,"over_file_threshold_count":0,"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null}},"position_deletes":{"today":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_compaction":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_dangling_removal":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0}},"compaction_of_all_deletes":null,"trino":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0},"athena":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0},"delete_rewrite":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"decay_at_rest":null,"has_left_work":false,"futile_partition_count":0,"compaction_starts":{}},"other_logs":null}', NULL);
INSERT INTO public.facts VALUES (3, 4, 'lake/db/loses/metadata/00002-7542e8ea-f6e0-40e7-bbde-c13555ab31af.metadata.json d02aabde-8949-40c0-a083-1d0a8332d2b1 None 749', '{"metadata":{"placement":["d02aabde-8949-40c0-a083-1d0a8332d2b1","lake/db/loses",[]],"metadata_location":"lake/db/loses/metadata/00002-7542e8ea-f6e0-40e7-bbde-c13555ab31af.metadata.json","format_version":2,"properties":{},"defaults":{},"tree":{"commits":[[1001,1798857152950,-1,0,0,0,false,0,false,null]],"current":0,"refs":[{"name":"main","type":"branch","head":0,"min_snapshots_to_keep":null,"max_snapshot_age_ms":null,"max_ref_age_ms":null}],"sinks":[["flink","job","job"]],"key_sets":[["flink.job-id"]],"moves":[]},"writers":[{"engine":"flink","is_streaming":true,"job":"job","last_ms":1798857152950,"first_ms":1798857152950,"commit_count":1,"run_count":1,"counted_commit_count":0,"file_count":0,"size_bytes":0,"partition_count":0}],"has_main_without_snapshot":false,"size_bytes":749,"property_bytes":0,"log_bytes":4,"current_schema_bytes":88,"old_schema_bytes":{},"partition_columns":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"spec_count":2,"unpartitioned_spec_count":1,"dropped_source_count":0,"column_types":["string"],"is_sorted":false,"columns":[],"has_statistics":false,"outside_manifest_list_count":0,"property_keys":[],"broken_refs":[],"has_column_zero":false,"overrides":{},"updated_ms":0},"counts":{"files":{"data_file_count":1,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"record_count":100,"position_deleted_record_count":0,"dangling_delete_file_count":0,"misfiled_delete_file_count":0,"duplicate_data_file_count":0,"outside_file_count":0,"uncounted_file_count":0,"wrong_totals":[],"is_capped":false,"stray_folders":[],"has_stray_metadata":false,"has_deletes_on_dropped_column":false},"sizes":{"target_bytes":536870912,"least_bytes":1048576,"greatest_bytes":1048576,"bins":[[0,0,0],[1048576,1,1048576],[4194304,0,0],[16777216,0,0],[67108864,0,0],[134217728,0,0],[268435456,0,0],[402653184,0,0],[966367642,0,0]],"small_count":1,"compactable_count":0,"compactable_bytes":0,"file_reduction":0},"partitions":{"count":1,"file_count":1,"size_bytes":1048576,"max_file_count":1,"with_deletes_count":0,"current_spec_count":1,"current_spec_bytes":1048576,"distinct_value_counts":[1]},"manifests":{"count":1,"size_bytes":2322,"rewrite_input_count":0,"rewrite_output_count":0,"miscounted_count":0,"miscounted_example":null},"decay":{"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"large_file_count":0,"deletes":{"file_count":0,"record_count":0},"removable_manifest_count":0,"compaction_id":null},"older_decay":null,"compaction":{"input_file_count":0,"input_bytes":0,"output_file_count":0,"is_exact":true,"top_partitions":[],"small_file_count":1,"large_file_count":0,"max_file_size":966367641,"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"merges_by_size":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"own_output_file_count":0,"older_spec_file_count":0,"is_split_unknown":false,"selected_by_deletes_count":0,"over_ratio_count":0,"over_file_threshold_count":0,"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null}},"position_deletes":{"today":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_compaction":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_dangling_removal":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0}},"compaction_of_all_deletes":null,"trino":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0},"athena":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0},"delete_rewrite":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"decay_at_rest":null,"has_left_work":false,"futile_partition_count":0,"compaction_starts":{}},"other_logs":null}', NULL);
INSERT INTO public.facts VALUES (4, 4, 'lake/db/wastes/metadata/00005-f996019a-6059-4652-b3b3-dc8be5a8d78f.metadata.json 8e9f8f29-4035-4962-be4e-42f05483828e None 1283', '{"metadata":{"placement":["8e9f8f29-4035-4962-be4e-42f05483828e","lake/db/wastes",["lake/data"]],"metadata_location":"lake/db/wastes/metadata/00005-f996019a-6059-4652-b3b3-dc8be5a8d78f.metadata.json","format_version":2,"properties":{"icelens.owner":"finance","write.data.path":"lake/data"},"defaults":{},"tree":{"commits":[[1001,1764297152949,-1,0,0,null,false,null,false,null],[1002,1772937152949,0,0,1,null,false,null,false,null],[1003,1781577152950,1,0,0,null,false,null,false,null]],"current":2,"refs":[{"name":"main","type":"branch","head":2,"min_snapshots_to_keep":null,"max_snapshot_age_ms":null,"max_ref_age_ms":null}],"sinks":[],"key_sets":[],"moves":[]},"writers":[{"engine":"unknown","is_streaming":false,"job":null,"last_ms":1781577152950,"first_ms":1781577152950,"commit_count":1,"run_count":1,"counted_commit_count":0,"file_count":0,"size_bytes":0,"partition_count":0}],"has_main_without_snapshot":false,"size_bytes":1283,"property_bytes":44,"log_bytes":4,"current_schema_bytes":88,"old_schema_bytes":{},"partition_columns":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"spec_count":2,"unpartitioned_spec_count":1,"dropped_source_count":0,"column_types":["string"],"is_sorted":false,"columns":[],"has_statistics":false,"outside_manifest_list_count":0,"property_keys":["icelens.owner","write.data.path"],"broken_refs":[],"has_column_zero":false,"overrides":{},"updated_ms":0},"counts":{"files":{"data_file_count":2,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"record_count":200,"position_deleted_record_count":0,"dangling_delete_file_count":0,"misfiled_delete_file_count":0,"duplicate_data_file_count":0,"outside_file_count":0,"uncounted_file_count":0,"wrong_totals":[],"is_capped":false,"stray_folders":[],"has_stray_metadata":false,"has_deletes_on_dropped_column":false},"sizes":{"target_bytes":536870912,"least_bytes":1048576,"greatest_bytes":536870912,"bins":[[0,0,0],[1048576,1,1048576],[4194304,0,0],[16777216,0,0],[67108864,0,0],[134217728,0,0],[268435456,0,0],[402653184,1,536870912],[966367642,0,0]],"small_count":1,"compactable_count":0,"compactable_bytes":0,"file_reduction":0},"partitions":{"count":1,"file_count":2,"size_bytes":537919488,"max_file_count":2,"with_deletes_count":0,"current_spec_count":1,"current_spec_bytes":537919488,"distinct_value_counts":[1]},"manifests":{"count":2,"size_bytes":4649,"rewrite_input_count":2,"rewrite_output_count":1,"miscounted_count":0,"miscounted_example":null},"decay":{"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"large_file_count":0,"deletes":{"file_count":0,"record_count":0},"removable_manifest_count":1,"compaction_id":null},"older_decay":null,"compaction":{"input_file_count":0,"input_bytes":0,"output_file_count":0,"is_exact":true,"top_partitions":[],"small_file_count":1,"large_file_count":0,"max_file_size":966367641,"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"merges_by_size":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"own_output_file_count":0,"older_spec_file_count":0,"is_split_unknown":false,"selected_by_deletes_count":0,"over_ratio_count":0,"over_file_threshold_count":0,"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null}},"position_deletes":{"today":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_compaction":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_dangling_removal":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0}},"compaction_of_all_deletes":null,"trino":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0},"athena":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0},"delete_rewrite":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"decay_at_rest":null,"has_left_work":false,"futile_partition_count":0,"compaction_starts":{}},"other_logs":null}', NULL);
INSERT INTO public.facts VALUES (5, 4, 'lake/db/nested/grows/metadata/00003-9b2a21fd-76a9-42b3-a577-7c57c8a2dffd.metadata.json 02e925e4-aa2d-4c0b-a2f1-b441008d532a None 1017', '{"metadata":{"placement":["02e925e4-aa2d-4c0b-a2f1-b441008d532a","lake/db/nested/grows",[]],"metadata_location":"lake/db/nested/grows/metadata/00003-9b2a21fd-76a9-42b3-a577-7c57c8a2dffd.metadata.json","format_version":2,"properties":{},"defaults":{},"tree":{"commits":[[1001,1798857152947,-1,0,0,null,false,null,false,null],[9007199254740993,1798857153360,0,0,0,null,false,null,false,null]],"current":1,"refs":[{"name":"main","type":"branch","head":1,"min_snapshots_to_keep":null,"max_snapshot_age_ms":null,"max_ref_age_ms":null}],"sinks":[],"key_sets":[],"moves":[]},"writers":[{"engine":"unknown","is_streaming":false,"job":null,"last_ms":1798857153360,"first_ms":1798857152947,"commit_count":2,"run_count":1,"counted_commit_count":0,"file_count":0,"size_bytes":0,"partition_count":0}],"has_main_without_snapshot":false,"size_bytes":1017,"property_bytes":0,"log_bytes":4,"current_schema_bytes":88,"old_schema_bytes":{},"partition_columns":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"spec_count":2,"unpartitioned_spec_count":1,"dropped_source_count":0,"column_types":["string"],"is_sorted":false,"columns":[],"has_statistics":false,"outside_manifest_list_count":0,"property_keys":[],"broken_refs":[],"has_column_zero":false,"overrides":{},"updated_ms":0},"counts":{"files":{"data_file_count":31,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"record_count":3100,"position_deleted_record_count":0,"dangling_delete_file_count":0,"misfiled_delete_file_count":0,"duplicate_data_file_count":0,"outside_file_count":0,"uncounted_file_count":0,"wrong_totals":[],"is_capped":false,"stray_folders":[],"has_stray_metadata":false,"has_deletes_on_dropped_column":false},"sizes":{"target_bytes":536870912,"least_bytes":1048576,"greatest_bytes":1048576,"bins":[[0,0,0],[1048576,31,32505856],[4194304,0,0],[16777216,0,0],[67108864,0,0],[134217728,0,0],[268435456,0,0],[402653184,0,0],[966367642,0,0]],"small_count":31,"compactable_count":31,"compactable_bytes":32505856,"file_reduction":30},"partitions":{"count":1,"file_count":31,"size_bytes":32505856,"max_file_count":31,"with_deletes_count":0,"current_spec_count":1,"current_spec_bytes":32505856,"distinct_value_counts":[1]},"manifests":{"count":2,"size_bytes":5344,"rewrite_input_count":2,"rewrite_output_count":1,"miscounted_count":0,"miscounted_example":null},"decay":{"merges":{"input_count":31,"removed_count":30,"small_count":31,"small_bytes":32505856,"added_count":0},"large_file_count":0,"deletes":{"file_count":0,"record_count":0},"removable_manifest_count":1,"compaction_id":null},"older_decay":null,"compaction":{"input_file_count":31,"input_bytes":32505856,"output_file_count":1,"is_exact":true,"top_partitions":[["p=a",31,32505856,1]],"small_file_count":31,"large_file_count":0,"max_file_size":966367641,"merges":{"input_count":31,"removed_count":30,"small_count":31,"small_bytes":32505856,"added_count":0},"merges_by_size":{"input_count":31,"removed_count":30,"small_count":31,"small_bytes":32505856,"added_count":0},"own_output_file_count":0,"older_spec_file_count":0,"is_split_unknown":false,"selected_by_deletes_count":0,"over_ratio_count":0,"over_file_threshold_count":0,"division":{"whole":[1,31,32505856,1,30,0,0,0,0,0],"worthwhile":[1,31,32505856,1,30,0,0,0,0,0],"writes":[0,0,0],"fields":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"parts":[[[],"a","a",0,1,[1,31,32505856,1,30,0,0,0,0,0],[0,0,0],[1048576,2097152,4194304,8388608,16777216]]],"without_functions":null}},"position_deletes":{"today":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_compaction":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_dangling_removal":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0}},"compaction_of_all_deletes":null,"trino":{"division":{"whole":[1,31,32505856,1,30,0,0,0,0,0],"worthwhile":[1,31,32505856,1,30,0,0,0,0,0],"writes":[0,0,0],"fields":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"parts":[[[],"a","a",0,1,[1,31,32505856,1,30,0,0,0,0,0],[0,0,0],[]]],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0},"athena":{"division":{"whole":[1,31,32505856,1,30,0,0,0,0,0],"worthwhile":[1,31,32505856,1,30,0,0,0,0,0],"writes":[0,0,0],"fields":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"parts":[[[],"a","a",0,1,[1,31,32505856,1,30,0,0,0,0,0],[0,0,0],[]]],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0},"delete_rewrite":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"decay_at_rest":null,"has_left_work":false,"futile_partition_count":0,"compaction_starts":{}},"other_logs":null}', NULL);
INSERT INTO public.failures VALUES (2, 'db', 'breaks', 'reading metadata lake/db/breaks/metadata/00003-29565bd8-0a16-4973-ae94-9fe45fbc4e90.metadata.json: the current snapshot 404 is not among the table''s snapshots', '2027-01-02 02:32:33.384772+00');
INSERT INTO public.health_changes OVERRIDING SYSTEM VALUE VALUES (1, '03821b4b-0581-40a4-89a3-abb1d33e901f', 2, '2027-01-02 02:32:33.36138+00', 'Healthy', 'Healthy', '{}', '{}', '[]', '2027-01-02 02:32:33.36138+00', false, 'dropped', NULL, NULL, false, NULL, 0);
INSERT INTO public.health_changes OVERRIDING SYSTEM VALUE VALUES (2, '11e5a71c-d840-44de-b5f4-02baa8d4df91', 1, '2027-01-02 02:32:33.383014+00', 'Critical', 'Critical', '{missing_files}', '{missing_files}', '[]', '2027-01-02 02:32:33.383014+00', false, 'failing', NULL, 'reading metadata lake/db/breaks/metadata/00003-29565bd8-0a16-4973-ae94-9fe45fbc4e90.metadata.json: the current snapshot 404 is not among the table''s snapshots', false, NULL, 0);
INSERT INTO public.health_changes OVERRIDING SYSTEM VALUE VALUES (3, '312faf3e-9ecc-46a6-bda3-d1edbba6a482', 5, '2027-01-02 02:32:33.399468+00', 'Critical', 'Critical', '{missing_files}', '{missing_files,small_files}', '[{"code": "missing_files", "severity": "critical", "message": "The table needs 1 file that its location no longer holds, so queries fail.", "evidence": {"missing_file_count": 1, "examples": ["lake/db/nested/grows/data/b7675389-76b6-4bad-9739-eb93e0d26479.parquet"], "threshold_count": 1}, "muted": false, "muted_until": null, "source": "audit", "observed_at": "2027-01-02T02:32:33.343739+00:00", "table_changed_since": true}, {"code": "small_files", "severity": "warning", "message": "31 small files averaging 1 MiB can be compacted, against a target of 512 MiB.", "evidence": {"small_file_count": 31, "small_file_pct": 100.0, "compactable_small_file_count": 31, "compactable_small_file_pct": 100.0, "avg_compactable_file_size_bytes": 1048576, "target_file_size_bytes": 536870912, "threshold_count": 20, "threshold_pct": 5}, "muted": false, "muted_until": null, "source": "metadata", "observed_at": null, "table_changed_since": false}]', '2027-01-02 02:32:33.399468+00', false, 'health', NULL, NULL, false, NULL, 0);
INSERT INTO public.history VALUES (5, 1, '2027-01-02 02:32:33.091962+00', 1048576, 1, 1, 0, 1, 'Critical', '{missing_files}', 1, '2027-01-02 02:32:33.091962+00');
INSERT INTO public.inventory VALUES (true, 'lake (rest)', '2027-01-02 02:32:33.439927+00', NULL, '2027-01-02 02:32:33.439927+00', 0, '2026-12-19 02:32:33.439927+00', '2027-01-02 02:32:32.951202+00', NULL, '2027-01-02');
INSERT INTO public.migrations VALUES ('0001_initial.sql', '2027-01-02 02:32:32.85692+00');
INSERT INTO public.migrations VALUES ('0002_reports_and_locations.sql', '2027-01-02 02:32:32.85692+00');
INSERT INTO public.migrations VALUES ('0003_surroundings.sql', '2027-01-02 02:32:32.85692+00');
INSERT INTO public.migrations VALUES ('0004_runs_and_usage.sql', '2027-01-02 02:32:32.85692+00');
INSERT INTO public.pending_jobs VALUES (3, 1, 0, NULL);
INSERT INTO public.pending_jobs VALUES (3, 3, 0, NULL);
INSERT INTO public.pending_jobs VALUES (3, 4, 0, NULL);
INSERT INTO public.pending_jobs VALUES (3, 5, 0, NULL);
INSERT INTO public.reports VALUES (3, '2027-01-02 02:32:33.36138+00', 'd02aabde-8949-40c0-a083-1d0a8332d2b1', false, 'Critical', '{missing_files}', '{}', NULL, 1048576, 1, 1048576, 100, 1, '{"table":{"database":"db","table_name":"loses","location":"lake/db/loses","format_version":2},"collected_at":"2027-01-02T02:32:33.052332+00:00","source":"live","stale":false,"collection":{"scan_mode":"metadata_inspector","exact":true,"capped":false,"warnings":[]},"snapshot":{"current_snapshot_id":1001,"current_snapshot_id_str":"1001","snapshot_count":1,"hours_since_last_snapshot":0.0,"hours_since_last_data_commit":0.0,"oldest_snapshot_age_hours":0.0,"expirable_snapshot_count":0},"files":{"data_file_count":1,"delete_file_count":0,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"total_data_size_bytes":1048576,"total_records":100,"avg_file_size_bytes":1048576,"min_file_size_bytes":1048576,"max_file_size_bytes":1048576,"files_per_gb":1024.0,"delete_file_ratio":0.0,"file_size_bins":[{"lower_bytes":0,"upper_bytes":1048576,"file_count":0,"total_bytes":0},{"lower_bytes":1048576,"upper_bytes":4194304,"file_count":1,"total_bytes":1048576},{"lower_bytes":4194304,"upper_bytes":16777216,"file_count":0,"total_bytes":0},{"lower_bytes":16777216,"upper_bytes":67108864,"file_count":0,"total_bytes":0},{"lower_bytes":67108864,"upper_bytes":134217728,"file_count":0,"total_bytes":0},{"lower_bytes":134217728,"upper_bytes":268435456,"file_count":0,"total_bytes":0},{"lower_bytes":268435456,"upper_bytes":402653184,"file_count":0,"total_bytes":0},{"lower_bytes":402653184,"upper_bytes":966367642,"file_count":0,"total_bytes":0},{"lower_bytes":966367642,"upper_bytes":null,"file_count":0,"total_bytes":0}]},"derived":{"target_file_size_bytes":536870912,"small_file_count":1,"small_file_pct":100.0,"large_file_count":0,"large_file_pct":0.0,"compactable_small_file_count":0,"compactable_small_file_pct":0.0,"compactable_small_file_bytes":0,"compaction_file_reduction":0,"position_deleted_record_count":0,"dangling_delete_file_count":0},"manifests":{"manifest_count":1,"total_manifest_size_bytes":2322,"removable_manifest_count":0},"partitions":{"partition_count":1,"avg_files_per_partition":1.0,"avg_partition_size_bytes":1048576,"max_files_per_partition":1,"partition_skew_ratio":1.0,"partitions_with_delete_files":0},"storage":{"metadata_location":"lake/db/loses/metadata/00002-7542e8ea-f6e0-40e7-bbde-c13555ab31af.metadata.json","metadata_size_bytes":749,"overlapping_tables":[]},"writers":[{"engine":"flink","job":"job","streaming":true,"run_count":1,"commit_count":1,"commits_per_hour":null,"files_per_commit":null,"mean_file_size_bytes":null,"last_commit_at":"2027-01-02T02:32:32.950000+00:00"}],"last_error":null}', '{"table":{"database":"db","table_name":"loses","location":"lake/db/loses","format_version":2},"assessed_at":"2027-01-02T02:32:33.052332+00:00","status_collected_at":"2027-01-02T02:32:33.052332+00:00","health_status":"Critical","issues":[{"code":"missing_files","severity":"critical","message":"The table needs 1 file that its location no longer holds, so queries fail.","evidence":{"missing_file_count":1,"examples":["lake/db/loses/data/4dd19eb0-8063-4750-8819-bbb1bfdaad9a.parquet"],"threshold_count":1},"muted":false,"muted_until":null,"source":"audit","observed_at":"2027-01-02T02:32:33.275632+00:00","table_changed_since":false}],"collection":{"source":"live","stale":false,"warnings":[]},"error":null}', 7504934643301447408, '2027-01-03 02:32:32.95+00', '2027-01-02 02:32:33.052332+00', 1798857152950, 1798857152950, 1, 0, '2027-01-02 02:32:33.052332+00', 1, 2, 1052108, 0, NULL, 1798857152950, '{"table_uuid":"d02aabde-8949-40c0-a083-1d0a8332d2b1","first_seen_ms":1798857153052,"first_ms":1798857152950,"last_ms":1798857152950,"commit_count":1,"pauses":[[0,1798857152950,1]]}', NULL, NULL, 1048576, 0, 0, 3532, 0, 1, 0);
INSERT INTO public.reports VALUES (1, '2027-01-02 02:32:33.000591+00', '1e0fd9a2-eb6b-4090-9411-aee1b0bff471', true, 'Critical', '{missing_files}', '{}', NULL, 2097152, 2, 1048576, 100, 1, '{"table":{"database":"db","table_name":"breaks","location":"lake/db/breaks","format_version":2},"collected_at":"2027-01-02T02:32:33.000591+00:00","source":"live","stale":false,"collection":{"scan_mode":"metadata_inspector","exact":true,"capped":false,"warnings":[]},"snapshot":{"current_snapshot_id":1001,"current_snapshot_id_str":"1001","snapshot_count":1,"hours_since_last_snapshot":0.0,"hours_since_last_data_commit":0.0,"oldest_snapshot_age_hours":0.0,"expirable_snapshot_count":0},"files":{"data_file_count":2,"delete_file_count":0,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"total_data_size_bytes":2097152,"total_records":200,"avg_file_size_bytes":1048576,"min_file_size_bytes":1048576,"max_file_size_bytes":1048576,"files_per_gb":1024.0,"delete_file_ratio":0.0,"file_size_bins":[{"lower_bytes":0,"upper_bytes":1048576,"file_count":0,"total_bytes":0},{"lower_bytes":1048576,"upper_bytes":4194304,"file_count":2,"total_bytes":2097152},{"lower_bytes":4194304,"upper_bytes":16777216,"file_count":0,"total_bytes":0},{"lower_bytes":16777216,"upper_bytes":67108864,"file_count":0,"total_bytes":0},{"lower_bytes":67108864,"upper_bytes":134217728,"file_count":0,"total_bytes":0},{"lower_bytes":134217728,"upper_bytes":268435456,"file_count":0,"total_bytes":0},{"lower_bytes":268435456,"upper_bytes":402653184,"file_count":0,"total_bytes":0},{"lower_bytes":402653184,"upper_bytes":966367642,"file_count":0,"total_bytes":0},{"lower_bytes":966367642,"upper_bytes":null,"file_count":0,"total_bytes":0}]},"derived":{"target_file_size_bytes":536870912,"small_file_count":2,"small_file_pct":100.0,"large_file_count":0,"large_file_pct":0.0,"compactable_small_file_count":0,"compactable_small_file_pct":0.0,"compactable_small_file_bytes":0,"compaction_file_reduction":0,"position_deleted_record_count":0,"dangling_delete_file_count":0},"manifests":{"manifest_count":1,"total_manifest_size_bytes":2356,"removable_manifest_count":0},"partitions":{"partition_count":1,"avg_files_per_partition":2.0,"avg_partition_size_bytes":2097152,"max_files_per_partition":2,"partition_skew_ratio":1.0,"partitions_with_delete_files":0},"storage":{"metadata_location":"lake/db/breaks/metadata/00002-8584a403-ac53-456e-918a-160a03f24b2a.metadata.json","metadata_size_bytes":728,"overlapping_tables":[]},"writers":[{"engine":"unknown","job":null,"streaming":false,"run_count":1,"commit_count":1,"commits_per_hour":null,"files_per_commit":null,"mean_file_size_bytes":null,"last_commit_at":"2027-01-02T02:32:32.948000+00:00"}],"last_error":null}', '{"table":{"database":"db","table_name":"breaks","location":"lake/db/breaks","format_version":2},"assessed_at":"2027-01-02T02:32:33.000591+00:00","status_collected_at":"2027-01-02T02:32:33.000591+00:00","health_status":"Critical","issues":[{"code":"missing_files","severity":"critical","message":"The table needs 2 files that its location no longer holds, so queries fail.","evidence":{"missing_file_count":2,"examples":["lake/db/breaks/data/496508db-d1eb-4de5-ab28-56c001c9ba83.parquet","lake/db/breaks/data/8b7cdbf2-2c40-4317-ae9d-6151169e899b.parquet"],"threshold_count":1},"muted":false,"muted_until":null,"source":"audit","observed_at":"2027-01-02T02:32:33.208573+00:00","table_changed_since":false}],"collection":{"source":"live","stale":false,"warnings":[]},"error":null}', -3370297045511492516, '2027-01-03 02:32:32.948+00', '2027-01-02 02:32:33.000591+00', 1798857152948, 1798857152948, 2, 0, '2027-01-02 02:32:33.000591+00', 1, 1, 2100721, 0, NULL, 1798857152948, '{"table_uuid":"1e0fd9a2-eb6b-4090-9411-aee1b0bff471","first_seen_ms":1798857153000,"first_ms":1798857152948,"last_ms":1798857152948,"commit_count":1,"pauses":[[0,1798857152948,1]]}', NULL, NULL, 2097152, 0, 0, 3569, 0, 1, 0);
INSERT INTO public.reports VALUES (4, '2027-01-02 02:32:33.36138+00', '8e9f8f29-4035-4962-be4e-42f05483828e', false, 'Warning', '{reclaimable_storage}', '{}', NULL, 537919488, 2, 268959744, 50, 3, '{"table":{"database":"db","table_name":"wastes","location":"lake/db/wastes","format_version":2},"collected_at":"2027-01-02T02:32:33.075495+00:00","source":"live","stale":false,"collection":{"scan_mode":"metadata_inspector","exact":true,"capped":false,"warnings":[]},"snapshot":{"current_snapshot_id":1003,"current_snapshot_id_str":"1003","snapshot_count":3,"hours_since_last_snapshot":4800.0,"hours_since_last_data_commit":4800.0,"oldest_snapshot_age_hours":9600.0,"expirable_snapshot_count":2},"files":{"data_file_count":2,"delete_file_count":0,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"total_data_size_bytes":537919488,"total_records":200,"avg_file_size_bytes":268959744,"min_file_size_bytes":1048576,"max_file_size_bytes":536870912,"files_per_gb":3.99,"delete_file_ratio":0.0,"file_size_bins":[{"lower_bytes":0,"upper_bytes":1048576,"file_count":0,"total_bytes":0},{"lower_bytes":1048576,"upper_bytes":4194304,"file_count":1,"total_bytes":1048576},{"lower_bytes":4194304,"upper_bytes":16777216,"file_count":0,"total_bytes":0},{"lower_bytes":16777216,"upper_bytes":67108864,"file_count":0,"total_bytes":0},{"lower_bytes":67108864,"upper_bytes":134217728,"file_count":0,"total_bytes":0},{"lower_bytes":134217728,"upper_bytes":268435456,"file_count":0,"total_bytes":0},{"lower_bytes":268435456,"upper_bytes":402653184,"file_count":0,"total_bytes":0},{"lower_bytes":402653184,"upper_bytes":966367642,"file_count":1,"total_bytes":536870912},{"lower_bytes":966367642,"upper_bytes":null,"file_count":0,"total_bytes":0}]},"derived":{"target_file_size_bytes":536870912,"small_file_count":1,"small_file_pct":50.0,"large_file_count":0,"large_file_pct":0.0,"compactable_small_file_count":0,"compactable_small_file_pct":0.0,"compactable_small_file_bytes":0,"compaction_file_reduction":0,"position_deleted_record_count":0,"dangling_delete_file_count":0},"manifests":{"manifest_count":2,"total_manifest_size_bytes":4649,"removable_manifest_count":1},"partitions":{"partition_count":1,"avg_files_per_partition":2.0,"avg_partition_size_bytes":537919488,"max_files_per_partition":2,"partition_skew_ratio":1.0,"partitions_with_delete_files":0},"storage":{"metadata_location":"lake/db/wastes/metadata/00005-f996019a-6059-4652-b3b3-dc8be5a8d78f.metadata.json","metadata_size_bytes":1283,"overlapping_tables":[]},"writers":[{"engine":"unknown","job":null,"streaming":false,"run_count":1,"commit_count":1,"commits_per_hour":null,"files_per_commit":null,"mean_file_size_bytes":null,"last_commit_at":"2026-06-16T02:32:32.950000+00:00"}],"last_error":null}', '{"table":{"database":"db","table_name":"wastes","location":"lake/db/wastes","format_version":2},"assessed_at":"2027-01-02T02:32:33.075495+00:00","status_collected_at":"2027-01-02T02:32:33.075495+00:00","health_status":"Warning","issues":[{"code":"reclaimable_storage","severity":"warning","message":"4 GiB ($0.09 a month) is stored for nothing, beside 513 MiB of live data.","evidence":{"reclaimable_bytes":4294971219,"overdue_bytes":2147487571,"orphan_bytes":2147483648,"live_bytes":537919488,"threshold_bytes":1073741824,"threshold_ratio":0.5},"muted":false,"muted_until":null,"source":"audit","observed_at":"2027-01-02T02:32:33.313450+00:00","table_changed_since":false}],"collection":{"source":"live","stale":false,"warnings":[]},"error":null}', 5871665087288938542, '2027-01-10 02:32:33.313+00', '2027-01-02 02:32:33.075495+00', 1781577152950, 1764297152949, 1, 0, '2027-01-02 02:32:33.075495+00', 1, 2, 4832898944, 4294971219, 'finance', 1781577152950, '{"table_uuid":"8e9f8f29-4035-4962-be4e-42f05483828e","first_seen_ms":1798857153075,"first_ms":1764297152949,"last_ms":1781577152950,"commit_count":3,"pauses":[[8640000001,1781577152950,3]]}', NULL, 'none', 537919488, 2147483648, 0, 12160, 2147483648, 2, 0);
INSERT INTO public.reports VALUES (2, '2027-01-02 02:32:33.03362+00', '58dcbac6-c0f4-4fb5-bb73-29a8bf7ada09', true, 'Healthy', '{}', '{}', NULL, 0, 0, NULL, NULL, 0, '{"table":{"database":"db","table_name":"dropped","location":"lake/db/dropped","format_version":2},"collected_at":"2027-01-02T02:32:33.033620+00:00","source":"live","stale":false,"collection":{"scan_mode":"metadata_inspector","exact":true,"capped":false,"warnings":[]},"snapshot":{"current_snapshot_id":null,"current_snapshot_id_str":null,"snapshot_count":0,"hours_since_last_snapshot":null,"hours_since_last_data_commit":null,"oldest_snapshot_age_hours":null,"expirable_snapshot_count":0},"files":{"data_file_count":0,"delete_file_count":0,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"total_data_size_bytes":0,"total_records":0,"avg_file_size_bytes":null,"min_file_size_bytes":null,"max_file_size_bytes":null,"files_per_gb":null,"delete_file_ratio":null,"file_size_bins":[{"lower_bytes":0,"upper_bytes":1048576,"file_count":0,"total_bytes":0},{"lower_bytes":1048576,"upper_bytes":4194304,"file_count":0,"total_bytes":0},{"lower_bytes":4194304,"upper_bytes":16777216,"file_count":0,"total_bytes":0},{"lower_bytes":16777216,"upper_bytes":67108864,"file_count":0,"total_bytes":0},{"lower_bytes":67108864,"upper_bytes":134217728,"file_count":0,"total_bytes":0},{"lower_bytes":134217728,"upper_bytes":268435456,"file_count":0,"total_bytes":0},{"lower_bytes":268435456,"upper_bytes":402653184,"file_count":0,"total_bytes":0},{"lower_bytes":402653184,"upper_bytes":966367642,"file_count":0,"total_bytes":0},{"lower_bytes":966367642,"upper_bytes":null,"file_count":0,"total_bytes":0}]},"derived":{"target_file_size_bytes":536870912,"small_file_count":0,"small_file_pct":null,"large_file_count":0,"large_file_pct":null,"compactable_small_file_count":0,"compactable_small_file_pct":null,"compactable_small_file_bytes":0,"compaction_file_reduction":0,"position_deleted_record_count":0,"dangling_delete_file_count":0},"manifests":{"manifest_count":0,"total_manifest_size_bytes":0,"removable_manifest_count":0},"partitions":{"partition_count":0,"avg_files_per_partition":null,"avg_partition_size_bytes":null,"max_files_per_partition":null,"partition_skew_ratio":null,"partitions_with_delete_files":0},"storage":{"metadata_location":"lake/db/dropped/metadata/00001-f8c9dd29-4fd6-4ecb-b705-6f765f26cd2a.metadata.json","metadata_size_bytes":455,"overlapping_tables":[]},"writers":[],"last_error":null}', '{"table":{"database":"db","table_name":"dropped","location":"lake/db/dropped","format_version":2},"assessed_at":"2027-01-02T02:32:33.033620+00:00","status_collected_at":"2027-01-02T02:32:33.033620+00:00","health_status":"Healthy","issues":[],"collection":{"source":"live","stale":false,"warnings":[]},"error":null}', -5894786752814027583, '2027-01-10 02:32:33.24+00', '2027-01-02 02:32:33.03362+00', NULL, NULL, 0, 0, '2027-01-02 02:32:33.03362+00', 1, 1, 0, 0, NULL, NULL, '{"table_uuid":"58dcbac6-c0f4-4fb5-bb73-29a8bf7ada09","first_seen_ms":1798857153033,"first_ms":null,"last_ms":null,"commit_count":0,"pauses":[]}', NULL, NULL, 0, 0, 0, 0, 0, 0, NULL);
INSERT INTO public.reports VALUES (5, '2027-01-02 02:32:33.399468+00', '02e925e4-aa2d-4c0b-a2f1-b441008d532a', false, 'Critical', '{missing_files,small_files}', '{}', NULL, 32505856, 31, 1048576, 100, 2, '{"table":{"database":"db.nested","table_name":"grows","location":"lake/db/nested/grows","format_version":2},"collected_at":"2027-01-02T02:32:33.399468+00:00","source":"live","stale":false,"collection":{"scan_mode":"metadata_inspector","exact":true,"capped":false,"warnings":[]},"snapshot":{"current_snapshot_id":9007199254740993,"current_snapshot_id_str":"9007199254740993","snapshot_count":2,"hours_since_last_snapshot":0.0,"hours_since_last_data_commit":0.0,"oldest_snapshot_age_hours":0.0,"expirable_snapshot_count":0},"files":{"data_file_count":31,"delete_file_count":0,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"total_data_size_bytes":32505856,"total_records":3100,"avg_file_size_bytes":1048576,"min_file_size_bytes":1048576,"max_file_size_bytes":1048576,"files_per_gb":1024.0,"delete_file_ratio":0.0,"file_size_bins":[{"lower_bytes":0,"upper_bytes":1048576,"file_count":0,"total_bytes":0},{"lower_bytes":1048576,"upper_bytes":4194304,"file_count":31,"total_bytes":32505856},{"lower_bytes":4194304,"upper_bytes":16777216,"file_count":0,"total_bytes":0},{"lower_bytes":16777216,"upper_bytes":67108864,"file_count":0,"total_bytes":0},{"lower_bytes":67108864,"upper_bytes":134217728,"file_count":0,"total_bytes":0},{"lower_bytes":134217728,"upper_bytes":268435456,"file_count":0,"total_bytes":0},{"lower_bytes":268435456,"upper_bytes":402653184,"file_count":0,"total_bytes":0},{"lower_bytes":402653184,"upper_bytes":966367642,"file_count":0,"total_bytes":0},{"lower_bytes":966367642,"upper_bytes":null,"file_count":0,"total_bytes":0}]},"derived":{"target_file_size_bytes":536870912,"small_file_count":31,"small_file_pct":100.0,"large_file_count":0,"large_file_pct":0.0,"compactable_small_file_count":31,"compactable_small_file_pct":100.0,"compactable_small_file_bytes":32505856,"compaction_file_reduction":30,"position_deleted_record_count":0,"dangling_delete_file_count":0},"manifests":{"manifest_count":2,"total_manifest_size_bytes":5344,"removable_manifest_count":1},"partitions":{"partition_count":1,"avg_files_per_partition":31.0,"avg_partition_size_bytes":32505856,"max_files_per_partition":31,"partition_skew_ratio":1.0,"partitions_with_delete_files":0},"storage":{"metadata_location":"lake/db/nested/grows/metadata/00003-9b2a21fd-76a9-42b3-a577-7c57c8a2dffd.metadata.json","metadata_size_bytes":1017,"overlapping_tables":[]},"writers":[{"engine":"unknown","job":null,"streaming":false,"run_count":1,"commit_count":2,"commits_per_hour":8716.707,"files_per_commit":null,"mean_file_size_bytes":null,"last_commit_at":"2027-01-02T02:32:33.360000+00:00"}],"last_error":null}', '{"table":{"database":"db.nested","table_name":"grows","location":"lake/db/nested/grows","format_version":2},"assessed_at":"2027-01-02T02:32:33.399468+00:00","status_collected_at":"2027-01-02T02:32:33.399468+00:00","health_status":"Critical","issues":[{"code":"missing_files","severity":"critical","message":"The table needs 1 file that its location no longer holds, so queries fail.","evidence":{"missing_file_count":1,"examples":["lake/db/nested/grows/data/b7675389-76b6-4bad-9739-eb93e0d26479.parquet"],"threshold_count":1},"muted":false,"muted_until":null,"source":"audit","observed_at":"2027-01-02T02:32:33.343739+00:00","table_changed_since":true},{"code":"small_files","severity":"warning","message":"31 small files averaging 1 MiB can be compacted, against a target of 512 MiB.","evidence":{"small_file_count":31,"small_file_pct":100.0,"compactable_small_file_count":31,"compactable_small_file_pct":100.0,"avg_compactable_file_size_bytes":1048576,"target_file_size_bytes":536870912,"threshold_count":20,"threshold_pct":5},"muted":false,"muted_until":null,"source":"metadata","observed_at":null,"table_changed_since":false}],"collection":{"source":"live","stale":false,"warnings":[]},"error":null}', -6268734676106675445, '2027-01-03 02:32:32.947+00', '2027-01-02 02:32:33.399468+00', 1798857153360, 1798857152947, 31, 0, '2027-01-02 02:32:33.399468+00', 2, 2, 1052131, 0, NULL, 1798857153360, '{"table_uuid":"02e925e4-aa2d-4c0b-a2f1-b441008d532a","first_seen_ms":1798857153091,"first_ms":1798857152947,"last_ms":1798857153360,"commit_count":2,"pauses":[[413,1798857153360,2]]}', NULL, NULL, 1048576, 0, 0, 3555, 0, 2, 100);
INSERT INTO public.storage VALUES (4, NULL, '2027-01-02 02:32:37.059546+00', 1, 'lake/db/wastes/metadata/00005-f996019a-6059-4652-b3b3-dc8be5a8d78f.metadata.json 8e9f8f29-4035-4962-be4e-42f05483828e None 1283', '2027-01-02 02:32:33.29556+00', NULL, '2027-01-03 02:32:33.31429+00', '2027-01-02 02:32:33.31429+00', NULL, false, '\x28b52ffd642c00dd08004611423850c53607289e24031aa3ed86a66a8a2076b10a0de816ed30b8c044220bd82297dd3a92cc362f1532dc102ff2b457f4a99e08e886e8cbde32330033003200973f8bf7fb0c31c1f4c4373c3bfca2aeca5559948caa26af1c335109966ab22a946ab250d99559fc3a10f15cea9b6778725f453112c4309262e7132f03a014639c0803a4d4f95cbc03d57a568d464882d4aded32a011099248302441cfb786ddaa798ee96f703ff9a16e6e31a7b569e7212fed6a06a31a6f20ceb76509d664786fbd67cdb008b6f7392200498a3a9f68198451542000460120edd7a737edbe10060e4648a1b010204468b894849edf58deb0fbda0479ed733af76e3fef69d5aed6cd58fbe56af3871705003d43096a88644649ce40861966143a1a919d', '\x28b52ffd64ff025d1000b6de6a3f406dda06c388b9ece7fece90ec6837f572cc86f91c39c08ee89af418193dfbd4aba9d192da68239b2bd716c3e8f7b89c48b7c87613bbc6c3dad1e8b7cfa8055d00580051000f442a2e3ad34905bb2c4878020e54388e3362c0e5fed654c51182468a020d0f0b5290d874dedf18ddba836e8a99a07f6b9a21a957f2145a653e42d1c5071b869efffbea50249f43d79e4b08472c3f2218a1b0f35b6f6955c110704c04d8a17c690717174dbab042e945c8427f3246c7917b8e25f8fca9508bb06cfeb4d69a0463a4c2fd69baaa9ccdad310a6736f45b34cf3c518f5dd86353516a63b43235d5e1e8df963a9fc3098b100017badf9ab7ba30388e139502222530402e9ff15923450fcbe8510921e7b6bae8b64acfa58aad47cf3ed24be9cf454fd45a7bf6bde40fb17407f173f738ea0d46f61bbeee1e08c74bdfadf6356f4e56af0f9fbb769b43f581b73d01ce47fed739e300716dcc4644048dfdad2e3c339bb9f5556de8af2a16d5f80c5ffdcd99e68445c894b3cb72e13ec5fec4e64cb3d15f5178de9fa845efd474a2c1d939bbec9c32a535657930681002c142efb4d4b9c10008c847800f283a24082420a0c229133b4e466eec735d82f568b7a0977da56522ef1a10d40149188587598ed1a691f0cac52041fa04773411f179023a9e88d070823a4221222af10467760824a78dfcfcfdecfb19ef9a57a4d017b2d55b10a704238329667851aab73d76', NULL);
INSERT INTO public.storage VALUES (3, NULL, '2027-01-02 02:32:36.789996+00', 1, 'lake/db/loses/metadata/00002-7542e8ea-f6e0-40e7-bbde-c13555ab31af.metadata.json d02aabde-8949-40c0-a083-1d0a8332d2b1 None 749', '2027-01-02 02:32:33.258847+00', NULL, '2027-01-03 02:32:33.278574+00', '2027-01-02 02:32:33.278574+00', NULL, true, '\x28b52ffd24e88d0600420e322d90a939bf9b017bf53d54e3ddc75bf84d2b155c684bb95bd26e278b50264974775de035a1d66cab62bdaa1b111993e5c9cdeb561699105050b08748a5de7cd8dab5dccdd5b3ccaef70827dcd5b73cabb83a717d2b42a4583ef6b86e492cd3ad283d874a690abf52233a3d5c2f793b1abc0495f3252e406003706ec05196c53138607fe0703b4e1095c5e62ca5256995c586fdc237e3f495fa475ccf1f9b112d8321da9246e4acf33c9036db601ea851a6911a07f3703c20863752759a2da86898ce144bda55b6100100d904330ab86b8b7a', '\x28b52ffd646701f50c008619593b604b9b03300c436b0dd4c5f8a8b4e8c188fad5e89f56f4467b409a69c1b664d116b9b258bb652622791405857246e45665f7ca462b0999a404dc48490046004b0036c28500180094f6fb15a5c8c050d220c08084f07039b65f8cef5b48bcbfa58e6cc7254c2b8f841a8a22c8ae9f1641c7cd4dee35e949b0794b66c875810c845bddf289e95521a001116dba27db74129ace677b9c73ce816426da29cad29ac5fb58352f24de2daeb152956376562e94ab8bf115bfb268deef4446c7c868601a14bedc7cdd8a4ded84a6a17ce5c8850535b313094dbb64f2c85433cbe59d5633b6536c71c7e74885c6ad999d2255abffcaaa389870c7898c1606640e5c043a7c8070a03803af966a5f81c3d192848f9611f4c08836490fb627fd05cd86eafe35a3c0606f8586078f79533be3c5e5bea5d7b305185f0e969ab9a77ca4944d7a206cce40c46bd1c3c1e6a44b4ff773f8723b093213eff4b2b8815370ea5d334b46034305130042657882c8f3bd188f6e11d1d80561f7b815846f76ecdf06a48461e8e880ae8d40db70210c145d81235e450a7d45b6ce2d0460505226efdfaf', NULL);
INSERT INTO public.storage VALUES (1, NULL, '2027-01-02 02:32:37.168001+00', 1, 'lake/db/breaks/metadata/00002-8584a403-ac53-456e-918a-160a03f24b2a.metadata.json 1e0fd9a2-eb6b-4090-9411-aee1b0bff471 None 728', '2027-01-02 02:32:33.189658+00', NULL, '2027-01-03 02:32:33.212705+00', '2027-01-02 02:32:33.212705+00', NULL, true, '\x28b52ffd24e9950600524e322d804b739c4725d4330304a2c62462037f836bec2752f296b4b6882cc944945026b42192d1d6ac4fe685a05a6b3217dcb565b35397cb308048ac8fe84aaf7e9458c52d654fdff4aade67ac91791f779d26af45f57211a6d4f4b54f76aaa2519d9acef3b812b6f04c57612188ea69b39ccf4b585a7fa2094032476b004de268b48607eb0f3cb29c50c4e49179534a39d8e49159cff1d509fdb4fe12d547db144620473a5a49b11430cf031d5cba575916a6515ce3180512c05606b6e1c7f51280e150bda576564e17430100da04330af7e2db2e', '\x28b52ffd64ac01f50d00165c603b504bdb06303393505e6c160bcab20bb661c21e9a01a066292d3509541dd8ab0e5ae999f6939629255575a23aa02ff4d462bdd2e572acb110a4e3b752004e005400139a86826d472eec46e820001380e29f71552b34b424293081e18d00915bfa67ac33bea0c0927e6c3ad39d9774ad3c089ca6e9e6fbeff61e8ccd4507db8ce6b7a7a34fee9f810c846cdf7adaf5b218d08808f471103423ed7f1a8ce86cd013c106a983b4073efc71e8b5e79c738e44e6813f45dd6a339931564d150afc565b69a9eab13b615c6a5719eb4be2eaa2c19f2753fe858c06a641e9dcdef92de9f5069ddb1d04190afe7a59cde02934fef9ebbbcd2c190d0c65b33b91d0f84be847a8cd2c17fcb59aa43fd556bbc41da90020dbec5249d90ae3cac26830699793292d4c580e5c043e8490f040f9056f2df6e2040ec7230d07fb8f6d5691e1668b0d0e30f65eef242b978c6f9d314a1fa3f7a017358fdf0df21eb039489ff64cd329644af93305585f8e87d433d2e71c8da0263db31bf40edbfce76dbae4a028422714004365f88ae847840c6cbe455d7301817852840263577a2b3ccc067f123a0c1d1dd0b511681b2e8481a22b70c4ab48a1afc8d6b9c5000c4a0a14a74bbb', NULL);
INSERT INTO public.storage VALUES (5, NULL, '2027-01-02 02:32:35.85088+00', 1, 'lake/db/nested/grows/metadata/00002-4cf90eaa-e568-4e56-9a7d-d28d846e6cf7.metadata.json 02e925e4-aa2d-4c0b-a2f1-b441008d532a None 740', '2027-01-02 02:32:33.331501+00', NULL, '2027-01-03 02:32:33.346563+00', '2027-01-02 02:32:33.346563+00', NULL, true, '\x28b52ffd24efcd0600b20e342f90a9390feaf72386de4778c7e22aa187165defd87ab4a5dc2d696b21496b9924d1ddb5ea947ce994fed22a2db5253216dcb463b35b5806c57161b97e32977af461cc2a778c5d7d4facbe4b4821f33e6e5a495e8afa710f24d5f3b54b766b82a16e49e9395c2a53789e9bb0d343fdd91c65e45176d29768028e0a406b01cdc2308dc1e17a89438e7282b8342ade735a52766954ae67f8a89cbe5aff88fa08724a1c6efaed4ec44e4f3656ac238070c1f33c20286a1e11b74df44850c36eb7811ae20cda3d03180dd49b6a6963852d040100e004330abee0a75b', '\x28b52ffd647c014d0d00b6195b3d604d9a03b021f8b0784875298ad2212b44a3d908b1120844a89990c45ab3be253bb6c8ad46d48464229247c72860a8ddbdb2bb57ee7c227885e2a946024c0048004b001d025c0050327aa18129c98802241094007159b65f8eef67543c85e5b0a6fdbed76676e312a617f8816253103a51349f733dfc26b4a2d70ff38b3c3e953f9040c7835b5d738be98621801111ee0ef4a24b54f4199f032184cd4487453b86595a3b799fcbae8d8a778dabac58e69cbd342c94b3cbf1263fcb60deef644ac7c0f1b83c287cb9f9ba269bda090c43f9ca918db31102b5b313094cbbc4f28855bb8ae59d66976cc758e396cf910a8f5b3b6b49ac66ff99a6c160c22d27535a7000c1c036e04388090f14a7f05aa9f6134020163463430ec530c6c756534f821dbd0c87eafeb5bbc8602fc68606cf79537bc90dcb7d4baf770a38de20d514494f4387aae9af82a6ea35cfe849539a5e45417192a6d9f0e56e0e7458bcd34de3054ec1a977ed2a1c8f0b16140049653884fc63be03ab6e1109d9056f97ba158f6f16eddf5aa48461e8e880ae8d40db70210c145d81235e450a7d45b6ce2d06d4bc68026506b7e56b1a', NULL);
INSERT INTO public.storage VALUES (2, NULL, '2027-01-02 02:32:36.007232+00', 1, 'lake/db/dropped/metadata/00001-f8c9dd29-4fd6-4ecb-b705-6f765f26cd2a.metadata.json 58dcbac6-c0f4-4fb5-bb73-29a8bf7ada09 None 455', '2027-01-02 02:32:33.227233+00', NULL, '2027-01-03 04:56:23.540743+00', '2027-01-02 02:32:33.241244+00', NULL, false, '\x28b52ffd24d1a50500d2cc2a27a0291dffacb06956ec0e743032f4cc6dcb44654a9b50d96da72425ff9f88905892159bbcaa03369154a7abc98df3fee1c824f76c9f97baabedd59df7dcccb14c4ca9ae7522c4fb458366d4937227371000c74dafc40c9927e1d311011786f7aeb9ada40374f70fef0b98e5f6d21061756fd6f33e5972bd7c437e8797da5a7b262a137de0421c094c6428aa810e0134c0500a2d94a2400a25b110c142b5b2b108885870ac8c2edce6280401001804330a1968be73', '\x28b52ffd6496006d090046124031806b3a33d0e529473d0c11148eb16d443d9b57a4c004747ed952e62dd3aa996c5ba62425cfc0d62e051bd854c2061b4d643400330030005b9f63714fd3a40c710c69cccacb12595e0a7495b508400314e7a08983124802230f2278eb1e5726011b0ad55beab772da00308e95eed43e72d877ad5c6b09c6325b97b7b6d4584e07c632ef7b99e864b878643c32dcf5a3d4506c05b3805160e9d0a8dbb82b0d2b2db7df0b04ab4ecdd7228fff51ea2054cbad722da20dda2f8b3b8aa674aad5a7117aac6f69bd79149b4ed8f9c88d01ccc2bbdf29cdc4ac9b8a84a7cd72c2e6f9d49fd2fa9693b407fdd0b2d9a98b454ecdaa811bf3faf29cba3edf32c2c61d050f0044330cb4e828ecc0502b72c53d2ac8956cc2da0257c2287434431323b030dca3c901e766021f261a12155e87', NULL);
INSERT INTO public.storage_log VALUES (1, 0, '\x28b52ffd649600250a00d613493960356e033040a2e418c80910bc2a5a40c064ed8c80d2a9d05eb5a765cb1ada5c327ca212bcaf043b1b855aa8455ab96da58d0141d0d83cda0137003d0039001824c91ade7e69580302493aefadb1ca7f87524e0b462b4e58abfa5072cbdef8129258cc718e9d3ffbcb31888654f100d878e7b7d880808fd19ceaa0494880f0995093cf831471a0c0e8e8b768b75032760c73e0bda7f94dbb5f297a674ebb103c1e0e89a6fcc6db440302e98bff56a36aa3bf787e2b682f5ba144a709af0845a16459939aac47beddfafe2c62f01018a0b7fe8bb3679cf7169db7586f4e2bc0782f00d69ba760747425630c0b5da77899058b7f696f9de8142314bcb2aaf08a3f61352985f69f92681521c6b36ec0d8a6eb162f330d14689b842fc40cca9fec53ea4a010a00d9c25000489005663419892b6ed1447795cd1512046e1893102a0a4ec49c3a');
INSERT INTO public.storage_log VALUES (2, 0, '\x28b52ffd24c58d0500924b292990376d7fec0fb1d4be18a89ead601432d1c9aefd2609c94c2971ddc7b0d686d67a9a89d12c76574606137fef4799f83bbb862aa9a488b7fd674c3068a7a4c80560bfc7d22b29727e5c1f07b63eb990524260283a668e3f9cb1311c0e4ce30e7f43040b422d4b19a14db04df0803ed5c0d8af2dbe05a1220a5d7d3806d1c862311e8c2d07738dd5708ab6009ab2b610876ab6e7641eb2849bbe8065f134147c3fe46d858302007633c059087506048ef50e');
INSERT INTO public.storage_log VALUES (3, 0, '\x28b52ffd647a00a509004653463770c5cd01fc3a43d0ab5ffc5f40d58fef11e8a8ebffc248848d254971a4219944ced1ff8e9f6f405ab2b2bb573666b08df0ffc19c20220335003a00350077abd9e5661d9127caa4294dd3e570463d5dd01b4a4835466157ffccdc25381fc9ac1cf7c8f7b5976e191c12dd48e49aefcf9a4111d5daafe08c4286c0a66100c2a5a1c14fc14e99dceab602e0bd67f1968d7e36c1f9729b0c00813c2478f2b95a221c91073fde2c944de81fdc3e925ec5b660e51d63a49a5ad1d5744ee9f19220cf3e3dbf06256c2e2a70c64feb752df31ccdcf8a33b761bc82f7262ac63ca7a1c10e375de7bc4b818179790663453319c97efa58639944751449da91b2aca70ebbe2172f548be93ae75d0c08046c16083f805a431863255139050800d1c250a04a8005666498c332c31d1532e3069483506754e47737');
INSERT INTO public.storage_log VALUES (4, 0, '\x28b52ffd6446021d10003660704030ada40dc03b5456f37e20ead38575836b9c3e520fd56ef48482236aa22b12528679bfb9727f0ac1c4687cfdfb95bd29a590b5a6a329efc4392f6ab0e1686d075f00710057008ca5bcc7c25f45f2557d2cbb41436363432f9ac19145fe9a3c269a8d4dfe2b53134ebd9c9f40a90d47654d17b516a5d9d8bc74f249971a76deef5fdbc1e92dbde63d1d9678bedc70dce9f3c9b8aaefbca5d4038dcb3027d774557fa70c2801ed2075b63acca1d777380d605452f2951f4f15edb43086f1f277cad7c7c2c00668186314a6ccc232ed2547a8268a7a92dce2c044874b4c8200271062500c7cb8608183890b030f27243c2a1eb043090290101112563c42ac50010b3c4a745408393002a4bde41fc97444a49a2845a281051f13c50202615c840a48d845e852b3f1b5c633cac6b279dbe8deafde487e6b17162102ee4e68e357bfedb543af2dd1ea1d4df9da5e8f22eb2e0864c1420f0084e529a10a5aa7a17bf2279e4fc2d8d7b5dacf526f5abd0520504526a4a97009a5e73cfebbde92dfda8fddbbbd8c7a3a7d1547912203bf5a8f1a8c4f46ed2cac1d63e46ddf7c8d63a3526af023c34227285c8d60add2baf7b22f95b3277cef68236c1a61fcde5a93d02a07190004c3030e13eaa97001800b4b276fb00240dc0d3e04db039710e05752040cd855b358b262321c0a0330e00a085591dcc1a22b054c1c3646656712424501ed6a9d39');
INSERT INTO public.storage_log VALUES (5, 0, '\x28b52ffd648f00ad0900b69346347069db4855f5944380abf7228b947600de2284b77c6cd163b41cb0f637574e7ea5f4baf888c86c7b651b193333733909f1109b0c36003b00370011256b787bd5304724f239496c15a3a4f482f24e8757ac14dae90ee94ba6f53346148b39eeb1f3675f1d4370cceca3d978e7b778a2218fd19d846851690432221a1efd17ed974ac68e6128de7b0fbf69f7af8ade99d36a0504f2a0e8ca6fbc651c914867b4cd22d9dffab37459e9151c0b7f61acae05ed53144e28f970aad35549e6957cbbf5fd9964f08170d05bffc5d9b3ce833c6fb1de9c26f106de63c09af3a086475b32c6b05d07bd0d06809ddc48c55badd387179516b4b25268517242771925f513c478d60718e3741df436040117dab6e00531835552f2f23b5133080009c3504048f005669c18c232d91db532e330b08a506754259dbb');
INSERT INTO public.tables OVERRIDING SYSTEM VALUE VALUES (3, 'db', 'loses', '{db}', 'lake/db/loses/', NULL, NULL, NULL, 'd02aabde-8949-40c0-a083-1d0a8332d2b1', true, '2027-01-02 02:32:32.951202+00', false, NULL, false, true);
INSERT INTO public.tables OVERRIDING SYSTEM VALUE VALUES (4, 'db', 'wastes', '{db}', 'lake/db/wastes/', NULL, NULL, NULL, '8e9f8f29-4035-4962-be4e-42f05483828e', true, '2027-01-02 02:32:32.951202+00', false, NULL, false, true);
INSERT INTO public.tables OVERRIDING SYSTEM VALUE VALUES (5, 'db.nested', 'grows', '{db,nested}', 'lake/db/nested/grows/', NULL, NULL, NULL, '02e925e4-aa2d-4c0b-a2f1-b441008d532a', true, '2027-01-02 02:32:32.951202+00', false, NULL, false, true);
INSERT INTO public.tables OVERRIDING SYSTEM VALUE VALUES (2, 'db', 'dropped', '{db}', 'lake/db/dropped/', '2027-01-02 02:32:33.36138+00', NULL, NULL, '58dcbac6-c0f4-4fb5-bb73-29a8bf7ada09', true, '2027-01-02 02:32:32.951202+00', false, NULL, false, true);
INSERT INTO public.tables OVERRIDING SYSTEM VALUE VALUES (1, 'db', 'breaks', '{db}', 'lake/db/breaks/', NULL, 'reading metadata lake/db/breaks/metadata/00003-29565bd8-0a16-4973-ae94-9fe45fbc4e90.metadata.json: the current snapshot 404 is not among the table''s snapshots', '2027-01-02 02:32:33.379016+00', '1e0fd9a2-eb6b-4090-9411-aee1b0bff471', true, '2027-01-02 02:32:32.951202+00', true, NULL, false, true);
INSERT INTO public.upkeep VALUES (1, NULL, NULL, NULL, '3 days', false);
INSERT INTO public.upkeep VALUES (2, NULL, NULL, NULL, '3 days', false);
INSERT INTO public.upkeep VALUES (3, NULL, NULL, NULL, '3 days', false);
INSERT INTO public.upkeep VALUES (4, '2027-01-02 02:32:33.075495+00', NULL, NULL, '3 days', false);
INSERT INTO public.upkeep VALUES (5, NULL, NULL, NULL, '3 days', false);
INSERT INTO public.usage VALUES ('2027-01-02', 1, 542113792, 4837103904, 0, 0, 0);
INSERT INTO public.usage VALUES ('2027-01-02', 2, 541065216, 4836051773, 0, 0, 0);
INSERT INTO public.usage VALUES ('2027-01-02', 3, 537919488, 4832898944, 0, 0, 0);
INSERT INTO public.usage VALUES ('2027-01-02', 4, 537919488, 4832898944, 0, 0, 0);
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
