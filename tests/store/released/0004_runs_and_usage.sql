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
INSERT INTO public.cycles OVERRIDING SYSTEM VALUE VALUES (1, '2027-01-02 03:29:32.091551+00', '2027-01-02 03:29:32.091581+00', '2027-01-02 03:29:32.208549+00', true, 'rest', 5, 5, 0, 0, 0);
INSERT INTO public.cycles OVERRIDING SYSTEM VALUE VALUES (2, '2027-01-02 03:29:32.379806+00', '2027-01-02 03:29:32.379816+00', '2027-01-02 03:29:32.432228+00', true, 'rest', 4, 3, 1, 0, 0);
INSERT INTO public.cycles OVERRIDING SYSTEM VALUE VALUES (3, '2027-01-02 03:29:32.437657+00', '2027-01-02 03:29:32.437666+00', NULL, true, 'rest', 4, 0, 0, 0, 0);
INSERT INTO public.digests VALUES (1, '\x3ed1bb0eeec926ef47e20fded07cd29f', '\x28b52ffd24dced02000404020001000200c8000200100010006400640080008000800080dd0452c636700e65386a7c3e114bc27300020020000600620100000061737472696e670035090012100067c87f70c004cb61b4d18676dab4d0868634d1701b6d68038f8a04bb');
INSERT INTO public.digests VALUES (3, '\x327279f97f313b6018ec01bdfec663a2', '\x28b52ffd24b44502000403010001000100640001001000640080008094ecb021b7fa6a4c00010010000600620100000061737472696e67001309000e100067c87f70c0046734e0c30146b0c0180f3c60017833f01f');
INSERT INTO public.digests VALUES (4, '\x0e4e278db77c7174ab7dcbe24ece6d80', '\x28b52ffd24b46d0200040301000100010064000100208080423eb9f8e30af236000106620100000061737472696e670000150900000000000000000c002b83d41c09b2039d81dc20635b2502cc18080c3006030f000b2152e94e');
INSERT INTO public.digests VALUES (4, '\x3dd1a6864c3ec657dd2fe45da6a7957f', '\x28b52ffd24b445020004030100010001006400010010006400800080297ca19ca81aa24d00010010000600620100000061737472696e67001509000e100067c87f70c0046734e0c30146b0c0180f3c6001605760ef');
INSERT INTO public.digests VALUES (5, '\x11375c55d7738de726f14700e1fd985e', '\x28b52ffd24b44502000403010001000100640001001000640080008055f5060adac1636100010010000600620100000061737472696e67001b09000e100067c87f70c0046734e0c30146b0c0180f3c6001e616d917');
INSERT INTO public.digests VALUES (5, '\xe3c40a9f3fb1d52fa5c594ac3f10ec63', '\x28b52ffd643c04ed0e00f6df6a47a0564ea103c01b79fd2a9ea027373edf8f05b8703af4e54a0113d9853348253c52246e32b8b0907ae89169f1fe62677f2d10930a8f50c637820f9bcd5282c6f2dda89ade584b0133002d008100799ee7799ee7799ee7799ee7799ee7799ee7799ee7398ee3388ee3388ee3388ee3388ee3388ee3388ee3388e7f13e8f1b7ec2f4316e4b2660af4de7befbdf7de7befbdf7de7befbdf7de7befbdf7de7befbdf7de7befbdf7de7befbdf7de7b1e353eba9ea454c9b0aa64c4289ab2b4735b52c1414af209c022859352d8969009292b1e53371b310721c66ed498a19320c211d4cbd286293c2131243626eca8c1b070a097846376ae76c535bb99d269e55c24548e1f1ecda8670067a6a55f443d2e9e262aa925009a9286684514628c2ee8f07af10593c345c159b5a870a1b9f102573f5009de10d189dd2feb5939f2f74b132c255b28c2563e64d16030eb2222e003d280c9a61be1e44186c44e125b8c0fcb8f4f029811588f4e11169a54909b1c10514a352b30e89ce0a07078e2f540888c8a825d855d0f8609c8466533d6224a441012045987a30c2e393e1a980421304233000b6c569b693dfdf0048082a81120f0b2c7fe19f0a5dd112008b9d428b4df0117a5ff27b9aa227dc0a03535e40e5fd8b44bd894835487ef6d3881bba6');
INSERT INTO public.facts VALUES (1, 4, 'lake/db/breaks/metadata/00002-04c06f57-708a-49c4-9020-9dfa2c881c2d.metadata.json 19bd5f05-fcc0-4df7-8816-434ed2552814 None 728', '{"metadata":{"placement":["19bd5f05-fcc0-4df7-8816-434ed2552814","lake/db/breaks",[]],"metadata_location":"lake/db/breaks/metadata/00002-04c06f57-708a-49c4-9020-9dfa2c881c2d.metadata.json","format_version":2,"properties":{},"defaults":{},"tree":{"commits":[[1001,1798860572088,-1,0,0,null,false,null,false,null]],"current":0,"refs":[{"name":"main","type":"branch","head":0,"min_snapshots_to_keep":null,"max_snapshot_age_ms":null,"max_ref_age_ms":null}],"sinks":[],"key_sets":[],"moves":[]},"writers":[{"engine":"unknown","is_streaming":false,"job":null,"last_ms":1798860572088,"first_ms":1798860572088,"commit_count":1,"run_count":1,"counted_commit_count":0,"file_count":0,"size_bytes":0,"partition_count":0}],"has_main_without_snapshot":false,"size_bytes":728,"property_bytes":0,"log_bytes":4,"current_schema_bytes":88,"old_schema_bytes":{},"partition_columns":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"spec_count":2,"unpartitioned_spec_count":1,"dropped_source_count":0,"column_types":["string"],"is_sorted":false,"columns":[],"has_statistics":false,"outside_manifest_list_count":0,"property_keys":[],"broken_refs":[],"has_column_zero":false,"overrides":{},"updated_ms":0},"counts":{"files":{"data_file_count":2,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"record_count":200,"position_deleted_record_count":0,"dangling_delete_file_count":0,"misfiled_delete_file_count":0,"duplicate_data_file_count":0,"outside_file_count":0,"uncounted_file_count":0,"wrong_totals":[],"is_capped":false,"stray_folders":[],"has_stray_metadata":false,"has_deletes_on_dropped_column":false},"sizes":{"target_bytes":536870912,"least_bytes":1048576,"greatest_bytes":1048576,"bins":[[0,0,0],[1048576,2,2097152],[4194304,0,0],[16777216,0,0],[67108864,0,0],[134217728,0,0],[268435456,0,0],[402653184,0,0],[966367642,0,0]],"small_count":2,"compactable_count":0,"compactable_bytes":0,"file_reduction":0},"partitions":{"count":1,"file_count":2,"size_bytes":2097152,"max_file_count":2,"with_deletes_count":0,"current_spec_count":1,"current_spec_bytes":2097152,"distinct_value_counts":[1]},"manifests":{"count":1,"size_bytes":2357,"rewrite_input_count":0,"rewrite_output_count":0,"miscounted_count":0,"miscounted_example":null},"decay":{"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"large_file_count":0,"deletes":{"file_count":0,"record_count":0},"removable_manifest_count":0,"compaction_id":null},"older_decay":null,"compaction":{"input_file_count":0,"input_bytes":0,"output_file_count":0,"is_exact":true,"top_partitions":[],"small_file_count":2,"large_file_count":0,"max_file_size":966367641,"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"merges_by_size":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"own_output_file_count":0,"older_spec_file_count":0,"is_split_unknown":false,"selected_by_deletes_count":0,"over_ratio_count":0,"over_file_threshold_count":0,"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null}},"position_deletes":{"today":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_compaction":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_dangling_removal":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0}},"compaction_of_all_deletes":null,"trino":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0},"athena":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0},"delete_rewrite":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"decay_at_rest":null,"has_left_work":false,"futile_partition_count":0,"compaction_starts":{}},"other_logs":null}', NULL);
INSERT INTO public.facts VALUES (2, 4, 'lake/db/dropped/metadata/00001-b7243df4-9694-477e-984a-b41c91978b7e.metadata.json d6650716-cfa8-4e5d-afff-572967b03517 None 455', '{"metadata":{"placement":["d6650716-cfa8-4e5d-afff-572967b03517","lake/db/dropped",[]],"metadata_location":"lake/db/dropped/metadata/00001-b7243df4-9694-477e-984a-b41c91978b7e.metadata.json","format_version":2,"properties":{},"defaults":{},"tree":{"commits":[],"current":null,"refs":[],"sinks":[],"key_sets":[],"moves":[]},"writers":[],"has_main_without_snapshot":false,"size_bytes":455,"property_bytes":0,"log_bytes":4,"current_schema_bytes":88,"old_schema_bytes":{},"partition_columns":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"spec_count":2,"unpartitioned_spec_count":1,"dropped_source_count":0,"column_types":["string"],"is_sorted":false,"columns":[],"has_statistics":false,"outside_manifest_list_count":0,"property_keys":[],"broken_refs":[],"has_column_zero":false,"overrides":{},"updated_ms":0},"counts":{"files":{"data_file_count":0,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"record_count":0,"position_deleted_record_count":0,"dangling_delete_file_count":0,"misfiled_delete_file_count":0,"duplicate_data_file_count":0,"outside_file_count":0,"uncounted_file_count":0,"wrong_totals":[],"is_capped":false,"stray_folders":[],"has_stray_metadata":false,"has_deletes_on_dropped_column":false},"sizes":{"target_bytes":536870912,"least_bytes":null,"greatest_bytes":null,"bins":[[0,0,0],[1048576,0,0],[4194304,0,0],[16777216,0,0],[67108864,0,0],[134217728,0,0],[268435456,0,0],[402653184,0,0],[966367642,0,0]],"small_count":0,"compactable_count":0,"compactable_bytes":0,"file_reduction":0},"partitions":{"count":0,"file_count":0,"size_bytes":0,"max_file_count":0,"with_deletes_count":0,"current_spec_count":0,"current_spec_bytes":0,"distinct_value_counts":[]},"manifests":{"count":0,"size_bytes":0,"rewrite_input_count":0,"rewrite_output_count":0,"miscounted_count":0,"miscounted_example":null},"decay":{"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"large_file_count":0,"deletes":{"file_count":0,"record_count":0},"removable_manifest_count":0,"compaction_id":null},"older_decay":null,"compaction":{"input_file_count":0,"input_bytes":0,"output_file_count":0,"is_exact":true,"top_partitions":[],"small_file_count":0,"large_file_count":0,"max_file_size":966367641,"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"merges_by_size":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"own_output_file_count":0,"older_spec_file_count":0,"is_split_unknown":false,"selected_by_deletes_count":0,"over_ratio_count":0,"over_file_threshold_count":0,"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null}},"position_deletes":{"today":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_compaction":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_dangling_removal":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0}},"compaction_of_all_deletes":null,"trino":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0},"athena":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0},"delete_rewrite":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"decay_at_rest":null,"has_left_work":false,"futile_partition_count":0,"compaction_starts":{}},"other_logs":null}', NULL);
INSERT INTO public.facts VALUES (3, 4, 'lake/db/loses/metadata/00002-39b46193-58bf-43c4-a2d5-7d65c96bfeaa.metadata.json 064fb667-51a0-4d3d-9bbf-ef8ffed565af None 749', '{"metadata":{"placement":["064fb667-51a0-4d3d-9bbf-ef8ffed565af","lake/db/loses",[]],"metadata_location":"lake/db/loses/metadata/00002-39b46193-58bf-43c4-a2d5-7d65c96bfeaa.metadata.json","format_version":2,"properties":{},"defaults":{},"tree":{"commits":[[1001,1798860572091,-1,0,0,0,false,0,false,null]],"current":0,"refs":[{"name":"main","type":"branch","head":0,"min_snapshots_to_keep":null,"max_snapshot_age_ms":null,"max_ref_age_ms":null}],"sinks":[["flink","job","job"]],"key_sets":[["flink.job-id"]],"moves":[]},"writers":[{"engine":"flink","is_streaming":true,"job":"job","last_ms":1798860572091,"first_ms":1798860572091,"commit_count":1,"run_count":1,"counted_commit_count":0,"file_count":0,"size_bytes":0,"partition_count":0}],"has_main_without_snapshot":false,"size_bytes":749,"property_bytes":0,"log_bytes":4,"current_schema_bytes":88,"old_schema_bytes":{},"partition_columns":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"spec_count":2,"unpartitioned_spec_count":1,"dropped_source_count":0,"column_types":["string"],"is_sorted":false,"columns":[],"has_statistics":false,"outside_manifest_list_count":0,"property_keys":[],"broken_refs":[],"has_column_zero":false,"overrides":{},"updated_ms":0},"counts":{"files":{"data_file_count":1,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"record_count":100,"position_deleted_record_count":0,"dangling_delete_file_count":0,"misfiled_delete_file_count":0,"duplicate_data_file_count":0,"outside_file_count":0,"uncounted_file_count":0,"wrong_totals":[],"is_capped":false,"stray_folders":[],"has_stray_metadata":false,"has_deletes_on_dropped_column":false},"sizes":{"target_bytes":536870912,"least_bytes":1048576,"greatest_bytes":1048576,"bins":[[0,0,0],[1048576,1,1048576],[4194304,0,0],[16777216,0,0],[67108864,0,0],[134217728,0,0],[268435456,0,0],[402653184,0,0],[966367642,0,0]],"small_count":1,"compactable_count":0,"compactable_bytes":0,"file_reduction":0},"partitions":{"count":1,"file_count":1,"size_bytes":1048576,"max_file_count":1,"with_deletes_count":0,"current_spec_count":1,"current_spec_bytes":1048576,"distinct_value_counts":[1]},"manifests":{"count":1,"size_bytes":2323,"rewrite_input_count":0,"rewrite_output_count":0,"miscounted_count":0,"miscounted_example":null},"decay":{"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"large_file_count":0,"deletes":{"file_count":0,"record_count":0},"removable_manifest_count":0,"compaction_id":null},"older_decay":null,"compaction":{"input_file_count":0,"input_bytes":0,"output_file_count":0,"is_exact":true,"top_partitions":[],"small_file_count":1,"large_file_count":0,"max_file_size":966367641,"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"merges_by_size":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"own_output_file_count":0,"older_spec_file_count":0,"is_split_unknown":false,"selected_by_deletes_count":0,"over_ratio_count":0,"over_file_threshold_count":0,"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null}},"position_deletes":{"today":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_compaction":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_dangling_removal":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0}},"compaction_of_all_deletes":null,"trino":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0},"athena":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0},"delete_rewrite":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"decay_at_rest":null,"has_left_work":false,"futile_partition_count":0,"compaction_starts":{}},"other_logs":null}', NULL);
INSERT INTO public.facts VALUES (4, 4, 'lake/db/wastes/metadata/00005-71959877-8dbf-41f5-93a1-1b05e8aec6d5.metadata.json 58047e9e-11a0-423d-8a3b-0d5ec0dabd9c None 1283', '{"metadata":{"placement":["58047e9e-11a0-423d-8a3b-0d5ec0dabd9c","lake/db/wastes",["lake/data"]],"metadata_location":"lake/db/wastes/metadata/00005-71959877-8dbf-41f5-93a1-1b05e8aec6d5.metadata.json","format_version":2,"properties":{"icelens.owner":"finance","write.data.path":"lake/data"},"defaults":{},"tree":{"commits":[[1001,1764300572089,-1,0,0,null,false,null,false,null],[1002,1772940572089,0,0,1,null,false,null,false,null],[1003,1781580572090,1,0,0,null,false,null,false,null]],"current":2,"refs":[{"name":"main","type":"branch","head":2,"min_snapshots_to_keep":null,"max_snapshot_age_ms":null,"max_ref_age_ms":null}],"sinks":[],"key_sets":[],"moves":[]},"writers":[{"engine":"unknown","is_streaming":false,"job":null,"last_ms":1781580572090,"first_ms":1781580572090,"commit_count":1,"run_count":1,"counted_commit_count":0,"file_count":0,"size_bytes":0,"partition_count":0}],"has_main_without_snapshot":false,"size_bytes":1283,"property_bytes":44,"log_bytes":4,"current_schema_bytes":88,"old_schema_bytes":{},"partition_columns":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"spec_count":2,"unpartitioned_spec_count":1,"dropped_source_count":0,"column_types":["string"],"is_sorted":false,"columns":[],"has_statistics":false,"outside_manifest_list_count":0,"property_keys":["icelens.owner","write.data.path"],"broken_refs":[],"has_column_zero":false,"overrides":{},"updated_ms":0},"counts":{"files":{"data_file_count":2,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"record_count":200,"position_deleted_record_count":0,"dangling_delete_file_count":0,"misfiled_delete_file_count":0,"duplicate_data_file_count":0,"outside_file_count":0,"uncounted_file_count":0,"wrong_totals":[],"is_capped":false,"stray_folders":[],"has_stray_metadata":false,"has_deletes_on_dropped_column":false},"sizes":{"target_bytes":536870912,"least_bytes":1048576,"greatest_bytes":536870912,"bins":[[0,0,0],[1048576,1,1048576],[4194304,0,0],[16777216,0,0],[67108864,0,0],[134217728,0,0],[268435456,0,0],[402653184,1,536870912],[966367642,0,0]],"small_count":1,"compactable_count":0,"compactable_bytes":0,"file_reduction":0},"partitions":{"count":1,"file_count":2,"size_bytes":537919488,"max_file_count":2,"with_deletes_count":0,"current_spec_count":1,"current_spec_bytes":537919488,"distinct_value_counts":[1]},"manifests":{"count":2,"size_bytes":4650,"rewrite_input_count":2,"rewrite_output_count":1,"miscounted_count":0,"miscounted_example":null},"decay":{"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"large_file_count":0,"deletes":{"file_count":0,"record_count":0},"removable_manifest_count":1,"compaction_id":null},"older_decay":null,"compaction":{"input_file_count":0,"input_bytes":0,"output_file_count":0,"is_exact":true,"top_partitions":[],"small_file_count":1,"large_file_count":0,"max_file_size":966367641,"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"merges_by_size":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"own_output_file_count":0,"older_spec_file_count":0,"is_split_unknown":false,"selected_by_deletes_count":0,"over_ratio_count":0,"over_file_threshold_count":0,"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null}},"position_deletes":{"today":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_compaction":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_dangling_removal":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0}},"compaction_of_all_deletes":null,"trino":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0},"athena":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0},"delete_rewrite":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"decay_at_rest":null,"has_left_work":false,"futile_partition_count":0,"compaction_starts":{}},"other_logs":null}', NULL);
INSERT INTO public.facts VALUES (5, 4, 'lake/db/nested/grows/metadata/00003-bbf6a35c-508f-48a6-8b9e-5ba521231028.metadata.json e9f35e49-a29e-4167-a3cc-8244dc2b76cc None 1017', '{"metadata":{"placement":["e9f35e49-a29e-4167-a3cc-8244dc2b76cc","lake/db/nested/grows",[]],"metadata_location":"lake/db/nested/grows/metadata/00003-bbf6a35c-508f-48a6-8b9e-5ba521231028.metadata.json","format_version":2,"properties":{},"defaults":{},"tree":{"commits":[[1001,1798860572087,-1,0,0,null,false,null,false,null],[9007199254740993,1798860572379,0,0,0,null,false,null,false,null]],"current":1,"refs":[{"name":"main","type":"branch","head":1,"min_snapshots_to_keep":null,"max_snapshot_age_ms":null,"max_ref_age_ms":null}],"sinks":[],"key_sets":[],"moves":[]},"writers":[{"engine":"unknown","is_streaming":false,"job":null,"last_ms":1798860572379,"first_ms":1798860572087,"commit_count":2,"run_count":1,"counted_commit_count":0,"file_count":0,"size_bytes":0,"partition_count":0}],"has_main_without_snapshot":false,"size_bytes":1017,"property_bytes":0,"log_bytes":4,"current_schema_bytes":88,"old_schema_bytes":{},"partition_columns":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"spec_count":2,"unpartitioned_spec_count":1,"dropped_source_count":0,"column_types":["string"],"is_sorted":false,"columns":[],"has_statistics":false,"outside_manifest_list_count":0,"property_keys":[],"broken_refs":[],"has_column_zero":false,"overrides":{},"updated_ms":0},"counts":{"files":{"data_file_count":31,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"record_count":3100,"position_deleted_record_count":0,"dangling_delete_file_count":0,"misfiled_delete_file_count":0,"duplicate_data_file_count":0,"outside_file_count":0,"uncounted_file_count":0,"wrong_totals":[],"is_capped":false,"stray_folders":[],"has_stray_metadata":false,"has_deletes_on_dropped_column":false},"sizes":{"target_bytes":536870912,"least_bytes":1048576,"greatest_bytes":1048576,"bins":[[0,0,0],[1048576,31,32505856],[4194304,0,0],[16777216,0,0],[67108864,0,0],[134217728,0,0],[268435456,0,0],[402653184,0,0],[966367642,0,0]],"small_count":31,"compactable_count":31,"compactable_bytes":32505856,"file_reduction":30},"partitions":{"count":1,"file_count":31,"size_bytes":32505856,"max_file_count":31,"with_deletes_count":0,"current_spec_count":1,"current_spec_bytes":32505856,"distinct_value_counts":[1]},"manifests":{"count":2,"size_bytes":5343,"rewrite_input_count":2,"rewrite_output_count":1,"miscounted_count":0,"miscounted_example":null},"decay":{"merges":{"input_count":31,"removed_count":30,"small_count":31,"small_bytes":32505856,"added_count":0},"large_file_count":0,"deletes":{"file_count":0,"record_count":0},"removable_manifest_count":1,"compaction_id":null},"older_decay":null,"compaction":{"input_file_count":31,"input_bytes":32505856,"output_file_count":1,"is_exact":true,"top_partitions":[["p=a",31,32505856,1]],"small_file_count":31,"large_file_count":0,"max_file_size":966367641,"merges":{"input_count":31,"removed_count":30,"small_count":31,"small_bytes":32505856,"added_count":0},"merges_by_size":{"input_count":31,"removed_count":30,"small_count":31,"small_bytes":32505856,"added_count":0},"own_output_file_count":0,"older_spec_file_count":0,"is_split_unknown":false,"selected_by_deletes_count":0,"over_ratio_count":0,"over_file_threshold_count":0,"division":{"whole":[1,31,32505856,1,30,0,0,0,0,0],"worthwhile":[1,31,32505856,1,30,0,0,0,0,0],"writes":[0,0,0],"fields":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"parts":[[[],"a","a",0,1,[1,31,32505856,1,30,0,0,0,0,0],[0,0,0],[1048576,2097152,4194304,8388608,16777216]]],"without_functions":null}},"position_deletes":{"today":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_compaction":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_dangling_removal":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0}},"compaction_of_all_deletes":null,"trino":{"division":{"whole":[1,31,32505856,1,30,0,0,0,0,0],"worthwhile":[1,31,32505856,1,30,0,0,0,0,0],"writes":[0,0,0],"fields":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"parts":[[[],"a","a",0,1,[1,31,32505856,1,30,0,0,0,0,0],[0,0,0],[]]],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0},"athena":{"division":{"whole":[1,31,32505856,1,30,0,0,0,0,0],"worthwhile":[1,31,32505856,1,30,0,0,0,0,0],"writes":[0,0,0],"fields":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"parts":[[[],"a","a",0,1,[1,31,32505856,1,30,0,0,0,0,0],[0,0,0],[]]],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0},"delete_rewrite":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"decay_at_rest":null,"has_left_work":false,"futile_partition_count":0,"compaction_starts":{}},"other_logs":null}', NULL);
INSERT INTO public.failures VALUES (2, 'db', 'breaks', 'reading metadata lake/db/breaks/metadata/00003-c0940a96-549e-4e0b-bcbd-4113d03c06a6.metadata.json: the current snapshot 404 is not among the table''s snapshots', '2027-01-02 03:29:32.401191+00');
INSERT INTO public.health_changes OVERRIDING SYSTEM VALUE VALUES (1, '69a25dc7-365d-4d70-ba16-25fa294ab060', 2, '2027-01-02 03:29:32.379816+00', 'Healthy', 'Healthy', '{}', '{}', '[]', '2027-01-02 03:29:32.379816+00', false, 'dropped', NULL, NULL, false, NULL, 0);
INSERT INTO public.health_changes OVERRIDING SYSTEM VALUE VALUES (2, 'c39fcf5d-559c-4b8d-9b95-6ef1e860e424', 1, '2027-01-02 03:29:32.399586+00', 'Critical', 'Critical', '{missing_files}', '{missing_files}', '[]', '2027-01-02 03:29:32.399586+00', false, 'failing', NULL, 'reading metadata lake/db/breaks/metadata/00003-c0940a96-549e-4e0b-bcbd-4113d03c06a6.metadata.json: the current snapshot 404 is not among the table''s snapshots', false, NULL, 0);
INSERT INTO public.health_changes OVERRIDING SYSTEM VALUE VALUES (3, 'c5b1439a-6d24-4674-a338-0aa7fb1f9aec', 5, '2027-01-02 03:29:32.413377+00', 'Critical', 'Critical', '{missing_files}', '{missing_files,small_files}', '[{"code": "missing_files", "severity": "critical", "message": "The table needs 1 file that its location no longer holds, so queries fail.", "evidence": {"missing_file_count": 1, "examples": ["lake/db/nested/grows/data/2c988320-a92c-4c85-9a4e-853d221653b6.parquet"], "threshold_count": 1}, "muted": false, "muted_until": null, "source": "audit", "observed_at": "2027-01-02T03:29:32.366531+00:00", "table_changed_since": true}, {"code": "small_files", "severity": "warning", "message": "31 small files averaging 1 MiB can be compacted, against a target of 512 MiB.", "evidence": {"small_file_count": 31, "small_file_pct": 100.0, "compactable_small_file_count": 31, "compactable_small_file_pct": 100.0, "avg_compactable_file_size_bytes": 1048576, "target_file_size_bytes": 536870912, "threshold_count": 20, "threshold_pct": 5}, "muted": false, "muted_until": null, "source": "metadata", "observed_at": null, "table_changed_since": false}]', '2027-01-02 03:29:32.413377+00', false, 'health', NULL, NULL, false, NULL, 0);
INSERT INTO public.history VALUES (5, 1, '2027-01-02 03:29:32.182277+00', 1048576, 1, 1, 0, 1, 'Critical', '{missing_files}', 1, '2027-01-02 03:29:32.182277+00');
INSERT INTO public.inventory VALUES (true, 'lake (rest)', '2027-01-02 03:29:32.437666+00', NULL, '2027-01-02 03:29:32.437666+00', 0, '2026-12-19 03:29:32.437666+00', '2027-01-02 03:29:32.091581+00', NULL, '2027-01-02');
INSERT INTO public.migrations VALUES ('0001_initial.sql', '2027-01-02 03:29:32.0207+00');
INSERT INTO public.migrations VALUES ('0002_reports_and_locations.sql', '2027-01-02 03:29:32.0207+00');
INSERT INTO public.migrations VALUES ('0003_surroundings.sql', '2027-01-02 03:29:32.0207+00');
INSERT INTO public.migrations VALUES ('0004_runs_and_usage.sql', '2027-01-02 03:29:32.0207+00');
INSERT INTO public.pending_jobs VALUES (3, 1, 0, NULL);
INSERT INTO public.pending_jobs VALUES (3, 3, 0, NULL);
INSERT INTO public.pending_jobs VALUES (3, 4, 0, NULL);
INSERT INTO public.pending_jobs VALUES (3, 5, 0, NULL);
INSERT INTO public.reports VALUES (3, '2027-01-02 03:29:32.379816+00', '064fb667-51a0-4d3d-9bbf-ef8ffed565af', false, 'Critical', '{missing_files}', '{}', NULL, 1048576, 1, 1048576, 100, 1, '{"table":{"database":"db","table_name":"loses","location":"lake/db/loses","format_version":2},"collected_at":"2027-01-02T03:29:32.154832+00:00","source":"live","stale":false,"collection":{"scan_mode":"metadata_inspector","exact":true,"capped":false,"warnings":[]},"snapshot":{"current_snapshot_id":1001,"current_snapshot_id_str":"1001","snapshot_count":1,"hours_since_last_snapshot":0.0,"hours_since_last_data_commit":0.0,"oldest_snapshot_age_hours":0.0,"expirable_snapshot_count":0},"files":{"data_file_count":1,"delete_file_count":0,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"total_data_size_bytes":1048576,"total_records":100,"avg_file_size_bytes":1048576,"min_file_size_bytes":1048576,"max_file_size_bytes":1048576,"files_per_gb":1024.0,"delete_file_ratio":0.0,"file_size_bins":[{"lower_bytes":0,"upper_bytes":1048576,"file_count":0,"total_bytes":0},{"lower_bytes":1048576,"upper_bytes":4194304,"file_count":1,"total_bytes":1048576},{"lower_bytes":4194304,"upper_bytes":16777216,"file_count":0,"total_bytes":0},{"lower_bytes":16777216,"upper_bytes":67108864,"file_count":0,"total_bytes":0},{"lower_bytes":67108864,"upper_bytes":134217728,"file_count":0,"total_bytes":0},{"lower_bytes":134217728,"upper_bytes":268435456,"file_count":0,"total_bytes":0},{"lower_bytes":268435456,"upper_bytes":402653184,"file_count":0,"total_bytes":0},{"lower_bytes":402653184,"upper_bytes":966367642,"file_count":0,"total_bytes":0},{"lower_bytes":966367642,"upper_bytes":null,"file_count":0,"total_bytes":0}]},"derived":{"target_file_size_bytes":536870912,"small_file_count":1,"small_file_pct":100.0,"large_file_count":0,"large_file_pct":0.0,"compactable_small_file_count":0,"compactable_small_file_pct":0.0,"compactable_small_file_bytes":0,"compaction_file_reduction":0,"position_deleted_record_count":0,"dangling_delete_file_count":0},"manifests":{"manifest_count":1,"total_manifest_size_bytes":2323,"removable_manifest_count":0},"partitions":{"partition_count":1,"avg_files_per_partition":1.0,"avg_partition_size_bytes":1048576,"max_files_per_partition":1,"partition_skew_ratio":1.0,"partitions_with_delete_files":0},"storage":{"metadata_location":"lake/db/loses/metadata/00002-39b46193-58bf-43c4-a2d5-7d65c96bfeaa.metadata.json","metadata_size_bytes":749,"overlapping_tables":[]},"writers":[{"engine":"flink","job":"job","streaming":true,"run_count":1,"commit_count":1,"commits_per_hour":null,"files_per_commit":null,"mean_file_size_bytes":null,"last_commit_at":"2027-01-02T03:29:32.091000+00:00"}],"last_error":null}', '{"table":{"database":"db","table_name":"loses","location":"lake/db/loses","format_version":2},"assessed_at":"2027-01-02T03:29:32.154832+00:00","status_collected_at":"2027-01-02T03:29:32.154832+00:00","health_status":"Critical","issues":[{"code":"missing_files","severity":"critical","message":"The table needs 1 file that its location no longer holds, so queries fail.","evidence":{"missing_file_count":1,"examples":["lake/db/loses/data/83acf662-bdd8-4ee1-b7f6-b32835a07400.parquet"],"threshold_count":1},"muted":false,"muted_until":null,"source":"audit","observed_at":"2027-01-02T03:29:32.322797+00:00","table_changed_since":false}],"collection":{"source":"live","stale":false,"warnings":[]},"error":null}', -7105906500920239266, '2027-01-03 03:29:32.091+00', '2027-01-02 03:29:32.154832+00', 1798860572091, 1798860572091, 1, 0, '2027-01-02 03:29:32.154832+00', 1, 2, 1052110, 0, NULL, 1798860572091, '{"table_uuid":"064fb667-51a0-4d3d-9bbf-ef8ffed565af","first_seen_ms":1798860572154,"first_ms":1798860572091,"last_ms":1798860572091,"commit_count":1,"pauses":[[0,1798860572091,1]]}', NULL, NULL, 1048576, 0, 0, 3534, 0, 1, 0);
INSERT INTO public.reports VALUES (1, '2027-01-02 03:29:32.118941+00', '19bd5f05-fcc0-4df7-8816-434ed2552814', true, 'Critical', '{missing_files}', '{}', NULL, 2097152, 2, 1048576, 100, 1, '{"table":{"database":"db","table_name":"breaks","location":"lake/db/breaks","format_version":2},"collected_at":"2027-01-02T03:29:32.118941+00:00","source":"live","stale":false,"collection":{"scan_mode":"metadata_inspector","exact":true,"capped":false,"warnings":[]},"snapshot":{"current_snapshot_id":1001,"current_snapshot_id_str":"1001","snapshot_count":1,"hours_since_last_snapshot":0.0,"hours_since_last_data_commit":0.0,"oldest_snapshot_age_hours":0.0,"expirable_snapshot_count":0},"files":{"data_file_count":2,"delete_file_count":0,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"total_data_size_bytes":2097152,"total_records":200,"avg_file_size_bytes":1048576,"min_file_size_bytes":1048576,"max_file_size_bytes":1048576,"files_per_gb":1024.0,"delete_file_ratio":0.0,"file_size_bins":[{"lower_bytes":0,"upper_bytes":1048576,"file_count":0,"total_bytes":0},{"lower_bytes":1048576,"upper_bytes":4194304,"file_count":2,"total_bytes":2097152},{"lower_bytes":4194304,"upper_bytes":16777216,"file_count":0,"total_bytes":0},{"lower_bytes":16777216,"upper_bytes":67108864,"file_count":0,"total_bytes":0},{"lower_bytes":67108864,"upper_bytes":134217728,"file_count":0,"total_bytes":0},{"lower_bytes":134217728,"upper_bytes":268435456,"file_count":0,"total_bytes":0},{"lower_bytes":268435456,"upper_bytes":402653184,"file_count":0,"total_bytes":0},{"lower_bytes":402653184,"upper_bytes":966367642,"file_count":0,"total_bytes":0},{"lower_bytes":966367642,"upper_bytes":null,"file_count":0,"total_bytes":0}]},"derived":{"target_file_size_bytes":536870912,"small_file_count":2,"small_file_pct":100.0,"large_file_count":0,"large_file_pct":0.0,"compactable_small_file_count":0,"compactable_small_file_pct":0.0,"compactable_small_file_bytes":0,"compaction_file_reduction":0,"position_deleted_record_count":0,"dangling_delete_file_count":0},"manifests":{"manifest_count":1,"total_manifest_size_bytes":2357,"removable_manifest_count":0},"partitions":{"partition_count":1,"avg_files_per_partition":2.0,"avg_partition_size_bytes":2097152,"max_files_per_partition":2,"partition_skew_ratio":1.0,"partitions_with_delete_files":0},"storage":{"metadata_location":"lake/db/breaks/metadata/00002-04c06f57-708a-49c4-9020-9dfa2c881c2d.metadata.json","metadata_size_bytes":728,"overlapping_tables":[]},"writers":[{"engine":"unknown","job":null,"streaming":false,"run_count":1,"commit_count":1,"commits_per_hour":null,"files_per_commit":null,"mean_file_size_bytes":null,"last_commit_at":"2027-01-02T03:29:32.088000+00:00"}],"last_error":null}', '{"table":{"database":"db","table_name":"breaks","location":"lake/db/breaks","format_version":2},"assessed_at":"2027-01-02T03:29:32.118941+00:00","status_collected_at":"2027-01-02T03:29:32.118941+00:00","health_status":"Critical","issues":[{"code":"missing_files","severity":"critical","message":"The table needs 2 files that its location no longer holds, so queries fail.","evidence":{"missing_file_count":2,"examples":["lake/db/breaks/data/0a6a75c3-ee44-4df9-ae45-0689a955033d.parquet","lake/db/breaks/data/379284d4-ea56-4966-9268-9f72120912cb.parquet"],"threshold_count":1},"muted":false,"muted_until":null,"source":"audit","observed_at":"2027-01-02T03:29:32.279480+00:00","table_changed_since":false}],"collection":{"source":"live","stale":false,"warnings":[]},"error":null}', 8714962200827836938, '2027-01-03 03:29:32.088+00', '2027-01-02 03:29:32.118941+00', 1798860572088, 1798860572088, 2, 0, '2027-01-02 03:29:32.118941+00', 1, 1, 2100721, 0, NULL, 1798860572088, '{"table_uuid":"19bd5f05-fcc0-4df7-8816-434ed2552814","first_seen_ms":1798860572118,"first_ms":1798860572088,"last_ms":1798860572088,"commit_count":1,"pauses":[[0,1798860572088,1]]}', NULL, NULL, 2097152, 0, 0, 3569, 0, 1, 0);
INSERT INTO public.reports VALUES (4, '2027-01-02 03:29:32.379816+00', '58047e9e-11a0-423d-8a3b-0d5ec0dabd9c', false, 'Warning', '{reclaimable_storage}', '{}', NULL, 537919488, 2, 268959744, 50, 3, '{"table":{"database":"db","table_name":"wastes","location":"lake/db/wastes","format_version":2},"collected_at":"2027-01-02T03:29:32.167958+00:00","source":"live","stale":false,"collection":{"scan_mode":"metadata_inspector","exact":true,"capped":false,"warnings":[]},"snapshot":{"current_snapshot_id":1003,"current_snapshot_id_str":"1003","snapshot_count":3,"hours_since_last_snapshot":4800.0,"hours_since_last_data_commit":4800.0,"oldest_snapshot_age_hours":9600.0,"expirable_snapshot_count":2},"files":{"data_file_count":2,"delete_file_count":0,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"total_data_size_bytes":537919488,"total_records":200,"avg_file_size_bytes":268959744,"min_file_size_bytes":1048576,"max_file_size_bytes":536870912,"files_per_gb":3.99,"delete_file_ratio":0.0,"file_size_bins":[{"lower_bytes":0,"upper_bytes":1048576,"file_count":0,"total_bytes":0},{"lower_bytes":1048576,"upper_bytes":4194304,"file_count":1,"total_bytes":1048576},{"lower_bytes":4194304,"upper_bytes":16777216,"file_count":0,"total_bytes":0},{"lower_bytes":16777216,"upper_bytes":67108864,"file_count":0,"total_bytes":0},{"lower_bytes":67108864,"upper_bytes":134217728,"file_count":0,"total_bytes":0},{"lower_bytes":134217728,"upper_bytes":268435456,"file_count":0,"total_bytes":0},{"lower_bytes":268435456,"upper_bytes":402653184,"file_count":0,"total_bytes":0},{"lower_bytes":402653184,"upper_bytes":966367642,"file_count":1,"total_bytes":536870912},{"lower_bytes":966367642,"upper_bytes":null,"file_count":0,"total_bytes":0}]},"derived":{"target_file_size_bytes":536870912,"small_file_count":1,"small_file_pct":50.0,"large_file_count":0,"large_file_pct":0.0,"compactable_small_file_count":0,"compactable_small_file_pct":0.0,"compactable_small_file_bytes":0,"compaction_file_reduction":0,"position_deleted_record_count":0,"dangling_delete_file_count":0},"manifests":{"manifest_count":2,"total_manifest_size_bytes":4650,"removable_manifest_count":1},"partitions":{"partition_count":1,"avg_files_per_partition":2.0,"avg_partition_size_bytes":537919488,"max_files_per_partition":2,"partition_skew_ratio":1.0,"partitions_with_delete_files":0},"storage":{"metadata_location":"lake/db/wastes/metadata/00005-71959877-8dbf-41f5-93a1-1b05e8aec6d5.metadata.json","metadata_size_bytes":1283,"overlapping_tables":[]},"writers":[{"engine":"unknown","job":null,"streaming":false,"run_count":1,"commit_count":1,"commits_per_hour":null,"files_per_commit":null,"mean_file_size_bytes":null,"last_commit_at":"2026-06-16T03:29:32.090000+00:00"}],"last_error":null}', '{"table":{"database":"db","table_name":"wastes","location":"lake/db/wastes","format_version":2},"assessed_at":"2027-01-02T03:29:32.167958+00:00","status_collected_at":"2027-01-02T03:29:32.167958+00:00","health_status":"Warning","issues":[{"code":"reclaimable_storage","severity":"warning","message":"4 GiB ($0.09 a month) is stored for nothing, beside 513 MiB of live data.","evidence":{"reclaimable_bytes":4294971223,"overdue_bytes":2147487575,"orphan_bytes":2147483648,"live_bytes":537919488,"threshold_bytes":1073741824,"threshold_ratio":0.5},"muted":false,"muted_until":null,"source":"audit","observed_at":"2027-01-02T03:29:32.346474+00:00","table_changed_since":false}],"collection":{"source":"live","stale":false,"warnings":[]},"error":null}', -3827505567746832027, '2027-01-10 03:29:32.346+00', '2027-01-02 03:29:32.167958+00', 1781580572090, 1764300572089, 1, 0, '2027-01-02 03:29:32.167958+00', 1, 2, 4832898947, 4294971223, 'finance', 1781580572090, '{"table_uuid":"58047e9e-11a0-423d-8a3b-0d5ec0dabd9c","first_seen_ms":1798860572167,"first_ms":1764300572089,"last_ms":1781580572090,"commit_count":3,"pauses":[[8640000001,1781580572090,3]]}', NULL, 'none', 537919488, 2147483648, 0, 12163, 2147483648, 2, 0);
INSERT INTO public.reports VALUES (2, '2027-01-02 03:29:32.14231+00', 'd6650716-cfa8-4e5d-afff-572967b03517', true, 'Healthy', '{}', '{}', NULL, 0, 0, NULL, NULL, 0, '{"table":{"database":"db","table_name":"dropped","location":"lake/db/dropped","format_version":2},"collected_at":"2027-01-02T03:29:32.142310+00:00","source":"live","stale":false,"collection":{"scan_mode":"metadata_inspector","exact":true,"capped":false,"warnings":[]},"snapshot":{"current_snapshot_id":null,"current_snapshot_id_str":null,"snapshot_count":0,"hours_since_last_snapshot":null,"hours_since_last_data_commit":null,"oldest_snapshot_age_hours":null,"expirable_snapshot_count":0},"files":{"data_file_count":0,"delete_file_count":0,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"total_data_size_bytes":0,"total_records":0,"avg_file_size_bytes":null,"min_file_size_bytes":null,"max_file_size_bytes":null,"files_per_gb":null,"delete_file_ratio":null,"file_size_bins":[{"lower_bytes":0,"upper_bytes":1048576,"file_count":0,"total_bytes":0},{"lower_bytes":1048576,"upper_bytes":4194304,"file_count":0,"total_bytes":0},{"lower_bytes":4194304,"upper_bytes":16777216,"file_count":0,"total_bytes":0},{"lower_bytes":16777216,"upper_bytes":67108864,"file_count":0,"total_bytes":0},{"lower_bytes":67108864,"upper_bytes":134217728,"file_count":0,"total_bytes":0},{"lower_bytes":134217728,"upper_bytes":268435456,"file_count":0,"total_bytes":0},{"lower_bytes":268435456,"upper_bytes":402653184,"file_count":0,"total_bytes":0},{"lower_bytes":402653184,"upper_bytes":966367642,"file_count":0,"total_bytes":0},{"lower_bytes":966367642,"upper_bytes":null,"file_count":0,"total_bytes":0}]},"derived":{"target_file_size_bytes":536870912,"small_file_count":0,"small_file_pct":null,"large_file_count":0,"large_file_pct":null,"compactable_small_file_count":0,"compactable_small_file_pct":null,"compactable_small_file_bytes":0,"compaction_file_reduction":0,"position_deleted_record_count":0,"dangling_delete_file_count":0},"manifests":{"manifest_count":0,"total_manifest_size_bytes":0,"removable_manifest_count":0},"partitions":{"partition_count":0,"avg_files_per_partition":null,"avg_partition_size_bytes":null,"max_files_per_partition":null,"partition_skew_ratio":null,"partitions_with_delete_files":0},"storage":{"metadata_location":"lake/db/dropped/metadata/00001-b7243df4-9694-477e-984a-b41c91978b7e.metadata.json","metadata_size_bytes":455,"overlapping_tables":[]},"writers":[],"last_error":null}', '{"table":{"database":"db","table_name":"dropped","location":"lake/db/dropped","format_version":2},"assessed_at":"2027-01-02T03:29:32.142310+00:00","status_collected_at":"2027-01-02T03:29:32.142310+00:00","health_status":"Healthy","issues":[],"collection":{"source":"live","stale":false,"warnings":[]},"error":null}', 5091869690668061330, '2027-01-10 03:29:32.304+00', '2027-01-02 03:29:32.14231+00', NULL, NULL, 0, 0, '2027-01-02 03:29:32.14231+00', 1, 1, 0, 0, NULL, NULL, '{"table_uuid":"d6650716-cfa8-4e5d-afff-572967b03517","first_seen_ms":1798860572142,"first_ms":null,"last_ms":null,"commit_count":0,"pauses":[]}', NULL, NULL, 0, 0, 0, 0, 0, 0, NULL);
INSERT INTO public.reports VALUES (5, '2027-01-02 03:29:32.413377+00', 'e9f35e49-a29e-4167-a3cc-8244dc2b76cc', false, 'Critical', '{missing_files,small_files}', '{}', NULL, 32505856, 31, 1048576, 100, 2, '{"table":{"database":"db.nested","table_name":"grows","location":"lake/db/nested/grows","format_version":2},"collected_at":"2027-01-02T03:29:32.413377+00:00","source":"live","stale":false,"collection":{"scan_mode":"metadata_inspector","exact":true,"capped":false,"warnings":[]},"snapshot":{"current_snapshot_id":9007199254740993,"current_snapshot_id_str":"9007199254740993","snapshot_count":2,"hours_since_last_snapshot":0.0,"hours_since_last_data_commit":0.0,"oldest_snapshot_age_hours":0.0,"expirable_snapshot_count":0},"files":{"data_file_count":31,"delete_file_count":0,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"total_data_size_bytes":32505856,"total_records":3100,"avg_file_size_bytes":1048576,"min_file_size_bytes":1048576,"max_file_size_bytes":1048576,"files_per_gb":1024.0,"delete_file_ratio":0.0,"file_size_bins":[{"lower_bytes":0,"upper_bytes":1048576,"file_count":0,"total_bytes":0},{"lower_bytes":1048576,"upper_bytes":4194304,"file_count":31,"total_bytes":32505856},{"lower_bytes":4194304,"upper_bytes":16777216,"file_count":0,"total_bytes":0},{"lower_bytes":16777216,"upper_bytes":67108864,"file_count":0,"total_bytes":0},{"lower_bytes":67108864,"upper_bytes":134217728,"file_count":0,"total_bytes":0},{"lower_bytes":134217728,"upper_bytes":268435456,"file_count":0,"total_bytes":0},{"lower_bytes":268435456,"upper_bytes":402653184,"file_count":0,"total_bytes":0},{"lower_bytes":402653184,"upper_bytes":966367642,"file_count":0,"total_bytes":0},{"lower_bytes":966367642,"upper_bytes":null,"file_count":0,"total_bytes":0}]},"derived":{"target_file_size_bytes":536870912,"small_file_count":31,"small_file_pct":100.0,"large_file_count":0,"large_file_pct":0.0,"compactable_small_file_count":31,"compactable_small_file_pct":100.0,"compactable_small_file_bytes":32505856,"compaction_file_reduction":30,"position_deleted_record_count":0,"dangling_delete_file_count":0},"manifests":{"manifest_count":2,"total_manifest_size_bytes":5343,"removable_manifest_count":1},"partitions":{"partition_count":1,"avg_files_per_partition":31.0,"avg_partition_size_bytes":32505856,"max_files_per_partition":31,"partition_skew_ratio":1.0,"partitions_with_delete_files":0},"storage":{"metadata_location":"lake/db/nested/grows/metadata/00003-bbf6a35c-508f-48a6-8b9e-5ba521231028.metadata.json","metadata_size_bytes":1017,"overlapping_tables":[]},"writers":[{"engine":"unknown","job":null,"streaming":false,"run_count":1,"commit_count":2,"commits_per_hour":12328.767,"files_per_commit":null,"mean_file_size_bytes":null,"last_commit_at":"2027-01-02T03:29:32.379000+00:00"}],"last_error":null}', '{"table":{"database":"db.nested","table_name":"grows","location":"lake/db/nested/grows","format_version":2},"assessed_at":"2027-01-02T03:29:32.413377+00:00","status_collected_at":"2027-01-02T03:29:32.413377+00:00","health_status":"Critical","issues":[{"code":"missing_files","severity":"critical","message":"The table needs 1 file that its location no longer holds, so queries fail.","evidence":{"missing_file_count":1,"examples":["lake/db/nested/grows/data/2c988320-a92c-4c85-9a4e-853d221653b6.parquet"],"threshold_count":1},"muted":false,"muted_until":null,"source":"audit","observed_at":"2027-01-02T03:29:32.366531+00:00","table_changed_since":true},{"code":"small_files","severity":"warning","message":"31 small files averaging 1 MiB can be compacted, against a target of 512 MiB.","evidence":{"small_file_count":31,"small_file_pct":100.0,"compactable_small_file_count":31,"compactable_small_file_pct":100.0,"avg_compactable_file_size_bytes":1048576,"target_file_size_bytes":536870912,"threshold_count":20,"threshold_pct":5},"muted":false,"muted_until":null,"source":"metadata","observed_at":null,"table_changed_since":false}],"collection":{"source":"live","stale":false,"warnings":[]},"error":null}', 5603415776887103351, '2027-01-03 03:29:32.087+00', '2027-01-02 03:29:32.413377+00', 1798860572379, 1798860572087, 31, 0, '2027-01-02 03:29:32.413377+00', 2, 2, 1052131, 0, NULL, 1798860572379, '{"table_uuid":"e9f35e49-a29e-4167-a3cc-8244dc2b76cc","first_seen_ms":1798860572182,"first_ms":1798860572087,"last_ms":1798860572379,"commit_count":2,"pauses":[[292,1798860572379,2]]}', NULL, NULL, 1048576, 0, 0, 3555, 0, 2, 100);
INSERT INTO public.storage VALUES (4, NULL, '2027-01-02 03:29:34.788627+00', 1, 'lake/db/wastes/metadata/00005-71959877-8dbf-41f5-93a1-1b05e8aec6d5.metadata.json 58047e9e-11a0-423d-8a3b-0d5ec0dabd9c None 1283', '2027-01-02 03:29:32.334503+00', NULL, '2027-01-03 03:29:32.347339+00', '2027-01-02 03:29:32.347339+00', NULL, false, '\x28b52ffd642c00b5080046d14035606d7300cf79c0a6f056db015513ec6e82cc82ed7ecd73c66710297e8b5c666b1c99a4490300c0bd27ba3ddd25df40b3a84e656f1933003300310097bb8af7fbdc50e174c53d3c39ae4d73b8adcb336d559c0b6baabe18602a8b2d96ca377e80b134990212d0a59ef9c553eb2402100ec04f9ae027041304bc094208f101c4e913b2f8058af5ac9d8c51f4a85bbb5da292e899446f143dd037266fedbcc6f435383f99a1666ea5d3da74eb88976ef59214e34c14f16df9813b18dc5bef5915a403dbfb1bf0649aa44f085ea84f9208023c2920edd7a737dd3a918f10842f65e482fa50288a890ff41ecb99bc8f4d11d73ea76befb6e39e56ec62dd2cdbaf569b3db805003d43096a88644649ce40861966146c2f3870', '\x28b52ffd64ff023d1000661e693f406d9b03c33080e0e7fece8a23d59811f9d5581f8303cc331a93e6afd6372c44ac5a125a075922539212aee3ec7fe103511312da246d8d0712333d007c09ed5b00560052002116185b9b62e1360c1360800316cff39c1080f1bf16cb3a0c6c552501810b0d56a0b81dfd2fd7d77af4ed0c05fbd7f68644bae42b9d69a6e5b2fdcd9ffcb194ba629722c8af2188dffa097cd58440a4c2adaffdeccc9219f0a80851ddac838c0ccb9fd515855cc289e9fb66093e640bbe8abd253aa7d50cbdf79e4443c482ff756d59ede2b51c46351cf6b5aeb15ed8731b05e1648d5dae2dd1621e8ffd7b91f13f8c60742e307d5f8b9e6d1fcff34008004a140849a16102f31b5f371ff96b8a428a56cd93d992251541b624e43c4d5124c97f0cbba24f3a9468254d2c27d462685216e469f2e84da859a2287dafa28a424d31eda979be09f94195b304210add9a70cf88fa6f6bd71162bb198e0809967bcf361a359c6bb78cc37e66d1fac16bf8ecbd769b118cce55bbed92c1bf329f326bb7e1d8cf301afdafd6daa36dca86e7d66e9bf1aa98b59806a2804127c2a53d5e64e4b0808405f1e1c13b04252090c2299b7ace8c6dec735d8275348dab9ce19e35b9774d08ea80a48fc2639663b569245eb93e48903cc11d47447c3a811d45446838411d211311153dc1b91d0289d3567ef5c2046cb56e62a83f5e134ddfc8d66f41362518124c31c38b02a0e5daa8', NULL);
INSERT INTO public.storage VALUES (3, NULL, '2027-01-02 03:29:34.432524+00', 1, 'lake/db/loses/metadata/00002-39b46193-58bf-43c4-a2d5-7d65c96bfeaa.metadata.json 064fb667-51a0-4d3d-9bbf-ef8ffed565af None 749', '2027-01-02 03:29:32.312481+00', NULL, '2027-01-03 03:29:32.325092+00', '2027-01-02 03:29:32.325092+00', NULL, true, '\x28b52ffd24e8950600424e322d804b739d1323d43383c8f06d4a37e07f31d5c3b8a5e42d69b7d4b63293a49e81d5e3f7ee7f55c2729039dd4d4819cb939bd7ad6cc219d8a0602f914ab9f9b0b56bb99bab67995def114eb8ab6e79567115e3fad68548b174ec71ddba60a65b51720e95d21c7ea536e84471bde4edf81c83caf993052060732c8bc04261980542027b0587db71aaa83c3667292d49ab3c36ec17ba19a7afd4dfe27afed84eb40e4bb4274f1fe8597e0fe171f3a228a159838d34102d789a03088a5e04821068444c678a25ed2a7b080100d904330a950d4c50', '\x28b52ffd6467010d0d0096d9593c504d9b03d09b99a6f1f24203c3511bc01459bf6cfcf466f9b0cf6ca0ea6022d9b145ae0cb76d9989485475c53fd7b64d7677af6c5a90ee29ae66d0484b0047004c009a8d8041400640a5fdfe452d0a586a6280c4880425405c8eed57e3fb1814ef6fa923dbf10953cbe4094eed7352d3dd9432e23a6ac93d7e260781504e09be031b106e75cc2ba6d9c58046445272d01f76133e4804c1c73defbde74c6c54b45b96a5758bf7b56b6650bc635c63b52ed7ecb460285f57e32cfe85d1bc5f8a8c7e41c3917154f872f3752c36b5139aa6f29525598e8c55374b91d0b44f2a975475bb60dee93563bbc518777c965470dcbad92a5af5fabf308b030a77a4c868c1fa108003010f21263a549c81d74bb5afe0f1704892dc216f08465c6472760f14cd86eafe75b3c860ef858607af79533b630626deb7f4fab640e3ecf19e04793c45141449072744bac75d7254b7741084b3e28872f8723b08362ade69867103a7e0d4bb6e178d130042657882c8f3bd18272c69d1d80561f7b815846f76ecdf06a48461e8e880ae8d40db70210c145d81235e450a7d45b6ce2d046050525a39d95b', NULL);
INSERT INTO public.storage VALUES (1, NULL, '2027-01-02 03:29:34.996608+00', 1, 'lake/db/breaks/metadata/00002-04c06f57-708a-49c4-9020-9dfa2c881c2d.metadata.json 19bd5f05-fcc0-4df7-8816-434ed2552814 None 728', '2027-01-02 03:29:32.266212+00', NULL, '2027-01-03 03:29:32.282326+00', '2027-01-02 03:29:32.282326+00', NULL, true, '\x28b52ffd24e9b50600524e332e90a939bf9b01fbdb1b1f9504868def2e4d580d2252ee96b4760821924912dd5d0bfc261b1b69c42a3ab5976badc917dcb565b35bd98350002ad84f7429583f4aede296b2ab6f9a5def33d6c8bc90bb5693d7e27ab909936a0adb27bb55d1a86e4d087a5c4a6378a6bbb012c4f5b459ce082a2cad3fe10602368773105771341ce5017b048f2ca71491f1d8bc29b5202de3b161cf11d6297db5fe12d74fdbf4893c1ce9692545c33893f726dc0d41b314308eb31844dc2c12088a9627891e3f078c008643f5a61a5a59650d010100da04330a0d697bae', '\x28b52ffd64ac011d0e00e61b613c504bdb0630339350903a2c52c26c05db3c638dc8200020aaf9a949a0eac05ed968b23dd37ed2326586cccc7ea025d422db4d62cf1c4c6933ece17c1253004e0055004d53c1b62313ec5a6c18900950f1cfd8aa1505ae246922202008e121f7f4cf58678c418125fdd804991cf292ae96e7480f848fff835e8b8e24b588f2d71ca554838e823e49c7c0c6836cff7ada757241a00111b0638ce26ba7415124db3bf55a2439b0d10972707aa0e638e71c4462c3817f55dd6ab399316651160afc57db692bebb14b65606a5b19ebc9c41646833f53a6f916341c1947a5737be7bfa6d72b219ddb2107362af8ebe4ea053fa1f9fa6eb38b862353d9ec522234fe12fa116ab30b067fb5a8e95ff5d53e71472800c836bb7456d6c2d8ba321850da27659a15262c046888e8f0418243e515bcbdd88b133c1e548a024d06fb8f6d5671e1e60b0c0d30f65e2f352d988c6f9de8e348f7384f44c926c547b618e56b11f6b7e74f7a6404e5cf26b09e3c1c821c84b2a5145d83efbb49ca5f7befbf4114461ddb410215004365f88ae847840c6cbe455d7301817852840263577a2b3cb491f0470191d061e8e880ae8d40db70210c145d81235e450a7d45b6ce2d06605052fae74edc', NULL);
INSERT INTO public.storage VALUES (5, NULL, '2027-01-02 03:29:34.393052+00', 1, 'lake/db/nested/grows/metadata/00002-5d11dca7-c8a9-44e0-ad00-bfa798ae4779.metadata.json e9f35e49-a29e-4167-a3cc-8244dc2b76cc None 740', '2027-01-02 03:29:32.356657+00', NULL, '2027-01-03 03:29:32.368966+00', '2027-01-02 03:29:32.368966+00', NULL, true, '\x28b52ffd24efd50600b24e342f706b737c6e60ee0fc21f9fc7523912bf47529ee8df52f896b4ec08d996524efcff0f4fd1d6dbb10ba4082908d35b0619dcb463b35b980604e40073bd652ee5e8c39855ee18bbfa9e587d979042e675dcb492bc17f5e32248aaa76b97ec964543dd92cf395c2a63789ebbb09344fdd91c25c529eca45fd106022e00ad09344cd3348788eb2b0e39ca6922e3b878cf69bd2ce3b85ccfd051397db5fe14f513e4ac3cdcf4db9f093f6dd988f15e4432811e471164e0bcf758471229889c96a075a4a8210f8ad4041b0fd49beab7b1c21a020100e004330afbdf874e', '\x28b52ffd647c013d0d00b6995a3c406bdb06c3306ca47732a72ffceb6432b4358f7049d4d9b8c66cf48df202daa699447aa6fda453e484d106881170d24f2db2dd047ec768b91082e3934b0048004c001a01301095cb5610c0d3c4430435f06143ee593d6b9dff62e225b06639d5f3fb75a8eaf8a42d054a2508f5688df14d8e52d80e2241d1b97ced64f40856d20b6418e4eb98d3b6998580a6439242e82aaa25852d1df43ccfe3443214d52d0bdbbbcdfcda55654cbc637de7b52ed7708571b17d65adb3f9d745f39e29d4f40a1b0e8ca3d2b96b67c766b51842d354feb624d3b08377c394074df5097509bd9be5f26eaf6a56b71aeb3abf25121cf96e984eeb5eff1786a180d27552a839016a00406380060e910c1597f06bb9f80f3c1e0d1d7a05a1641421076534b958a5e8020d86ebfe77abb080b3c58505af79b5b89a1997fcd866df10689d3d240a4612f45e85d1e43cb674d144a3a34fb67b1e9c26499fd3b9ab1391a178b719d6093c825baf77b36c383056140049653884fc63be03ab6e1109d9056f97ba158f6f16eddf5aa48461e8e880ae8d28d8e1421828ba0247bc8a14fa8a6c9d5b0ca879d104ca0ca39ffd9e', NULL);
INSERT INTO public.storage VALUES (2, NULL, '2027-01-02 03:29:34.442728+00', 1, 'lake/db/dropped/metadata/00001-b7243df4-9694-477e-984a-b41c91978b7e.metadata.json d6650716-cfa8-4e5d-afff-572967b03517 None 455', '2027-01-02 03:29:32.293973+00', NULL, '2027-01-04 22:16:45.902685+00', '2027-01-02 03:29:32.304679+00', NULL, false, '\x28b52ffd24d1ad0500d20c2b2790a939ffabae55355d2a2fa5d63babd096e9ca4ca49d6c243391043353e3d312f63701cfddc9508f54a7abc90ff4bee1e828f76ca397baabedd5a1f7dcccb14c54a9ae75a2c4fb458476d49572273f0e00c74f338a193ad1c2a7a302360eef5d737ba90474f711ef0f98e576f3f060757f98e87d32e5baf986fc102fb5b5f64418896803d7b12c92010563510c049624adb53065a204a900179394c5a248142503261a1caba30c6e83180201001804330ad6157ff8', '\x28b52ffd6496007d090046924032706b73fcffbf900588365e8223d6566533f5b1c1b13209232352f896b4ec48db329324feef3554dbedffc6de84dd2a794d063500330030005b5fa3715fd7a40c9918d295959b248108229314190c48d00321dc87a12e78260ba927924811288a5860a3a17a5b4dadbc32008e2395eef53e6adc77cda6d714ce5db62e6f6debb19c10ce5dde9772d1e980f1c8785cb8eb47890998938a4581e1a043a3eee3ae346b2dbf5f8a84ab8e4dea551effa3b5b164cb2f9bde4423b46f1a77554de9d8ab4f23e468dfd6faf32a369d70d3911b03eec2bbdf314cc5ac198b85a7cd72c2c7e9d49f52fb9697b5091dd1b2d9b1cd558ecdec81bb423585726ceb7ccb081f77150f0044330cb4e828ecc0502b72c53d2ac8956cc2da0257c2287434431323b030dca3c901e766021f261a68b2197c', NULL);
INSERT INTO public.storage_log VALUES (1, 0, '\x28b52ffd649600150a00d69348386045db06300c9583af182600fa558b082300af7d018c1295561b91504df7ffe6caa98240b7980b1a24d422df4d0aed4de1c184391214b33b38003d0038001964c91bde5eb72c4281e444a93929fbb2226335511aad6b65946abd714a775aec9a208bc59e27d9f9b5af9e2d4428cc0762e39ddf628c89cfe98ede5028389068a04fc05500180404403cfa33da33978c3de332208415df6df7b18bded9dbaac66422b1e8cb6fdc3d442890d6f8775884d9e8351ed2c5a2cba7f1aa968cb3b235de6b5ac9562bf2edd6f76b11c2c782426ffd1767d73a103e3c6fb1dede76018130026b0e74403c1a93719605dfe7809b018f6add2b974eb27a25623f61d1aaac8c3eef4797d4f595dac879d60938e37cdf036ee64080ad737003498bf55a574a6f690a00d9c25000489005663419892b6ed1447795cd1512046e1893102a0a13f55fc8');
INSERT INTO public.storage_log VALUES (2, 0, '\x28b52ffd24c59d050092cb292a80b76d33a37315e28f644ad14c0c42439292567ebc24243349fe9ae287227637feff6f57a6a366049401117fef2889f83bc3960a99a889b7fda5b980d02e519313c88e91219fa8c9f9717d18d91aa106a59402471372c3f84b693a0e8904627186bf230345b196216846bb6876c1051ad72267bf3a332a8af51aedc1689e1370bcc62084cab631000b50e830d7788ce6dcae655b92102f19c28ec601c5f13c1c7cbfe46d868402007633c0590875067390e1ab');
INSERT INTO public.storage_log VALUES (3, 0, '\x28b52ffd647a00bd09004613473850a5b60d0017743558031b3689a63d2c8e59a3f9375195a0d3e2ef69b9517ddc5c327d5647a3ded85293483789c21bfbfd196e0df51a220335003b00360079bbdbb30d432690f559cdfad65ef6a1c5300a2b55258c2e4d685515666515214abd1c17d9f9b5cf1c2f4026db89d877e7af37632217e3bfe88d42c3800e038e00160f8e7e8b764b255fc7178df75ec56336fb5845efcc6dd9864412a1e8caef8b81804c20fd7ac31156a377700c5102938a10a3260aa7352594d79c70a2d2251a65e4dbabefd72284ce0585defaedcdae6ddec3f97af5e6368c47f09ec4d59af73c389a21075df7bc8c00812bbe347956d5a712b494a450caaa8453a522bce6cce6f48717cf3ae1624dd73d2f53300060c33cf841d46065bd14ad48b10800d1c250a04a8005666498c332c31d1532e30694835067e72177e5');
INSERT INTO public.storage_log VALUES (4, 0, '\x28b52ffd6446021d100036607041308fd2063454504a7350460c724123510f5491b378754d0951f36d42bf291b8890f045b4922ba7897041184a912f91bdb42511b5b170b361f84056287a80ffd8645e0070005700ada57cc985bf7a3266812eeb61b3e1681cf30e8fec798c2a39c97034f9b1ec279d7a3befc02b8d87755198dbabca703496deead7d99faeebfa7cf67d126ce751d44f5f4237278dc7a540a00eccfacf5baf1864a4fc82825198f59762a1105dffca489fed38f69f8e82170b2919cb8f29cb3f2dad6db8fca53206ba38b40199d61a042aaf348c73c9221655554f925b228a0026568448f0b1408301160c2a11368e850002211f2612384a888454f06438f1a085091022a80a8663c205121b3e70509c4bfe91ec231e8bf28aa4430b5606a1aa952cdbd07817a17d76d6e8bc2719bd2728614f349adabd3a29b1d4c8081570e9c59f74ba4869570bbd3176b0a3f7a4a62e1fae786659460b350030e22a317104eed31263eaf6d278ad37bd97b694226cf95306598681091dc098a2eb24e9fac312b73ba74de1856daf743d3dfbfe2fbec0845458792fc56f9262e4edf2d58671c29693c69e71be4bd341302d94e2e2ffd6c8b19c98da7655f29620851d39187b9a6275f8c126f1190004c3038e10f2a9d002800b4b276fb00240dc0d6608b8072e21c0afa40818b0ab66b164c56438140660c01510aa22b98345570a98386c8ccace24848a02f1a7f2d3');
INSERT INTO public.storage_log VALUES (5, 0, '\x28b52ffd648f00cd0900b693473880b5cd017d463a8421ab8bb9f0086d20c0a8ef3d2302b13f112b9684a29366659249a672f145edb47fe5caeeee7ea45a8e11c0001bd6df3237003b0037004fe46a36b76b5803f2b84b6b4e4e639c18a03bd5d09252847f4d0daff81555af7f22d4729c23dfcfde1b7b684cd96622db7c9f5a0115015fc199f60207100c10403034f829b829926b1bab0c78ef5dfca6d59f129c2fa73981c7c311c192cf76b334200fb668db04a29ff15f6852e8231a0bd684754a13d6f608a96a5658a528551645a1ce4d3b7f06356c0058e08cbfdadb59e6399aa716674e0bf012dea3b018f31c86064faec5b05de7bc4b8282e85d55f263d4fe50fa9cd06947f89774285b46b2520a2b7db183c5305de7bc8bc281016d93e88528833176aca2bf2c19080009c3504048f005669c18c232d91db532e330b08a5067caecf2fb');
INSERT INTO public.tables OVERRIDING SYSTEM VALUE VALUES (3, 'db', 'loses', '{db}', 'lake/db/loses/', NULL, NULL, NULL, '064fb667-51a0-4d3d-9bbf-ef8ffed565af', true, '2027-01-02 03:29:32.091581+00', false, NULL, false, true);
INSERT INTO public.tables OVERRIDING SYSTEM VALUE VALUES (4, 'db', 'wastes', '{db}', 'lake/db/wastes/', NULL, NULL, NULL, '58047e9e-11a0-423d-8a3b-0d5ec0dabd9c', true, '2027-01-02 03:29:32.091581+00', false, NULL, false, true);
INSERT INTO public.tables OVERRIDING SYSTEM VALUE VALUES (5, 'db.nested', 'grows', '{db,nested}', 'lake/db/nested/grows/', NULL, NULL, NULL, 'e9f35e49-a29e-4167-a3cc-8244dc2b76cc', true, '2027-01-02 03:29:32.091581+00', false, NULL, false, true);
INSERT INTO public.tables OVERRIDING SYSTEM VALUE VALUES (2, 'db', 'dropped', '{db}', 'lake/db/dropped/', '2027-01-02 03:29:32.379816+00', NULL, NULL, 'd6650716-cfa8-4e5d-afff-572967b03517', true, '2027-01-02 03:29:32.091581+00', false, NULL, false, true);
INSERT INTO public.tables OVERRIDING SYSTEM VALUE VALUES (1, 'db', 'breaks', '{db}', 'lake/db/breaks/', NULL, 'reading metadata lake/db/breaks/metadata/00003-c0940a96-549e-4e0b-bcbd-4113d03c06a6.metadata.json: the current snapshot 404 is not among the table''s snapshots', '2027-01-02 03:29:32.396119+00', '19bd5f05-fcc0-4df7-8816-434ed2552814', true, '2027-01-02 03:29:32.091581+00', true, NULL, false, true);
INSERT INTO public.upkeep VALUES (1, NULL, NULL, NULL, '3 days', false);
INSERT INTO public.upkeep VALUES (2, NULL, NULL, NULL, '3 days', false);
INSERT INTO public.upkeep VALUES (3, NULL, NULL, NULL, '3 days', false);
INSERT INTO public.upkeep VALUES (4, '2027-01-02 03:29:32.167958+00', NULL, NULL, '3 days', false);
INSERT INTO public.upkeep VALUES (5, NULL, NULL, NULL, '3 days', false);
INSERT INTO public.usage VALUES ('2027-01-02', 1, 542113792, 4837103909, 0, 0, 0);
INSERT INTO public.usage VALUES ('2027-01-02', 2, 541065216, 4836051778, 0, 0, 0);
INSERT INTO public.usage VALUES ('2027-01-02', 3, 537919488, 4832898947, 0, 0, 0);
INSERT INTO public.usage VALUES ('2027-01-02', 4, 537919488, 4832898947, 0, 0, 0);
INSERT INTO public.usage VALUES ('2027-01-02', 5, 1048576, 1052131, 0, 0, 0);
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
