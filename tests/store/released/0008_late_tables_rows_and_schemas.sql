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
    catalog_fault text,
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
    failed_at timestamp with time zone NOT NULL,
    is_late boolean DEFAULT false NOT NULL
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
    unanswered_count smallint DEFAULT 0 NOT NULL,
    message text,
    is_lapse boolean DEFAULT false NOT NULL,
    schema_changes json DEFAULT '[]'::json NOT NULL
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
    first_at timestamp with time zone,
    total_records bigint
);
CREATE TABLE public.inventory (
    only_row boolean DEFAULT true NOT NULL,
    catalog text,
    pruned_before timestamp with time zone,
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
    is_unreadable boolean DEFAULT false NOT NULL,
    is_out_of_reach boolean DEFAULT false NOT NULL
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
    has_unenrolled_deadline boolean DEFAULT false NOT NULL,
    files_check_at timestamp with time zone,
    total_records bigint,
    format_version smallint,
    row_memory text,
    loads text,
    schema_hash bigint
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
    reports.first_at,
    reports.total_records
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
CREATE TABLE public.table_schemas (
    table_id bigint NOT NULL,
    document bytea NOT NULL
);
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
INSERT INTO public.catalogs VALUES ('', 'lake', '2027-01-04 14:14:54.0133+00', '2027-01-04 14:14:54.0133+00', '2027-01-04 14:14:53.542538+00', NULL, NULL, 0);
INSERT INTO public.cycles OVERRIDING SYSTEM VALUE VALUES (1, '2027-01-04 14:14:53.542511+00', '2027-01-04 14:14:53.542538+00', '2027-01-04 14:14:53.758998+00', true, 'rest', 6, 6, 0, 0, 0, '{}', NULL);
INSERT INTO public.cycles OVERRIDING SYSTEM VALUE VALUES (2, '2027-01-04 14:14:53.94013+00', '2027-01-04 14:14:53.940135+00', '2027-01-04 14:14:54.008066+00', true, 'rest', 5, 4, 1, 0, 0, '{}', NULL);
INSERT INTO public.cycles OVERRIDING SYSTEM VALUE VALUES (3, '2027-01-04 14:14:54.013295+00', '2027-01-04 14:14:54.0133+00', NULL, true, 'rest', 5, 0, 0, 0, 0, '{}', NULL);
INSERT INTO public.digests VALUES (1, '\xc577a60be5a2597187a80578c6b61aac', '\x28b52ffd24dced02000404020001000200c80002001000100064006400800080008000807a1dd36f0aa20d75fe16f7f04dd0732500020020000600620100000061737472696e670035090012100067c87f70c004cb61b4d18676dab4d0868634d1701b6d680313096f9a');
INSERT INTO public.digests VALUES (3, '\xb1ede588d6c22b2e1372ed6a110f3719', '\x28b52ffd24b46d0200040301000100010064000100208080f4b478ecc8464571000106620100000061737472696e670000130900000000000000000c002b83d41c09b2039d81dc20635b2502cc18080c3006030f000b533ac13c');
INSERT INTO public.digests VALUES (3, '\xfde492ac7c4b9f5b58e86a7fad818506', '\x28b52ffd24b47502000403010001000100e803000100800080f4b478ecc84645710106620100000061737472696e6700003c0900000000000000000c002b83d41c09f26d55028c3b143960c0e030b80690f1c0600c6001aa3027e7');
INSERT INTO public.digests VALUES (4, '\xe8168cb5aa795dc34b37cef91bfac735', '\x28b52ffd24b445020004030100010001006400010010006400800080f2c8f1d79c00946e00010010000600620100000061737472696e67001309000e100067c87f70c0046734e0c30146b0c0180f3c6001ec919ff0');
INSERT INTO public.digests VALUES (5, '\x154afad84b6b3d08b9662e86c09c9210', '\x28b52ffd24b46d0200040301000100010064000100208080265b8ba8eb330b4c000106620100000061737472696e670000150900000000000000000c002b83d41c09b2039d81dc20635b2502cc18080c3006030f000bd2c0b2f8');
INSERT INTO public.digests VALUES (5, '\x449d85b294ce51d75c67a26ece900d3c', '\x28b52ffd24b44502000403010001000100640001001000640080008004a6069a7e29030600010010000600620100000061737472696e67001509000e100067c87f70c0046734e0c30146b0c0180f3c6001d42cb216');
INSERT INTO public.digests VALUES (6, '\xf656d7f1170de7b395c196f179b6db23', '\x28b52ffd24b4450200040301000100010064000100100064008000803295c65e8470c74600010010000600620100000061737472696e67001b09000e100067c87f70c0046734e0c30146b0c0180f3c60010a71ff92');
INSERT INTO public.digests VALUES (6, '\xd8281311e5548d311b1468e035796fee', '\x28b52ffd643c04f50e00f61f6b46c0944aa103b8ef38317bf6eb7a510080f7df499182e665d55a025583695e468036609b185af9403ee77e8adca0602ecd6c5d4ac4aa96da8ede52bd62f287c867aff8aa128ca433002d008300799ee7799ee7799ee7799ee7799ee7799ee7799ee7398ee3388ee3388ee3388ee3388ee3388ee3388ee3388ed79e2172edef5a4e61b89ecc20f4de7befbdf7de7befbdf7de7befbdf7de7befbdf7de7befbdf7de7befbdf7de7befbdf7de7b1e5758633f55a01e4cf140b0d33475648325eb2b058d46920b60315435c89808e9cab4ac045539c149aadae2d3e375c8b0c1cb84910f2e92a2e08cc6a2b858d8aab95970cbe5a8b81101e70a4e4a139e4d474c9797a31c10213e34f4c8ca41b3838433e063c3038404470eaf87c8c8166227c5f4dd9c683eb3aea596f594b09d650565095bff9112d2120ba6a2ff330a40e5da1584c8be945ec4f80078e0a0e0009883013a3cbb294b6e45c68894d08680c8c960c9c868a2e908189a2082408bb09f2edf13183b30bd1f3bda4b2055358342eccaaa81185581211bba5e9116185dd48c234f351276673714567c511a01858116af302e0c3c2b1243053951030a8082a81120f0b2c7fe19f0a5dd112008b9d428b4df0117a5ff27b9aa227dc0a03535e40e5fd8b44bd894835487ef6d7fb9d5bd');
INSERT INTO public.facts VALUES (1, 10, 'lake/db/breaks/metadata/00002-b3d6c6ed-96ca-4641-b560-2aa6ed083a73.metadata.json a4e74095-133d-4415-9e57-0975aa95a389 0 896', '{"metadata":{"placement":["a4e74095-133d-4415-9e57-0975aa95a389","lake/db/breaks",[]],"metadata_location":"lake/db/breaks/metadata/00002-b3d6c6ed-96ca-4641-b560-2aa6ed083a73.metadata.json","format_version":2,"properties":{},"defaults":{},"tree":{"commits":[[1001,1799072093535,-1,0,0,null,false,null,false,null,1,1,false,null,null,null]],"current":0,"refs":[{"name":"main","type":"branch","head":0,"min_snapshots_to_keep":null,"max_snapshot_age_ms":null,"max_ref_age_ms":null}],"sinks":[],"key_sets":[],"moves":[],"last_sequence_number":1,"expired_parent_id":null,"committers":[]},"writers":[{"engine":"unknown","is_streaming":false,"job":null,"last_ms":1799072093535,"first_ms":1799072093535,"commit_count":1,"run_count":1,"counted_commit_count":0,"file_count":0,"size_bytes":0,"partition_count":0,"user":null}],"has_main_without_snapshot":false,"size_bytes":896,"property_bytes":0,"log_bytes":4,"current_schema_bytes":107,"old_schema_bytes":{},"partition_columns":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"unpartitioned_spec_count":1,"dropped_source_count":0,"column_types":["string"],"is_sorted":false,"columns":[],"has_statistics":false,"outside_manifest_list_count":0,"property_keys":[],"broken_refs":[],"has_column_zero":false,"overrides":{},"updated_ms":0,"partition_spec":["p"],"sort_order":[],"sort_column":null,"zordered_boolean_ids":[],"metadata_folder":null,"faults":[],"previous_metadata_location":null,"restorable_schema_ids":[]},"counts":{"files":{"data_file_count":2,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"record_count":200,"position_deleted_record_count":0,"dangling_delete_file_count":0,"misfiled_delete_file_count":0,"duplicate_data_file_count":0,"outside_file_count":0,"uncounted_file_count":0,"wrong_totals":[],"is_capped":false,"stray_folders":[],"has_stray_metadata":false,"has_deletes_on_dropped_column":false,"duplicate_deletion_vector_count":0},"sizes":{"target_bytes":536870912,"least_bytes":1048576,"greatest_bytes":1048576,"bins":[[0,0,0],[1048576,2,2097152],[4194304,0,0],[16777216,0,0],[67108864,0,0],[134217728,0,0],[268435456,0,0],[402653184,0,0],[966367642,0,0]],"small_count":2,"compactable_count":0,"compactable_bytes":0,"file_reduction":0},"partitions":{"count":1,"file_count":2,"size_bytes":2097152,"max_file_count":2,"with_deletes_count":0,"current_spec_count":1,"current_spec_bytes":2097152,"distinct_value_counts":[1],"largest_name":"p=a","largest_bytes":2097152},"manifests":{"count":1,"size_bytes":2357,"rewrite_input_count":0,"rewrite_output_count":0,"miscounted_count":0,"miscounted_example":null},"decay":{"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"large_file_count":0,"deletes":{"file_count":0,"record_count":0},"removable_manifest_count":0,"compaction_id":null,"unclustered":{"partition_count":0,"size_bytes":0,"lookup_bytes":0,"sortable_count":0}},"older_decay":null,"decay_at_rest":null,"compaction_starts":{},"rewrite_risks":{"reserved_names":[],"names_equal_but_for_case":[],"binary_keys":[],"nested_keys":[],"has_identifier_fields":false,"old_spec_upsert":null,"lineage_file_formats":[],"unmapped_names":[],"null_boolean_names":[]},"unapplied_deletes":null},"plans":{"compaction":{"input_file_count":0,"input_bytes":0,"output_file_count":0,"is_exact":true,"top_partitions":[],"small_file_count":2,"large_file_count":0,"max_file_size":966367641,"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"merges_by_size":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"own_output_file_count":0,"older_spec_file_count":0,"is_split_unknown":false,"selected_by_deletes_count":0,"over_ratio_count":0,"over_file_threshold_count":0,"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"beside_the_sort":null},"compaction_of_all_deletes":null,"optimizations":{"trino":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0},"athena":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0}},"sort":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"drops_whole_row_deletes":false,"position_deletes":{"today":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_compaction":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_dangling_removal":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0}},"delete_rewrite":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"has_left_work":false,"futile_partition_count":0,"when_erasing":null}}', NULL);
INSERT INTO public.facts VALUES (2, 10, 'lake/db/dropped/metadata/00001-9d2b5470-f654-4654-86c3-62ebee73dea8.metadata.json 1d306e00-0b8a-48b6-85d9-a048cfed98e4 0 651', '{"metadata":{"placement":["1d306e00-0b8a-48b6-85d9-a048cfed98e4","lake/db/dropped",[]],"metadata_location":"lake/db/dropped/metadata/00001-9d2b5470-f654-4654-86c3-62ebee73dea8.metadata.json","format_version":2,"properties":{},"defaults":{},"tree":{"commits":[],"current":null,"refs":[],"sinks":[],"key_sets":[],"moves":[],"last_sequence_number":0,"expired_parent_id":null,"committers":[]},"writers":[],"has_main_without_snapshot":false,"size_bytes":651,"property_bytes":0,"log_bytes":4,"current_schema_bytes":107,"old_schema_bytes":{},"partition_columns":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"unpartitioned_spec_count":1,"dropped_source_count":0,"column_types":["string"],"is_sorted":false,"columns":[],"has_statistics":false,"outside_manifest_list_count":0,"property_keys":[],"broken_refs":[],"has_column_zero":false,"overrides":{},"updated_ms":0,"partition_spec":["p"],"sort_order":[],"sort_column":null,"zordered_boolean_ids":[],"metadata_folder":null,"faults":[],"previous_metadata_location":null,"restorable_schema_ids":[]},"counts":{"files":{"data_file_count":0,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"record_count":0,"position_deleted_record_count":0,"dangling_delete_file_count":0,"misfiled_delete_file_count":0,"duplicate_data_file_count":0,"outside_file_count":0,"uncounted_file_count":0,"wrong_totals":[],"is_capped":false,"stray_folders":[],"has_stray_metadata":false,"has_deletes_on_dropped_column":false,"duplicate_deletion_vector_count":0},"sizes":{"target_bytes":536870912,"least_bytes":null,"greatest_bytes":null,"bins":[[0,0,0],[1048576,0,0],[4194304,0,0],[16777216,0,0],[67108864,0,0],[134217728,0,0],[268435456,0,0],[402653184,0,0],[966367642,0,0]],"small_count":0,"compactable_count":0,"compactable_bytes":0,"file_reduction":0},"partitions":{"count":0,"file_count":0,"size_bytes":0,"max_file_count":0,"with_deletes_count":0,"current_spec_count":0,"current_spec_bytes":0,"distinct_value_counts":[],"largest_name":null,"largest_bytes":null},"manifests":{"count":0,"size_bytes":0,"rewrite_input_count":0,"rewrite_output_count":0,"miscounted_count":0,"miscounted_example":null},"decay":{"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"large_file_count":0,"deletes":{"file_count":0,"record_count":0},"removable_manifest_count":0,"compaction_id":null,"unclustered":{"partition_count":0,"size_bytes":0,"lookup_bytes":0,"sortable_count":0}},"older_decay":null,"decay_at_rest":null,"compaction_starts":{},"rewrite_risks":{"reserved_names":[],"names_equal_but_for_case":[],"binary_keys":[],"nested_keys":[],"has_identifier_fields":false,"old_spec_upsert":null,"lineage_file_formats":[],"unmapped_names":[],"null_boolean_names":[]},"unapplied_deletes":null},"plans":{"compaction":{"input_file_count":0,"input_bytes":0,"output_file_count":0,"is_exact":true,"top_partitions":[],"small_file_count":0,"large_file_count":0,"max_file_size":966367641,"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"merges_by_size":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"own_output_file_count":0,"older_spec_file_count":0,"is_split_unknown":false,"selected_by_deletes_count":0,"over_ratio_count":0,"over_file_threshold_count":0,"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"beside_the_sort":null},"compaction_of_all_deletes":null,"optimizations":{"trino":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0},"athena":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0}},"sort":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"drops_whole_row_deletes":false,"position_deletes":{"today":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_compaction":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_dangling_removal":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0}},"delete_rewrite":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"has_left_work":false,"futile_partition_count":0,"when_erasing":null}}', NULL);
INSERT INTO public.facts VALUES (3, 10, 'lake/db/erases/metadata/00004-176f8b1b-9192-4f22-a855-3ff22d4ff244.metadata.json df2fe895-8571-44be-8596-c99a6c651ca1 0 1176', '{"metadata":{"placement":["df2fe895-8571-44be-8596-c99a6c651ca1","lake/db/erases",[]],"metadata_location":"lake/db/erases/metadata/00004-176f8b1b-9192-4f22-a855-3ff22d4ff244.metadata.json","format_version":2,"properties":{"icelens.erase_within_days":"30"},"defaults":{},"tree":{"commits":[[1001,1794752093537,-1,0,0,null,false,null,false,null,1,1,false,null,null,null],[1002,1795616093537,0,0,1,null,false,null,true,null,2,2,false,null,null,null]],"current":1,"refs":[{"name":"main","type":"branch","head":1,"min_snapshots_to_keep":null,"max_snapshot_age_ms":null,"max_ref_age_ms":null}],"sinks":[],"key_sets":[],"moves":[],"last_sequence_number":2,"expired_parent_id":null,"committers":[]},"writers":[{"engine":"unknown","is_streaming":false,"job":null,"last_ms":1795616093537,"first_ms":1795616093537,"commit_count":1,"run_count":1,"counted_commit_count":0,"file_count":0,"size_bytes":0,"partition_count":0,"user":null}],"has_main_without_snapshot":false,"size_bytes":1176,"property_bytes":27,"log_bytes":4,"current_schema_bytes":107,"old_schema_bytes":{},"partition_columns":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"unpartitioned_spec_count":1,"dropped_source_count":0,"column_types":["string"],"is_sorted":false,"columns":[],"has_statistics":false,"outside_manifest_list_count":0,"property_keys":["icelens.erase_within_days"],"broken_refs":[],"has_column_zero":false,"overrides":{},"updated_ms":0,"partition_spec":["p"],"sort_order":[],"sort_column":null,"zordered_boolean_ids":[],"metadata_folder":null,"faults":[],"previous_metadata_location":null,"restorable_schema_ids":[]},"counts":{"files":{"data_file_count":1,"position_delete_file_count":1,"equality_delete_file_count":0,"deletion_vector_count":0,"record_count":100,"position_deleted_record_count":1,"dangling_delete_file_count":0,"misfiled_delete_file_count":0,"duplicate_data_file_count":0,"outside_file_count":0,"uncounted_file_count":0,"wrong_totals":[],"is_capped":false,"stray_folders":[],"has_stray_metadata":false,"has_deletes_on_dropped_column":false,"duplicate_deletion_vector_count":0},"sizes":{"target_bytes":536870912,"least_bytes":536870912,"greatest_bytes":536870912,"bins":[[0,0,0],[1048576,0,0],[4194304,0,0],[16777216,0,0],[67108864,0,0],[134217728,0,0],[268435456,0,0],[402653184,1,536870912],[966367642,0,0]],"small_count":0,"compactable_count":0,"compactable_bytes":0,"file_reduction":0},"partitions":{"count":1,"file_count":1,"size_bytes":536870912,"max_file_count":1,"with_deletes_count":1,"current_spec_count":1,"current_spec_bytes":536870912,"distinct_value_counts":[1],"largest_name":"p=a","largest_bytes":536870912},"manifests":{"count":2,"size_bytes":4687,"rewrite_input_count":0,"rewrite_output_count":0,"miscounted_count":0,"miscounted_example":null},"decay":{"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"large_file_count":0,"deletes":{"file_count":0,"record_count":0},"removable_manifest_count":0,"compaction_id":null,"unclustered":{"partition_count":0,"size_bytes":0,"lookup_bytes":0,"sortable_count":0}},"older_decay":null,"decay_at_rest":{"writes":[0,0,1795616093537],"decay":{"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"large_file_count":0,"deletes":{"file_count":0,"record_count":0},"removable_manifest_count":0,"compaction_id":null,"unclustered":{"partition_count":0,"size_bytes":0,"lookup_bytes":0,"sortable_count":0}},"dangling_count":0},"compaction_starts":{},"rewrite_risks":{"reserved_names":[],"names_equal_but_for_case":[],"binary_keys":[],"nested_keys":[],"has_identifier_fields":false,"old_spec_upsert":null,"lineage_file_formats":[],"unmapped_names":[],"null_boolean_names":[]},"unapplied_deletes":[2,1]},"plans":{"compaction":{"input_file_count":0,"input_bytes":0,"output_file_count":0,"is_exact":true,"top_partitions":[],"small_file_count":0,"large_file_count":0,"max_file_size":966367641,"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"merges_by_size":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"own_output_file_count":0,"older_spec_file_count":0,"is_split_unknown":false,"selected_by_deletes_count":0,"over_ratio_count":0,"over_file_threshold_count":0,"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,1795616093537],"fields":[],"parts":[],"without_functions":null},"beside_the_sort":null},"compaction_of_all_deletes":null,"optimizations":{"trino":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0},"athena":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0}},"sort":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"drops_whole_row_deletes":false,"position_deletes":{"today":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":1,"input_bytes":1000,"output_file_count":1},"passed_over_count":0,"dangling_count":0},"after_compaction":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":1,"input_bytes":1000,"output_file_count":1},"passed_over_count":0,"dangling_count":0},"after_dangling_removal":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":1,"input_bytes":1000,"output_file_count":1},"passed_over_count":0,"dangling_count":0}},"delete_rewrite":{"whole":[1,1,1000,1,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,1795616093537],"fields":[],"parts":[],"without_functions":null},"has_left_work":false,"futile_partition_count":0,"when_erasing":{"compaction":{"input_file_count":1,"input_bytes":536870912,"output_file_count":1,"is_exact":true,"top_partitions":[["p=a",1,536870912,1]],"small_file_count":0,"large_file_count":0,"max_file_size":966367641,"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"merges_by_size":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"own_output_file_count":0,"older_spec_file_count":0,"is_split_unknown":false,"selected_by_deletes_count":1,"over_ratio_count":0,"over_file_threshold_count":1,"division":{"whole":[1,1,536870912,1,1,1,0,0,0,0],"worthwhile":[1,1,536870912,1,1,1,0,0,0,0],"writes":[0,0,1795616093537],"fields":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"parts":[[[],"a","a",0,1,[1,1,536870912,1,1,1,0,0,0,0],[0,0,1795616093537],[536870912]]],"without_functions":null},"beside_the_sort":null},"compaction_of_all_deletes":null,"optimizations":{"trino":{"division":{"whole":[1,1,536870912,1,1,1,0,0,0,0],"worthwhile":[1,1,536870912,1,1,1,0,0,0,0],"writes":[0,0,1795616093537],"fields":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"parts":[[[],"a","a",0,1,[1,1,536870912,1,1,1,0,0,0,0],[0,0,1795616093537],[]]],"without_functions":null},"with_deletes_count":1,"with_deletes_bytes":536870912},"athena":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,1795616093537],"fields":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"parts":[],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0}},"sort":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"drops_whole_row_deletes":false,"position_deletes":{"today":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":1,"input_bytes":1000,"output_file_count":1},"passed_over_count":0,"dangling_count":0},"after_compaction":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":1,"input_bytes":1000,"output_file_count":0},"passed_over_count":0,"dangling_count":1},"after_dangling_removal":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":1,"input_bytes":1000,"output_file_count":0},"passed_over_count":0,"dangling_count":1}},"delete_rewrite":{"whole":[1,1,1000,1,1,0,0,0,0,0],"worthwhile":[1,1,1000,1,1,0,0,0,0,0],"writes":[0,0,1795616093537],"fields":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"parts":[[[],"a","a",0,1,[1,1,1000,1,1,0,0,0,0,0],[0,0,1795616093537],[]]],"without_functions":null},"has_left_work":false,"futile_partition_count":0,"when_erasing":null}}}', NULL);
INSERT INTO public.facts VALUES (4, 10, 'lake/db/loses/metadata/00002-ab886f8a-b124-407f-b4f2-de62a40be994.metadata.json 5c528f70-d9da-4f39-a22e-0b904b9dd4f1 0 917', '{"metadata":{"placement":["5c528f70-d9da-4f39-a22e-0b904b9dd4f1","lake/db/loses",[]],"metadata_location":"lake/db/loses/metadata/00002-ab886f8a-b124-407f-b4f2-de62a40be994.metadata.json","format_version":2,"properties":{},"defaults":{},"tree":{"commits":[[1001,1799072093542,-1,0,0,0,false,0,false,null,1,1,false,null,null,null]],"current":0,"refs":[{"name":"main","type":"branch","head":0,"min_snapshots_to_keep":null,"max_snapshot_age_ms":null,"max_ref_age_ms":null}],"sinks":[["flink","job","job"]],"key_sets":[["flink.job-id"]],"moves":[],"last_sequence_number":1,"expired_parent_id":null,"committers":[]},"writers":[{"engine":"flink","is_streaming":true,"job":"job","last_ms":1799072093542,"first_ms":1799072093542,"commit_count":1,"run_count":1,"counted_commit_count":0,"file_count":0,"size_bytes":0,"partition_count":0,"user":null}],"has_main_without_snapshot":false,"size_bytes":917,"property_bytes":0,"log_bytes":4,"current_schema_bytes":107,"old_schema_bytes":{},"partition_columns":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"unpartitioned_spec_count":1,"dropped_source_count":0,"column_types":["string"],"is_sorted":false,"columns":[],"has_statistics":false,"outside_manifest_list_count":0,"property_keys":[],"broken_refs":[],"has_column_zero":false,"overrides":{},"updated_ms":0,"partition_spec":["p"],"sort_order":[],"sort_column":null,"zordered_boolean_ids":[],"metadata_folder":null,"faults":[],"previous_metadata_location":null,"restorable_schema_ids":[]},"counts":{"files":{"data_file_count":1,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"record_count":100,"position_deleted_record_count":0,"dangling_delete_file_count":0,"misfiled_delete_file_count":0,"duplicate_data_file_count":0,"outside_file_count":0,"uncounted_file_count":0,"wrong_totals":[],"is_capped":false,"stray_folders":[],"has_stray_metadata":false,"has_deletes_on_dropped_column":false,"duplicate_deletion_vector_count":0},"sizes":{"target_bytes":536870912,"least_bytes":1048576,"greatest_bytes":1048576,"bins":[[0,0,0],[1048576,1,1048576],[4194304,0,0],[16777216,0,0],[67108864,0,0],[134217728,0,0],[268435456,0,0],[402653184,0,0],[966367642,0,0]],"small_count":1,"compactable_count":0,"compactable_bytes":0,"file_reduction":0},"partitions":{"count":1,"file_count":1,"size_bytes":1048576,"max_file_count":1,"with_deletes_count":0,"current_spec_count":1,"current_spec_bytes":1048576,"distinct_value_counts":[1],"largest_name":"p=a","largest_bytes":1048576},"manifests":{"count":1,"size_bytes":2323,"rewrite_input_count":0,"rewrite_output_count":0,"miscounted_count":0,"miscounted_example":null},"decay":{"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"large_file_count":0,"deletes":{"file_count":0,"record_count":0},"removable_manifest_count":0,"compaction_id":null,"unclustered":{"partition_count":0,"size_bytes":0,"lookup_bytes":0,"sortable_count":0}},"older_decay":null,"decay_at_rest":null,"compaction_starts":{},"rewrite_risks":{"reserved_names":[],"names_equal_but_for_case":[],"binary_keys":[],"nested_keys":[],"has_identifier_fields":false,"old_spec_upsert":null,"lineage_file_formats":[],"unmapped_names":[],"null_boolean_names":[]},"unapplied_deletes":null},"plans":{"compaction":{"input_file_count":0,"input_bytes":0,"output_file_count":0,"is_exact":true,"top_partitions":[],"small_file_count":1,"large_file_count":0,"max_file_size":966367641,"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"merges_by_size":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"own_output_file_count":0,"older_spec_file_count":0,"is_split_unknown":false,"selected_by_deletes_count":0,"over_ratio_count":0,"over_file_threshold_count":0,"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"beside_the_sort":null},"compaction_of_all_deletes":null,"optimizations":{"trino":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0},"athena":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0}},"sort":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"drops_whole_row_deletes":false,"position_deletes":{"today":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_compaction":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_dangling_removal":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0}},"delete_rewrite":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"has_left_work":false,"futile_partition_count":0,"when_erasing":null}}', NULL);
INSERT INTO public.facts VALUES (5, 10, 'lake/db/wastes/metadata/00005-85c877cf-51eb-4cf2-8e30-c1d2e28d91f5.metadata.json 63f98207-c527-484e-9551-697f3e85aa32 0 1451', '{"metadata":{"placement":["63f98207-c527-484e-9551-697f3e85aa32","lake/db/wastes",["lake/data"]],"metadata_location":"lake/db/wastes/metadata/00005-85c877cf-51eb-4cf2-8e30-c1d2e28d91f5.metadata.json","format_version":2,"properties":{"icelens.owner":"finance","write.data.path":"lake/data"},"defaults":{},"tree":{"commits":[[1001,1764512093539,-1,0,0,null,false,null,false,null,1,1,false,null,null,null],[1002,1773152093540,0,0,1,null,false,null,false,null,2,2,false,null,null,null],[1003,1781792093540,1,0,0,null,false,null,false,null,3,1,false,null,null,null]],"current":2,"refs":[{"name":"main","type":"branch","head":2,"min_snapshots_to_keep":null,"max_snapshot_age_ms":null,"max_ref_age_ms":null}],"sinks":[],"key_sets":[],"moves":[],"last_sequence_number":3,"expired_parent_id":null,"committers":[]},"writers":[{"engine":"unknown","is_streaming":false,"job":null,"last_ms":1781792093540,"first_ms":1781792093540,"commit_count":1,"run_count":1,"counted_commit_count":0,"file_count":0,"size_bytes":0,"partition_count":0,"user":null}],"has_main_without_snapshot":false,"size_bytes":1451,"property_bytes":44,"log_bytes":4,"current_schema_bytes":107,"old_schema_bytes":{},"partition_columns":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"unpartitioned_spec_count":1,"dropped_source_count":0,"column_types":["string"],"is_sorted":false,"columns":[],"has_statistics":false,"outside_manifest_list_count":0,"property_keys":["icelens.owner","write.data.path"],"broken_refs":[],"has_column_zero":false,"overrides":{},"updated_ms":0,"partition_spec":["p"],"sort_order":[],"sort_column":null,"zordered_boolean_ids":[],"metadata_folder":null,"faults":[],"previous_metadata_location":null,"restorable_schema_ids":[]},"counts":{"files":{"data_file_count":2,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"record_count":200,"position_deleted_record_count":0,"dangling_delete_file_count":0,"misfiled_delete_file_count":0,"duplicate_data_file_count":0,"outside_file_count":0,"uncounted_file_count":0,"wrong_totals":[],"is_capped":false,"stray_folders":[],"has_stray_metadata":false,"has_deletes_on_dropped_column":false,"duplicate_deletion_vector_count":0},"sizes":{"target_bytes":536870912,"least_bytes":1048576,"greatest_bytes":536870912,"bins":[[0,0,0],[1048576,1,1048576],[4194304,0,0],[16777216,0,0],[67108864,0,0],[134217728,0,0],[268435456,0,0],[402653184,1,536870912],[966367642,0,0]],"small_count":1,"compactable_count":0,"compactable_bytes":0,"file_reduction":0},"partitions":{"count":1,"file_count":2,"size_bytes":537919488,"max_file_count":2,"with_deletes_count":0,"current_spec_count":1,"current_spec_bytes":537919488,"distinct_value_counts":[1],"largest_name":"p=a","largest_bytes":537919488},"manifests":{"count":2,"size_bytes":4650,"rewrite_input_count":2,"rewrite_output_count":1,"miscounted_count":0,"miscounted_example":null},"decay":{"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"large_file_count":0,"deletes":{"file_count":0,"record_count":0},"removable_manifest_count":1,"compaction_id":null,"unclustered":{"partition_count":0,"size_bytes":0,"lookup_bytes":0,"sortable_count":0}},"older_decay":null,"decay_at_rest":null,"compaction_starts":{},"rewrite_risks":{"reserved_names":[],"names_equal_but_for_case":[],"binary_keys":[],"nested_keys":[],"has_identifier_fields":false,"old_spec_upsert":null,"lineage_file_formats":[],"unmapped_names":[],"null_boolean_names":[]},"unapplied_deletes":null},"plans":{"compaction":{"input_file_count":0,"input_bytes":0,"output_file_count":0,"is_exact":true,"top_partitions":[],"small_file_count":1,"large_file_count":0,"max_file_size":966367641,"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"merges_by_size":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"own_output_file_count":0,"older_spec_file_count":0,"is_split_unknown":false,"selected_by_deletes_count":0,"over_ratio_count":0,"over_file_threshold_count":0,"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"beside_the_sort":null},"compaction_of_all_deletes":null,"optimizations":{"trino":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0},"athena":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0}},"sort":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"drops_whole_row_deletes":false,"position_deletes":{"today":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_compaction":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_dangling_removal":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0}},"delete_rewrite":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"has_left_work":false,"futile_partition_count":0,"when_erasing":null}}', NULL);
INSERT INTO public.facts VALUES (6, 10, 'lake/db/nested/grows/metadata/00003-6c609089-e411-48b9-b8c2-5b6b9bb6402e.metadata.json 3a8cc1c5-780e-4983-ac9a-aa8006f29e7d 0 1185', '{"metadata":{"placement":["3a8cc1c5-780e-4983-ac9a-aa8006f29e7d","lake/db/nested/grows",[]],"metadata_location":"lake/db/nested/grows/metadata/00003-6c609089-e411-48b9-b8c2-5b6b9bb6402e.metadata.json","format_version":2,"properties":{},"defaults":{},"tree":{"commits":[[1001,1799072093534,-1,0,0,null,false,null,false,null,1,1,false,null,null,null],[9007199254740993,1799072093939,0,0,0,null,false,null,false,null,2,1,false,null,null,null]],"current":1,"refs":[{"name":"main","type":"branch","head":1,"min_snapshots_to_keep":null,"max_snapshot_age_ms":null,"max_ref_age_ms":null}],"sinks":[],"key_sets":[],"moves":[],"last_sequence_number":2,"expired_parent_id":null,"committers":[]},"writers":[{"engine":"unknown","is_streaming":false,"job":null,"last_ms":1799072093939,"first_ms":1799072093534,"commit_count":2,"run_count":1,"counted_commit_count":0,"file_count":0,"size_bytes":0,"partition_count":0,"user":null}],"has_main_without_snapshot":false,"size_bytes":1185,"property_bytes":0,"log_bytes":4,"current_schema_bytes":107,"old_schema_bytes":{},"partition_columns":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"unpartitioned_spec_count":1,"dropped_source_count":0,"column_types":["string"],"is_sorted":false,"columns":[],"has_statistics":false,"outside_manifest_list_count":0,"property_keys":[],"broken_refs":[],"has_column_zero":false,"overrides":{},"updated_ms":0,"partition_spec":["p"],"sort_order":[],"sort_column":null,"zordered_boolean_ids":[],"metadata_folder":null,"faults":[],"previous_metadata_location":null,"restorable_schema_ids":[]},"counts":{"files":{"data_file_count":31,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"record_count":3100,"position_deleted_record_count":0,"dangling_delete_file_count":0,"misfiled_delete_file_count":0,"duplicate_data_file_count":0,"outside_file_count":0,"uncounted_file_count":0,"wrong_totals":[],"is_capped":false,"stray_folders":[],"has_stray_metadata":false,"has_deletes_on_dropped_column":false,"duplicate_deletion_vector_count":0},"sizes":{"target_bytes":536870912,"least_bytes":1048576,"greatest_bytes":1048576,"bins":[[0,0,0],[1048576,31,32505856],[4194304,0,0],[16777216,0,0],[67108864,0,0],[134217728,0,0],[268435456,0,0],[402653184,0,0],[966367642,0,0]],"small_count":31,"compactable_count":31,"compactable_bytes":32505856,"file_reduction":30},"partitions":{"count":1,"file_count":31,"size_bytes":32505856,"max_file_count":31,"with_deletes_count":0,"current_spec_count":1,"current_spec_bytes":32505856,"distinct_value_counts":[1],"largest_name":"p=a","largest_bytes":32505856},"manifests":{"count":2,"size_bytes":5339,"rewrite_input_count":2,"rewrite_output_count":1,"miscounted_count":0,"miscounted_example":null},"decay":{"merges":{"input_count":31,"removed_count":30,"small_count":31,"small_bytes":32505856,"added_count":0},"large_file_count":0,"deletes":{"file_count":0,"record_count":0},"removable_manifest_count":1,"compaction_id":null,"unclustered":{"partition_count":0,"size_bytes":0,"lookup_bytes":0,"sortable_count":0}},"older_decay":null,"decay_at_rest":null,"compaction_starts":{},"rewrite_risks":{"reserved_names":[],"names_equal_but_for_case":[],"binary_keys":[],"nested_keys":[],"has_identifier_fields":false,"old_spec_upsert":null,"lineage_file_formats":[],"unmapped_names":[],"null_boolean_names":[]},"unapplied_deletes":null},"plans":{"compaction":{"input_file_count":31,"input_bytes":32505856,"output_file_count":1,"is_exact":true,"top_partitions":[["p=a",31,32505856,1]],"small_file_count":31,"large_file_count":0,"max_file_size":966367641,"merges":{"input_count":31,"removed_count":30,"small_count":31,"small_bytes":32505856,"added_count":0},"merges_by_size":{"input_count":31,"removed_count":30,"small_count":31,"small_bytes":32505856,"added_count":0},"own_output_file_count":0,"older_spec_file_count":0,"is_split_unknown":false,"selected_by_deletes_count":0,"over_ratio_count":0,"over_file_threshold_count":0,"division":{"whole":[1,31,32505856,1,30,0,0,0,0,0],"worthwhile":[1,31,32505856,1,30,0,0,0,0,0],"writes":[0,0,0],"fields":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"parts":[[[],"a","a",0,1,[1,31,32505856,1,30,0,0,0,0,0],[0,0,0],[1048576,2097152,4194304,8388608,16777216]]],"without_functions":null},"beside_the_sort":null},"compaction_of_all_deletes":null,"optimizations":{"trino":{"division":{"whole":[1,31,32505856,1,30,0,0,0,0,0],"worthwhile":[1,31,32505856,1,30,0,0,0,0,0],"writes":[0,0,0],"fields":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"parts":[[[],"a","a",0,1,[1,31,32505856,1,30,0,0,0,0,0],[0,0,0],[]]],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0},"athena":{"division":{"whole":[1,31,32505856,1,30,0,0,0,0,0],"worthwhile":[1,31,32505856,1,30,0,0,0,0,0],"writes":[0,0,0],"fields":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"parts":[[[],"a","a",0,1,[1,31,32505856,1,30,0,0,0,0,0],[0,0,0],[]]],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0}},"sort":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"drops_whole_row_deletes":false,"position_deletes":{"today":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_compaction":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_dangling_removal":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0}},"delete_rewrite":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"has_left_work":false,"futile_partition_count":0,"when_erasing":null}}', NULL);
INSERT INTO public.failures VALUES (2, 'db', 'breaks', 'reading metadata lake/db/breaks/metadata/00003-36f57c47-b769-42d7-868e-d0d233d304a2.metadata.json: the current snapshot 404 is not among the table''s snapshots; restore the file from a backup, or check the engine that wrote it', '2027-01-04 14:14:53.971079+00', false);
INSERT INTO public.health_changes OVERRIDING SYSTEM VALUE VALUES (1, '919c79f6-6b3a-4f79-89f2-7d8dd623ad42', 2, '2027-01-04 14:14:53.940135+00', 'Healthy', 'Healthy', '{}', '{}', '[]', '2027-01-04 14:14:53.940135+00', false, 'dropped', NULL, NULL, false, NULL, 0, NULL, false, '[]');
INSERT INTO public.health_changes OVERRIDING SYSTEM VALUE VALUES (2, 'e8e876f5-4af0-46ef-baf3-0f31161c0a80', 1, '2027-01-04 14:14:53.968389+00', 'Critical', 'Critical', '{missing_files}', '{missing_files}', '[]', '2027-01-04 14:14:53.968389+00', false, 'failing', NULL, 'reading metadata lake/db/breaks/metadata/00003-36f57c47-b769-42d7-868e-d0d233d304a2.metadata.json: the current snapshot 404 is not among the table''s snapshots; restore the file from a backup, or check the engine that wrote it', false, NULL, 0, NULL, false, '[]');
INSERT INTO public.health_changes OVERRIDING SYSTEM VALUE VALUES (3, 'a7805611-b28f-48f2-bc1a-cf99082bd237', 6, '2027-01-04 14:14:53.987854+00', 'Critical', 'Critical', '{missing_files}', '{missing_files,small_files}', '[{"code": "missing_files", "severity": "critical", "message": "The table needs 1 file that is gone from storage, so queries fail. It is lake/db/nested/grows/data/449bee4c-212b-433a-a5b3-d3dd3845e631.parquet.", "evidence": {"missing_file_count": 1, "examples": ["lake/db/nested/grows/data/449bee4c-212b-433a-a5b3-d3dd3845e631.parquet"], "threshold_count": 1}, "muted": false, "muted_until": null, "source": "audit", "observed_at": "2027-01-04T14:14:53.915341+00:00", "table_changed_since": true}, {"code": "small_files", "severity": "warning", "message": "31 small files averaging 1 MiB can be compacted. The target file size is 512 MiB.", "evidence": {"small_file_count": 31, "small_file_pct": 100.0, "compactable_small_file_count": 31, "compactable_small_file_pct": 100.0, "avg_compactable_file_size_bytes": 1048576, "target_file_size_bytes": 536870912, "threshold_count": 20, "threshold_pct": 5}, "muted": false, "muted_until": null, "source": "metadata", "observed_at": null, "table_changed_since": false}]', '2027-01-04 14:14:53.987854+00', false, 'health', NULL, NULL, false, NULL, 0, NULL, false, '[]');
INSERT INTO public.history VALUES (6, 1, '2027-01-04 14:14:53.719989+00', 1048576, 1, 1, 0, 1, 'Critical', '{missing_files}', 1, '2027-01-04 14:14:53.719989+00', 100);
INSERT INTO public.inventory VALUES (true, 'lake (rest)', '2026-12-21 14:14:54.0133+00', '2027-01-04');
INSERT INTO public.migrations VALUES ('0001_initial.sql', '2027-01-04 14:14:53.440916+00');
INSERT INTO public.migrations VALUES ('0002_reports_and_locations.sql', '2027-01-04 14:14:53.440916+00');
INSERT INTO public.migrations VALUES ('0003_surroundings.sql', '2027-01-04 14:14:53.440916+00');
INSERT INTO public.migrations VALUES ('0004_runs_and_usage.sql', '2027-01-04 14:14:53.440916+00');
INSERT INTO public.migrations VALUES ('0005_catalogs_and_erasure.sql', '2027-01-04 14:14:53.440916+00');
INSERT INTO public.migrations VALUES ('0006_enrolment_and_location_checks.sql', '2027-01-04 14:14:53.440916+00');
INSERT INTO public.migrations VALUES ('0007_catalog_faults.sql', '2027-01-04 14:14:53.440916+00');
INSERT INTO public.migrations VALUES ('0008_late_tables_rows_and_schemas.sql', '2027-01-04 14:14:53.440916+00');
INSERT INTO public.pending_jobs VALUES (3, 1, 0, NULL);
INSERT INTO public.pending_jobs VALUES (3, 3, 0, NULL);
INSERT INTO public.pending_jobs VALUES (3, 4, 0, NULL);
INSERT INTO public.pending_jobs VALUES (3, 5, 0, NULL);
INSERT INTO public.pending_jobs VALUES (3, 6, 0, NULL);
INSERT INTO public.reports VALUES (5, '2027-01-04 14:14:53.940135+00', '63f98207-c527-484e-9551-697f3e85aa32', false, 'Warning', '{reclaimable_storage}', '{}', NULL, 537919488, 2, 268959744, 50, 3, '{"table":{"database":"db","table_name":"wastes","location":"lake/db/wastes","format_version":2},"collected_at":"2027-01-04T14:14:53.703988+00:00","source":"live","stale":false,"collection":{"scan_mode":"metadata_inspector","exact":true,"capped":false,"warnings":[]},"snapshot":{"current_snapshot_id":1003,"current_snapshot_id_str":"1003","snapshot_count":3,"hours_since_last_snapshot":4800.0,"hours_since_last_data_commit":4800.0,"oldest_snapshot_age_hours":9600.0,"expirable_snapshot_count":2},"files":{"data_file_count":2,"delete_file_count":0,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"total_data_size_bytes":537919488,"total_records":200,"avg_file_size_bytes":268959744,"min_file_size_bytes":1048576,"max_file_size_bytes":536870912,"files_per_gb":3.99,"delete_file_ratio":0.0,"file_size_bins":[{"lower_bytes":0,"upper_bytes":1048576,"file_count":0,"total_bytes":0},{"lower_bytes":1048576,"upper_bytes":4194304,"file_count":1,"total_bytes":1048576},{"lower_bytes":4194304,"upper_bytes":16777216,"file_count":0,"total_bytes":0},{"lower_bytes":16777216,"upper_bytes":67108864,"file_count":0,"total_bytes":0},{"lower_bytes":67108864,"upper_bytes":134217728,"file_count":0,"total_bytes":0},{"lower_bytes":134217728,"upper_bytes":268435456,"file_count":0,"total_bytes":0},{"lower_bytes":268435456,"upper_bytes":402653184,"file_count":0,"total_bytes":0},{"lower_bytes":402653184,"upper_bytes":966367642,"file_count":1,"total_bytes":536870912},{"lower_bytes":966367642,"upper_bytes":null,"file_count":0,"total_bytes":0}]},"derived":{"target_file_size_bytes":536870912,"small_file_count":1,"small_file_pct":50.0,"large_file_count":0,"large_file_pct":0.0,"compactable_small_file_count":0,"compactable_small_file_pct":0.0,"compactable_small_file_bytes":0,"compaction_file_reduction":0,"position_deleted_record_count":0,"dangling_delete_file_count":0},"manifests":{"manifest_count":2,"total_manifest_size_bytes":4650,"removable_manifest_count":1},"partitions":{"partition_count":1,"avg_files_per_partition":2.0,"avg_partition_size_bytes":537919488,"max_files_per_partition":2,"partition_skew_ratio":1.0,"partitions_with_delete_files":0,"largest_partition":"p=a","largest_partition_pct":100.0},"storage":{"metadata_location":"lake/db/wastes/metadata/00005-85c877cf-51eb-4cf2-8e30-c1d2e28d91f5.metadata.json","metadata_size_bytes":1451,"overlapping_tables":[],"same_table_as":[]},"partition_spec":["p"],"sort_order":[],"writers":[{"engine":"unknown","job":null,"user":null,"streaming":false,"run_count":1,"commit_count":1,"commits_per_hour":null,"files_per_commit":null,"mean_file_size_bytes":null,"last_commit_at":"2026-06-18T14:14:53.540000+00:00"}],"last_error":null}', '{"table":{"database":"db","table_name":"wastes","location":"lake/db/wastes","format_version":2},"assessed_at":"2027-01-04T14:14:53.703988+00:00","status_collected_at":"2027-01-04T14:14:53.703988+00:00","health_status":"Warning","issues":[{"code":"reclaimable_storage","severity":"warning","message":"4 GiB in snapshots over two days past the table''s own retention and in orphan files can be freed, which saves $0.09 a month. The table has 513 MiB of live data. The recommended expiry may free more or less, as it also takes snapshots that are under two days past the retention, and follows any retention that is set for IceLens alone.","evidence":{"reclaimable_bytes":4294971221,"overdue_bytes":2147487573,"orphan_bytes":2147483648,"live_bytes":537919488,"threshold_bytes":1073741824,"threshold_ratio":0.5},"muted":false,"muted_until":null,"source":"audit","observed_at":"2027-01-04T14:14:53.890243+00:00","table_changed_since":false}],"collection":{"source":"live","stale":false,"warnings":[]},"error":null}', -5325025623720453687, '2027-01-05 07:20:37.447+00', '2027-01-04 14:14:53.703988+00', 1781792093540, 1764512093539, 1, 0, '2027-01-04 14:14:53.703988+00', 1, 2, 4832899671, 4294971221, 'finance', 1781792093540, '{"table_uuid":"63f98207-c527-484e-9551-697f3e85aa32","first_seen_ms":1799072093703,"first_ms":1764512093539,"last_ms":1781792093540,"commit_count":3,"pauses":[[8640000001,1773152093540,2],[8640000000,1781792093540,3]]}', NULL, 'none', 537919488, 2147483648, 0, 12887, 2147483648, 2, 0, '{"head_id":1003,"head_sequence":3,"head_ms":1781792093540,"last_sequence":3,"merged_sequence":2,"snapshots":[[1,[1773152093540,true]],[2,[253402300799999,true]]],"commits":[]}', NULL, '{"placement":["63f98207-c527-484e-9551-697f3e85aa32","lake/db/wastes",["lake/data"]],"metadata_location":"lake/db/wastes/metadata/00005-85c877cf-51eb-4cf2-8e30-c1d2e28d91f5.metadata.json","checked_at":"2027-01-04T14:14:53.707105Z","other_logs":[],"newer_metadata_file":null,"error":null,"is_outage":false}', false, false, '2027-01-04 16:24:44.387084+00', 200, 2, '{"table_uuid":"63f98207-c527-484e-9551-697f3e85aa32","recent":[[1003,1781792093540,null,200,0,true,false,null]],"removals":[],"open_losses":[],"reloads":[]}', NULL, -3852469900759900913);
INSERT INTO public.reports VALUES (2, '2027-01-04 14:14:53.646191+00', '1d306e00-0b8a-48b6-85d9-a048cfed98e4', true, 'Healthy', '{}', '{}', NULL, 0, 0, NULL, NULL, 0, '{"table":{"database":"db","table_name":"dropped","location":"lake/db/dropped","format_version":2},"collected_at":"2027-01-04T14:14:53.646191+00:00","source":"live","stale":false,"collection":{"scan_mode":"metadata_inspector","exact":true,"capped":false,"warnings":[]},"snapshot":{"current_snapshot_id":null,"current_snapshot_id_str":null,"snapshot_count":0,"hours_since_last_snapshot":null,"hours_since_last_data_commit":null,"oldest_snapshot_age_hours":null,"expirable_snapshot_count":0},"files":{"data_file_count":0,"delete_file_count":0,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"total_data_size_bytes":0,"total_records":0,"avg_file_size_bytes":null,"min_file_size_bytes":null,"max_file_size_bytes":null,"files_per_gb":null,"delete_file_ratio":null,"file_size_bins":[{"lower_bytes":0,"upper_bytes":1048576,"file_count":0,"total_bytes":0},{"lower_bytes":1048576,"upper_bytes":4194304,"file_count":0,"total_bytes":0},{"lower_bytes":4194304,"upper_bytes":16777216,"file_count":0,"total_bytes":0},{"lower_bytes":16777216,"upper_bytes":67108864,"file_count":0,"total_bytes":0},{"lower_bytes":67108864,"upper_bytes":134217728,"file_count":0,"total_bytes":0},{"lower_bytes":134217728,"upper_bytes":268435456,"file_count":0,"total_bytes":0},{"lower_bytes":268435456,"upper_bytes":402653184,"file_count":0,"total_bytes":0},{"lower_bytes":402653184,"upper_bytes":966367642,"file_count":0,"total_bytes":0},{"lower_bytes":966367642,"upper_bytes":null,"file_count":0,"total_bytes":0}]},"derived":{"target_file_size_bytes":536870912,"small_file_count":0,"small_file_pct":null,"large_file_count":0,"large_file_pct":null,"compactable_small_file_count":0,"compactable_small_file_pct":null,"compactable_small_file_bytes":0,"compaction_file_reduction":0,"position_deleted_record_count":0,"dangling_delete_file_count":0},"manifests":{"manifest_count":0,"total_manifest_size_bytes":0,"removable_manifest_count":0},"partitions":{"partition_count":0,"avg_files_per_partition":null,"avg_partition_size_bytes":null,"max_files_per_partition":null,"partition_skew_ratio":null,"partitions_with_delete_files":0,"largest_partition":null,"largest_partition_pct":null},"storage":{"metadata_location":"lake/db/dropped/metadata/00001-9d2b5470-f654-4654-86c3-62ebee73dea8.metadata.json","metadata_size_bytes":651,"overlapping_tables":[],"same_table_as":[]},"partition_spec":["p"],"sort_order":[],"writers":[],"last_error":null}', '{"table":{"database":"db","table_name":"dropped","location":"lake/db/dropped","format_version":2},"assessed_at":"2027-01-04T14:14:53.646191+00:00","status_collected_at":"2027-01-04T14:14:53.646191+00:00","health_status":"Healthy","issues":[],"collection":{"source":"live","stale":false,"warnings":[]},"error":null}', 810297967686488694, '2027-01-12 14:14:53.822+00', '2027-01-04 14:14:53.646191+00', NULL, NULL, 0, 0, '2027-01-04 14:14:53.646191+00', 1, 1, 0, 0, NULL, NULL, '{"table_uuid":"1d306e00-0b8a-48b6-85d9-a048cfed98e4","first_seen_ms":1799072093646,"first_ms":null,"last_ms":null,"commit_count":0,"pauses":[]}', NULL, NULL, 0, 0, 0, 0, 0, 0, NULL, NULL, '2027-01-04 14:14:53.822+00', '{"placement":["1d306e00-0b8a-48b6-85d9-a048cfed98e4","lake/db/dropped",[]],"metadata_location":"lake/db/dropped/metadata/00001-9d2b5470-f654-4654-86c3-62ebee73dea8.metadata.json","checked_at":"2027-01-04T14:14:53.649056Z","other_logs":[],"newer_metadata_file":null,"error":null,"is_outage":false}', false, false, '2027-01-04 19:54:49.919411+00', 0, 2, '{"table_uuid":"1d306e00-0b8a-48b6-85d9-a048cfed98e4","recent":[[null,0,null,0,0,true,true,null]],"removals":[],"open_losses":[],"reloads":[]}', NULL, -3852469900759900913);
INSERT INTO public.reports VALUES (1, '2027-01-04 14:14:53.585784+00', 'a4e74095-133d-4415-9e57-0975aa95a389', true, 'Critical', '{missing_files}', '{}', NULL, 2097152, 2, 1048576, 100, 1, '{"table":{"database":"db","table_name":"breaks","location":"lake/db/breaks","format_version":2},"collected_at":"2027-01-04T14:14:53.585784+00:00","source":"live","stale":false,"collection":{"scan_mode":"metadata_inspector","exact":true,"capped":false,"warnings":[]},"snapshot":{"current_snapshot_id":1001,"current_snapshot_id_str":"1001","snapshot_count":1,"hours_since_last_snapshot":0.0,"hours_since_last_data_commit":0.0,"oldest_snapshot_age_hours":0.0,"expirable_snapshot_count":0},"files":{"data_file_count":2,"delete_file_count":0,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"total_data_size_bytes":2097152,"total_records":200,"avg_file_size_bytes":1048576,"min_file_size_bytes":1048576,"max_file_size_bytes":1048576,"files_per_gb":1024.0,"delete_file_ratio":0.0,"file_size_bins":[{"lower_bytes":0,"upper_bytes":1048576,"file_count":0,"total_bytes":0},{"lower_bytes":1048576,"upper_bytes":4194304,"file_count":2,"total_bytes":2097152},{"lower_bytes":4194304,"upper_bytes":16777216,"file_count":0,"total_bytes":0},{"lower_bytes":16777216,"upper_bytes":67108864,"file_count":0,"total_bytes":0},{"lower_bytes":67108864,"upper_bytes":134217728,"file_count":0,"total_bytes":0},{"lower_bytes":134217728,"upper_bytes":268435456,"file_count":0,"total_bytes":0},{"lower_bytes":268435456,"upper_bytes":402653184,"file_count":0,"total_bytes":0},{"lower_bytes":402653184,"upper_bytes":966367642,"file_count":0,"total_bytes":0},{"lower_bytes":966367642,"upper_bytes":null,"file_count":0,"total_bytes":0}]},"derived":{"target_file_size_bytes":536870912,"small_file_count":2,"small_file_pct":100.0,"large_file_count":0,"large_file_pct":0.0,"compactable_small_file_count":0,"compactable_small_file_pct":0.0,"compactable_small_file_bytes":0,"compaction_file_reduction":0,"position_deleted_record_count":0,"dangling_delete_file_count":0},"manifests":{"manifest_count":1,"total_manifest_size_bytes":2357,"removable_manifest_count":0},"partitions":{"partition_count":1,"avg_files_per_partition":2.0,"avg_partition_size_bytes":2097152,"max_files_per_partition":2,"partition_skew_ratio":1.0,"partitions_with_delete_files":0,"largest_partition":"p=a","largest_partition_pct":100.0},"storage":{"metadata_location":"lake/db/breaks/metadata/00002-b3d6c6ed-96ca-4641-b560-2aa6ed083a73.metadata.json","metadata_size_bytes":896,"overlapping_tables":[],"same_table_as":[]},"partition_spec":["p"],"sort_order":[],"writers":[{"engine":"unknown","job":null,"user":null,"streaming":false,"run_count":1,"commit_count":1,"commits_per_hour":null,"files_per_commit":null,"mean_file_size_bytes":null,"last_commit_at":"2027-01-04T14:14:53.535000+00:00"}],"last_error":null}', '{"table":{"database":"db","table_name":"breaks","location":"lake/db/breaks","format_version":2},"assessed_at":"2027-01-04T14:14:53.585784+00:00","status_collected_at":"2027-01-04T14:14:53.585784+00:00","health_status":"Critical","issues":[{"code":"missing_files","severity":"critical","message":"The table needs 2 files that are gone from storage, so queries fail. One is lake/db/breaks/data/43dbfc93-97e9-4a21-9899-2ceed5b738bd.parquet.","evidence":{"missing_file_count":2,"examples":["lake/db/breaks/data/43dbfc93-97e9-4a21-9899-2ceed5b738bd.parquet","lake/db/breaks/data/94ec5a02-68d1-4ef5-83e2-2208cf692a62.parquet"],"threshold_count":1},"muted":false,"muted_until":null,"source":"audit","observed_at":"2027-01-04T14:14:53.793292+00:00","table_changed_since":false}],"collection":{"source":"live","stale":false,"warnings":[]},"error":null}', 8350537158877582148, '2027-01-05 11:32:40.744+00', '2027-01-04 14:14:53.585784+00', 1799072093535, 1799072093535, 2, 0, '2027-01-04 14:14:53.585784+00', 1, 1, 2100917, 0, NULL, 1799072093535, '{"table_uuid":"a4e74095-133d-4415-9e57-0975aa95a389","first_seen_ms":1799072093585,"first_ms":1799072093535,"last_ms":1799072093535,"commit_count":1,"pauses":[[0,1799072093535,1]]}', NULL, NULL, 2097152, 0, 0, 3765, 0, 1, 0, '{"head_id":1001,"head_sequence":1,"head_ms":1799072093535,"last_sequence":1,"merged_sequence":0,"snapshots":[[1,[253402300799999,true]]],"commits":[]}', '2027-01-04 14:14:53.793+00', '{"placement":["a4e74095-133d-4415-9e57-0975aa95a389","lake/db/breaks",[]],"metadata_location":"lake/db/breaks/metadata/00002-b3d6c6ed-96ca-4641-b560-2aa6ed083a73.metadata.json","checked_at":"2027-01-04T14:14:53.592296Z","other_logs":[],"newer_metadata_file":null,"error":null,"is_outage":false}', false, false, NULL, 200, 2, '{"table_uuid":"a4e74095-133d-4415-9e57-0975aa95a389","recent":[[1001,1799072093535,null,200,0,true,false,null]],"removals":[],"open_losses":[],"reloads":[]}', NULL, -3852469900759900913);
INSERT INTO public.reports VALUES (3, '2027-01-04 14:14:53.940135+00', 'df2fe895-8571-44be-8596-c99a6c651ca1', false, 'Critical', '{erasure_overdue}', '{}', NULL, 536870912, 1, 536870912, 0, 2, '{"table":{"database":"db","table_name":"erases","location":"lake/db/erases","format_version":2},"collected_at":"2027-01-04T14:14:53.661162+00:00","source":"live","stale":false,"collection":{"scan_mode":"metadata_inspector","exact":true,"capped":false,"warnings":[]},"snapshot":{"current_snapshot_id":1002,"current_snapshot_id_str":"1002","snapshot_count":2,"hours_since_last_snapshot":960.0,"hours_since_last_data_commit":1200.0,"oldest_snapshot_age_hours":1200.0,"expirable_snapshot_count":1},"files":{"data_file_count":1,"delete_file_count":1,"position_delete_file_count":1,"equality_delete_file_count":0,"deletion_vector_count":0,"total_data_size_bytes":536870912,"total_records":100,"avg_file_size_bytes":536870912,"min_file_size_bytes":536870912,"max_file_size_bytes":536870912,"files_per_gb":2.0,"delete_file_ratio":1.0,"file_size_bins":[{"lower_bytes":0,"upper_bytes":1048576,"file_count":0,"total_bytes":0},{"lower_bytes":1048576,"upper_bytes":4194304,"file_count":0,"total_bytes":0},{"lower_bytes":4194304,"upper_bytes":16777216,"file_count":0,"total_bytes":0},{"lower_bytes":16777216,"upper_bytes":67108864,"file_count":0,"total_bytes":0},{"lower_bytes":67108864,"upper_bytes":134217728,"file_count":0,"total_bytes":0},{"lower_bytes":134217728,"upper_bytes":268435456,"file_count":0,"total_bytes":0},{"lower_bytes":268435456,"upper_bytes":402653184,"file_count":0,"total_bytes":0},{"lower_bytes":402653184,"upper_bytes":966367642,"file_count":1,"total_bytes":536870912},{"lower_bytes":966367642,"upper_bytes":null,"file_count":0,"total_bytes":0}]},"derived":{"target_file_size_bytes":536870912,"small_file_count":0,"small_file_pct":0.0,"large_file_count":0,"large_file_pct":0.0,"compactable_small_file_count":0,"compactable_small_file_pct":0.0,"compactable_small_file_bytes":0,"compaction_file_reduction":0,"position_deleted_record_count":1,"dangling_delete_file_count":0},"manifests":{"manifest_count":2,"total_manifest_size_bytes":4687,"removable_manifest_count":0},"partitions":{"partition_count":1,"avg_files_per_partition":1.0,"avg_partition_size_bytes":536870912,"max_files_per_partition":1,"partition_skew_ratio":1.0,"partitions_with_delete_files":1,"largest_partition":"p=a","largest_partition_pct":100.0},"storage":{"metadata_location":"lake/db/erases/metadata/00004-176f8b1b-9192-4f22-a855-3ff22d4ff244.metadata.json","metadata_size_bytes":1176,"overlapping_tables":[],"same_table_as":[]},"partition_spec":["p"],"sort_order":[],"writers":[{"engine":"unknown","job":null,"user":null,"streaming":false,"run_count":1,"commit_count":1,"commits_per_hour":null,"files_per_commit":null,"mean_file_size_bytes":null,"last_commit_at":"2026-11-25T14:14:53.537000+00:00"}],"last_error":null}', '{"table":{"database":"db","table_name":"erases","location":"lake/db/erases","format_version":2},"assessed_at":"2027-01-04T14:14:53.661162+00:00","status_collected_at":"2027-01-04T14:14:53.661162+00:00","health_status":"Critical","issues":[{"code":"erasure_overdue","severity":"critical","message":"Rows deleted at 2026-11-25 14:14 UTC are still in storage, past the deadline of 30 days in icelens.erase_within_days (table property). They are held by deletes that are not yet applied and old snapshots.","evidence":{"held_by":["deletes that are not yet applied","old snapshots"],"threshold_days":30.0},"muted":false,"muted_until":null,"source":"metadata","observed_at":null,"table_changed_since":false}],"collection":{"source":"live","stale":false,"warnings":[]},"error":null}', -8880959826820741497, '2027-01-05 05:21:09.207+00', '2027-01-04 14:14:53.661162+00', 1795616093537, 1794752093537, 0, 1, '2027-01-04 14:14:53.661162+00', 1, 2, 536880418, 758, NULL, 1794752093537, '{"table_uuid":"df2fe895-8571-44be-8596-c99a6c651ca1","first_seen_ms":1799072093661,"first_ms":1794752093537,"last_ms":1794752093537,"commit_count":1,"pauses":[[0,1794752093537,1]]}', NULL, 'none', 536871912, 0, 0, 8506, 0, 2, 0, '{"head_id":1002,"head_sequence":2,"head_ms":1795616093537,"last_sequence":2,"merged_sequence":2,"snapshots":[[1,[1795616093537,true]]],"commits":[[2,[1795616093537,true]]]}', '2026-11-25 14:14:53.537+00', '{"placement":["df2fe895-8571-44be-8596-c99a6c651ca1","lake/db/erases",[]],"metadata_location":"lake/db/erases/metadata/00004-176f8b1b-9192-4f22-a855-3ff22d4ff244.metadata.json","checked_at":"2027-01-04T14:14:53.672059Z","other_logs":[],"newer_metadata_file":null,"error":null,"is_outage":false}', false, false, '2027-01-05 10:44:48.071011+00', 100, 2, '{"table_uuid":"df2fe895-8571-44be-8596-c99a6c651ca1","recent":[[1002,1795616093537,null,99,0,true,false,null]],"removals":[],"open_losses":[],"reloads":[]}', NULL, -3852469900759900913);
INSERT INTO public.reports VALUES (4, '2027-01-04 14:14:53.940135+00', '5c528f70-d9da-4f39-a22e-0b904b9dd4f1', false, 'Critical', '{missing_files}', '{}', NULL, 1048576, 1, 1048576, 100, 1, '{"table":{"database":"db","table_name":"loses","location":"lake/db/loses","format_version":2},"collected_at":"2027-01-04T14:14:53.688516+00:00","source":"live","stale":false,"collection":{"scan_mode":"metadata_inspector","exact":true,"capped":false,"warnings":[]},"snapshot":{"current_snapshot_id":1001,"current_snapshot_id_str":"1001","snapshot_count":1,"hours_since_last_snapshot":0.0,"hours_since_last_data_commit":0.0,"oldest_snapshot_age_hours":0.0,"expirable_snapshot_count":0},"files":{"data_file_count":1,"delete_file_count":0,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"total_data_size_bytes":1048576,"total_records":100,"avg_file_size_bytes":1048576,"min_file_size_bytes":1048576,"max_file_size_bytes":1048576,"files_per_gb":1024.0,"delete_file_ratio":0.0,"file_size_bins":[{"lower_bytes":0,"upper_bytes":1048576,"file_count":0,"total_bytes":0},{"lower_bytes":1048576,"upper_bytes":4194304,"file_count":1,"total_bytes":1048576},{"lower_bytes":4194304,"upper_bytes":16777216,"file_count":0,"total_bytes":0},{"lower_bytes":16777216,"upper_bytes":67108864,"file_count":0,"total_bytes":0},{"lower_bytes":67108864,"upper_bytes":134217728,"file_count":0,"total_bytes":0},{"lower_bytes":134217728,"upper_bytes":268435456,"file_count":0,"total_bytes":0},{"lower_bytes":268435456,"upper_bytes":402653184,"file_count":0,"total_bytes":0},{"lower_bytes":402653184,"upper_bytes":966367642,"file_count":0,"total_bytes":0},{"lower_bytes":966367642,"upper_bytes":null,"file_count":0,"total_bytes":0}]},"derived":{"target_file_size_bytes":536870912,"small_file_count":1,"small_file_pct":100.0,"large_file_count":0,"large_file_pct":0.0,"compactable_small_file_count":0,"compactable_small_file_pct":0.0,"compactable_small_file_bytes":0,"compaction_file_reduction":0,"position_deleted_record_count":0,"dangling_delete_file_count":0},"manifests":{"manifest_count":1,"total_manifest_size_bytes":2323,"removable_manifest_count":0},"partitions":{"partition_count":1,"avg_files_per_partition":1.0,"avg_partition_size_bytes":1048576,"max_files_per_partition":1,"partition_skew_ratio":1.0,"partitions_with_delete_files":0,"largest_partition":"p=a","largest_partition_pct":100.0},"storage":{"metadata_location":"lake/db/loses/metadata/00002-ab886f8a-b124-407f-b4f2-de62a40be994.metadata.json","metadata_size_bytes":917,"overlapping_tables":[],"same_table_as":[]},"partition_spec":["p"],"sort_order":[],"writers":[{"engine":"flink","job":"job","user":null,"streaming":true,"run_count":1,"commit_count":1,"commits_per_hour":null,"files_per_commit":null,"mean_file_size_bytes":null,"last_commit_at":"2027-01-04T14:14:53.542000+00:00"}],"last_error":null}', '{"table":{"database":"db","table_name":"loses","location":"lake/db/loses","format_version":2},"assessed_at":"2027-01-04T14:14:53.688516+00:00","status_collected_at":"2027-01-04T14:14:53.688516+00:00","health_status":"Critical","issues":[{"code":"missing_files","severity":"critical","message":"The table needs 1 file that is gone from storage, so queries fail. It is lake/db/loses/data/6b1c0163-1fbe-46ac-92f3-005dfa410df6.parquet.","evidence":{"missing_file_count":1,"examples":["lake/db/loses/data/6b1c0163-1fbe-46ac-92f3-005dfa410df6.parquet"],"threshold_count":1},"muted":false,"muted_until":null,"source":"audit","observed_at":"2027-01-04T14:14:53.867172+00:00","table_changed_since":false}],"collection":{"source":"live","stale":false,"warnings":[]},"error":null}', 5093702346196156124, '2027-01-05 08:51:23.355+00', '2027-01-04 14:14:53.688516+00', 1799072093542, 1799072093542, 1, 0, '2027-01-04 14:14:53.688516+00', 1, 2, 1052306, 0, NULL, 1799072093542, '{"table_uuid":"5c528f70-d9da-4f39-a22e-0b904b9dd4f1","first_seen_ms":1799072093688,"first_ms":1799072093542,"last_ms":1799072093542,"commit_count":1,"pauses":[[0,1799072093542,1]]}', NULL, NULL, 1048576, 0, 0, 3730, 0, 1, 0, '{"head_id":1001,"head_sequence":1,"head_ms":1799072093542,"last_sequence":1,"merged_sequence":0,"snapshots":[[1,[253402300799999,true]]],"commits":[]}', '2027-01-04 14:14:53.867+00', '{"placement":["5c528f70-d9da-4f39-a22e-0b904b9dd4f1","lake/db/loses",[]],"metadata_location":"lake/db/loses/metadata/00002-ab886f8a-b124-407f-b4f2-de62a40be994.metadata.json","checked_at":"2027-01-04T14:14:53.691503Z","other_logs":[],"newer_metadata_file":null,"error":null,"is_outage":false}', false, false, '2027-01-05 01:34:46.234986+00', 100, 2, '{"table_uuid":"5c528f70-d9da-4f39-a22e-0b904b9dd4f1","recent":[[1001,1799072093542,null,100,0,true,false,null]],"removals":[],"open_losses":[],"reloads":[]}', NULL, -3852469900759900913);
INSERT INTO public.reports VALUES (6, '2027-01-04 14:14:53.987854+00', '3a8cc1c5-780e-4983-ac9a-aa8006f29e7d', false, 'Critical', '{missing_files,small_files}', '{}', NULL, 32505856, 31, 1048576, 100, 2, '{"table":{"database":"db.nested","table_name":"grows","location":"lake/db/nested/grows","format_version":2},"collected_at":"2027-01-04T14:14:53.987854+00:00","source":"live","stale":false,"collection":{"scan_mode":"metadata_inspector","exact":true,"capped":false,"warnings":[]},"snapshot":{"current_snapshot_id":9007199254740993,"current_snapshot_id_str":"9007199254740993","snapshot_count":2,"hours_since_last_snapshot":0.0,"hours_since_last_data_commit":0.0,"oldest_snapshot_age_hours":0.0,"expirable_snapshot_count":0},"files":{"data_file_count":31,"delete_file_count":0,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"total_data_size_bytes":32505856,"total_records":3100,"avg_file_size_bytes":1048576,"min_file_size_bytes":1048576,"max_file_size_bytes":1048576,"files_per_gb":1024.0,"delete_file_ratio":0.0,"file_size_bins":[{"lower_bytes":0,"upper_bytes":1048576,"file_count":0,"total_bytes":0},{"lower_bytes":1048576,"upper_bytes":4194304,"file_count":31,"total_bytes":32505856},{"lower_bytes":4194304,"upper_bytes":16777216,"file_count":0,"total_bytes":0},{"lower_bytes":16777216,"upper_bytes":67108864,"file_count":0,"total_bytes":0},{"lower_bytes":67108864,"upper_bytes":134217728,"file_count":0,"total_bytes":0},{"lower_bytes":134217728,"upper_bytes":268435456,"file_count":0,"total_bytes":0},{"lower_bytes":268435456,"upper_bytes":402653184,"file_count":0,"total_bytes":0},{"lower_bytes":402653184,"upper_bytes":966367642,"file_count":0,"total_bytes":0},{"lower_bytes":966367642,"upper_bytes":null,"file_count":0,"total_bytes":0}]},"derived":{"target_file_size_bytes":536870912,"small_file_count":31,"small_file_pct":100.0,"large_file_count":0,"large_file_pct":0.0,"compactable_small_file_count":31,"compactable_small_file_pct":100.0,"compactable_small_file_bytes":32505856,"compaction_file_reduction":30,"position_deleted_record_count":0,"dangling_delete_file_count":0},"manifests":{"manifest_count":2,"total_manifest_size_bytes":5339,"removable_manifest_count":1},"partitions":{"partition_count":1,"avg_files_per_partition":31.0,"avg_partition_size_bytes":32505856,"max_files_per_partition":31,"partition_skew_ratio":1.0,"partitions_with_delete_files":0,"largest_partition":"p=a","largest_partition_pct":100.0},"storage":{"metadata_location":"lake/db/nested/grows/metadata/00003-6c609089-e411-48b9-b8c2-5b6b9bb6402e.metadata.json","metadata_size_bytes":1185,"overlapping_tables":[],"same_table_as":[]},"partition_spec":["p"],"sort_order":[],"writers":[{"engine":"unknown","job":null,"user":null,"streaming":false,"run_count":1,"commit_count":2,"commits_per_hour":8888.889,"files_per_commit":null,"mean_file_size_bytes":null,"last_commit_at":"2027-01-04T14:14:53.939000+00:00"}],"last_error":null}', '{"table":{"database":"db.nested","table_name":"grows","location":"lake/db/nested/grows","format_version":2},"assessed_at":"2027-01-04T14:14:53.987854+00:00","status_collected_at":"2027-01-04T14:14:53.987854+00:00","health_status":"Critical","issues":[{"code":"missing_files","severity":"critical","message":"The table needs 1 file that is gone from storage, so queries fail. It is lake/db/nested/grows/data/449bee4c-212b-433a-a5b3-d3dd3845e631.parquet.","evidence":{"missing_file_count":1,"examples":["lake/db/nested/grows/data/449bee4c-212b-433a-a5b3-d3dd3845e631.parquet"],"threshold_count":1},"muted":false,"muted_until":null,"source":"audit","observed_at":"2027-01-04T14:14:53.915341+00:00","table_changed_since":true},{"code":"small_files","severity":"warning","message":"31 small files averaging 1 MiB can be compacted. The target file size is 512 MiB.","evidence":{"small_file_count":31,"small_file_pct":100.0,"compactable_small_file_count":31,"compactable_small_file_pct":100.0,"avg_compactable_file_size_bytes":1048576,"target_file_size_bytes":536870912,"threshold_count":20,"threshold_pct":5},"muted":false,"muted_until":null,"source":"metadata","observed_at":null,"table_changed_since":false}],"collection":{"source":"live","stale":false,"warnings":[]},"error":null}', 3191057498376065007, '2027-01-05 05:35:10.142+00', '2027-01-04 14:14:53.987854+00', 1799072093939, 1799072093534, 31, 0, '2027-01-04 14:14:53.987854+00', 2, 2, 1052326, 0, NULL, 1799072093939, '{"table_uuid":"3a8cc1c5-780e-4983-ac9a-aa8006f29e7d","first_seen_ms":1799072093719,"first_ms":1799072093534,"last_ms":1799072093939,"commit_count":2,"pauses":[[405,1799072093939,2]]}', NULL, NULL, 1048576, 0, 0, 3750, 0, 2, 100, '{"head_id":9007199254740993,"head_sequence":2,"head_ms":1799072093939,"last_sequence":2,"merged_sequence":0,"snapshots":[[1,[253402300799999,true]]],"commits":[]}', '2027-01-04 14:14:53.915+00', '{"placement":["3a8cc1c5-780e-4983-ac9a-aa8006f29e7d","lake/db/nested/grows",[]],"metadata_location":"lake/db/nested/grows/metadata/00002-ddf8a3ed-78ed-4c63-96e4-9ef6b898ab70.metadata.json","checked_at":"2027-01-04T14:14:53.722788Z","other_logs":[],"newer_metadata_file":null,"error":null,"is_outage":false}', false, false, '2027-01-05 07:14:42.53971+00', 3100, 2, '{"table_uuid":"3a8cc1c5-780e-4983-ac9a-aa8006f29e7d","recent":[[9007199254740993,1799072093939,null,3100,0,true,false,null]],"removals":[],"open_losses":[],"reloads":[]}', NULL, -3852469900759900913);
INSERT INTO public.storage VALUES (5, NULL, '2027-01-04 14:14:56.545912+00', 1, 'lake/db/wastes/metadata/00005-85c877cf-51eb-4cf2-8e30-c1d2e28d91f5.metadata.json 63f98207-c527-484e-9551-697f3e85aa32 0 1451', '2027-01-04 14:14:53.890243+00', NULL, '2027-01-05 14:14:53.903985+00', '2027-01-04 14:14:53.903985+00', NULL, false, '\x28b52ffd642c00c5080046514135508d73b0d49f72885b47d865b211c2e11ad5feb684070f602291056c91ab8fe9962109b89999a3fe77bffd2600ab8b1ca8abb2b70c350033003100973b89f7fbcc3049e8897b7862542ccc96c62d9ccc0653512c6b53f94573a93215ebaa320715cd8663c1187c802ef5cc2f9e5a1711100ac06fa2e0470411023c0a42f8f00144ea230abd02c57ad64e45297ad4adddae11297a22d12b450ff48dc95b3baf317d0b0e3f79a1666ea5d3da74cb88976ef59214e36c04f16dd9813b14dc5bef5939b281edfd0b384251d347042905df340d48bc291cedd7a737ddba1001a6e39378804c7c211ba4f881de633993f7b139e2dae774eddd76dcd38a5dac9b65fbd56ab3061705003d43096a88644649ce408619661441a370a8', '\x28b52ffd64b803d5130006647d431091da060000a09080fc2a22c11d7d25a1ecb71f783f78148930ff564af0f4a0dbc82436b55e2e461bd95c328b58a910209bc64992d14a6fda83e2a0a16851080fceca6d006e006000b886f6771138e778643a5cde01ca880e98f75a3c225bbfc55bc9d39a5b4e07c2a0b997b0edfbf8f3e09300644601052d5e5c6caff637e75b837cfb4783fead3d2463d9cc83380e49d27da22f2f5569609ca60afea41352d274412a926875a50681cb869d5ffbcb31e7c3f164047e45ebbec318455194f97021b18f611bce5ddd9acb6e6844bfe6d944057bb639e7549d81be44cac64a008fefd7aac51b88f79e05168c477b0040057460de7b2d043cf64b9efeddb16af60d87db6ac6b2e7b68b625570bce080f92b67ba5afc1b939718065884d078af456b75eb2c923b8d56ca897a68a7c982318a13d22abaa0c6aae84f8f70529f969d2a29dda2f05fb2e075c50963bc1a282f15e9154d28a5757a5dd47cc9b2f0a369c12b4d7738bf8a226b2d94f2a621787878bcd7a348452a25a4eea5908ad48455251f5a011bed58d7c798f68d899722ffebdc959cd8f64705c505cdbdc5dbad21950d8fe8c71ccd277c88c76f737792b2b182e56eeb7cb00f72fde6cadd898a7e9cdd6a1f73cd6dd5be11f176eeb6ab6239d33ad34c16305811e9b8ad1dab920091643850610005ab410d16181f2b3c1ff2f92406322060426250ea0632ea58feb01ccde8431b83bf2ec136faccd33ece70563bcbef768601f82de2d65178cc72ccedcc464e82f409deb144c4e7138eae4484e613dc11321151d12738b34320e0b4919fbf5fc317028bad86fdf182683e048f4dfe510ed5bec44c39605886a30a161cfa7046e620e3ca5fa1955384f618b7a59861460188f493f5', NULL);
INSERT INTO public.storage VALUES (1, NULL, '2027-01-04 14:14:56.772165+00', 1, 'lake/db/breaks/metadata/00002-b3d6c6ed-96ca-4641-b560-2aa6ed083a73.metadata.json a4e74095-133d-4415-9e57-0975aa95a389 0 896', '2027-01-04 14:14:53.793292+00', NULL, '2027-01-05 14:14:53.81039+00', '2027-01-04 14:14:53.81039+00', NULL, true, '\x28b52ffd24e9b50600524e332f804b73f3c00590670e08448dd16026f037b8c67e22256f496b8b68512692f014c55dec923d5b237a322f04d55a930117dcb565b357188400e3c172bd447782f5a3cc2c6e299bfaa698f53e638dcc0bb92b35792dac977b30a7a6b07db257158dead584a0c79d328567ba091b41584f9be52c80084beb4f340148c5d11a40b3381a8dc1e17a038f2c6714717954bc29ada0ecf2a85ccf11d6193db5fe12d64bdb9412a170a4a595146fa059f776ddf324cce3fa316ee2380c37cd84714fe23ced6c404643f59e1a5a49610b010100da04330a5194f41c', '\x28b52ffd642a02651000e65f6d3e504d9b0330d332aae84563364cb9a804e672b48bb392a9aa9a9f97a7a1163fb664c716b9325cda2493a4028969c23bad42db4b4b4bb62e0c949c01db88045d005e005e00cf33e2bd79bfa35343b9ef4dade5798ffb0b31111e7407f66a4e2f0b2e0724148d021d5694b83cdb2fc8f731192f61073108d6109730d5c86be24a32579684a255b98c554451b1a7298a958428cb2936b031e156f73c63fa5d063c2802cc588c704f93a4653182200882586c4868df364b6b38ef839da6c978f7b8663894bb0bf237bfc3f8060c470740852f375ff766536be1792a4fa112d0095069b73cef7782cdcadc07da59b7ce41ab65f0ac763f9b3a9759718200898b140108362aeff4f3f8815f789c7ad77083e1e86c35b4930a4fbb24732eabe186f34e3b6db66fec71cf670e83e3d6d06673abdd7fe7652813ee39c1a6868604980215224c5884a8f885d74db5cfe0f19030b6344a8adce22bba16c918992415a1dc33fde9747be6383c20aafbd7d0e2c1decb07080f7a53ab4d0dc75229c2928c68d9054952947cba62a53915a3be225182b8ca9c92d7c306207f8fc6aec9c2aa76cfa428e52563243115a55b324e32d3b09e28085f6e481e002bab0e4122aca132bc4bf4234206f6af0c51c4b06b5a20bc4f8aa0c00a22bd151eda4818a680cce8307474808fe5188481f62b70c4ab48e12bc1cf205f841c3af70dd4683dc3073868e8e46e65321d813203e803aec5', NULL);
INSERT INTO public.storage VALUES (4, NULL, '2027-01-04 14:14:56.075665+00', 1, 'lake/db/loses/metadata/00002-ab886f8a-b124-407f-b4f2-de62a40be994.metadata.json 5c528f70-d9da-4f39-a22e-0b904b9dd4f1 0 917', '2027-01-04 14:14:53.867172+00', NULL, '2027-01-05 14:14:53.879864+00', '2027-01-04 14:14:53.879864+00', NULL, true, '\x28b52ffd24e8a5060042ce322f90a9397fac5f19436f84dfc85c25f4d09a568aaabfa5dc2d69b793453b9324baf34a8936a527d46cf5d6e04523220317cb939bd72f0d02216450b28f48adde7cd81bb6dccdd6b3d4b0f70827dcd5b73cadb86a817dab42ac583ef6b87e552cd3af283d875a6d0dbf52199492c05ef2769cde82caf91217203001706ec05196c53d44649fe0703b521395c6c459ca4bda2a8d49f60bdf8cd45bea4f813d7f6c47b40e8e684b0aa667178a9e068a1a861d4719c8607a185d689906321d380fe9418001319d2b96b42dcd210100d904330a74e00cec', '\x28b52ffd64e5017d0f00a69d673f504d9b03844ccba8e20602da316181cd410c77196d5167e968ef7d1ade36fcd8921d5be4ca70c9969988249298198e0f5f33db35dbb5746a300154fdf0ff0e5600570057001a8d1dcc7d6f6a35d16fdc9cc779f09d33b0773add24d814b0604e68e0e8087139b6df8eef7334dedf52886c885b987ed3a4ba2d49499694a047220c2dc9a420b7d550a2cc4aa4baaa012108b7fae617536e1320221112e422b4d18e6196562fdeefb4d9d178dfb87e1fcadaed988baf711c4346058822c3979baf6fb1a99d1045998f400000c822d3ae89deef45c6ca19d7d95831cd3b3b2ff855b58f4d3dfb3a4608008151228a3efc16ef07f622216ab75c9e5dd5f37cdea936633bc61b777cce2a50dcead92b6255fbd7b60f73e18e17192d18f82402131c222e3c641cc3aba7da57f078ccaa2bb352b1a442a1a0c59784944945c1f64a022575b9ec888493244901d933fde8343e6719a20ed5fdaba7d960ef86c3e7e03b6f6a67ec7c2cbdee2de8987b4c664b13c5b32b49829219b1e0c5130aba9c13944c26e99ae404c2971b7220b4f14eb98d1b3885c8a977f53c191520ac7a011c00672b1e6ec2129a61330efade81ba2b8303312c1ad3420a72bc15086d2e0c93456674183a3ac0c7720cc240fb1538e255a4f095e067902f420e9dfb066ab49ee1031c347472b732898e409901e3e0dc5c', NULL);
INSERT INTO public.storage VALUES (6, NULL, '2027-01-04 14:14:56.109948+00', 1, 'lake/db/nested/grows/metadata/00002-ddf8a3ed-78ed-4c63-96e4-9ef6b898ab70.metadata.json 3a8cc1c5-780e-4983-ac9a-aa8006f29e7d 0 908', '2027-01-04 14:14:53.915341+00', NULL, '2027-01-05 14:14:53.927895+00', '2027-01-04 14:14:53.927895+00', NULL, true, '\x28b52ffd24efcd0600b20e342f804b73f3c005e0091c1e2c920144fc0688fafbb8a5e42d696b22496b2972e28c42a7647d7c3fee0d491c0d6aff96011cdcb463b35b5840a48958aea7cca51c7d18b3ca1d6357df13abef1252c8bc8e9b569257a37e5c0649f574ed92ddca60a85bf239874b6510cf731f76aaa83f9ba39438879df4311a814005a0b581666198264171fdc4214739595c9a8af79cd6cb2e4de57a868ecae9abf5bfa8df20e7e4e1a6dffe2cf0d3948d1b0c69e940a20041d1aeb3d25be71149084e4311c4497806ef45fb28e898a0de54bf8d1516110100e004330a661b5964', '\x28b52ffd64fa01850f00f69d673e504d9b0368a6690c023793daa2d440809921763bb392a9aaee7763a872b30791ecd82257864b9ba494a940629af0e7ebd2b6d1f6d2aecb91507661d4ff3b560057005700ef4ded057a8ffb0b330f1e7406f66a4e310930159202252a3436405c96ed17e4fb99ca4f2cb845edf7bd4659472e619ad196630f2d22491773646c72a42eac8a2e5d5684cc69ce8b29031f08b7bae793e98719008908eddb66690de57db0d33695778faba643b9bb207ff2bb8c5fa85078262c7cb9f9ba279bda091064f9080f011e0096f60bf47e2999accc7da09575eb1cb45a86cfdabd6cea9c662304810f931110e4e13d79bfa372737103ed92e9dcac21a7f34e3b4db66fec71cb67aec2c4ada19d72abdd7fe7692e28dc9292490b01a40c01890e1a161c2c3ef1caa9f615381cd53427cbaa308cbd8ade134769caaa88651315a7cc82f0e5913849922445161f8cdc337de9747be630401baafbd7f092c15e8c06070f7a53abc94dc7d2ebe102903fc744451c525d5437d591ca201c99a2aa983da6479c957b865555c4973b3af0c178a79fc70d9c8253ef1a722a149ead869622010a1c0075530713115652192e24ff98efc0e095a18218969069e106a16ec5e3bc453bbc1691ac61e8e8001fcb310803ed57e0885791c257829f41be083974ee1ba8d17a860f70d0d0c9ddcae43b02650663b32d6a', NULL);
INSERT INTO public.storage VALUES (2, NULL, '2027-01-04 14:14:55.973933+00', 1, 'lake/db/dropped/metadata/00001-9d2b5470-f654-4654-86c3-62ebee73dea8.metadata.json 1d306e00-0b8a-48b6-85d9-a048cfed98e4 0 651', '2027-01-04 14:14:53.822444+00', NULL, '2027-01-08 07:21:55.874018+00', '2027-01-04 14:14:53.833104+00', NULL, false, '\x28b52ffd24d1a50500d2cc2a2880a9e93304c4a335223be6d2f618eec527db167b656b6f09b29944be283a14a905fc6fb11445d21f0f1f9eddfa40711b2f1d0577b128fa8cdded1f1457db82cb4ee543d79c1071591a34e74f5d9bf57100407d1aa374a51325ac5f2264c310f7ddac31d4413eb80f710b7499b5a6e1a17fef61a2b85e0ab6665dea3a44dfb9f69c589c78239923b9b2f0198c92a44416265010c5a224482a4b4252ba220d5820206201ea9d33c91ca41001001804330a405478e8', '\x28b52ffd641401bd0b0036d64c38604b930e300c398c740ba1fcae616b1cec1671630d62c3440767dbfd413662c8decb9a4d084992c892a2a81a25f90314b65201d1081271ec42003f003a0093048d47464045e643d4dc474b635320fbaa82d62ea05dbca17c61fc99d84bd1c370b49958044f23013d8c461fc8691ce712ce813550000484f8ee1e295793014c441de141000e00227b09eb4707944fa9ca82f9a6760b4a171ebdd6b97caa920941c003c508c63ab4cbd88dd3f288fd652861ed74ab8be2a0ad2f80513a4f1404ad540516df05a39c5eeb6eaef270e8a6034a0ba7f8bb40f6d304f95d19db6a9205d277fa2a18d6162dadb21be518188b68d4d57897cb70026391542b779ea7562a03ab787fbf4ba201c6c986066d7d194a69c14086f4b972cae014cedf775da6774187847d233a15bdeb82e97393723fa9d3cd180026ab636d854534c3a48b8ec20e2c5b869c357c453b2ade950dc3cb5a4331b9d0d10c1a8663d370bc44f203ce8173df3e07eb193ec0414327772b93ea0894195ca75621', NULL);
INSERT INTO public.storage VALUES (3, NULL, '2027-01-04 14:14:56.440513+00', 1, 'lake/db/erases/metadata/00004-176f8b1b-9192-4f22-a855-3ff22d4ff244.metadata.json df2fe895-8571-44be-8596-c99a6c651ca1 0 1176', '2027-01-04 14:14:53.842801+00', NULL, '2027-01-05 13:32:29.464094+00', '2027-01-04 14:14:53.855998+00', NULL, false, '\x28b52ffd640900f5070016903c3560559b03401254312431c70b061309e3ddfa016320812d8ff6df52fc16b9aca9754b29277d1004def5d3726a1ca1c9425804d126322f002f002e00efcfd51f927e78856585c4509a28487155c188aaa648e41208249212a6483455119f204cda40c362a75b0e595e19880f07741dc769174710701de75cc1e63c4ebb587e61c6969422b181eef45a31a8e980ee06bada777c9652fee2f9135917d94b66a096d7e793f6c42c1e3b310adf8c6c691ebe2b3b3005937df59674f21ab8daa770009ec7d12e4e41e00618edd6a5f7c432110136b62de30033b0695fa96c3dfb516ab27629fd7aaf99ec278d3676f36bb7176d0e0200dd19a5b36046015807e315', '\x28b52ffd64c802fd1000c69f6e41404f9b03c38bfb7ba93d4873fddcfa59fb53f344bbd1ae1acefbdb1a7942d6f27acb0d56e4ca66c99649e4447d13af6e5c4f76afacd95a1b1f1b769a3fc69141025c00610059009189df647ecdca0f477ea7166fa2df9a5eba0e85e71c02ced52dc7014781a5820417244650e496d433d7f93b99f76fce251795b8a5ed47ea29416a521de37c5484d6f36b9a9e5441ebc16879a5548a40a4235fdf7cb6bd700a442b0290f2a4c964329168887450c7306c6f27f3735afd64deb7be9e906d2d737d91af75dc4308c647004de7a69d7d93d4e20c51a4f90b21124407400468a86fa2f78cb9e4edecc2617931cd395c3b341c40c002009f577b49ad679e1115064e6cb088022d40526894d0f8865f50f438a1b1c26b56ac5755ea7a50a2d36b08a777516a5152acaf4271293aada89ed17a53b4e29b6a353d4baad46b386b85727f948bff41464615ab556794a05fd6ab2eaa5f95e0f46075f99326584d1ad9b77de916fbce3e441ed7fd6fb711813367c484e79c5a5ce527846de6dd5eb68ee01adc3abd1d2804e303bb1dc660a06e999ecddb8142ef56ab923ad65b53f99d6d88f2edf094d8d5feb5cdc381692a3197e4e0315f3400b1e062102520502241cc5578a775807c58830c67ad1f600dcc54867718ced2cefadd263094c322228c42a70c8298e3ec7b5a772c1189ef0474844644ce3c01891dea92d3aefcccfd8c75cd2b29fc123c9dfc0139b47d031ced1b54b0e0d039dc38998e809a014d2223c2', NULL);
INSERT INTO public.storage_log VALUES (1, 0, '\x28b52ffd649600350a00d693493a60459c0394f2210036413c4300819862a9d901507b205206a9de62ad91b0a57cdb99240b211942dc3be1b622db5636f4ed4e6a39c7ea99be950137003f0038005a64b99ccd8d711a6412558b6a5abb695565ace8d748a739a353d4146995b3fad991c5ade745f2fdedb1d61c20144c2822db7cdf2d8644bfc19f042ca081808183039e814501370081f300e1cfe0ce5cae6d6d930121a4f88ecbfebae07c3d0e032091442cf8f2d9761090498435fddd255d2ebda6035585467759a3b4a8191db3ac58592e2b3d51a9737be7dfa48550c504cef8337b7bfb40e800bd5b9c3deee20121c7620f6c3c401873ada605dfd7809d028eeaa234bbbce9854d31a3c81adde98c2ea5476bfaac4eac8a9bbe98c16a9eef73c00e2508c0750fad20b74879cca7945f030a00d9c25000489005663419892b6ed1447795cd1512046e1893102a0a5f283b36');
INSERT INTO public.storage_log VALUES (2, 0, '\x28b52ffd24c58d0500924b292980b76d33a37315e28f644ad14c0c42439292567ebc244432a57c8fc18f967d6c44f3d295fdd58c80320f7fef0879f83b3b2dd51151136ffb4b7301a11da22627901d23431e5193f3e3fa34b235420d4a29058ea6c3aff197d2840e0884c278c3df91419258cb1034a355bc557081c6c5c8d9af70c624b116768d6507baa5296bac80638ce716a6ee35d61a335ac02e16b32d49ca4b7630d43890003c0f07df2f799b212102007633c0590875064cf731df');
INSERT INTO public.storage_log VALUES (3, 0, '\x28b52ffd6436018d0c003619593b604bd306d033a1216088d875861284f17a01d9b501019f65a257162d911287fcbfb9727a1731a063d192bdb485566675ffbe08220c4ef8e49bdd014800530044009f2fc601c422821f3be625b34a7e8143914924ddec5482201611e694bd873e2e25ed47bed83f9d6b065fec27e3db666b64526f264391a3b73c750801a45d6c40c837475faf050901f8ed8ddca2a1d463f3f5e29c912a2825e101a2948a707186724c6cf0457421e82f58434187041f3488181180c101ca860f0f328098d8e0c7c08e5189ae43970b4aa9098f91eccf0ace5146a2182a2a2826b812f22d5a67b3b6a3436337e75c437f9eb670b9af27a7c9a13402007090300d9cc0b2f46a6cc6499f3228bb4a29bb4177fdb84adb71beca389fc4b357cf6f9118d8a0a0c139d3f4509a0112ef4139617ce05cafe97bb265abaee382ae1fb5f5398d94100f7776bd589be3d1694be1ece7966be658d87435c8d873fae211a65c28639a1e0e4d0187cd100084792a5c00c00587a33258012050061fc2f65c8a106232e25218d75c72d5a29507040e1b93102a0a4ab207dd');
INSERT INTO public.storage_log VALUES (4, 0, '\x28b52ffd647a0095090046d34533706b73f0004805f844ffbba4037f1630cd22e189fe2d6c2c4942a3d624899ca3b90b8d212d59d92bbbfdd86c23fc11c8af263236003a003600b7abd96767211368da2a4a33ad92324dea8fd13ba3b6aa9d66b4a56bc3a29c12a2d0ea79917c9ffbe9f60012b70e43aef93ead150e01d5dabfe0cd8d80131a1b181c0f0e7e0b764be556b7170b0821c463baedb50aced7ebe6854412a1e0cae78a59804c20fcb8b39146a34f700b5102d7cfb6a486f516a9aaaf68511da325c9a733f2ecd4f373514147e20167fc5bbdce6de0c3795a71f63a0a28006143c51af83c3818e106dff7c04c07c0a41535cdc7a64bce9612d3baf2ac6acf22d64e4d949a52eb8b5f6c50ade6fb1e981908c8e8300a4e2071fdd264494952340800d1c250a04a8005666498c332c31d1532e306948350670b0bc3bf');
INSERT INTO public.storage_log VALUES (5, 0, '\x28b52ffd644602dd0f00f69f6e40306fd306484e6150a1c6bc83e4c6b02aa8eac309dfbaf08645ecc7e44f4b241e0891a425b30e139b36f21813b48556f6d21a2fd66433a6c1ba3006a5b11b9b0c5d006e0054004de441b0fbb503e70b845122349a4dc6b36f7470c7e70a2404b3c9e0cfd84338d5727e825b99ce8555d929ccc26c320fba4bfaf0ce49ea48caa93fd2d8f349aaa77b74ba50ca746c05026de4eb3d4fb9f500f3f049855ce5eb6d459221b64e1ccf6e3dbf87c3e0648308cef86f75b9a7a4b58bc9db0a671006a209c0b4d62c5478a4519c09f6b82acbfa0f2e710000aa20d12021c1a5a2b9c0e1f2c182c083272383040608033c343acc0330055c508232e244831511463214015814f83813fc1fd83f3aaecaad4f88d6025976c1b00e3d527faf7cd77046daff53eca7fe7ddd4953bc8f610911a0f342095a582328fbcaeb7ddfc596a448b647f152e7b2ccd2421e1a2630100aaec0797a72304afa2874187bbead2d9dc6a69ca4ed4faa2f5956a1840c5426eaef3d7dd3efed286f145b92f4b6aceeffa9bba05075de2afd5b0b5d5b2ad69e5f634791b53dc9c925494e0e4a0bb5b870727a6aa39b56f67b96b69d35f684146cca25a4ecf5fef885392a6b241900c02c2058c061423d152e00706169e48d5b0088bbc10c01f7c02503f8b9140c64b164c56438140660c01510aa22b98345570a98386c8ccace24848a02eb5e85ee');
INSERT INTO public.storage_log VALUES (6, 0, '\x28b52ffd648f00cd0900b69347376045ab03300c0304fb800908be8a06d102433cc59db0da8f44d0adb2e8e47f992227410faa2d8b78c976af902db4378236926c0113890c37003b0036004fe4763637edb606e4f1ebb359ad28c2ba6567b4e5846594fc08bb6445254ab19e9e885b1074e4fbdcd3de141a93db38649befbbad8808efe1cc41000f6201c0653234f829b829926b7bf32c628c13ff75f53509ce17ece8c5e3e18860c967fb551a900757ba6f02f967fc17d21c7a86de02199594343169559492efdf92b65655a716d4b9bdf37310c2e6228133fe6a6f7399e868de2dce60471109627cb018131d86064faeddb661e844cb0081cbaa1255319f5835496f4a93d32f4afa255569cd68ea395dd2eb8b13ec860943275a0a0604745f431b449c749f6a5bd4f535080009c3504048f005669c18c232d91db532e330b08a50674036ec3d');
INSERT INTO public.table_schemas VALUES (1, '\x7b2274797065223a2022737472756374222c2022736368656d612d6964223a20302c20226669656c6473223a205b7b227265717569726564223a2066616c73652c20226964223a20312c20226e616d65223a202270222c202274797065223a2022737472696e67227d5d7d');
INSERT INTO public.table_schemas VALUES (2, '\x7b2274797065223a2022737472756374222c2022736368656d612d6964223a20302c20226669656c6473223a205b7b227265717569726564223a2066616c73652c20226964223a20312c20226e616d65223a202270222c202274797065223a2022737472696e67227d5d7d');
INSERT INTO public.table_schemas VALUES (3, '\x7b2274797065223a2022737472756374222c2022736368656d612d6964223a20302c20226669656c6473223a205b7b227265717569726564223a2066616c73652c20226964223a20312c20226e616d65223a202270222c202274797065223a2022737472696e67227d5d7d');
INSERT INTO public.table_schemas VALUES (4, '\x7b2274797065223a2022737472756374222c2022736368656d612d6964223a20302c20226669656c6473223a205b7b227265717569726564223a2066616c73652c20226964223a20312c20226e616d65223a202270222c202274797065223a2022737472696e67227d5d7d');
INSERT INTO public.table_schemas VALUES (5, '\x7b2274797065223a2022737472756374222c2022736368656d612d6964223a20302c20226669656c6473223a205b7b227265717569726564223a2066616c73652c20226964223a20312c20226e616d65223a202270222c202274797065223a2022737472696e67227d5d7d');
INSERT INTO public.table_schemas VALUES (6, '\x7b2274797065223a2022737472756374222c2022736368656d612d6964223a20302c20226669656c6473223a205b7b227265717569726564223a2066616c73652c20226964223a20312c20226e616d65223a202270222c202274797065223a2022737472696e67227d5d7d');
INSERT INTO public.tables OVERRIDING SYSTEM VALUE VALUES (3, 'db', 'erases', '{db}', 'lake/db/erases/', NULL, NULL, NULL, 'df2fe895-8571-44be-8596-c99a6c651ca1', true, '2027-01-04 14:14:53.542538+00', false, NULL, false, true, '', NULL, false, false);
INSERT INTO public.tables OVERRIDING SYSTEM VALUE VALUES (4, 'db', 'loses', '{db}', 'lake/db/loses/', NULL, NULL, NULL, '5c528f70-d9da-4f39-a22e-0b904b9dd4f1', true, '2027-01-04 14:14:53.542538+00', false, NULL, false, true, '', NULL, false, false);
INSERT INTO public.tables OVERRIDING SYSTEM VALUE VALUES (5, 'db', 'wastes', '{db}', 'lake/db/wastes/', NULL, NULL, NULL, '63f98207-c527-484e-9551-697f3e85aa32', true, '2027-01-04 14:14:53.542538+00', false, NULL, false, true, '', NULL, false, false);
INSERT INTO public.tables OVERRIDING SYSTEM VALUE VALUES (6, 'db.nested', 'grows', '{db,nested}', 'lake/db/nested/grows/', NULL, NULL, NULL, '3a8cc1c5-780e-4983-ac9a-aa8006f29e7d', true, '2027-01-04 14:14:53.542538+00', false, NULL, false, true, '', NULL, false, false);
INSERT INTO public.tables OVERRIDING SYSTEM VALUE VALUES (2, 'db', 'dropped', '{db}', 'lake/db/dropped/', '2027-01-04 14:14:53.940135+00', NULL, NULL, '1d306e00-0b8a-48b6-85d9-a048cfed98e4', true, '2027-01-04 14:14:53.542538+00', false, NULL, false, true, '', NULL, false, false);
INSERT INTO public.tables OVERRIDING SYSTEM VALUE VALUES (1, 'db', 'breaks', '{db}', 'lake/db/breaks/', NULL, 'reading metadata lake/db/breaks/metadata/00003-36f57c47-b769-42d7-868e-d0d233d304a2.metadata.json: the current snapshot 404 is not among the table''s snapshots; restore the file from a backup, or check the engine that wrote it', '2027-01-04 14:14:53.965691+00', 'a4e74095-133d-4415-9e57-0975aa95a389', true, '2027-01-04 14:14:53.542538+00', true, NULL, false, true, '', NULL, true, false);
INSERT INTO public.upkeep VALUES (1, NULL, NULL, NULL, '3 days', false);
INSERT INTO public.upkeep VALUES (2, NULL, NULL, NULL, '3 days', false);
INSERT INTO public.upkeep VALUES (3, '2027-01-04 14:14:53.661162+00', NULL, NULL, '3 days', false);
INSERT INTO public.upkeep VALUES (4, NULL, NULL, NULL, '3 days', false);
INSERT INTO public.upkeep VALUES (5, '2027-01-04 14:14:53.703988+00', NULL, NULL, '3 days', false);
INSERT INTO public.upkeep VALUES (6, NULL, NULL, NULL, '3 days', false);
INSERT INTO public.usage VALUES ('2027-01-04', 1, 1078985704, 5373985638, 0, 0, 0);
INSERT INTO public.usage VALUES ('2027-01-04', 2, 1077937128, 5372933312, 0, 0, 0);
INSERT INTO public.usage VALUES ('2027-01-04', 3, 537919488, 4832899671, 0, 0, 0);
INSERT INTO public.usage VALUES ('2027-01-04', 4, 537919488, 4832899671, 0, 0, 0);
INSERT INTO public.usage VALUES ('2027-01-04', 5, 1048576, 1052326, 0, 0, 0);
INSERT INTO public.usage_series OVERRIDING SYSTEM VALUE VALUES (1, '', '');
INSERT INTO public.usage_series OVERRIDING SYSTEM VALUE VALUES (2, 'db', '');
INSERT INTO public.usage_series OVERRIDING SYSTEM VALUE VALUES (3, 'db', 'finance');
INSERT INTO public.usage_series OVERRIDING SYSTEM VALUE VALUES (4, '', 'finance');
INSERT INTO public.usage_series OVERRIDING SYSTEM VALUE VALUES (5, 'db.nested', '');
INSERT INTO public.work VALUES (3, 'db', 'erases', NULL, 'spark', 'Critical', '{expire_snapshots,rewrite_data_files,rewrite_position_delete_files}', '{erasure_overdue}', 3, -1798208093537, 1.0000056475400925, 0, 1, 0, 758, 536871912, '{"rewrite_data_files": [1, 1, 536870912], "rewrite_position_delete_files": [1, 0, 1000], "expire_snapshots": [1, 0, 758]}');
INSERT INTO public.work VALUES (5, 'db', 'wastes', 'finance', 'spark', 'Warning', '{expire_snapshots,remove_orphan_files}', '{}', 0, 16.000029243528843, 16.000029243528843, 0, 0, 0, 2147487573, 0, '{"expire_snapshots": [7, 0, 2147487573]}');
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
ALTER TABLE ONLY public.table_schemas
    ADD CONSTRAINT table_schemas_pkey PRIMARY KEY (table_id);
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
CREATE INDEX tables_out_of_reach ON public.tables USING btree (id) WHERE is_out_of_reach;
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
ALTER TABLE ONLY public.table_schemas
    ADD CONSTRAINT table_schemas_table_id_fkey FOREIGN KEY (table_id) REFERENCES public.tables(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.upkeep
    ADD CONSTRAINT upkeep_table_id_fkey FOREIGN KEY (table_id) REFERENCES public.tables(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.usage
    ADD CONSTRAINT usage_series_id_fkey FOREIGN KEY (series_id) REFERENCES public.usage_series(id);
ALTER TABLE ONLY public.work
    ADD CONSTRAINT work_table_id_fkey FOREIGN KEY (table_id) REFERENCES public.tables(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.write_locations
    ADD CONSTRAINT write_locations_table_id_fkey FOREIGN KEY (table_id) REFERENCES public.tables(id) ON DELETE CASCADE;
