SELECT pg_catalog.set_config('search_path', '', false);
CREATE TYPE public.run_action AS ENUM (
    'expire_snapshots',
    'rewrite_data_files',
    'rewrite_position_delete_files',
    'rewrite_manifests'
);
CREATE TABLE public.catalogs (
    key text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL,
    listed_at timestamp with time zone,
    last_synced timestamp with time zone,
    founded_at timestamp with time zone,
    listing_gap text,
    gap_since timestamp with time zone,
    doubted_listing_count integer DEFAULT 0 NOT NULL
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
    unlisted_keys text[] DEFAULT '{}'::text[] NOT NULL,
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
    listed_at timestamp with time zone NOT NULL,
    catalog_key text DEFAULT ''::text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.other_tables (
    database text NOT NULL COLLATE pg_catalog."C",
    table_name text NOT NULL COLLATE pg_catalog."C",
    folder_key text COLLATE pg_catalog."C",
    is_iceberg boolean NOT NULL,
    dropped_at timestamp with time zone,
    catalog_key text DEFAULT ''::text NOT NULL COLLATE pg_catalog."C"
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
    was_tried boolean DEFAULT true NOT NULL,
    catalog_key text DEFAULT ''::text NOT NULL COLLATE pg_catalog."C",
    metadata_location text,
    is_unreadable boolean DEFAULT false NOT NULL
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
    compactable_small_file_pct double precision,
    deletions text,
    erased_before timestamp with time zone,
    location_check text,
    awaits_enrolment boolean DEFAULT false NOT NULL,
    has_unenrolled_deadline boolean DEFAULT false NOT NULL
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
CREATE TABLE public.pairs (
    first_id bigint NOT NULL,
    second_id bigint NOT NULL,
    common_location text,
    move_together boolean NOT NULL,
    is_one_table boolean NOT NULL,
    compared_locations text[] NOT NULL,
    compared_at timestamp with time zone NOT NULL
);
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
CREATE VIEW public.views AS
 SELECT own.id AS table_id,
    other.catalog_key,
    other.namespace,
    other.table_name,
    (other.dropped_at IS NULL) AS is_listed
   FROM ((( SELECT pairs.first_id,
            pairs.second_id
           FROM public.pairs
          WHERE pairs.is_one_table
        UNION ALL
         SELECT pairs.second_id,
            pairs.first_id
           FROM public.pairs
          WHERE pairs.is_one_table) pair
     JOIN public.tables own ON ((own.id = pair.first_id)))
     JOIN public.tables other ON ((other.id = pair.second_id)))
  WHERE (own.table_uuid = other.table_uuid);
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
INSERT INTO public.catalogs VALUES ('', 'lake', '2027-01-02 15:11:29.122847+00', '2027-01-02 15:11:29.122847+00', '2027-01-02 15:11:28.648453+00', NULL, NULL, 0);
INSERT INTO public.cycles OVERRIDING SYSTEM VALUE VALUES (1, '2027-01-02 15:11:28.648427+00', '2027-01-02 15:11:28.648453+00', '2027-01-02 15:11:28.862751+00', true, 'rest', 6, 6, 0, 0, 0, '{}');
INSERT INTO public.cycles OVERRIDING SYSTEM VALUE VALUES (2, '2027-01-02 15:11:29.055866+00', '2027-01-02 15:11:29.055872+00', '2027-01-02 15:11:29.117724+00', true, 'rest', 5, 4, 1, 0, 0, '{}');
INSERT INTO public.cycles OVERRIDING SYSTEM VALUE VALUES (3, '2027-01-02 15:11:29.122842+00', '2027-01-02 15:11:29.122847+00', NULL, true, 'rest', 5, 0, 0, 0, 0, '{}');
INSERT INTO public.digests VALUES (1, '\xf906dba5fa55ff536fdfb71aa05f2347', '\x28b52ffd24dced02000404020001000200c8000200100010006400640080008000800080024f77d9b3ad1c7729d36493df19316c00020020000600620100000061737472696e670036090012100067c87f70c004cb61b4d18676dab4d0868634d1701b6d68039afdefa7');
INSERT INTO public.digests VALUES (3, '\x477eaf9e9cf732c8c0b34c8bef7187ec', '\x28b52ffd24b46d02000403010001000100640001002080801ea585f4d054de3a000106620100000061737472696e670000140900000000000000000c002b83d41c09b2039d81dc20635b2502cc18080c3006030f000b61e7e05f');
INSERT INTO public.digests VALUES (3, '\xb520e3f7b2818b0335a64cf652af8ac6', '\x28b52ffd24b47502000403010001000100e8030001008000801ea585f4d054de3a0106620100000061737472696e6700003c0900000000000000000c002b83d41c09f26d55028c3b143960c0e030b80690f1c0600c6001002577c9');
INSERT INTO public.digests VALUES (4, '\x9cb8db61759f55b5eaf66894269d1495', '\x28b52ffd24b445020004030100010001006400010010006400800080aee85016bf8b1f0a00010010000600620100000061737472696e67001309000e100067c87f70c0046734e0c30146b0c0180f3c60013c8e1b57');
INSERT INTO public.digests VALUES (5, '\x0d6ca4732fe6babd16e6b34379f50be1', '\x28b52ffd24b46d020004030100010001006400010020808009a4de74a4947076000106620100000061737472696e670000150900000000000000000c002b83d41c09b2039d81dc20635b2502cc18080c3006030f000bf69f8275');
INSERT INTO public.digests VALUES (5, '\x782b4ee1bd1437ec0697b277f64fec35', '\x28b52ffd24b445020004030100010001006400010010006400800080dd40fe7803aa9f5c00010010000600620100000061737472696e67001509000e100067c87f70c0046734e0c30146b0c0180f3c600181386f86');
INSERT INTO public.digests VALUES (6, '\x09491e95574565c423e6844b164a4b1d', '\x28b52ffd24b4450200040301000100010064000100100064008000809abcf10d5eca8b7200010010000600620100000061737472696e67001b09000e100067c87f70c0046734e0c30146b0c0180f3c60012393c4fd');
INSERT INTO public.digests VALUES (6, '\xb0e83c98e8fef3d5b8cb45140081b976', '\x28b52ffd643c04d50e00f61f6a45c094ae74acfeca352a94865d6d7f62314848516a0291491e8e52f268febc0ea0540209f43d2dc1d01c5779ec07000310b959edc2cb994c10bf8c3473abaf71f3ed86234a0134002d008000799ee7799ee7799ee7799ee7799ee7799ee7799ee7398ee3388ee3388ee3388ee3388ee3388ee3388ee3388ed31e30356d9469012e4cac705a5cbdf7de7befbdf7de7befbdf7de7befbdf7de7befbdf7de7befbdf7de7befbdf7de7befbdf79e0716b0282461ba195133cab1006942e211822523a607c5d1832b99ce2c48c96a06a60889a9c76be0f2558473cbfa694981cd90e5a892d9b039699697029d981d8d4d145497091ebd1a0e16dbba29814056ab7123e0a256a0e7352107894f476324c04388a5159ea323555b32b395a73c90c4b5430567a0c546f50346d7131db5583d7ea0209e10d150cf8fe213c0c8b45fbe5440d0e22d890201d4c2868493251f2f4e1f7c42504158a8384d2d887193ea90f319c2b9f024a226654593cd41128b845ecd8b589304484326c20cf6f393a2aaa081c8865f119dd00e0e0041197e1c60763929743ea49d19a22e5f6cc80d0c5f3b0627ae72454a7e37a58082a81120f0b2c7fe19f0a5dd112008b9d428b4df0117a5ff27b9aa227dc0a03535e40e5fd8b44bd894835487ef6d06e5f057');
INSERT INTO public.facts VALUES (1, 6, 'lake/db/breaks/metadata/00002-07163f64-fc26-4578-adb3-7f6051f1d630.metadata.json 9fb738eb-25df-4073-8685-637000d7622d None 728', '{"metadata":{"placement":["9fb738eb-25df-4073-8685-637000d7622d","lake/db/breaks",[]],"metadata_location":"lake/db/breaks/metadata/00002-07163f64-fc26-4578-adb3-7f6051f1d630.metadata.json","format_version":2,"properties":{},"defaults":{},"tree":{"commits":[[1001,1798902688642,-1,0,0,null,false,null,false,null,1,1,false,null]],"current":0,"refs":[{"name":"main","type":"branch","head":0,"min_snapshots_to_keep":null,"max_snapshot_age_ms":null,"max_ref_age_ms":null}],"sinks":[],"key_sets":[],"moves":[],"last_sequence_number":1,"expired_parent_id":null},"writers":[{"engine":"unknown","is_streaming":false,"job":null,"last_ms":1798902688642,"first_ms":1798902688642,"commit_count":1,"run_count":1,"counted_commit_count":0,"file_count":0,"size_bytes":0,"partition_count":0}],"has_main_without_snapshot":false,"size_bytes":728,"property_bytes":0,"log_bytes":4,"current_schema_bytes":88,"old_schema_bytes":{},"partition_columns":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"spec_count":2,"unpartitioned_spec_count":1,"dropped_source_count":0,"column_types":["string"],"is_sorted":false,"columns":[],"has_statistics":false,"outside_manifest_list_count":0,"property_keys":[],"broken_refs":[],"has_column_zero":false,"overrides":{},"updated_ms":0,"partition_spec":["p"],"sort_order":[],"sort_column":null,"zordered_boolean_ids":[],"metadata_folder":null},"counts":{"files":{"data_file_count":2,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"record_count":200,"position_deleted_record_count":0,"dangling_delete_file_count":0,"misfiled_delete_file_count":0,"duplicate_data_file_count":0,"outside_file_count":0,"uncounted_file_count":0,"wrong_totals":[],"is_capped":false,"stray_folders":[],"has_stray_metadata":false,"has_deletes_on_dropped_column":false},"sizes":{"target_bytes":536870912,"least_bytes":1048576,"greatest_bytes":1048576,"bins":[[0,0,0],[1048576,2,2097152],[4194304,0,0],[16777216,0,0],[67108864,0,0],[134217728,0,0],[268435456,0,0],[402653184,0,0],[966367642,0,0]],"small_count":2,"compactable_count":0,"compactable_bytes":0,"file_reduction":0},"partitions":{"count":1,"file_count":2,"size_bytes":2097152,"max_file_count":2,"with_deletes_count":0,"current_spec_count":1,"current_spec_bytes":2097152,"distinct_value_counts":[1],"largest_name":"p=a","largest_bytes":2097152},"manifests":{"count":1,"size_bytes":2358,"rewrite_input_count":0,"rewrite_output_count":0,"miscounted_count":0,"miscounted_example":null},"decay":{"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"large_file_count":0,"deletes":{"file_count":0,"record_count":0},"removable_manifest_count":0,"compaction_id":null,"unclustered":{"partition_count":0,"size_bytes":0,"lookup_bytes":0,"sortable_count":0}},"older_decay":null,"compaction":{"input_file_count":0,"input_bytes":0,"output_file_count":0,"is_exact":true,"top_partitions":[],"small_file_count":2,"large_file_count":0,"max_file_size":966367641,"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"merges_by_size":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"own_output_file_count":0,"older_spec_file_count":0,"is_split_unknown":false,"selected_by_deletes_count":0,"over_ratio_count":0,"over_file_threshold_count":0,"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"beside_the_sort":null},"position_deletes":{"today":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_compaction":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_dangling_removal":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0}},"compaction_of_all_deletes":null,"trino":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0},"athena":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0},"delete_rewrite":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"decay_at_rest":null,"has_left_work":false,"futile_partition_count":0,"compaction_starts":{},"sort":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"unapplied_deletes":null,"rewrite_risks":{"reserved_names":[],"names_equal_but_for_case":[],"binary_keys":[],"nested_keys":[],"old_spec_upsert_sequence":null,"lineage_file_formats":[],"unmapped_names":[],"null_boolean_names":[]},"when_erasing":null}}', NULL);
INSERT INTO public.facts VALUES (2, 6, 'lake/db/dropped/metadata/00001-50d201bd-7943-4fb8-af90-4e0a7450b0fa.metadata.json f1487c4b-2182-45a9-b810-5d1b5e6e17ef None 455', '{"metadata":{"placement":["f1487c4b-2182-45a9-b810-5d1b5e6e17ef","lake/db/dropped",[]],"metadata_location":"lake/db/dropped/metadata/00001-50d201bd-7943-4fb8-af90-4e0a7450b0fa.metadata.json","format_version":2,"properties":{},"defaults":{},"tree":{"commits":[],"current":null,"refs":[],"sinks":[],"key_sets":[],"moves":[],"last_sequence_number":0,"expired_parent_id":null},"writers":[],"has_main_without_snapshot":false,"size_bytes":455,"property_bytes":0,"log_bytes":4,"current_schema_bytes":88,"old_schema_bytes":{},"partition_columns":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"spec_count":2,"unpartitioned_spec_count":1,"dropped_source_count":0,"column_types":["string"],"is_sorted":false,"columns":[],"has_statistics":false,"outside_manifest_list_count":0,"property_keys":[],"broken_refs":[],"has_column_zero":false,"overrides":{},"updated_ms":0,"partition_spec":["p"],"sort_order":[],"sort_column":null,"zordered_boolean_ids":[],"metadata_folder":null},"counts":{"files":{"data_file_count":0,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"record_count":0,"position_deleted_record_count":0,"dangling_delete_file_count":0,"misfiled_delete_file_count":0,"duplicate_data_file_count":0,"outside_file_count":0,"uncounted_file_count":0,"wrong_totals":[],"is_capped":false,"stray_folders":[],"has_stray_metadata":false,"has_deletes_on_dropped_column":false},"sizes":{"target_bytes":536870912,"least_bytes":null,"greatest_bytes":null,"bins":[[0,0,0],[1048576,0,0],[4194304,0,0],[16777216,0,0],[67108864,0,0],[134217728,0,0],[268435456,0,0],[402653184,0,0],[966367642,0,0]],"small_count":0,"compactable_count":0,"compactable_bytes":0,"file_reduction":0},"partitions":{"count":0,"file_count":0,"size_bytes":0,"max_file_count":0,"with_deletes_count":0,"current_spec_count":0,"current_spec_bytes":0,"distinct_value_counts":[],"largest_name":null,"largest_bytes":null},"manifests":{"count":0,"size_bytes":0,"rewrite_input_count":0,"rewrite_output_count":0,"miscounted_count":0,"miscounted_example":null},"decay":{"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"large_file_count":0,"deletes":{"file_count":0,"record_count":0},"removable_manifest_count":0,"compaction_id":null,"unclustered":{"partition_count":0,"size_bytes":0,"lookup_bytes":0,"sortable_count":0}},"older_decay":null,"compaction":{"input_file_count":0,"input_bytes":0,"output_file_count":0,"is_exact":true,"top_partitions":[],"small_file_count":0,"large_file_count":0,"max_file_size":966367641,"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"merges_by_size":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"own_output_file_count":0,"older_spec_file_count":0,"is_split_unknown":false,"selected_by_deletes_count":0,"over_ratio_count":0,"over_file_threshold_count":0,"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"beside_the_sort":null},"position_deletes":{"today":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_compaction":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_dangling_removal":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0}},"compaction_of_all_deletes":null,"trino":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0},"athena":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0},"delete_rewrite":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"decay_at_rest":null,"has_left_work":false,"futile_partition_count":0,"compaction_starts":{},"sort":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"unapplied_deletes":null,"rewrite_risks":{"reserved_names":[],"names_equal_but_for_case":[],"binary_keys":[],"nested_keys":[],"old_spec_upsert_sequence":null,"lineage_file_formats":[],"unmapped_names":[],"null_boolean_names":[]},"when_erasing":null}}', NULL);
INSERT INTO public.facts VALUES (3, 6, 'lake/db/erases/metadata/00004-990ada41-fbf5-4d10-bca4-a91682a09233.metadata.json 6a298785-0a59-494b-951e-f6dd71977df6 None 1008', '{"metadata":{"placement":["6a298785-0a59-494b-951e-f6dd71977df6","lake/db/erases",[]],"metadata_location":"lake/db/erases/metadata/00004-990ada41-fbf5-4d10-bca4-a91682a09233.metadata.json","format_version":2,"properties":{"icelens.erase_within_days":"30"},"defaults":{},"tree":{"commits":[[1001,1794582688643,-1,0,0,null,false,null,false,null,1,1,false,null],[1002,1795446688643,0,0,1,null,false,null,true,null,2,2,false,null]],"current":1,"refs":[{"name":"main","type":"branch","head":1,"min_snapshots_to_keep":null,"max_snapshot_age_ms":null,"max_ref_age_ms":null}],"sinks":[],"key_sets":[],"moves":[],"last_sequence_number":2,"expired_parent_id":null},"writers":[{"engine":"unknown","is_streaming":false,"job":null,"last_ms":1795446688643,"first_ms":1795446688643,"commit_count":1,"run_count":1,"counted_commit_count":0,"file_count":0,"size_bytes":0,"partition_count":0}],"has_main_without_snapshot":false,"size_bytes":1008,"property_bytes":27,"log_bytes":4,"current_schema_bytes":88,"old_schema_bytes":{},"partition_columns":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"spec_count":2,"unpartitioned_spec_count":1,"dropped_source_count":0,"column_types":["string"],"is_sorted":false,"columns":[],"has_statistics":false,"outside_manifest_list_count":0,"property_keys":["icelens.erase_within_days"],"broken_refs":[],"has_column_zero":false,"overrides":{},"updated_ms":0,"partition_spec":["p"],"sort_order":[],"sort_column":null,"zordered_boolean_ids":[],"metadata_folder":null},"counts":{"files":{"data_file_count":1,"position_delete_file_count":1,"equality_delete_file_count":0,"deletion_vector_count":0,"record_count":100,"position_deleted_record_count":1,"dangling_delete_file_count":0,"misfiled_delete_file_count":0,"duplicate_data_file_count":0,"outside_file_count":0,"uncounted_file_count":0,"wrong_totals":[],"is_capped":false,"stray_folders":[],"has_stray_metadata":false,"has_deletes_on_dropped_column":false},"sizes":{"target_bytes":536870912,"least_bytes":536870912,"greatest_bytes":536870912,"bins":[[0,0,0],[1048576,0,0],[4194304,0,0],[16777216,0,0],[67108864,0,0],[134217728,0,0],[268435456,0,0],[402653184,1,536870912],[966367642,0,0]],"small_count":0,"compactable_count":0,"compactable_bytes":0,"file_reduction":0},"partitions":{"count":1,"file_count":1,"size_bytes":536870912,"max_file_count":1,"with_deletes_count":1,"current_spec_count":1,"current_spec_bytes":536870912,"distinct_value_counts":[1],"largest_name":"p=a","largest_bytes":536870912},"manifests":{"count":2,"size_bytes":4688,"rewrite_input_count":0,"rewrite_output_count":0,"miscounted_count":0,"miscounted_example":null},"decay":{"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"large_file_count":0,"deletes":{"file_count":0,"record_count":0},"removable_manifest_count":0,"compaction_id":null,"unclustered":{"partition_count":0,"size_bytes":0,"lookup_bytes":0,"sortable_count":0}},"older_decay":null,"compaction":{"input_file_count":0,"input_bytes":0,"output_file_count":0,"is_exact":true,"top_partitions":[],"small_file_count":0,"large_file_count":0,"max_file_size":966367641,"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"merges_by_size":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"own_output_file_count":0,"older_spec_file_count":0,"is_split_unknown":false,"selected_by_deletes_count":0,"over_ratio_count":0,"over_file_threshold_count":0,"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,1795446688643],"fields":[],"parts":[],"without_functions":null},"beside_the_sort":null},"position_deletes":{"today":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":1,"input_bytes":1000,"output_file_count":1},"passed_over_count":0,"dangling_count":0},"after_compaction":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":1,"input_bytes":1000,"output_file_count":1},"passed_over_count":0,"dangling_count":0},"after_dangling_removal":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":1,"input_bytes":1000,"output_file_count":1},"passed_over_count":0,"dangling_count":0}},"compaction_of_all_deletes":null,"trino":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0},"athena":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0},"delete_rewrite":{"whole":[1,1,1000,1,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,1795446688643],"fields":[],"parts":[],"without_functions":null},"decay_at_rest":{"writes":[0,0,1795446688643],"decay":{"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"large_file_count":0,"deletes":{"file_count":0,"record_count":0},"removable_manifest_count":0,"compaction_id":null,"unclustered":{"partition_count":0,"size_bytes":0,"lookup_bytes":0,"sortable_count":0}},"dangling_count":0},"has_left_work":false,"futile_partition_count":0,"compaction_starts":{},"sort":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"unapplied_deletes":[2,1],"rewrite_risks":{"reserved_names":[],"names_equal_but_for_case":[],"binary_keys":[],"nested_keys":[],"old_spec_upsert_sequence":null,"lineage_file_formats":[],"unmapped_names":[],"null_boolean_names":[]},"when_erasing":{"files":{"data_file_count":1,"position_delete_file_count":1,"equality_delete_file_count":0,"deletion_vector_count":0,"record_count":100,"position_deleted_record_count":1,"dangling_delete_file_count":0,"misfiled_delete_file_count":0,"duplicate_data_file_count":0,"outside_file_count":0,"uncounted_file_count":0,"wrong_totals":[],"is_capped":false,"stray_folders":[],"has_stray_metadata":false,"has_deletes_on_dropped_column":false},"sizes":{"target_bytes":536870912,"least_bytes":536870912,"greatest_bytes":536870912,"bins":[[0,0,0],[1048576,0,0],[4194304,0,0],[16777216,0,0],[67108864,0,0],[134217728,0,0],[268435456,0,0],[402653184,1,536870912],[966367642,0,0]],"small_count":0,"compactable_count":0,"compactable_bytes":0,"file_reduction":0},"partitions":{"count":1,"file_count":1,"size_bytes":536870912,"max_file_count":1,"with_deletes_count":1,"current_spec_count":1,"current_spec_bytes":536870912,"distinct_value_counts":[1],"largest_name":"p=a","largest_bytes":536870912},"manifests":{"count":2,"size_bytes":4688,"rewrite_input_count":0,"rewrite_output_count":0,"miscounted_count":0,"miscounted_example":null},"decay":{"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"large_file_count":0,"deletes":{"file_count":0,"record_count":0},"removable_manifest_count":0,"compaction_id":null,"unclustered":{"partition_count":0,"size_bytes":0,"lookup_bytes":0,"sortable_count":0}},"older_decay":null,"compaction":{"input_file_count":1,"input_bytes":536870912,"output_file_count":1,"is_exact":true,"top_partitions":[["p=a",1,536870912,1]],"small_file_count":0,"large_file_count":0,"max_file_size":966367641,"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"merges_by_size":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"own_output_file_count":0,"older_spec_file_count":0,"is_split_unknown":false,"selected_by_deletes_count":1,"over_ratio_count":0,"over_file_threshold_count":1,"division":{"whole":[1,1,536870912,1,1,1,0,0,0,0],"worthwhile":[1,1,536870912,1,1,1,0,0,0,0],"writes":[0,0,1795446688643],"fields":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"parts":[[[],"a","a",0,1,[1,1,536870912,1,1,1,0,0,0,0],[0,0,1795446688643],[536870912]]],"without_functions":null},"beside_the_sort":null},"position_deletes":{"today":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":1,"input_bytes":1000,"output_file_count":1},"passed_over_count":0,"dangling_count":0},"after_compaction":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":1,"input_bytes":1000,"output_file_count":0},"passed_over_count":0,"dangling_count":1},"after_dangling_removal":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":1,"input_bytes":1000,"output_file_count":0},"passed_over_count":0,"dangling_count":1}},"compaction_of_all_deletes":null,"trino":{"division":{"whole":[1,1,536870912,1,1,1,0,0,0,0],"worthwhile":[1,1,536870912,1,1,1,0,0,0,0],"writes":[0,0,1795446688643],"fields":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"parts":[[[],"a","a",0,1,[1,1,536870912,1,1,1,0,0,0,0],[0,0,1795446688643],[]]],"without_functions":null},"with_deletes_count":1,"with_deletes_bytes":536870912},"athena":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,1795446688643],"fields":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"parts":[],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0},"delete_rewrite":{"whole":[1,1,1000,1,1,0,0,0,0,0],"worthwhile":[1,1,1000,1,1,0,0,0,0,0],"writes":[0,0,1795446688643],"fields":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"parts":[[[],"a","a",0,1,[1,1,1000,1,1,0,0,0,0,0],[0,0,1795446688643],[]]],"without_functions":null},"decay_at_rest":{"writes":[0,0,1795446688643],"decay":{"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"large_file_count":0,"deletes":{"file_count":0,"record_count":0},"removable_manifest_count":0,"compaction_id":null,"unclustered":{"partition_count":0,"size_bytes":0,"lookup_bytes":0,"sortable_count":0}},"dangling_count":0},"has_left_work":false,"futile_partition_count":0,"compaction_starts":{},"sort":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"unapplied_deletes":[2,1],"rewrite_risks":{"reserved_names":[],"names_equal_but_for_case":[],"binary_keys":[],"nested_keys":[],"old_spec_upsert_sequence":null,"lineage_file_formats":[],"unmapped_names":[],"null_boolean_names":[]},"when_erasing":null}}}', NULL);
INSERT INTO public.facts VALUES (4, 6, 'lake/db/loses/metadata/00002-48d16098-6c3f-4077-85bc-521b673d7bea.metadata.json f2b4b62a-c7f6-4e7a-b795-618ebb3a7327 None 749', '{"metadata":{"placement":["f2b4b62a-c7f6-4e7a-b795-618ebb3a7327","lake/db/loses",[]],"metadata_location":"lake/db/loses/metadata/00002-48d16098-6c3f-4077-85bc-521b673d7bea.metadata.json","format_version":2,"properties":{},"defaults":{},"tree":{"commits":[[1001,1798902688648,-1,0,0,0,false,0,false,null,1,1,false,null]],"current":0,"refs":[{"name":"main","type":"branch","head":0,"min_snapshots_to_keep":null,"max_snapshot_age_ms":null,"max_ref_age_ms":null}],"sinks":[["flink","job","job"]],"key_sets":[["flink.job-id"]],"moves":[],"last_sequence_number":1,"expired_parent_id":null},"writers":[{"engine":"flink","is_streaming":true,"job":"job","last_ms":1798902688648,"first_ms":1798902688648,"commit_count":1,"run_count":1,"counted_commit_count":0,"file_count":0,"size_bytes":0,"partition_count":0}],"has_main_without_snapshot":false,"size_bytes":749,"property_bytes":0,"log_bytes":4,"current_schema_bytes":88,"old_schema_bytes":{},"partition_columns":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"spec_count":2,"unpartitioned_spec_count":1,"dropped_source_count":0,"column_types":["string"],"is_sorted":false,"columns":[],"has_statistics":false,"outside_manifest_list_count":0,"property_keys":[],"broken_refs":[],"has_column_zero":false,"overrides":{},"updated_ms":0,"partition_spec":["p"],"sort_order":[],"sort_column":null,"zordered_boolean_ids":[],"metadata_folder":null},"counts":{"files":{"data_file_count":1,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"record_count":100,"position_deleted_record_count":0,"dangling_delete_file_count":0,"misfiled_delete_file_count":0,"duplicate_data_file_count":0,"outside_file_count":0,"uncounted_file_count":0,"wrong_totals":[],"is_capped":false,"stray_folders":[],"has_stray_metadata":false,"has_deletes_on_dropped_column":false},"sizes":{"target_bytes":536870912,"least_bytes":1048576,"greatest_bytes":1048576,"bins":[[0,0,0],[1048576,1,1048576],[4194304,0,0],[16777216,0,0],[67108864,0,0],[134217728,0,0],[268435456,0,0],[402653184,0,0],[966367642,0,0]],"small_count":1,"compactable_count":0,"compactable_bytes":0,"file_reduction":0},"partitions":{"count":1,"file_count":1,"size_bytes":1048576,"max_file_count":1,"with_deletes_count":0,"current_spec_count":1,"current_spec_bytes":1048576,"distinct_value_counts":[1],"largest_name":"p=a","largest_bytes":1048576},"manifests":{"count":1,"size_bytes":2323,"rewrite_input_count":0,"rewrite_output_count":0,"miscounted_count":0,"miscounted_example":null},"decay":{"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"large_file_count":0,"deletes":{"file_count":0,"record_count":0},"removable_manifest_count":0,"compaction_id":null,"unclustered":{"partition_count":0,"size_bytes":0,"lookup_bytes":0,"sortable_count":0}},"older_decay":null,"compaction":{"input_file_count":0,"input_bytes":0,"output_file_count":0,"is_exact":true,"top_partitions":[],"small_file_count":1,"large_file_count":0,"max_file_size":966367641,"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"merges_by_size":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"own_output_file_count":0,"older_spec_file_count":0,"is_split_unknown":false,"selected_by_deletes_count":0,"over_ratio_count":0,"over_file_threshold_count":0,"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"beside_the_sort":null},"position_deletes":{"today":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_compaction":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_dangling_removal":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0}},"compaction_of_all_deletes":null,"trino":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0},"athena":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0},"delete_rewrite":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"decay_at_rest":null,"has_left_work":false,"futile_partition_count":0,"compaction_starts":{},"sort":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"unapplied_deletes":null,"rewrite_risks":{"reserved_names":[],"names_equal_but_for_case":[],"binary_keys":[],"nested_keys":[],"old_spec_upsert_sequence":null,"lineage_file_formats":[],"unmapped_names":[],"null_boolean_names":[]},"when_erasing":null}}', NULL);
INSERT INTO public.facts VALUES (5, 6, 'lake/db/wastes/metadata/00005-66890585-1e1d-40a7-8487-9ae9a857b269.metadata.json dae23005-4d29-416f-97af-83e7d836588d None 1283', '{"metadata":{"placement":["dae23005-4d29-416f-97af-83e7d836588d","lake/db/wastes",["lake/data"]],"metadata_location":"lake/db/wastes/metadata/00005-66890585-1e1d-40a7-8487-9ae9a857b269.metadata.json","format_version":2,"properties":{"icelens.owner":"finance","write.data.path":"lake/data"},"defaults":{},"tree":{"commits":[[1001,1764342688645,-1,0,0,null,false,null,false,null,1,1,false,null],[1002,1772982688645,0,0,1,null,false,null,false,null,2,2,false,null],[1003,1781622688646,1,0,0,null,false,null,false,null,3,1,false,null]],"current":2,"refs":[{"name":"main","type":"branch","head":2,"min_snapshots_to_keep":null,"max_snapshot_age_ms":null,"max_ref_age_ms":null}],"sinks":[],"key_sets":[],"moves":[],"last_sequence_number":3,"expired_parent_id":null},"writers":[{"engine":"unknown","is_streaming":false,"job":null,"last_ms":1781622688646,"first_ms":1781622688646,"commit_count":1,"run_count":1,"counted_commit_count":0,"file_count":0,"size_bytes":0,"partition_count":0}],"has_main_without_snapshot":false,"size_bytes":1283,"property_bytes":44,"log_bytes":4,"current_schema_bytes":88,"old_schema_bytes":{},"partition_columns":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"spec_count":2,"unpartitioned_spec_count":1,"dropped_source_count":0,"column_types":["string"],"is_sorted":false,"columns":[],"has_statistics":false,"outside_manifest_list_count":0,"property_keys":["icelens.owner","write.data.path"],"broken_refs":[],"has_column_zero":false,"overrides":{},"updated_ms":0,"partition_spec":["p"],"sort_order":[],"sort_column":null,"zordered_boolean_ids":[],"metadata_folder":null},"counts":{"files":{"data_file_count":2,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"record_count":200,"position_deleted_record_count":0,"dangling_delete_file_count":0,"misfiled_delete_file_count":0,"duplicate_data_file_count":0,"outside_file_count":0,"uncounted_file_count":0,"wrong_totals":[],"is_capped":false,"stray_folders":[],"has_stray_metadata":false,"has_deletes_on_dropped_column":false},"sizes":{"target_bytes":536870912,"least_bytes":1048576,"greatest_bytes":536870912,"bins":[[0,0,0],[1048576,1,1048576],[4194304,0,0],[16777216,0,0],[67108864,0,0],[134217728,0,0],[268435456,0,0],[402653184,1,536870912],[966367642,0,0]],"small_count":1,"compactable_count":0,"compactable_bytes":0,"file_reduction":0},"partitions":{"count":1,"file_count":2,"size_bytes":537919488,"max_file_count":2,"with_deletes_count":0,"current_spec_count":1,"current_spec_bytes":537919488,"distinct_value_counts":[1],"largest_name":"p=a","largest_bytes":537919488},"manifests":{"count":2,"size_bytes":4650,"rewrite_input_count":2,"rewrite_output_count":1,"miscounted_count":0,"miscounted_example":null},"decay":{"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"large_file_count":0,"deletes":{"file_count":0,"record_count":0},"removable_manifest_count":1,"compaction_id":null,"unclustered":{"partition_count":0,"size_bytes":0,"lookup_bytes":0,"sortable_count":0}},"older_decay":null,"compaction":{"input_file_count":0,"input_bytes":0,"output_file_count":0,"is_exact":true,"top_partitions":[],"small_file_count":1,"large_file_count":0,"max_file_size":966367641,"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"merges_by_size":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"own_output_file_count":0,"older_spec_file_count":0,"is_split_unknown":false,"selected_by_deletes_count":0,"over_ratio_count":0,"over_file_threshold_count":0,"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"beside_the_sort":null},"position_deletes":{"today":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_compaction":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_dangling_removal":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0}},"compaction_of_all_deletes":null,"trino":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0},"athena":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0},"delete_rewrite":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"decay_at_rest":null,"has_left_work":false,"futile_partition_count":0,"compaction_starts":{},"sort":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"unapplied_deletes":null,"rewrite_risks":{"reserved_names":[],"names_equal_but_for_case":[],"binary_keys":[],"nested_keys":[],"old_spec_upsert_sequence":null,"lineage_file_formats":[],"unmapped_names":[],"null_boolean_names":[]},"when_erasing":null}}', NULL);
INSERT INTO public.facts VALUES (6, 6, 'lake/db/nested/grows/metadata/00003-6d0acb7c-ab71-4162-9ac5-a2daa950e38f.metadata.json 50d02569-b342-4b08-ae01-fa9319c93289 None 1017', '{"metadata":{"placement":["50d02569-b342-4b08-ae01-fa9319c93289","lake/db/nested/grows",[]],"metadata_location":"lake/db/nested/grows/metadata/00003-6d0acb7c-ab71-4162-9ac5-a2daa950e38f.metadata.json","format_version":2,"properties":{},"defaults":{},"tree":{"commits":[[1001,1798902688641,-1,0,0,null,false,null,false,null,1,1,false,null],[9007199254740993,1798902689055,0,0,0,null,false,null,false,null,2,1,false,null]],"current":1,"refs":[{"name":"main","type":"branch","head":1,"min_snapshots_to_keep":null,"max_snapshot_age_ms":null,"max_ref_age_ms":null}],"sinks":[],"key_sets":[],"moves":[],"last_sequence_number":2,"expired_parent_id":null},"writers":[{"engine":"unknown","is_streaming":false,"job":null,"last_ms":1798902689055,"first_ms":1798902688641,"commit_count":2,"run_count":1,"counted_commit_count":0,"file_count":0,"size_bytes":0,"partition_count":0}],"has_main_without_snapshot":false,"size_bytes":1017,"property_bytes":0,"log_bytes":4,"current_schema_bytes":88,"old_schema_bytes":{},"partition_columns":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"spec_count":2,"unpartitioned_spec_count":1,"dropped_source_count":0,"column_types":["string"],"is_sorted":false,"columns":[],"has_statistics":false,"outside_manifest_list_count":0,"property_keys":[],"broken_refs":[],"has_column_zero":false,"overrides":{},"updated_ms":0,"partition_spec":["p"],"sort_order":[],"sort_column":null,"zordered_boolean_ids":[],"metadata_folder":null},"counts":{"files":{"data_file_count":31,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"record_count":3100,"position_deleted_record_count":0,"dangling_delete_file_count":0,"misfiled_delete_file_count":0,"duplicate_data_file_count":0,"outside_file_count":0,"uncounted_file_count":0,"wrong_totals":[],"is_capped":false,"stray_folders":[],"has_stray_metadata":false,"has_deletes_on_dropped_column":false},"sizes":{"target_bytes":536870912,"least_bytes":1048576,"greatest_bytes":1048576,"bins":[[0,0,0],[1048576,31,32505856],[4194304,0,0],[16777216,0,0],[67108864,0,0],[134217728,0,0],[268435456,0,0],[402653184,0,0],[966367642,0,0]],"small_count":31,"compactable_count":31,"compactable_bytes":32505856,"file_reduction":30},"partitions":{"count":1,"file_count":31,"size_bytes":32505856,"max_file_count":31,"with_deletes_count":0,"current_spec_count":1,"current_spec_bytes":32505856,"distinct_value_counts":[1],"largest_name":"p=a","largest_bytes":32505856},"manifests":{"count":2,"size_bytes":5335,"rewrite_input_count":2,"rewrite_output_count":1,"miscounted_count":0,"miscounted_example":null},"decay":{"merges":{"input_count":31,"removed_count":30,"small_count":31,"small_bytes":32505856,"added_count":0},"large_file_count":0,"deletes":{"file_count":0,"record_count":0},"removable_manifest_count":1,"compaction_id":null,"unclustered":{"partition_count":0,"size_bytes":0,"lookup_bytes":0,"sortable_count":0}},"older_decay":null,"compaction":{"input_file_count":31,"input_bytes":32505856,"output_file_count":1,"is_exact":true,"top_partitions":[["p=a",31,32505856,1]],"small_file_count":31,"large_file_count":0,"max_file_size":966367641,"merges":{"input_count":31,"removed_count":30,"small_count":31,"small_bytes":32505856,"added_count":0},"merges_by_size":{"input_count":31,"removed_count":30,"small_count":31,"small_bytes":32505856,"added_count":0},"own_output_file_count":0,"older_spec_file_count":0,"is_split_unknown":false,"selected_by_deletes_count":0,"over_ratio_count":0,"over_file_threshold_count":0,"division":{"whole":[1,31,32505856,1,30,0,0,0,0,0],"worthwhile":[1,31,32505856,1,30,0,0,0,0,0],"writes":[0,0,0],"fields":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"parts":[[[],"a","a",0,1,[1,31,32505856,1,30,0,0,0,0,0],[0,0,0],[1048576,2097152,4194304,8388608,16777216]]],"without_functions":null},"beside_the_sort":null},"position_deletes":{"today":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_compaction":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_dangling_removal":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0}},"compaction_of_all_deletes":null,"trino":{"division":{"whole":[1,31,32505856,1,30,0,0,0,0,0],"worthwhile":[1,31,32505856,1,30,0,0,0,0,0],"writes":[0,0,0],"fields":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"parts":[[[],"a","a",0,1,[1,31,32505856,1,30,0,0,0,0,0],[0,0,0],[]]],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0},"athena":{"division":{"whole":[1,31,32505856,1,30,0,0,0,0,0],"worthwhile":[1,31,32505856,1,30,0,0,0,0,0],"writes":[0,0,0],"fields":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"parts":[[[],"a","a",0,1,[1,31,32505856,1,30,0,0,0,0,0],[0,0,0],[]]],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0},"delete_rewrite":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"decay_at_rest":null,"has_left_work":false,"futile_partition_count":0,"compaction_starts":{},"sort":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"unapplied_deletes":null,"rewrite_risks":{"reserved_names":[],"names_equal_but_for_case":[],"binary_keys":[],"nested_keys":[],"old_spec_upsert_sequence":null,"lineage_file_formats":[],"unmapped_names":[],"null_boolean_names":[]},"when_erasing":null}}', NULL);
INSERT INTO public.failures VALUES (2, 'db', 'breaks', 'reading metadata lake/db/breaks/metadata/00003-c1cddc1c-80f3-4e3a-9bfe-5e5193beb07a.metadata.json: the current snapshot 404 is not among the table''s snapshots', '2027-01-02 15:11:29.080402+00');
INSERT INTO public.health_changes OVERRIDING SYSTEM VALUE VALUES (1, '996210c2-4d7e-4cfe-ac85-3556972157de', 2, '2027-01-02 15:11:29.055872+00', 'Healthy', 'Healthy', '{}', '{}', '[]', '2027-01-02 15:11:29.055872+00', false, 'dropped', NULL, NULL, false, NULL, 0);
INSERT INTO public.health_changes OVERRIDING SYSTEM VALUE VALUES (2, '1641d582-6f26-4efa-9bd8-5a9647713ec3', 1, '2027-01-02 15:11:29.078382+00', 'Critical', 'Critical', '{missing_files}', '{missing_files}', '[]', '2027-01-02 15:11:29.078382+00', false, 'failing', NULL, 'reading metadata lake/db/breaks/metadata/00003-c1cddc1c-80f3-4e3a-9bfe-5e5193beb07a.metadata.json: the current snapshot 404 is not among the table''s snapshots', false, NULL, 0);
INSERT INTO public.health_changes OVERRIDING SYSTEM VALUE VALUES (3, '19ce1051-a524-4dfa-bdb9-9d76806f8f2c', 6, '2027-01-02 15:11:29.097455+00', 'Critical', 'Critical', '{missing_files}', '{missing_files,small_files}', '[{"code": "missing_files", "severity": "critical", "message": "The table needs 1 file that its location no longer holds, so queries fail.", "evidence": {"missing_file_count": 1, "examples": ["lake/db/nested/grows/data/690d2477-27dd-4741-a128-e24c97b15673.parquet"], "threshold_count": 1}, "muted": false, "muted_until": null, "source": "audit", "observed_at": "2027-01-02T15:11:29.026588+00:00", "table_changed_since": true}, {"code": "small_files", "severity": "warning", "message": "31 small files averaging 1 MiB can be compacted, against a target of 512 MiB.", "evidence": {"small_file_count": 31, "small_file_pct": 100.0, "compactable_small_file_count": 31, "compactable_small_file_pct": 100.0, "avg_compactable_file_size_bytes": 1048576, "target_file_size_bytes": 536870912, "threshold_count": 20, "threshold_pct": 5}, "muted": false, "muted_until": null, "source": "metadata", "observed_at": null, "table_changed_since": false}]', '2027-01-02 15:11:29.097455+00', false, 'health', NULL, NULL, false, NULL, 0);
INSERT INTO public.history VALUES (6, 1, '2027-01-02 15:11:28.822441+00', 1048576, 1, 1, 0, 1, 'Critical', '{missing_files}', 1, '2027-01-02 15:11:28.822441+00');
INSERT INTO public.inventory VALUES (true, 'lake (rest)', NULL, NULL, NULL, 0, '2026-12-19 15:11:29.122847+00', NULL, NULL, '2027-01-02');
INSERT INTO public.migrations VALUES ('0001_initial.sql', '2027-01-02 15:11:28.544547+00');
INSERT INTO public.migrations VALUES ('0002_reports_and_locations.sql', '2027-01-02 15:11:28.544547+00');
INSERT INTO public.migrations VALUES ('0003_surroundings.sql', '2027-01-02 15:11:28.544547+00');
INSERT INTO public.migrations VALUES ('0004_runs_and_usage.sql', '2027-01-02 15:11:28.544547+00');
INSERT INTO public.migrations VALUES ('0005_catalogs_and_erasure.sql', '2027-01-02 15:11:28.544547+00');
INSERT INTO public.migrations VALUES ('0006_enrolment_and_location_checks.sql', '2027-01-02 15:11:28.544547+00');
INSERT INTO public.pending_jobs VALUES (3, 1, 0, NULL);
INSERT INTO public.pending_jobs VALUES (3, 3, 0, NULL);
INSERT INTO public.pending_jobs VALUES (3, 4, 0, NULL);
INSERT INTO public.pending_jobs VALUES (3, 5, 0, NULL);
INSERT INTO public.pending_jobs VALUES (3, 6, 0, NULL);
INSERT INTO public.reports VALUES (3, '2027-01-02 15:11:29.055872+00', '6a298785-0a59-494b-951e-f6dd71977df6', false, 'Critical', '{erasure_overdue}', '{}', NULL, 536870912, 1, 536870912, 0, 2, '{"table":{"database":"db","table_name":"erases","location":"lake/db/erases","format_version":2},"collected_at":"2027-01-02T15:11:28.757592+00:00","source":"live","stale":false,"collection":{"scan_mode":"metadata_inspector","exact":true,"capped":false,"warnings":[]},"snapshot":{"current_snapshot_id":1002,"current_snapshot_id_str":"1002","snapshot_count":2,"hours_since_last_snapshot":960.0,"hours_since_last_data_commit":1200.0,"oldest_snapshot_age_hours":1200.0,"expirable_snapshot_count":1},"files":{"data_file_count":1,"delete_file_count":1,"position_delete_file_count":1,"equality_delete_file_count":0,"deletion_vector_count":0,"total_data_size_bytes":536870912,"total_records":100,"avg_file_size_bytes":536870912,"min_file_size_bytes":536870912,"max_file_size_bytes":536870912,"files_per_gb":2.0,"delete_file_ratio":1.0,"file_size_bins":[{"lower_bytes":0,"upper_bytes":1048576,"file_count":0,"total_bytes":0},{"lower_bytes":1048576,"upper_bytes":4194304,"file_count":0,"total_bytes":0},{"lower_bytes":4194304,"upper_bytes":16777216,"file_count":0,"total_bytes":0},{"lower_bytes":16777216,"upper_bytes":67108864,"file_count":0,"total_bytes":0},{"lower_bytes":67108864,"upper_bytes":134217728,"file_count":0,"total_bytes":0},{"lower_bytes":134217728,"upper_bytes":268435456,"file_count":0,"total_bytes":0},{"lower_bytes":268435456,"upper_bytes":402653184,"file_count":0,"total_bytes":0},{"lower_bytes":402653184,"upper_bytes":966367642,"file_count":1,"total_bytes":536870912},{"lower_bytes":966367642,"upper_bytes":null,"file_count":0,"total_bytes":0}]},"derived":{"target_file_size_bytes":536870912,"small_file_count":0,"small_file_pct":0.0,"large_file_count":0,"large_file_pct":0.0,"compactable_small_file_count":0,"compactable_small_file_pct":0.0,"compactable_small_file_bytes":0,"compaction_file_reduction":0,"position_deleted_record_count":1,"dangling_delete_file_count":0},"manifests":{"manifest_count":2,"total_manifest_size_bytes":4688,"removable_manifest_count":0},"partitions":{"partition_count":1,"avg_files_per_partition":1.0,"avg_partition_size_bytes":536870912,"max_files_per_partition":1,"partition_skew_ratio":1.0,"partitions_with_delete_files":1,"largest_partition":"p=a","largest_partition_pct":100.0},"storage":{"metadata_location":"lake/db/erases/metadata/00004-990ada41-fbf5-4d10-bca4-a91682a09233.metadata.json","metadata_size_bytes":1008,"overlapping_tables":[],"same_table_as":[]},"partition_spec":["p"],"sort_order":[],"writers":[{"engine":"unknown","job":null,"streaming":false,"run_count":1,"commit_count":1,"commits_per_hour":null,"files_per_commit":null,"mean_file_size_bytes":null,"last_commit_at":"2026-11-23T15:11:28.643000+00:00"}],"last_error":null}', '{"table":{"database":"db","table_name":"erases","location":"lake/db/erases","format_version":2},"assessed_at":"2027-01-02T15:11:28.757592+00:00","status_collected_at":"2027-01-02T15:11:28.757592+00:00","health_status":"Critical","issues":[{"code":"erasure_overdue","severity":"critical","message":"Rows deleted at 2026-11-23 15:11 UTC are past the deadline of 30 days. They are held by deletes that are not yet applied and old snapshots.","evidence":{"held_by":["deletes that are not yet applied","old snapshots"],"threshold_days":30.0},"muted":false,"muted_until":null,"source":"metadata","observed_at":null,"table_changed_since":false}],"collection":{"source":"live","stale":false,"warnings":[]},"error":null}', 508593788245054382, '2027-01-03 06:17:44.305+00', '2027-01-02 15:11:28.757592+00', 1795446688643, 1794582688643, 0, 1, '2027-01-02 15:11:28.757592+00', 1, 2, 536879858, 758, NULL, 1794582688643, '{"table_uuid":"6a298785-0a59-494b-951e-f6dd71977df6","first_seen_ms":1798902688757,"first_ms":1794582688643,"last_ms":1794582688643,"commit_count":1,"pauses":[[0,1794582688643,1]]}', NULL, 'none', 536871912, 0, 0, 7946, 0, 2, 0, '{"head_id":1002,"head_sequence":2,"head_ms":1795446688643,"last_sequence":2,"merged_sequence":2,"snapshots":[[1,[1795446688643,true]]],"commits":[[2,[1795446688643,true]]]}', '2026-11-23 15:11:28.643+00', '{"placement":["6a298785-0a59-494b-951e-f6dd71977df6","lake/db/erases",[]],"metadata_location":"lake/db/erases/metadata/00004-990ada41-fbf5-4d10-bca4-a91682a09233.metadata.json","checked_at":"2027-01-02T15:11:28.770977Z","other_logs":[],"newer_metadata_file":null,"error":null,"is_outage":false}', false, false);
INSERT INTO public.reports VALUES (2, '2027-01-02 15:11:28.741725+00', 'f1487c4b-2182-45a9-b810-5d1b5e6e17ef', true, 'Healthy', '{}', '{}', NULL, 0, 0, NULL, NULL, 0, '{"table":{"database":"db","table_name":"dropped","location":"lake/db/dropped","format_version":2},"collected_at":"2027-01-02T15:11:28.741725+00:00","source":"live","stale":false,"collection":{"scan_mode":"metadata_inspector","exact":true,"capped":false,"warnings":[]},"snapshot":{"current_snapshot_id":null,"current_snapshot_id_str":null,"snapshot_count":0,"hours_since_last_snapshot":null,"hours_since_last_data_commit":null,"oldest_snapshot_age_hours":null,"expirable_snapshot_count":0},"files":{"data_file_count":0,"delete_file_count":0,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"total_data_size_bytes":0,"total_records":0,"avg_file_size_bytes":null,"min_file_size_bytes":null,"max_file_size_bytes":null,"files_per_gb":null,"delete_file_ratio":null,"file_size_bins":[{"lower_bytes":0,"upper_bytes":1048576,"file_count":0,"total_bytes":0},{"lower_bytes":1048576,"upper_bytes":4194304,"file_count":0,"total_bytes":0},{"lower_bytes":4194304,"upper_bytes":16777216,"file_count":0,"total_bytes":0},{"lower_bytes":16777216,"upper_bytes":67108864,"file_count":0,"total_bytes":0},{"lower_bytes":67108864,"upper_bytes":134217728,"file_count":0,"total_bytes":0},{"lower_bytes":134217728,"upper_bytes":268435456,"file_count":0,"total_bytes":0},{"lower_bytes":268435456,"upper_bytes":402653184,"file_count":0,"total_bytes":0},{"lower_bytes":402653184,"upper_bytes":966367642,"file_count":0,"total_bytes":0},{"lower_bytes":966367642,"upper_bytes":null,"file_count":0,"total_bytes":0}]},"derived":{"target_file_size_bytes":536870912,"small_file_count":0,"small_file_pct":null,"large_file_count":0,"large_file_pct":null,"compactable_small_file_count":0,"compactable_small_file_pct":null,"compactable_small_file_bytes":0,"compaction_file_reduction":0,"position_deleted_record_count":0,"dangling_delete_file_count":0},"manifests":{"manifest_count":0,"total_manifest_size_bytes":0,"removable_manifest_count":0},"partitions":{"partition_count":0,"avg_files_per_partition":null,"avg_partition_size_bytes":null,"max_files_per_partition":null,"partition_skew_ratio":null,"partitions_with_delete_files":0,"largest_partition":null,"largest_partition_pct":null},"storage":{"metadata_location":"lake/db/dropped/metadata/00001-50d201bd-7943-4fb8-af90-4e0a7450b0fa.metadata.json","metadata_size_bytes":455,"overlapping_tables":[],"same_table_as":[]},"partition_spec":["p"],"sort_order":[],"writers":[],"last_error":null}', '{"table":{"database":"db","table_name":"dropped","location":"lake/db/dropped","format_version":2},"assessed_at":"2027-01-02T15:11:28.741725+00:00","status_collected_at":"2027-01-02T15:11:28.741725+00:00","health_status":"Healthy","issues":[],"collection":{"source":"live","stale":false,"warnings":[]},"error":null}', -8120575360302125166, '2027-01-10 15:11:28.929+00', '2027-01-02 15:11:28.741725+00', NULL, NULL, 0, 0, '2027-01-02 15:11:28.741725+00', 1, 1, 0, 0, NULL, NULL, '{"table_uuid":"f1487c4b-2182-45a9-b810-5d1b5e6e17ef","first_seen_ms":1798902688741,"first_ms":null,"last_ms":null,"commit_count":0,"pauses":[]}', NULL, NULL, 0, 0, 0, 0, 0, 0, NULL, NULL, '2027-01-02 15:11:28.929+00', '{"placement":["f1487c4b-2182-45a9-b810-5d1b5e6e17ef","lake/db/dropped",[]],"metadata_location":"lake/db/dropped/metadata/00001-50d201bd-7943-4fb8-af90-4e0a7450b0fa.metadata.json","checked_at":"2027-01-02T15:11:28.745041Z","other_logs":[],"newer_metadata_file":null,"error":null,"is_outage":false}', false, false);
INSERT INTO public.reports VALUES (4, '2027-01-02 15:11:29.055872+00', 'f2b4b62a-c7f6-4e7a-b795-618ebb3a7327', false, 'Critical', '{missing_files}', '{}', NULL, 1048576, 1, 1048576, 100, 1, '{"table":{"database":"db","table_name":"loses","location":"lake/db/loses","format_version":2},"collected_at":"2027-01-02T15:11:28.789111+00:00","source":"live","stale":false,"collection":{"scan_mode":"metadata_inspector","exact":true,"capped":false,"warnings":[]},"snapshot":{"current_snapshot_id":1001,"current_snapshot_id_str":"1001","snapshot_count":1,"hours_since_last_snapshot":0.0,"hours_since_last_data_commit":0.0,"oldest_snapshot_age_hours":0.0,"expirable_snapshot_count":0},"files":{"data_file_count":1,"delete_file_count":0,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"total_data_size_bytes":1048576,"total_records":100,"avg_file_size_bytes":1048576,"min_file_size_bytes":1048576,"max_file_size_bytes":1048576,"files_per_gb":1024.0,"delete_file_ratio":0.0,"file_size_bins":[{"lower_bytes":0,"upper_bytes":1048576,"file_count":0,"total_bytes":0},{"lower_bytes":1048576,"upper_bytes":4194304,"file_count":1,"total_bytes":1048576},{"lower_bytes":4194304,"upper_bytes":16777216,"file_count":0,"total_bytes":0},{"lower_bytes":16777216,"upper_bytes":67108864,"file_count":0,"total_bytes":0},{"lower_bytes":67108864,"upper_bytes":134217728,"file_count":0,"total_bytes":0},{"lower_bytes":134217728,"upper_bytes":268435456,"file_count":0,"total_bytes":0},{"lower_bytes":268435456,"upper_bytes":402653184,"file_count":0,"total_bytes":0},{"lower_bytes":402653184,"upper_bytes":966367642,"file_count":0,"total_bytes":0},{"lower_bytes":966367642,"upper_bytes":null,"file_count":0,"total_bytes":0}]},"derived":{"target_file_size_bytes":536870912,"small_file_count":1,"small_file_pct":100.0,"large_file_count":0,"large_file_pct":0.0,"compactable_small_file_count":0,"compactable_small_file_pct":0.0,"compactable_small_file_bytes":0,"compaction_file_reduction":0,"position_deleted_record_count":0,"dangling_delete_file_count":0},"manifests":{"manifest_count":1,"total_manifest_size_bytes":2323,"removable_manifest_count":0},"partitions":{"partition_count":1,"avg_files_per_partition":1.0,"avg_partition_size_bytes":1048576,"max_files_per_partition":1,"partition_skew_ratio":1.0,"partitions_with_delete_files":0,"largest_partition":"p=a","largest_partition_pct":100.0},"storage":{"metadata_location":"lake/db/loses/metadata/00002-48d16098-6c3f-4077-85bc-521b673d7bea.metadata.json","metadata_size_bytes":749,"overlapping_tables":[],"same_table_as":[]},"partition_spec":["p"],"sort_order":[],"writers":[{"engine":"flink","job":"job","streaming":true,"run_count":1,"commit_count":1,"commits_per_hour":null,"files_per_commit":null,"mean_file_size_bytes":null,"last_commit_at":"2027-01-02T15:11:28.648000+00:00"}],"last_error":null}', '{"table":{"database":"db","table_name":"loses","location":"lake/db/loses","format_version":2},"assessed_at":"2027-01-02T15:11:28.789111+00:00","status_collected_at":"2027-01-02T15:11:28.789111+00:00","health_status":"Critical","issues":[{"code":"missing_files","severity":"critical","message":"The table needs 1 file that its location no longer holds, so queries fail.","evidence":{"missing_file_count":1,"examples":["lake/db/loses/data/69b87a9a-fc9c-4998-b0ae-8f155308e72a.parquet"],"threshold_count":1},"muted":false,"muted_until":null,"source":"audit","observed_at":"2027-01-02T15:11:28.976941+00:00","table_changed_since":false}],"collection":{"source":"live","stale":false,"warnings":[]},"error":null}', 6548462204012124216, '2027-01-03 09:47:58.456+00', '2027-01-02 15:11:28.789111+00', 1798902688648, 1798902688648, 1, 0, '2027-01-02 15:11:28.789111+00', 1, 2, 1052110, 0, NULL, 1798902688648, '{"table_uuid":"f2b4b62a-c7f6-4e7a-b795-618ebb3a7327","first_seen_ms":1798902688789,"first_ms":1798902688648,"last_ms":1798902688648,"commit_count":1,"pauses":[[0,1798902688648,1]]}', NULL, NULL, 1048576, 0, 0, 3534, 0, 1, 0, '{"head_id":1001,"head_sequence":1,"head_ms":1798902688648,"last_sequence":1,"merged_sequence":0,"snapshots":[[1,[253402300799999,true]]],"commits":[]}', '2027-01-02 15:11:28.976+00', '{"placement":["f2b4b62a-c7f6-4e7a-b795-618ebb3a7327","lake/db/loses",[]],"metadata_location":"lake/db/loses/metadata/00002-48d16098-6c3f-4077-85bc-521b673d7bea.metadata.json","checked_at":"2027-01-02T15:11:28.792656Z","other_logs":[],"newer_metadata_file":null,"error":null,"is_outage":false}', false, false);
INSERT INTO public.reports VALUES (1, '2027-01-02 15:11:28.687396+00', '9fb738eb-25df-4073-8685-637000d7622d', true, 'Critical', '{missing_files}', '{}', NULL, 2097152, 2, 1048576, 100, 1, '{"table":{"database":"db","table_name":"breaks","location":"lake/db/breaks","format_version":2},"collected_at":"2027-01-02T15:11:28.687396+00:00","source":"live","stale":false,"collection":{"scan_mode":"metadata_inspector","exact":true,"capped":false,"warnings":[]},"snapshot":{"current_snapshot_id":1001,"current_snapshot_id_str":"1001","snapshot_count":1,"hours_since_last_snapshot":0.0,"hours_since_last_data_commit":0.0,"oldest_snapshot_age_hours":0.0,"expirable_snapshot_count":0},"files":{"data_file_count":2,"delete_file_count":0,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"total_data_size_bytes":2097152,"total_records":200,"avg_file_size_bytes":1048576,"min_file_size_bytes":1048576,"max_file_size_bytes":1048576,"files_per_gb":1024.0,"delete_file_ratio":0.0,"file_size_bins":[{"lower_bytes":0,"upper_bytes":1048576,"file_count":0,"total_bytes":0},{"lower_bytes":1048576,"upper_bytes":4194304,"file_count":2,"total_bytes":2097152},{"lower_bytes":4194304,"upper_bytes":16777216,"file_count":0,"total_bytes":0},{"lower_bytes":16777216,"upper_bytes":67108864,"file_count":0,"total_bytes":0},{"lower_bytes":67108864,"upper_bytes":134217728,"file_count":0,"total_bytes":0},{"lower_bytes":134217728,"upper_bytes":268435456,"file_count":0,"total_bytes":0},{"lower_bytes":268435456,"upper_bytes":402653184,"file_count":0,"total_bytes":0},{"lower_bytes":402653184,"upper_bytes":966367642,"file_count":0,"total_bytes":0},{"lower_bytes":966367642,"upper_bytes":null,"file_count":0,"total_bytes":0}]},"derived":{"target_file_size_bytes":536870912,"small_file_count":2,"small_file_pct":100.0,"large_file_count":0,"large_file_pct":0.0,"compactable_small_file_count":0,"compactable_small_file_pct":0.0,"compactable_small_file_bytes":0,"compaction_file_reduction":0,"position_deleted_record_count":0,"dangling_delete_file_count":0},"manifests":{"manifest_count":1,"total_manifest_size_bytes":2358,"removable_manifest_count":0},"partitions":{"partition_count":1,"avg_files_per_partition":2.0,"avg_partition_size_bytes":2097152,"max_files_per_partition":2,"partition_skew_ratio":1.0,"partitions_with_delete_files":0,"largest_partition":"p=a","largest_partition_pct":100.0},"storage":{"metadata_location":"lake/db/breaks/metadata/00002-07163f64-fc26-4578-adb3-7f6051f1d630.metadata.json","metadata_size_bytes":728,"overlapping_tables":[],"same_table_as":[]},"partition_spec":["p"],"sort_order":[],"writers":[{"engine":"unknown","job":null,"streaming":false,"run_count":1,"commit_count":1,"commits_per_hour":null,"files_per_commit":null,"mean_file_size_bytes":null,"last_commit_at":"2027-01-02T15:11:28.642000+00:00"}],"last_error":null}', '{"table":{"database":"db","table_name":"breaks","location":"lake/db/breaks","format_version":2},"assessed_at":"2027-01-02T15:11:28.687396+00:00","status_collected_at":"2027-01-02T15:11:28.687396+00:00","health_status":"Critical","issues":[{"code":"missing_files","severity":"critical","message":"The table needs 2 files that its location no longer holds, so queries fail.","evidence":{"missing_file_count":2,"examples":["lake/db/breaks/data/28921bb6-7f76-47b6-8101-478a5b9c6f65.parquet","lake/db/breaks/data/d2517646-a9c7-4bf5-8ea8-216dd0ca5cdf.parquet"],"threshold_count":1},"muted":false,"muted_until":null,"source":"audit","observed_at":"2027-01-02T15:11:28.900028+00:00","table_changed_since":false}],"collection":{"source":"live","stale":false,"warnings":[]},"error":null}', 6204215534380505373, '2027-01-03 12:29:15.844+00', '2027-01-02 15:11:28.687396+00', 1798902688642, 1798902688642, 2, 0, '2027-01-02 15:11:28.687396+00', 1, 1, 2100722, 0, NULL, 1798902688642, '{"table_uuid":"9fb738eb-25df-4073-8685-637000d7622d","first_seen_ms":1798902688687,"first_ms":1798902688642,"last_ms":1798902688642,"commit_count":1,"pauses":[[0,1798902688642,1]]}', NULL, NULL, 2097152, 0, 0, 3570, 0, 1, 0, '{"head_id":1001,"head_sequence":1,"head_ms":1798902688642,"last_sequence":1,"merged_sequence":0,"snapshots":[[1,[253402300799999,true]]],"commits":[]}', '2027-01-02 15:11:28.9+00', '{"placement":["9fb738eb-25df-4073-8685-637000d7622d","lake/db/breaks",[]],"metadata_location":"lake/db/breaks/metadata/00002-07163f64-fc26-4578-adb3-7f6051f1d630.metadata.json","checked_at":"2027-01-02T15:11:28.692948Z","other_logs":[],"newer_metadata_file":null,"error":null,"is_outage":false}', false, false);
INSERT INTO public.reports VALUES (5, '2027-01-02 15:11:29.055872+00', 'dae23005-4d29-416f-97af-83e7d836588d', false, 'Warning', '{reclaimable_storage}', '{}', NULL, 537919488, 2, 268959744, 50, 3, '{"table":{"database":"db","table_name":"wastes","location":"lake/db/wastes","format_version":2},"collected_at":"2027-01-02T15:11:28.804701+00:00","source":"live","stale":false,"collection":{"scan_mode":"metadata_inspector","exact":true,"capped":false,"warnings":[]},"snapshot":{"current_snapshot_id":1003,"current_snapshot_id_str":"1003","snapshot_count":3,"hours_since_last_snapshot":4800.0,"hours_since_last_data_commit":4800.0,"oldest_snapshot_age_hours":9600.0,"expirable_snapshot_count":2},"files":{"data_file_count":2,"delete_file_count":0,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"total_data_size_bytes":537919488,"total_records":200,"avg_file_size_bytes":268959744,"min_file_size_bytes":1048576,"max_file_size_bytes":536870912,"files_per_gb":3.99,"delete_file_ratio":0.0,"file_size_bins":[{"lower_bytes":0,"upper_bytes":1048576,"file_count":0,"total_bytes":0},{"lower_bytes":1048576,"upper_bytes":4194304,"file_count":1,"total_bytes":1048576},{"lower_bytes":4194304,"upper_bytes":16777216,"file_count":0,"total_bytes":0},{"lower_bytes":16777216,"upper_bytes":67108864,"file_count":0,"total_bytes":0},{"lower_bytes":67108864,"upper_bytes":134217728,"file_count":0,"total_bytes":0},{"lower_bytes":134217728,"upper_bytes":268435456,"file_count":0,"total_bytes":0},{"lower_bytes":268435456,"upper_bytes":402653184,"file_count":0,"total_bytes":0},{"lower_bytes":402653184,"upper_bytes":966367642,"file_count":1,"total_bytes":536870912},{"lower_bytes":966367642,"upper_bytes":null,"file_count":0,"total_bytes":0}]},"derived":{"target_file_size_bytes":536870912,"small_file_count":1,"small_file_pct":50.0,"large_file_count":0,"large_file_pct":0.0,"compactable_small_file_count":0,"compactable_small_file_pct":0.0,"compactable_small_file_bytes":0,"compaction_file_reduction":0,"position_deleted_record_count":0,"dangling_delete_file_count":0},"manifests":{"manifest_count":2,"total_manifest_size_bytes":4650,"removable_manifest_count":1},"partitions":{"partition_count":1,"avg_files_per_partition":2.0,"avg_partition_size_bytes":537919488,"max_files_per_partition":2,"partition_skew_ratio":1.0,"partitions_with_delete_files":0,"largest_partition":"p=a","largest_partition_pct":100.0},"storage":{"metadata_location":"lake/db/wastes/metadata/00005-66890585-1e1d-40a7-8487-9ae9a857b269.metadata.json","metadata_size_bytes":1283,"overlapping_tables":[],"same_table_as":[]},"partition_spec":["p"],"sort_order":[],"writers":[{"engine":"unknown","job":null,"streaming":false,"run_count":1,"commit_count":1,"commits_per_hour":null,"files_per_commit":null,"mean_file_size_bytes":null,"last_commit_at":"2026-06-16T15:11:28.646000+00:00"}],"last_error":null}', '{"table":{"database":"db","table_name":"wastes","location":"lake/db/wastes","format_version":2},"assessed_at":"2027-01-02T15:11:28.804701+00:00","status_collected_at":"2027-01-02T15:11:28.804701+00:00","health_status":"Warning","issues":[{"code":"reclaimable_storage","severity":"warning","message":"4 GiB ($0.09 a month) is stored for nothing, beside 513 MiB of live data.","evidence":{"reclaimable_bytes":4294971222,"overdue_bytes":2147487574,"orphan_bytes":2147483648,"live_bytes":537919488,"threshold_bytes":1073741824,"threshold_ratio":0.5},"muted":false,"muted_until":null,"source":"audit","observed_at":"2027-01-02T15:11:29.001633+00:00","table_changed_since":false}],"collection":{"source":"live","stale":false,"warnings":[]},"error":null}', 7017825073593120631, '2027-01-03 08:17:12.548+00', '2027-01-02 15:11:28.804701+00', 1781622688646, 1764342688645, 1, 0, '2027-01-02 15:11:28.804701+00', 1, 2, 4832898945, 4294971222, 'finance', 1781622688646, '{"table_uuid":"dae23005-4d29-416f-97af-83e7d836588d","first_seen_ms":1798902688804,"first_ms":1764342688645,"last_ms":1781622688646,"commit_count":3,"pauses":[[8640000001,1781622688646,3]]}', NULL, 'none', 537919488, 2147483648, 0, 12161, 2147483648, 2, 0, '{"head_id":1003,"head_sequence":3,"head_ms":1781622688646,"last_sequence":3,"merged_sequence":2,"snapshots":[[1,[1772982688645,true]],[2,[253402300799999,true]]],"commits":[]}', NULL, '{"placement":["dae23005-4d29-416f-97af-83e7d836588d","lake/db/wastes",["lake/data"]],"metadata_location":"lake/db/wastes/metadata/00005-66890585-1e1d-40a7-8487-9ae9a857b269.metadata.json","checked_at":"2027-01-02T15:11:28.808181Z","other_logs":[],"newer_metadata_file":null,"error":null,"is_outage":false}', false, false);
INSERT INTO public.reports VALUES (6, '2027-01-02 15:11:29.097455+00', '50d02569-b342-4b08-ae01-fa9319c93289', false, 'Critical', '{missing_files,small_files}', '{}', NULL, 32505856, 31, 1048576, 100, 2, '{"table":{"database":"db.nested","table_name":"grows","location":"lake/db/nested/grows","format_version":2},"collected_at":"2027-01-02T15:11:29.097455+00:00","source":"live","stale":false,"collection":{"scan_mode":"metadata_inspector","exact":true,"capped":false,"warnings":[]},"snapshot":{"current_snapshot_id":9007199254740993,"current_snapshot_id_str":"9007199254740993","snapshot_count":2,"hours_since_last_snapshot":0.0,"hours_since_last_data_commit":0.0,"oldest_snapshot_age_hours":0.0,"expirable_snapshot_count":0},"files":{"data_file_count":31,"delete_file_count":0,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"total_data_size_bytes":32505856,"total_records":3100,"avg_file_size_bytes":1048576,"min_file_size_bytes":1048576,"max_file_size_bytes":1048576,"files_per_gb":1024.0,"delete_file_ratio":0.0,"file_size_bins":[{"lower_bytes":0,"upper_bytes":1048576,"file_count":0,"total_bytes":0},{"lower_bytes":1048576,"upper_bytes":4194304,"file_count":31,"total_bytes":32505856},{"lower_bytes":4194304,"upper_bytes":16777216,"file_count":0,"total_bytes":0},{"lower_bytes":16777216,"upper_bytes":67108864,"file_count":0,"total_bytes":0},{"lower_bytes":67108864,"upper_bytes":134217728,"file_count":0,"total_bytes":0},{"lower_bytes":134217728,"upper_bytes":268435456,"file_count":0,"total_bytes":0},{"lower_bytes":268435456,"upper_bytes":402653184,"file_count":0,"total_bytes":0},{"lower_bytes":402653184,"upper_bytes":966367642,"file_count":0,"total_bytes":0},{"lower_bytes":966367642,"upper_bytes":null,"file_count":0,"total_bytes":0}]},"derived":{"target_file_size_bytes":536870912,"small_file_count":31,"small_file_pct":100.0,"large_file_count":0,"large_file_pct":0.0,"compactable_small_file_count":31,"compactable_small_file_pct":100.0,"compactable_small_file_bytes":32505856,"compaction_file_reduction":30,"position_deleted_record_count":0,"dangling_delete_file_count":0},"manifests":{"manifest_count":2,"total_manifest_size_bytes":5335,"removable_manifest_count":1},"partitions":{"partition_count":1,"avg_files_per_partition":31.0,"avg_partition_size_bytes":32505856,"max_files_per_partition":31,"partition_skew_ratio":1.0,"partitions_with_delete_files":0,"largest_partition":"p=a","largest_partition_pct":100.0},"storage":{"metadata_location":"lake/db/nested/grows/metadata/00003-6d0acb7c-ab71-4162-9ac5-a2daa950e38f.metadata.json","metadata_size_bytes":1017,"overlapping_tables":[],"same_table_as":[]},"partition_spec":["p"],"sort_order":[],"writers":[{"engine":"unknown","job":null,"streaming":false,"run_count":1,"commit_count":2,"commits_per_hour":8695.652,"files_per_commit":null,"mean_file_size_bytes":null,"last_commit_at":"2027-01-02T15:11:29.055000+00:00"}],"last_error":null}', '{"table":{"database":"db.nested","table_name":"grows","location":"lake/db/nested/grows","format_version":2},"assessed_at":"2027-01-02T15:11:29.097455+00:00","status_collected_at":"2027-01-02T15:11:29.097455+00:00","health_status":"Critical","issues":[{"code":"missing_files","severity":"critical","message":"The table needs 1 file that its location no longer holds, so queries fail.","evidence":{"missing_file_count":1,"examples":["lake/db/nested/grows/data/690d2477-27dd-4741-a128-e24c97b15673.parquet"],"threshold_count":1},"muted":false,"muted_until":null,"source":"audit","observed_at":"2027-01-02T15:11:29.026588+00:00","table_changed_since":true},{"code":"small_files","severity":"warning","message":"31 small files averaging 1 MiB can be compacted, against a target of 512 MiB.","evidence":{"small_file_count":31,"small_file_pct":100.0,"compactable_small_file_count":31,"compactable_small_file_pct":100.0,"avg_compactable_file_size_bytes":1048576,"target_file_size_bytes":536870912,"threshold_count":20,"threshold_pct":5},"muted":false,"muted_until":null,"source":"metadata","observed_at":null,"table_changed_since":false}],"collection":{"source":"live","stale":false,"warnings":[]},"error":null}', -3450050182006454559, '2027-01-03 06:31:45.245+00', '2027-01-02 15:11:29.097455+00', 1798902689055, 1798902688641, 31, 0, '2027-01-02 15:11:29.097455+00', 2, 2, 1052129, 0, NULL, 1798902689055, '{"table_uuid":"50d02569-b342-4b08-ae01-fa9319c93289","first_seen_ms":1798902688822,"first_ms":1798902688641,"last_ms":1798902689055,"commit_count":2,"pauses":[[414,1798902689055,2]]}', NULL, NULL, 1048576, 0, 0, 3553, 0, 2, 100, '{"head_id":9007199254740993,"head_sequence":2,"head_ms":1798902689055,"last_sequence":2,"merged_sequence":0,"snapshots":[[1,[253402300799999,true]]],"commits":[]}', '2027-01-02 15:11:29.026+00', '{"placement":["50d02569-b342-4b08-ae01-fa9319c93289","lake/db/nested/grows",[]],"metadata_location":"lake/db/nested/grows/metadata/00002-85e85016-436f-4160-bb11-b3b256ab61a7.metadata.json","checked_at":"2027-01-02T15:11:28.825575Z","other_logs":[],"newer_metadata_file":null,"error":null,"is_outage":false}', false, false);
INSERT INTO public.storage VALUES (5, NULL, '2027-01-02 15:11:31.599948+00', 1, 'lake/db/wastes/metadata/00005-66890585-1e1d-40a7-8487-9ae9a857b269.metadata.json dae23005-4d29-416f-97af-83e7d836588d None 1283', '2027-01-02 15:11:29.001633+00', NULL, '2027-01-03 15:11:29.015067+00', '2027-01-02 15:11:29.015067+00', NULL, false, '\x28b52ffd642c00bd080046114135508d73a4c002692e6a294b582e45fcfa0bae76f354cd0a9f4f64015be4ea63ba25ffd4193333b0f2adfdf3bf62ac25f3a2abb2b70c34003300310097bb89f7fbdc3059e8897f7866f475613296ab356eb9ac0e6b3656278370b13695be58180ac55271ee030fd1a59e3987a7d64904100ec08faa6068041504bc0a4208f101c42a34a278068af5ac1e8b53f4a85bbb714a1fd10389de297aa26f4cdeea798de95f703f195433b7d2696dba69c44bb7ca9114e3ac14f16df9813d24eeadf7ac1de9c0f63e061ca92a2a348215838fa208023c2a1cedd7a737dd3a508588e433254842be820d52c727fa8fe54cdec766896b9fd3b577db714f2b76b16e96ed57abcd262e05003d43096a88644649ce4086196614d53a7deb', '\x28b52ffd649e0345130036637b4320919a0314100a85da5ac40dc3ad748182a7ff509f22c950c347f55aabc92df43f5bdcda567638486b32a5944ce912a1a250f3ee2d5b6813697c30a4161f0dd45334196a00620068002b5e3854007c3abf463ddb4cbcf72aac603ef836a7c36d243048011d98f71ecb808f7fc658462282800512c2a4be1b317253ffcc75c6259d1bb4017fc61d92b93cf3209d85bcaa3473aa9cfaa982b6290bda194968492ea126c649faf6032d1cf27ded6b671d50813723937238fd34adf6cb6bad2828d9bf6024459182514ed78ca484d2dd70040f8f7849325293142ddbb0926205abb4249cde72a8997e4d31aa308a31c6cc474b07ffcd66cb6e4733e6301b1ac1aff5a577833db7d99394acb1cc758762ace4e1cf9e8b7ef5762829f833cc52ff4d6bed143707c5cbb7db2add5c0c634c3b61d04045c4d34e3d174d1100c203073616784880a0868215191f2f3e1ff217c5ea6a51d39ad12968455d41c95d423bad84d7454d39a30bcaca6a26abd668f22a82b667431bbd84d78c22d448fb544f450697b70202f3f562987af69c931b2e066084d0788f056b9486f27712b8ee7864321d2d1ab60f254660de63f988644cf2b0d6dee94a2e60ee276cd97e067a2eee3fbe1d098b2d83525a58c0dc7bb6591a4ac978cb46f0671dad29fc89cfde6f87f2c2a1b2b9dde631f107a9cf093020904222143d6870005d88a94ee3846b340739ce3703d6cbd47611b44c60d63932beb1cfeb122ca369ac72d63dcbe4de3121680149350acf598ed9a6d1f0cac54182d409ec2822e2e309ee3844848613d411221151d12738af432071ba76cfde6f17c656e3fdf112d1f447b6e216e429c180608a194c1486052bc1', NULL);
INSERT INTO public.storage VALUES (1, NULL, '2027-01-02 15:11:31.787063+00', 1, 'lake/db/breaks/metadata/00002-07163f64-fc26-4578-adb3-7f6051f1d630.metadata.json 9fb738eb-25df-4073-8685-637000d7622d None 728', '2027-01-02 15:11:28.900028+00', NULL, '2027-01-03 15:11:28.917232+00', '2027-01-02 15:11:28.917232+00', NULL, true, '\x28b52ffd24e9b50600524e332e704b757c6e40feae528e416ee89f78562d8a14b7144e24519baa77b227d35df541f7ec491b18a6f090c063ad950119dcb565b3631b4200c135d1bea26bc1fa517219b7947d7dd32d7b9fb146e685dcf59abc18d9cb55985653d83ed9b10b47756c4ad0e35a5cc3335d86a524b2a7cd724e706169fd8a5700d03dde13789387e33d44689fe091e5a42636209d37a598c46d403aed39c23aa9bfd69f22fb6a9b469188235dadb46086711e5e96e5691c45023990d23c8b8132b18451a2869a279a0e063420aab7d5d2ca6b73080100da04330a237dc072', '\x28b52ffd641002fd0f00069f6b3e504d9b0330d320e9b1405365c22e2e0040c06817672507117a7b060c551b7e6cd1e226496aa446642622d1dcccaaef60b7c8eeeeaee516005054d92ab6245b005b005800b9bdf36fd32d6701822cf8b6a4f3380a1f2c3c012cfe196bf632414064524920a1c48689dcd33f7b9d7126034ffa3d0aa10ef949db8d4f53941e4591a422b4ae78414a4615ac6e4d90fe45495a23053e11f2fdedb1b61d66009422212c0cac4020e2c40508cb63fce55c0e2b783c24467bfaff48a7879225298c94aaa03551137c2c728a5609a5288a22c8c507827f9671f67e33634fab9b0cfc5bdf7933ed3dae6a3ab6b5ec7537b19681f0670a9dbf41c3e171583ab1462c42adbe6405a548ba60a4b28251560923a5d214b92648e776c8818f05bfedb66ef017a0b7eff7e368383cd9fd384a05c87f82bd04bb1fa783df6a75fa67bdb54fdc120c00f2fd386c6657c358db34154afba4d099219086c7ae86a7db97683650102081a1028246e06dce4d25e30b84b7f6eecb3cc0de33e0727d8b813cdc7f7cbf0b072e633a38c0debbe5eadc7432e66c75cc6a2c728fd204affe0b5a955650629186b18a52b226cfff2df0ba7b58011c009e8b831541dc3ab9bbb27735c4084100c10d95e12ba21f1132b0f91675cd0504e249110a8c5de9adf0d046c21f05444287a1a303ba36026dc385305074058e781529f415d93ab7188041490109c87a81', NULL);
INSERT INTO public.storage VALUES (4, NULL, '2027-01-02 15:11:31.400255+00', 1, 'lake/db/loses/metadata/00002-48d16098-6c3f-4077-85bc-521b673d7bea.metadata.json f2b4b62a-c7f6-4e7a-b795-618ebb3a7327 None 749', '2027-01-02 15:11:28.976941+00', NULL, '2027-01-03 15:11:28.991087+00', '2027-01-02 15:11:28.991087+00', NULL, true, '\x28b52ffd24e8a5060042ce322e804b73c8385817c7e49fe1db3059117f0c5b807f4bc95bd26e29b7ed4c44f20cacfeb77f37ee77cc20008336b20318cb939bd7ad6c4332e050c17e229572f3616bd7723757cf32bbde239c7057ddf2ace2eac5f5ad0a9162e9d8e3ba65c14cb762e41c2aa535fc4a65d069e27ac9db51720b2ae7539600810d605908960ac32c1012d84b1c6ec78942c3b1394b69459a8663c37ea19b71fa4afd2baee78ffd78fbe089360572209042de630483a73948805ea310479a4782a2469de7459e231564444c678a23ed2a7b080100d904330a41c17a60', '\x28b52ffd64cb01fd0e00a6dc643f504dd306305375b482b93b8cd6f560152f9089767156723035dd9e8db3ca8d7f880c1992426b4c1aa11439c3cc947f5ca326c4889189f909c8ab44a27a2b03550050005500d5e20ace65feb625d3f0840d01420032d5f35f562341007529c02105470789dcb27ad63a3f07e3fdb18dcc1af14bdb4e8c26b127737a45323d0a15e7ebe8d29baa485f47d394665419d88090af634edb669b01ee44af000281d134b9d369c2185fd412f56014490f4a12e54549cf182bfa24104218a9d8c8a86e59d8de4de6d7aeca83f18ef595d7ba5cc3550764fbca5a67f22f8e7bcf98295d83c623f4c874eedad93119d56baa63655253a473d708828d8c779b61ddc02db8f57ab78fc62364dd0d6328b8ea17ea167ab70fe8dd5e95ac6e35d6557e5b2e3cf2dd3095d6bdfe2fac7381e92a31536288900f70240851a20244c62dfc7e2e0e2e83d37bbdacd62d9d0e13044658a0704ec463527a2ef26bdc635db38df3e035678073e576e33e5cf7bf9ba603ce1b0f0e5ef36a71253da0fcd866df16689d413a8a5e81130a4552559e379caf4251d2a3140d1a005a8b830441dc3ab9bbb27735a48820d84c7042657882c8f3bd188f6e11d1d80561f7b815846f76ecdf06a48461e8e880ae8d40db70210c145d81235e450a7d45b6ce2d046050521b30a79f', NULL);
INSERT INTO public.storage VALUES (2, NULL, '2027-01-02 15:11:31.08815+00', 1, 'lake/db/dropped/metadata/00001-50d201bd-7943-4fb8-af90-4e0a7450b0fa.metadata.json f1487c4b-2182-45a9-b810-5d1b5e6e17ef None 455', '2027-01-02 15:11:28.929507+00', NULL, '2027-01-05 00:41:05.31515+00', '2027-01-02 15:11:28.940235+00', NULL, false, '\x28b52ffd24d1ad0500d20c2b2880a9e93304c4a335223be6d2f618eec527db167b656365099114229590d9c5da376fdb0e26323b310d3dfc5e3992622f5e420b36db29ea77effa4f8acd8d41a69a4b0f5dd38488bd69d0a0bf756eca11030072d49ac52ca129a1f525423e0cb1df759bb30ef2c17e885dc04cb73d0d0dfe7b5133c556b6607bda25b743d43bd79e228c225fe4329c2bd407ae304a9543402dcc41904a722416953898a4512c8972022216201f7a93eb248501001804330ae2912af7', '\x28b52ffd64fa00750b0066d54b38602b6c3a300ca160b683a45cb12ba2d719b223fe013bd3b5d50fceec586cdb9ab6f7febcd4480a29f79224d8f7c7ff13f3140ee802afbf0341003a00390022163000b1e950d7f12bddda178c5f5593b20262c5230b33e98ee705de801e6e38049e07e440b6c170168f67e1408cc8f1603cd2000f0aaa7c7cb4b0b204682102ae367d5206ebc7954e4eef744a180ddc57e956aedfa5f5eb05b957688db27579eba3633821b44669b95445a7830c090d090abff6839506002091710f3cc2e1595a599ba435af07fc48742a9256a6e9c32739feb471d9f552125a95d68cdc245ff78b98c9b5ec2ec84db8e432c3f8d334a1b4028dc223f9da313c85d97c10c04132a2b50d1d9dcb4c6a575ac7e5caba24687a03b34a87968641fe2dad8a85592d1710343dc329b98ca6f684581f5601160019cb216811b74eeeaeec5d0d39220877088e688681161d851d186a45aeb84705b9924d585be04a18858e6668620416867b3439e0dc4ce0c3440323da311c', NULL);
INSERT INTO public.storage VALUES (3, NULL, '2027-01-02 15:11:31.966541+00', 1, 'lake/db/erases/metadata/00004-990ada41-fbf5-4d10-bca4-a91682a09233.metadata.json 6a298785-0a59-494b-951e-f6dd71977df6 None 1008', '2027-01-02 15:11:28.949324+00', NULL, '2027-01-03 02:53:33.365404+00', '2027-01-02 15:11:28.964677+00', NULL, false, '\x28b52ffd640900f5070016903c3560559b037041276e804f1f60b240ffbf9e4081a6c55a87fa7f4bf15be4b2a6d62d934cfa10001026a3f5c9dae4bf5e6cd88110290330002f002e00efcfd51f937eb885258544e969a22053b744811c1251d0244245202ae20228924c12ca8025028d8b9d6e79c5f2ca3c04cec673df731ac60d04dce79c73689ee334cce513666c492b119be74eaf15ab3600cfdd3c57fb8ed0d2ca5f3c5f220b16d94b56a09657e893f6c42a1c3b315ac119d9da1cbe2b37700522fbea2d29053270b53fe10238ced3300e41e00618edd6a5f7c43219170b4fe398079b467b4b650bda8f72cbdaa5f4ebbd66b29f34dad8cdb0dd5eb4390200dd19a5b360460140b18ffc', '\x28b52ffd64ae02851000e61e6c40406d9b0323a692976475d79943a3b81b9d10fcfd7916ab5e39e8628f2f651307911b9624a9991a912949093756605d2c424da48596b645d5d1049fb3bf9636925c0057005800cdd7b5d875b300419cb76cc1701b478902c8626400a7fd7e563b14085c170d82072529445c8eed97e3fb1d9bf767ce27b2277ee1faa9685bd62559dd157d2e51ae27e105df45e1e8512a56e59ab84a40b271ad6b3eb9623c05a01201523e3855ba2995de64b78770711151383545f144653f4a46d7abb0848f0229f89a2fb72c1a3d298aa2688241b2d18e615bb55dbccf65f4b379d7d8468b65ce6df423a4727639c6c4cf3aa0f79b91d137742a440270f872ef35a3b11d638d3b3e5b3040d776db8c98cdfe33ed4393e18e19193334781c073c2c169c60303202e303c733dc825451e4b2a256c515f8a66cf968337cd39cf34158cd8aaafc513da7242b4a4e12cb673145be69357c320a90060d0728045400e0d3661fbbbae52305090321324c401088d762fc68ee77a0d7b8315d87c6731e61bbd4ab07f260dddf761d0edbf57498f09c77dd68fc84dcdfeae6bd623496e017bc7adb0ea4532182d96ecb78b45fa65ba6ed404202232060221963a6071a71204f88a99aee26dc6d88711018dc20c3f5ec0798030b7291ec7b56e4ae3c21d40252360a1d93a1bf1125345cf63c031d4f44e23c011d211091334f40ba435d71da969fb99f81ae794f0a7d235bdba200062c05ae22222d', NULL);
INSERT INTO public.storage VALUES (6, NULL, '2027-01-02 15:11:31.830672+00', 1, 'lake/db/nested/grows/metadata/00002-85e85016-436f-4160-bb11-b3b256ab61a7.metadata.json 50d02569-b342-4b08-ae01-fa9319c93289 None 740', '2027-01-02 15:11:29.026588+00', NULL, '2027-01-03 15:11:29.042849+00', '2027-01-02 15:11:29.042849+00', NULL, true, '\x28b52ffd24efdd0600b28e342f804b73f3c0857a1a2c3fdb8e49948eff82a8bf8f5b4ade92b62692b49649522f4374d813bb09353de7728b608d880c18dcb565b3635b85c145c5a23d85ae05eb47c965dc52f6f54db7ec7dc61a991772d76bf252642ff7605a4d61fb64c72698ead8a4a0c7b5b88567ba0a5b3d644f9be594c084a5f525de404007f09ec0b330cc6ba8683ff1c87256109746e74d2946719746a73d475867f5d7fa47648f30e9c4e1aedfee4cec3465a58514812289921c91b492c6f1f43691677a34d0239a1aa900023dfc4008321caab7d5d4ca6b63080100e004330a83237390', '\x28b52ffd64e0012d0f00d69c653e404d9c0323a6923b5441ac6d187ec6908bb9aaf60b7556398e1fe6e92cbfcd8864c716b96ad2939d4952991d1e01f249e5dbf62621f1b6bc65f8eeb79a0c58005100550096028499af4ce93c2b8183801080cc4635110658154c2841808d109767fbf5f83ec7e22dd6d3a2f6fb5ea3ab23af30c5b02613c4c22c0962711625e91c27f2a2e24441ae684922936c1931a001e156e71c63da6d084012010a1e0f698a5c1825afec628e2d2d2b4eae8a8aed1e8955d556368150519252caa842e3a25dd32caddfbcef6d99c7e29de33aabb6b967b30e88f2763deee66f1cf87e2fd7740c198e9023c3979baf73b369d4d4d292447cb923041a17efb4e3b8815780edd7a977fd3e198e90563f7b9900db2b9853b0fa7d40ef74cb66bbc61cf77ca65870dcfa596c6a75fbdfb80ee6c23d2fd7bc407182c2c4010f222a3a64dce2f553ed0710c3b1bafd6cea94cec68802202c2520fcf0dc9c1ecc7d0d7c8ebbfb380fde7306f6664e37704375fffa6932d8bbd1e0e03d6f6ab3e901ddb7f4fab7c0e3ee01a92411e9aa2c8c9a3c4e2689a3447535c5aa0a1b00688b030841dc3ab9bbb27735848920104d7049653884fc63be03ab6e1142764eca5ae176e9b4c26b6df057f030747440d746a06db810068aaec011af2285be225be716036a5e3481320338d30ad6', NULL);
INSERT INTO public.storage_log VALUES (1, 0, '\x28b52ffd6496000d0a0096d3473760356e03300c3c019d41012e64cd380c7a00e28498aa5118b46a4fcbc67ddc924d1eaccc10b03fa9894868a929b86da50e1584e069240338003c00370010247377bbc661c6037a29adeb2549ba282b56988545ea9266b45fc9482b465dd46610e4afe73576ae5bd51c2730a4a4b3b0efcef56f44435a83a70101980fe0b0106c263a168467c1d175a27d12c9d77145024288a91d672b8de89d3d4edb381c0d888ed47d3b0be301698ad78e46f4a34a711cd17f7a9c5436a344af2b4eefd99c2c16f9f6f75db7c8a0f3e0a0b7aef666df34103e9cfa576f8f835840c87075062a161c2dc917e35a09dfa7809701cfd42c9ff29d7acbe3643d8d18b533662f679c24f9b2e2591f5c9cf9be075e2c01005ca7e005d216272d9bd3acac95b50a0b00d9621ecf0a08c0055960479391b8e2164d7457d95c2141e0863109a1a26c2629f1');
INSERT INTO public.storage_log VALUES (2, 0, '\x28b52ffd24c58d0500924b292890a76d7fd4855ed57e31d07ab68251c8a493bdf65b12925cb971389de9b721316dabc604911937320b7fefc958f83bcba64ed15013c7f6bf7501a19da12627a03d275b6fa8c939721741b4ddb40d4a290596aae407f9d35ba14392208f43fc2d191cca8a6c6d9522e2450417b8b91e5afb1dacf35096e444e3006e5e8b0d0368ce6302ae61d8e2b4853d06261ca6c9f5c4be1779ca0a866e0e1c4bf470f0fd946333240402007633c059087506ce4937bd');
INSERT INTO public.storage_log VALUES (3, 0, '\x28b52ffd643601850c0036d9583a604bd306929405a4a0cf5b7051fb8a89e2ae0d7024a631268d5922c52bffa7943257fc25f54a970b9384562eadcceafefd21b4e6ea55c7bfad0c4800530044007feb8501c42262dffae5251095bc0297229389aad72725412c2231a2cfd3eda13446fc0d3643af1f3774c6503eb29dc7c884560c86e24e5ff9e9520288cbe8d0e0d63b3dad162004f6a33a796563adc7e669b5174355582be20364ade5a05acd72486c6cc65425e92d76e340060d130460503040c0030607100f3413121bfb1ad635285375c97261ad15e12f54f410c5de09434d0c151514134b093d65fb86e473c3d7cca8f3f89974b2233f3acd625539562600800dd465810f60157ed06bae51e69ce6fc9094dcec1f7f848c9d8b1d1b6c12bf4efd7e4582a083848cbd0155f5589989080afba1ec61b021631623c9fde2e3c7fbf194b0bd8ed045884763513bd29d3b7ca6343633291f47cf712ca7bbe6408c2d3ed98b2a69aaeae1c814887206100084792a5c00c00587a33258012050061fc2f65c8a106232e25218d75c72d5a29507040e1b93102a0aa0e35365');
INSERT INTO public.storage_log VALUES (4, 0, '\x28b52ffd647a00b5090046d3463770c5cd01fcb9de0efd029c9e2fd94fb53874b08443e8e316369624c59186524a22f7e3ffbfc11a09196d12ee60ac13358f3038cef2890c35003a00360077abb9b3cd3e2491a42ad9d59c8ec50b4e2872c2966ec1eb65069bbaa635a98f2ab4721c245fd73c6b6b7950ff81c8355fa7154322d55acfe00e01c20480038b800d87073b0637e6726bdb4cc67bafc235dbfbbce07cb92dd3884420157cf15c350f0f49841d6f569a54f286b65125139d2065350566315af05f565052ec27eca5d4b96967d724858f0505ced8bfded63a0ff238ad3873dbc52b782fa262ce831c1ecc70035d07bdcd0081af26d79c3c7dca55c16f6ac28a6616fc895138b36861d32798e98b17aae5741df436060301368d43274c1aecf8b19a2276050800d1c250a04a8005666498c332c31d1532e30694835067eb1e19ee');
INSERT INTO public.storage_log VALUES (5, 0, '\x28b52ffd64460215100016207041308fd206087746a6c1cfba011a9c842a4b1caf931e626861b8e12a738b9aec6a8d842f50a51439fbf32cfdc04be325adeceeee5ee33a0b31e532742015e81b36195f00710057008ca9fc49677a5b922febd3b92140404222bffc432497fc459da46842a2fc57f6948dc59b87e055246275a8cb6fa7d28444b8563961c5f461edc9a9d4d374b1a58763cbd6e07bc79108a63e9f8fcb7ace5faf48342f9790705197f598f270211ded952fa16ffc7acee640090d2af9ca3f5196735a18e378794ce5ebd3e9c03c348cb10954666198f6921d585455bd27b7a07832ac5c27563a1870f8908910c3808909834485172b36b458300081860a112e0a00b048e081c1428106145290b898a090517bc96f92dda4c4a2bcf2806001561ea12a16108863c37d84729a2e86ee3576b4b6db18bbdd973da529e1a56e432314003aadeee97c93caa691da6efeb15f6bb16d75363ac52090060b3de818d1394171028dd3f44df7a4e9f249dbff9ed472f2d8144a1720500613129069f64db3cde7937ecf8fb5a114635fe9da960ebf8d52cdc0fc04adfc69db7bd758ba77b434b6f5e9fbc18b2b6c7804c3422e32e85fd7ae84f2696c88a5daf13fb68b4e6a3a49e86aa3edf1190004c3030e13eaa97001800b4b276fb00240dc0d6608b8072e21c0afa40818b0ab66b164c56438140660c01510aa22b98345570a98386c8ccace24848a0258474d4f');
INSERT INTO public.storage_log VALUES (6, 0, '\x28b52ffd648f00dd0900b61348376045db066043904ad6a12181bba241748418bcb22bbada8f5e6d46cb116bbf53e424e841352c5484da6865bfadda9bc207e9c1054cb41d37003b00380051256b78bbd5b08724a25694d4d289a47ec1c9f40eada94e18a7ac9052a838dd898a2a17731c64e7cfde3a96f088d9a761e39dff628b879fd19d0d42436100400685c3a31fa31d63c9d8b1ccc57b4fe237edfa6ad13b739ac5884420156df98d37cd4312698db65da4fb5b7f96ea957ec1b196821fa505a594134e2e6b41cad659558a22f9f6ebfb33e9e03311a1b7fe0b67cf3a0ff2fcc57a735ac52378cf016bce831c1e7dc918c3025d07bd4d8000abd24869554dd623b4b2a270ba9c9052af87f3d24ade1a61c6b346c018a7eba0b72910d8d0360637983258552bafa428eb06080009c3504048f005669c18c232d91db532e330b08a5067204b86be');
INSERT INTO public.tables OVERRIDING SYSTEM VALUE VALUES (3, 'db', 'erases', '{db}', 'lake/db/erases/', NULL, NULL, NULL, '6a298785-0a59-494b-951e-f6dd71977df6', true, '2027-01-02 15:11:28.648453+00', false, NULL, false, true, '', NULL, false);
INSERT INTO public.tables OVERRIDING SYSTEM VALUE VALUES (4, 'db', 'loses', '{db}', 'lake/db/loses/', NULL, NULL, NULL, 'f2b4b62a-c7f6-4e7a-b795-618ebb3a7327', true, '2027-01-02 15:11:28.648453+00', false, NULL, false, true, '', NULL, false);
INSERT INTO public.tables OVERRIDING SYSTEM VALUE VALUES (5, 'db', 'wastes', '{db}', 'lake/db/wastes/', NULL, NULL, NULL, 'dae23005-4d29-416f-97af-83e7d836588d', true, '2027-01-02 15:11:28.648453+00', false, NULL, false, true, '', NULL, false);
INSERT INTO public.tables OVERRIDING SYSTEM VALUE VALUES (6, 'db.nested', 'grows', '{db,nested}', 'lake/db/nested/grows/', NULL, NULL, NULL, '50d02569-b342-4b08-ae01-fa9319c93289', true, '2027-01-02 15:11:28.648453+00', false, NULL, false, true, '', NULL, false);
INSERT INTO public.tables OVERRIDING SYSTEM VALUE VALUES (2, 'db', 'dropped', '{db}', 'lake/db/dropped/', '2027-01-02 15:11:29.055872+00', NULL, NULL, 'f1487c4b-2182-45a9-b810-5d1b5e6e17ef', true, '2027-01-02 15:11:28.648453+00', false, NULL, false, true, '', NULL, false);
INSERT INTO public.tables OVERRIDING SYSTEM VALUE VALUES (1, 'db', 'breaks', '{db}', 'lake/db/breaks/', NULL, 'reading metadata lake/db/breaks/metadata/00003-c1cddc1c-80f3-4e3a-9bfe-5e5193beb07a.metadata.json: the current snapshot 404 is not among the table''s snapshots', '2027-01-02 15:11:29.075644+00', '9fb738eb-25df-4073-8685-637000d7622d', true, '2027-01-02 15:11:28.648453+00', true, NULL, false, true, '', NULL, true);
INSERT INTO public.upkeep VALUES (1, NULL, NULL, NULL, '3 days', false);
INSERT INTO public.upkeep VALUES (2, NULL, NULL, NULL, '3 days', false);
INSERT INTO public.upkeep VALUES (3, '2027-01-02 15:11:28.757592+00', NULL, NULL, '3 days', false);
INSERT INTO public.upkeep VALUES (4, NULL, NULL, NULL, '3 days', false);
INSERT INTO public.upkeep VALUES (5, '2027-01-02 15:11:28.804701+00', NULL, NULL, '3 days', false);
INSERT INTO public.upkeep VALUES (6, NULL, NULL, NULL, '3 days', false);
INSERT INTO public.usage VALUES ('2027-01-02', 1, 1078985704, 5373983764, 0, 0, 0);
INSERT INTO public.usage VALUES ('2027-01-02', 2, 1077937128, 5372931635, 0, 0, 0);
INSERT INTO public.usage VALUES ('2027-01-02', 3, 537919488, 4832898945, 0, 0, 0);
INSERT INTO public.usage VALUES ('2027-01-02', 4, 537919488, 4832898945, 0, 0, 0);
INSERT INTO public.usage VALUES ('2027-01-02', 5, 1048576, 1052129, 0, 0, 0);
INSERT INTO public.usage_series OVERRIDING SYSTEM VALUE VALUES (1, '', '');
INSERT INTO public.usage_series OVERRIDING SYSTEM VALUE VALUES (2, 'db', '');
INSERT INTO public.usage_series OVERRIDING SYSTEM VALUE VALUES (3, 'db', 'finance');
INSERT INTO public.usage_series OVERRIDING SYSTEM VALUE VALUES (4, '', 'finance');
INSERT INTO public.usage_series OVERRIDING SYSTEM VALUE VALUES (5, 'db.nested', '');
INSERT INTO public.work VALUES (3, 'db', 'erases', NULL, 'spark', 'Critical', '{expire_snapshots,rewrite_data_files,rewrite_position_delete_files}', '{erasure_overdue}', 3, -1798038688643, 1.0000056475400925, 0, 1, 0, 758, 536871912, '{"rewrite_data_files": [1, 1, 536870912], "rewrite_position_delete_files": [1, 0, 1000], "expire_snapshots": [1, 0, 758]}');
INSERT INTO public.work VALUES (5, 'db', 'wastes', 'finance', 'spark', 'Warning', '{expire_snapshots,remove_orphan_files}', '{}', 0, 16.000029250979424, 16.000029250979424, 0, 0, 0, 2147487574, 0, '{"expire_snapshots": [7, 0, 2147487574]}');
INSERT INTO public.write_locations VALUES (5, 'lake/data/', NULL);
SELECT pg_catalog.setval('public.cycles_id_seq', 3, true);
SELECT pg_catalog.setval('public.health_changes_position_seq', 3, true);
SELECT pg_catalog.setval('public.maintained_tables_id_seq', 1, false);
SELECT pg_catalog.setval('public.tables_id_seq', 6, true);
SELECT pg_catalog.setval('public.usage_series_id_seq', 5, true);
ALTER TABLE ONLY public.catalogs
    ADD CONSTRAINT catalogs_pkey PRIMARY KEY (key);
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
ALTER TABLE ONLY public.pairs
    ADD CONSTRAINT pairs_pkey PRIMARY KEY (first_id, second_id);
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
CREATE INDEX pairs_by_second ON public.pairs USING btree (second_id);
CREATE INDEX reports_not_enrolled ON public.reports USING btree (table_id) WHERE (awaits_enrolment OR has_unenrolled_deadline);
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
ALTER TABLE ONLY public.pairs
    ADD CONSTRAINT pairs_first_id_fkey FOREIGN KEY (first_id) REFERENCES public.tables(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.pairs
    ADD CONSTRAINT pairs_second_id_fkey FOREIGN KEY (second_id) REFERENCES public.tables(id) ON DELETE CASCADE;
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
