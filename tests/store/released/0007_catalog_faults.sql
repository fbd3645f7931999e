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
INSERT INTO public.catalogs VALUES ('', 'lake', '2027-01-03 03:46:52.002718+00', '2027-01-03 03:46:52.002718+00', '2027-01-03 03:46:51.747438+00', NULL, NULL, 0);
INSERT INTO public.cycles OVERRIDING SYSTEM VALUE VALUES (1, '2027-01-03 03:46:51.747424+00', '2027-01-03 03:46:51.747438+00', '2027-01-03 03:46:51.858123+00', true, 'rest', 6, 6, 0, 0, 0, '{}', NULL);
INSERT INTO public.cycles OVERRIDING SYSTEM VALUE VALUES (2, '2027-01-03 03:46:51.962324+00', '2027-01-03 03:46:51.962326+00', '2027-01-03 03:46:51.999528+00', true, 'rest', 5, 4, 1, 0, 0, '{}', NULL);
INSERT INTO public.cycles OVERRIDING SYSTEM VALUE VALUES (3, '2027-01-03 03:46:52.002715+00', '2027-01-03 03:46:52.002718+00', NULL, true, 'rest', 5, 0, 0, 0, 0, '{}', NULL);
INSERT INTO public.digests VALUES (1, '\x6a3a3a7026735ff47b575c3ee4871639', '\x28b52ffd24dced02000404020001000200c8000200100010006400640080008000800080fff838fe76f56175fe98cec655f66a3a00020020000600620100000061737472696e670034090012100067c87f70c004cb61b4d18676dab4d0868634d1701b6d6803bf7cb20d');
INSERT INTO public.digests VALUES (3, '\xc718416f94cecf2c90aa3259c94e1468', '\x28b52ffd24b46d0200040301000100010064000100208080ce28b7b2a9adf60b000106620100000061737472696e670000150900000000000000000c002b83d41c09b2039d81dc20635b2502cc18080c3006030f000bec6abd6d');
INSERT INTO public.digests VALUES (3, '\xe92f734b19983870cff6e5a1741ee3d5', '\x28b52ffd24b47502000403010001000100e803000100800080ce28b7b2a9adf60b0106620100000061737472696e6700003c0900000000000000000c002b83d41c09f26d55028c3b143960c0e030b80690f1c0600c600153be45cd');
INSERT INTO public.digests VALUES (4, '\x665eb7f1049478bfecd6b823bedf3cf1', '\x28b52ffd24b4450200040301000100010064000100100064008000804038ceda8bc17e5000010010000600620100000061737472696e67001309000e100067c87f70c0046734e0c30146b0c0180f3c6001a4df0ac1');
INSERT INTO public.digests VALUES (5, '\x5bec6d0158785f4525f6b20a6047b4c8', '\x28b52ffd24b44502000403010001000100640001001000640080008020006c7e23693b5500010010000600620100000061737472696e67001509000e100067c87f70c0046734e0c30146b0c0180f3c6001b483b738');
INSERT INTO public.digests VALUES (5, '\xe951b6241cf27503ce631405423f3b9b', '\x28b52ffd24b46d0200040301000100010064000100208080bc06ec0d98a75579000106620100000061737472696e670000150900000000000000000c002b83d41c09b2039d81dc20635b2502cc18080c3006030f000bf1f686ce');
INSERT INTO public.digests VALUES (6, '\x6d5c27f22f08b8f0dfd71a6efb3096e8', '\x28b52ffd24b49d0200340301000100010064000100100064008000800dc6e44d3d98c56700010010000600620100000061737472696e1b090000000000000e0080e0a78a078341c0806090111830380c020c100c040618838107800543ef5e85');
INSERT INTO public.digests VALUES (6, '\x0a30a10385efaf696e3f3d13aa3477b5', '\x28b52ffd643c04ed0e00f6df6a46b0964aa103202461ac102815ee957731ff992fb12122e6fef596c974ac10fcfe98813a61617d95325e637a2714d61e12d2844760dc81882ef27929818df2c2c29b6110402d0533002d008200799ee7799ee7799ee7799ee7799ee7799ee7799ee7398ee3388ee3388ee3388ee3388ee3388ee3388ee3388e7f07a0fa9bf61752605456471b7aefbdf7de7befbdf7de7befbdf7de7befbdf7de7befbdf7de7befbdf7de7befbdf7de7bef3d0f37b9b2a7a69a8c9316aab1de03ad09208aba60a48ce88c866e5c3d00b313828546c6a2d4c480cd4c141b3615424c4338093f363553382852d4a862c280c5c0e8ec849994b2a8291e887c500983b0234773e32846c80a071ca097de93a71e9baef6352328cc892cc1b7e4ebd5e4f85af1a2a0eaa6a92d162bbd2443881c01a2844b0a58bf88a2113c2313b99f26d4c2f57701191abaa0968aec62a0bc809e72343e3a3faa4440824401a763ea51e26a7776f5f53805c9903453e1c2188d065c482e5b027264a054e9602276d33aca8ac1b3c201c0ec66c002b01a4f5054964d8700d1071eef67c7cbc9c58dc7028225311e1d5ab87c301cbc5042c22767178082a81120f0b2c7fe19f0a5dd112008b9d428b4df0117a5ff27b9aa227dc0a03535e40e5fd8b44bd894835487ef6d9fb28f23');
INSERT INTO public.facts VALUES (1, 8, 'lake/db/breaks/metadata/00002-3d3d7062-e2f4-4552-8df5-58a6519f857b.metadata.json 7a3f1f0d-00bf-4914-837f-0ca5438c036b None 728', '{"metadata":{"placement":["7a3f1f0d-00bf-4914-837f-0ca5438c036b","lake/db/breaks",[]],"metadata_location":"lake/db/breaks/metadata/00002-3d3d7062-e2f4-4552-8df5-58a6519f857b.metadata.json","format_version":2,"properties":{},"defaults":{},"tree":{"commits":[[1001,1798948011744,-1,0,0,null,false,null,false,null,1,1,false,null]],"current":0,"refs":[{"name":"main","type":"branch","head":0,"min_snapshots_to_keep":null,"max_snapshot_age_ms":null,"max_ref_age_ms":null}],"sinks":[],"key_sets":[],"moves":[],"last_sequence_number":1,"expired_parent_id":null},"writers":[{"engine":"unknown","is_streaming":false,"job":null,"last_ms":1798948011744,"first_ms":1798948011744,"commit_count":1,"run_count":1,"counted_commit_count":0,"file_count":0,"size_bytes":0,"partition_count":0}],"has_main_without_snapshot":false,"size_bytes":728,"property_bytes":0,"log_bytes":4,"current_schema_bytes":88,"old_schema_bytes":{},"partition_columns":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"unpartitioned_spec_count":1,"dropped_source_count":0,"column_types":["string"],"is_sorted":false,"columns":[],"has_statistics":false,"outside_manifest_list_count":0,"property_keys":[],"broken_refs":[],"has_column_zero":false,"overrides":{},"updated_ms":0,"partition_spec":["p"],"sort_order":[],"sort_column":null,"zordered_boolean_ids":[],"metadata_folder":null},"counts":{"files":{"data_file_count":2,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"record_count":200,"position_deleted_record_count":0,"dangling_delete_file_count":0,"misfiled_delete_file_count":0,"duplicate_data_file_count":0,"outside_file_count":0,"uncounted_file_count":0,"wrong_totals":[],"is_capped":false,"stray_folders":[],"has_stray_metadata":false,"has_deletes_on_dropped_column":false},"sizes":{"target_bytes":536870912,"least_bytes":1048576,"greatest_bytes":1048576,"bins":[[0,0,0],[1048576,2,2097152],[4194304,0,0],[16777216,0,0],[67108864,0,0],[134217728,0,0],[268435456,0,0],[402653184,0,0],[966367642,0,0]],"small_count":2,"compactable_count":0,"compactable_bytes":0,"file_reduction":0},"partitions":{"count":1,"file_count":2,"size_bytes":2097152,"max_file_count":2,"with_deletes_count":0,"current_spec_count":1,"current_spec_bytes":2097152,"distinct_value_counts":[1],"largest_name":"p=a","largest_bytes":2097152},"manifests":{"count":1,"size_bytes":2356,"rewrite_input_count":0,"rewrite_output_count":0,"miscounted_count":0,"miscounted_example":null},"decay":{"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"large_file_count":0,"deletes":{"file_count":0,"record_count":0},"removable_manifest_count":0,"compaction_id":null,"unclustered":{"partition_count":0,"size_bytes":0,"lookup_bytes":0,"sortable_count":0}},"older_decay":null,"decay_at_rest":null,"compaction_starts":{},"rewrite_risks":{"reserved_names":[],"names_equal_but_for_case":[],"binary_keys":[],"nested_keys":[],"old_spec_upsert":null,"lineage_file_formats":[],"unmapped_names":[],"null_boolean_names":[]},"unapplied_deletes":null},"plans":{"compaction":{"input_file_count":0,"input_bytes":0,"output_file_count":0,"is_exact":true,"top_partitions":[],"small_file_count":2,"large_file_count":0,"max_file_size":966367641,"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"merges_by_size":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"own_output_file_count":0,"older_spec_file_count":0,"is_split_unknown":false,"selected_by_deletes_count":0,"over_ratio_count":0,"over_file_threshold_count":0,"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"beside_the_sort":null},"compaction_of_all_deletes":null,"optimizations":{"trino":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0},"athena":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0}},"sort":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"position_deletes":{"today":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_compaction":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_dangling_removal":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0}},"delete_rewrite":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"has_left_work":false,"futile_partition_count":0,"when_erasing":null}}', NULL);
INSERT INTO public.facts VALUES (2, 8, 'lake/db/dropped/metadata/00001-8145dcce-a5c7-4f4c-9e2f-61f07fa0b217.metadata.json 76ade3e2-c382-4d38-9c96-833f23aeb154 None 455', '{"metadata":{"placement":["76ade3e2-c382-4d38-9c96-833f23aeb154","lake/db/dropped",[]],"metadata_location":"lake/db/dropped/metadata/00001-8145dcce-a5c7-4f4c-9e2f-61f07fa0b217.metadata.json","format_version":2,"properties":{},"defaults":{},"tree":{"commits":[],"current":null,"refs":[],"sinks":[],"key_sets":[],"moves":[],"last_sequence_number":0,"expired_parent_id":null},"writers":[],"has_main_without_snapshot":false,"size_bytes":455,"property_bytes":0,"log_bytes":4,"current_schema_bytes":88,"old_schema_bytes":{},"partition_columns":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"unpartitioned_spec_count":1,"dropped_source_count":0,"column_types":["string"],"is_sorted":false,"columns":[],"has_statistics":false,"outside_manifest_list_count":0,"property_keys":[],"broken_refs":[],"has_column_zero":false,"overrides":{},"updated_ms":0,"partition_spec":["p"],"sort_order":[],"sort_column":null,"zordered_boolean_ids":[],"metadata_folder":null},"counts":{"files":{"data_file_count":0,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"record_count":0,"position_deleted_record_count":0,"dangling_delete_file_count":0,"misfiled_delete_file_count":0,"duplicate_data_file_count":0,"outside_file_count":0,"uncounted_file_count":0,"wrong_totals":[],"is_capped":false,"stray_folders":[],"has_stray_metadata":false,"has_deletes_on_dropped_column":false},"sizes":{"target_bytes":536870912,"least_bytes":null,"greatest_bytes":null,"bins":[[0,0,0],[1048576,0,0],[4194304,0,0],[16777216,0,0],[67108864,0,0],[134217728,0,0],[268435456,0,0],[402653184,0,0],[966367642,0,0]],"small_count":0,"compactable_count":0,"compactable_bytes":0,"file_reduction":0},"partitions":{"count":0,"file_count":0,"size_bytes":0,"max_file_count":0,"with_deletes_count":0,"current_spec_count":0,"current_spec_bytes":0,"distinct_value_counts":[],"largest_name":null,"largest_bytes":null},"manifests":{"count":0,"size_bytes":0,"rewrite_input_count":0,"rewrite_output_count":0,"miscounted_count":0,"miscounted_example":null},"decay":{"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"large_file_count":0,"deletes":{"file_count":0,"record_count":0},"removable_manifest_count":0,"compaction_id":null,"unclustered":{"partition_count":0,"size_bytes":0,"lookup_bytes":0,"sortable_count":0}},"older_decay":null,"decay_at_rest":null,"compaction_starts":{},"rewrite_risks":{"reserved_names":[],"names_equal_but_for_case":[],"binary_keys":[],"nested_keys":[],"old_spec_upsert":null,"lineage_file_formats":[],"unmapped_names":[],"null_boolean_names":[]},"unapplied_deletes":null},"plans":{"compaction":{"input_file_count":0,"input_bytes":0,"output_file_count":0,"is_exact":true,"top_partitions":[],"small_file_count":0,"large_file_count":0,"max_file_size":966367641,"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"merges_by_size":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"own_output_file_count":0,"older_spec_file_count":0,"is_split_unknown":false,"selected_by_deletes_count":0,"over_ratio_count":0,"over_file_threshold_count":0,"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"beside_the_sort":null},"compaction_of_all_deletes":null,"optimizations":{"trino":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0},"athena":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0}},"sort":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"position_deletes":{"today":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_compaction":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_dangling_removal":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0}},"delete_rewrite":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"has_left_work":false,"futile_partition_count":0,"when_erasing":null}}', NULL);
INSERT INTO public.facts VALUES (3, 8, 'lake/db/erases/metadata/00004-a6a58710-6f9a-4ddd-8d4d-01ffeb5ec639.metadata.json 41be30c1-cab9-4b8f-a3b5-6e9d126fedd0 None 1008', '{"metadata":{"placement":["41be30c1-cab9-4b8f-a3b5-6e9d126fedd0","lake/db/erases",[]],"metadata_location":"lake/db/erases/metadata/00004-a6a58710-6f9a-4ddd-8d4d-01ffeb5ec639.metadata.json","format_version":2,"properties":{"icelens.erase_within_days":"30"},"defaults":{},"tree":{"commits":[[1001,1794628011745,-1,0,0,null,false,null,false,null,1,1,false,null],[1002,1795492011745,0,0,1,null,false,null,true,null,2,2,false,null]],"current":1,"refs":[{"name":"main","type":"branch","head":1,"min_snapshots_to_keep":null,"max_snapshot_age_ms":null,"max_ref_age_ms":null}],"sinks":[],"key_sets":[],"moves":[],"last_sequence_number":2,"expired_parent_id":null},"writers":[{"engine":"unknown","is_streaming":false,"job":null,"last_ms":1795492011745,"first_ms":1795492011745,"commit_count":1,"run_count":1,"counted_commit_count":0,"file_count":0,"size_bytes":0,"partition_count":0}],"has_main_without_snapshot":false,"size_bytes":1008,"property_bytes":27,"log_bytes":4,"current_schema_bytes":88,"old_schema_bytes":{},"partition_columns":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"unpartitioned_spec_count":1,"dropped_source_count":0,"column_types":["string"],"is_sorted":false,"columns":[],"has_statistics":false,"outside_manifest_list_count":0,"property_keys":["icelens.erase_within_days"],"broken_refs":[],"has_column_zero":false,"overrides":{},"updated_ms":0,"partition_spec":["p"],"sort_order":[],"sort_column":null,"zordered_boolean_ids":[],"metadata_folder":null},"counts":{"files":{"data_file_count":1,"position_delete_file_count":1,"equality_delete_file_count":0,"deletion_vector_count":0,"record_count":100,"position_deleted_record_count":1,"dangling_delete_file_count":0,"misfiled_delete_file_count":0,"duplicate_data_file_count":0,"outside_file_count":0,"uncounted_file_count":0,"wrong_totals":[],"is_capped":false,"stray_folders":[],"has_stray_metadata":false,"has_deletes_on_dropped_column":false},"sizes":{"target_bytes":536870912,"least_bytes":536870912,"greatest_bytes":536870912,"bins":[[0,0,0],[1048576,0,0],[4194304,0,0],[16777216,0,0],[67108864,0,0],[134217728,0,0],[268435456,0,0],[402653184,1,536870912],[966367642,0,0]],"small_count":0,"compactable_count":0,"compactable_bytes":0,"file_reduction":0},"partitions":{"count":1,"file_count":1,"size_bytes":536870912,"max_file_count":1,"with_deletes_count":1,"current_spec_count":1,"current_spec_bytes":536870912,"distinct_value_counts":[1],"largest_name":"p=a","largest_bytes":536870912},"manifests":{"count":2,"size_bytes":4689,"rewrite_input_count":0,"rewrite_output_count":0,"miscounted_count":0,"miscounted_example":null},"decay":{"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"large_file_count":0,"deletes":{"file_count":0,"record_count":0},"removable_manifest_count":0,"compaction_id":null,"unclustered":{"partition_count":0,"size_bytes":0,"lookup_bytes":0,"sortable_count":0}},"older_decay":null,"decay_at_rest":{"writes":[0,0,1795492011745],"decay":{"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"large_file_count":0,"deletes":{"file_count":0,"record_count":0},"removable_manifest_count":0,"compaction_id":null,"unclustered":{"partition_count":0,"size_bytes":0,"lookup_bytes":0,"sortable_count":0}},"dangling_count":0},"compaction_starts":{},"rewrite_risks":{"reserved_names":[],"names_equal_but_for_case":[],"binary_keys":[],"nested_keys":[],"old_spec_upsert":null,"lineage_file_formats":[],"unmapped_names":[],"null_boolean_names":[]},"unapplied_deletes":[2,1]},"plans":{"compaction":{"input_file_count":0,"input_bytes":0,"output_file_count":0,"is_exact":true,"top_partitions":[],"small_file_count":0,"large_file_count":0,"max_file_size":966367641,"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"merges_by_size":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"own_output_file_count":0,"older_spec_file_count":0,"is_split_unknown":false,"selected_by_deletes_count":0,"over_ratio_count":0,"over_file_threshold_count":0,"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,1795492011745],"fields":[],"parts":[],"without_functions":null},"beside_the_sort":null},"compaction_of_all_deletes":null,"optimizations":{"trino":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0},"athena":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0}},"sort":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"position_deletes":{"today":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":1,"input_bytes":1000,"output_file_count":1},"passed_over_count":0,"dangling_count":0},"after_compaction":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":1,"input_bytes":1000,"output_file_count":1},"passed_over_count":0,"dangling_count":0},"after_dangling_removal":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":1,"input_bytes":1000,"output_file_count":1},"passed_over_count":0,"dangling_count":0}},"delete_rewrite":{"whole":[1,1,1000,1,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,1795492011745],"fields":[],"parts":[],"without_functions":null},"has_left_work":false,"futile_partition_count":0,"when_erasing":{"compaction":{"input_file_count":1,"input_bytes":536870912,"output_file_count":1,"is_exact":true,"top_partitions":[["p=a",1,536870912,1]],"small_file_count":0,"large_file_count":0,"max_file_size":966367641,"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"merges_by_size":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"own_output_file_count":0,"older_spec_file_count":0,"is_split_unknown":false,"selected_by_deletes_count":1,"over_ratio_count":0,"over_file_threshold_count":1,"division":{"whole":[1,1,536870912,1,1,1,0,0,0,0],"worthwhile":[1,1,536870912,1,1,1,0,0,0,0],"writes":[0,0,1795492011745],"fields":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"parts":[[[],"a","a",0,1,[1,1,536870912,1,1,1,0,0,0,0],[0,0,1795492011745],[536870912]]],"without_functions":null},"beside_the_sort":null},"compaction_of_all_deletes":null,"optimizations":{"trino":{"division":{"whole":[1,1,536870912,1,1,1,0,0,0,0],"worthwhile":[1,1,536870912,1,1,1,0,0,0,0],"writes":[0,0,1795492011745],"fields":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"parts":[[[],"a","a",0,1,[1,1,536870912,1,1,1,0,0,0,0],[0,0,1795492011745],[]]],"without_functions":null},"with_deletes_count":1,"with_deletes_bytes":536870912},"athena":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,1795492011745],"fields":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"parts":[],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0}},"sort":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"position_deletes":{"today":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":1,"input_bytes":1000,"output_file_count":1},"passed_over_count":0,"dangling_count":0},"after_compaction":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":1,"input_bytes":1000,"output_file_count":0},"passed_over_count":0,"dangling_count":1},"after_dangling_removal":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":1,"input_bytes":1000,"output_file_count":0},"passed_over_count":0,"dangling_count":1}},"delete_rewrite":{"whole":[1,1,1000,1,1,0,0,0,0,0],"worthwhile":[1,1,1000,1,1,0,0,0,0,0],"writes":[0,0,1795492011745],"fields":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"parts":[[[],"a","a",0,1,[1,1,1000,1,1,0,0,0,0,0],[0,0,1795492011745],[]]],"without_functions":null},"has_left_work":false,"futile_partition_count":0,"when_erasing":null}}}', NULL);
INSERT INTO public.facts VALUES (4, 8, 'lake/db/loses/metadata/00002-3b67e216-49dd-488e-8122-f3454fa8d476.metadata.json 3e5da9fb-a5ba-4777-8284-c863ae03b43b None 749', '{"metadata":{"placement":["3e5da9fb-a5ba-4777-8284-c863ae03b43b","lake/db/loses",[]],"metadata_location":"lake/db/loses/metadata/00002-3b67e216-49dd-488e-8122-f3454fa8d476.metadata.json","format_version":2,"properties":{},"defaults":{},"tree":{"commits":[[1001,1798948011747,-1,0,0,0,false,0,false,null,1,1,false,null]],"current":0,"refs":[{"name":"main","type":"branch","head":0,"min_snapshots_to_keep":null,"max_snapshot_age_ms":null,"max_ref_age_ms":null}],"sinks":[["flink","job","job"]],"key_sets":[["flink.job-id"]],"moves":[],"last_sequence_number":1,"expired_parent_id":null},"writers":[{"engine":"flink","is_streaming":true,"job":"job","last_ms":1798948011747,"first_ms":1798948011747,"commit_count":1,"run_count":1,"counted_commit_count":0,"file_count":0,"size_bytes":0,"partition_count":0}],"has_main_without_snapshot":false,"size_bytes":749,"property_bytes":0,"log_bytes":4,"current_schema_bytes":88,"old_schema_bytes":{},"partition_columns":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"unpartitioned_spec_count":1,"dropped_source_count":0,"column_types":["string"],"is_sorted":false,"columns":[],"has_statistics":false,"outside_manifest_list_count":0,"property_keys":[],"broken_refs":[],"has_column_zero":false,"overrides":{},"updated_ms":0,"partition_spec":["p"],"sort_order":[],"sort_column":null,"zordered_boolean_ids":[],"metadata_folder":null},"counts":{"files":{"data_file_count":1,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"record_count":100,"position_deleted_record_count":0,"dangling_delete_file_count":0,"misfiled_delete_file_count":0,"duplicate_data_file_count":0,"outside_file_count":0,"uncounted_file_count":0,"wrong_totals":[],"is_capped":false,"stray_folders":[],"has_stray_metadata":false,"has_deletes_on_dropped_column":false},"sizes":{"target_bytes":536870912,"least_bytes":1048576,"greatest_bytes":1048576,"bins":[[0,0,0],[1048576,1,1048576],[4194304,0,0],[16777216,0,0],[67108864,0,0],[134217728,0,0],[268435456,0,0],[402653184,0,0],[966367642,0,0]],"small_count":1,"compactable_count":0,"compactable_bytes":0,"file_reduction":0},"partitions":{"count":1,"file_count":1,"size_bytes":1048576,"max_file_count":1,"with_deletes_count":0,"current_spec_count":1,"current_spec_bytes":1048576,"distinct_value_counts":[1],"largest_name":"p=a","largest_bytes":1048576},"manifests":{"count":1,"size_bytes":2323,"rewrite_input_count":0,"rewrite_output_count":0,"miscounted_count":0,"miscounted_example":null},"decay":{"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"large_file_count":0,"deletes":{"file_count":0,"record_count":0},"removable_manifest_count":0,"compaction_id":null,"unclustered":{"partition_count":0,"size_bytes":0,"lookup_bytes":0,"sortable_count":0}},"older_decay":null,"decay_at_rest":null,"compaction_starts":{},"rewrite_risks":{"reserved_names":[],"names_equal_but_for_case":[],"binary_keys":[],"nested_keys":[],"old_spec_upsert":null,"lineage_file_formats":[],"unmapped_names":[],"null_boolean_names":[]},"unapplied_deletes":null},"plans":{"compaction":{"input_file_count":0,"input_bytes":0,"output_file_count":0,"is_exact":true,"top_partitions":[],"small_file_count":1,"large_file_count":0,"max_file_size":966367641,"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"merges_by_size":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"own_output_file_count":0,"older_spec_file_count":0,"is_split_unknown":false,"selected_by_deletes_count":0,"over_ratio_count":0,"over_file_threshold_count":0,"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"beside_the_sort":null},"compaction_of_all_deletes":null,"optimizations":{"trino":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0},"athena":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0}},"sort":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"position_deletes":{"today":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_compaction":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_dangling_removal":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0}},"delete_rewrite":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"has_left_work":false,"futile_partition_count":0,"when_erasing":null}}', NULL);
INSERT INTO public.facts VALUES (5, 8, 'lake/db/wastes/metadata/00005-045b2b50-7eae-445d-b6c9-3104deaa81a4.metadata.json f3f6af18-4069-45bb-9873-2cecbcbbf30d None 1283', '{"metadata":{"placement":["f3f6af18-4069-45bb-9873-2cecbcbbf30d","lake/db/wastes",["lake/data"]],"metadata_location":"lake/db/wastes/metadata/00005-045b2b50-7eae-445d-b6c9-3104deaa81a4.metadata.json","format_version":2,"properties":{"icelens.owner":"finance","write.data.path":"lake/data"},"defaults":{},"tree":{"commits":[[1001,1764388011746,-1,0,0,null,false,null,false,null,1,1,false,null],[1002,1773028011746,0,0,1,null,false,null,false,null,2,2,false,null],[1003,1781668011746,1,0,0,null,false,null,false,null,3,1,false,null]],"current":2,"refs":[{"name":"main","type":"branch","head":2,"min_snapshots_to_keep":null,"max_snapshot_age_ms":null,"max_ref_age_ms":null}],"sinks":[],"key_sets":[],"moves":[],"last_sequence_number":3,"expired_parent_id":null},"writers":[{"engine":"unknown","is_streaming":false,"job":null,"last_ms":1781668011746,"first_ms":1781668011746,"commit_count":1,"run_count":1,"counted_commit_count":0,"file_count":0,"size_bytes":0,"partition_count":0}],"has_main_without_snapshot":false,"size_bytes":1283,"property_bytes":44,"log_bytes":4,"current_schema_bytes":88,"old_schema_bytes":{},"partition_columns":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"unpartitioned_spec_count":1,"dropped_source_count":0,"column_types":["string"],"is_sorted":false,"columns":[],"has_statistics":false,"outside_manifest_list_count":0,"property_keys":["icelens.owner","write.data.path"],"broken_refs":[],"has_column_zero":false,"overrides":{},"updated_ms":0,"partition_spec":["p"],"sort_order":[],"sort_column":null,"zordered_boolean_ids":[],"metadata_folder":null},"counts":{"files":{"data_file_count":2,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"record_count":200,"position_deleted_record_count":0,"dangling_delete_file_count":0,"misfiled_delete_file_count":0,"duplicate_data_file_count":0,"outside_file_count":0,"uncounted_file_count":0,"wrong_totals":[],"is_capped":false,"stray_folders":[],"has_stray_metadata":false,"has_deletes_on_dropped_column":false},"sizes":{"target_bytes":536870912,"least_bytes":1048576,"greatest_bytes":536870912,"bins":[[0,0,0],[1048576,1,1048576],[4194304,0,0],[16777216,0,0],[67108864,0,0],[134217728,0,0],[268435456,0,0],[402653184,1,536870912],[966367642,0,0]],"small_count":1,"compactable_count":0,"compactable_bytes":0,"file_reduction":0},"partitions":{"count":1,"file_count":2,"size_bytes":537919488,"max_file_count":2,"with_deletes_count":0,"current_spec_count":1,"current_spec_bytes":537919488,"distinct_value_counts":[1],"largest_name":"p=a","largest_bytes":537919488},"manifests":{"count":2,"size_bytes":4650,"rewrite_input_count":2,"rewrite_output_count":1,"miscounted_count":0,"miscounted_example":null},"decay":{"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"large_file_count":0,"deletes":{"file_count":0,"record_count":0},"removable_manifest_count":1,"compaction_id":null,"unclustered":{"partition_count":0,"size_bytes":0,"lookup_bytes":0,"sortable_count":0}},"older_decay":null,"decay_at_rest":null,"compaction_starts":{},"rewrite_risks":{"reserved_names":[],"names_equal_but_for_case":[],"binary_keys":[],"nested_keys":[],"old_spec_upsert":null,"lineage_file_formats":[],"unmapped_names":[],"null_boolean_names":[]},"unapplied_deletes":null},"plans":{"compaction":{"input_file_count":0,"input_bytes":0,"output_file_count":0,"is_exact":true,"top_partitions":[],"small_file_count":1,"large_file_count":0,"max_file_size":966367641,"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"merges_by_size":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"own_output_file_count":0,"older_spec_file_count":0,"is_split_unknown":false,"selected_by_deletes_count":0,"over_ratio_count":0,"over_file_threshold_count":0,"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"beside_the_sort":null},"compaction_of_all_deletes":null,"optimizations":{"trino":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0},"athena":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0}},"sort":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"position_deletes":{"today":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_compaction":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_dangling_removal":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0}},"delete_rewrite":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"has_left_work":false,"futile_partition_count":0,"when_erasing":null}}', NULL);
INSERT INTO public.facts VALUES (6, 8, 'lake/db/nested/grows/metadata/00003-7fdd26c3-bbba-4024-9ade-0db2e6aafca3.metadata.json 1ee93d08-b41f-468d-98b9-0bb698aa6b03 None 1017', '{"metadata":{"placement":["1ee93d08-b41f-468d-98b9-0bb698aa6b03","lake/db/nested/grows",[]],"metadata_location":"lake/db/nested/grows/metadata/00003-7fdd26c3-bbba-4024-9ade-0db2e6aafca3.metadata.json","format_version":2,"properties":{},"defaults":{},"tree":{"commits":[[1001,1798948011744,-1,0,0,null,false,null,false,null,1,1,false,null],[9007199254740993,1798948011962,0,0,0,null,false,null,false,null,2,1,false,null]],"current":1,"refs":[{"name":"main","type":"branch","head":1,"min_snapshots_to_keep":null,"max_snapshot_age_ms":null,"max_ref_age_ms":null}],"sinks":[],"key_sets":[],"moves":[],"last_sequence_number":2,"expired_parent_id":null},"writers":[{"engine":"unknown","is_streaming":false,"job":null,"last_ms":1798948011962,"first_ms":1798948011744,"commit_count":2,"run_count":1,"counted_commit_count":0,"file_count":0,"size_bytes":0,"partition_count":0}],"has_main_without_snapshot":false,"size_bytes":1017,"property_bytes":0,"log_bytes":4,"current_schema_bytes":88,"old_schema_bytes":{},"partition_columns":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"unpartitioned_spec_count":1,"dropped_source_count":0,"column_types":["string"],"is_sorted":false,"columns":[],"has_statistics":false,"outside_manifest_list_count":0,"property_keys":[],"broken_refs":[],"has_column_zero":false,"overrides":{},"updated_ms":0,"partition_spec":["p"],"sort_order":[],"sort_column":null,"zordered_boolean_ids":[],"metadata_folder":null},"counts":{"files":{"data_file_count":31,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"record_count":3100,"position_deleted_record_count":0,"dangling_delete_file_count":0,"misfiled_delete_file_count":0,"duplicate_data_file_count":0,"outside_file_count":0,"uncounted_file_count":0,"wrong_totals":[],"is_capped":false,"stray_folders":[],"has_stray_metadata":false,"has_deletes_on_dropped_column":false},"sizes":{"target_bytes":536870912,"least_bytes":1048576,"greatest_bytes":1048576,"bins":[[0,0,0],[1048576,31,32505856],[4194304,0,0],[16777216,0,0],[67108864,0,0],[134217728,0,0],[268435456,0,0],[402653184,0,0],[966367642,0,0]],"small_count":31,"compactable_count":31,"compactable_bytes":32505856,"file_reduction":30},"partitions":{"count":1,"file_count":31,"size_bytes":32505856,"max_file_count":31,"with_deletes_count":0,"current_spec_count":1,"current_spec_bytes":32505856,"distinct_value_counts":[1],"largest_name":"p=a","largest_bytes":32505856},"manifests":{"count":2,"size_bytes":5343,"rewrite_input_count":2,"rewrite_output_count":1,"miscounted_count":0,"miscounted_example":null},"decay":{"merges":{"input_count":31,"removed_count":30,"small_count":31,"small_bytes":32505856,"added_count":0},"large_file_count":0,"deletes":{"file_count":0,"record_count":0},"removable_manifest_count":1,"compaction_id":null,"unclustered":{"partition_count":0,"size_bytes":0,"lookup_bytes":0,"sortable_count":0}},"older_decay":null,"decay_at_rest":null,"compaction_starts":{},"rewrite_risks":{"reserved_names":[],"names_equal_but_for_case":[],"binary_keys":[],"nested_keys":[],"old_spec_upsert":null,"lineage_file_formats":[],"unmapped_names":[],"null_boolean_names":[]},"unapplied_deletes":null},"plans":{"compaction":{"input_file_count":31,"input_bytes":32505856,"output_file_count":1,"is_exact":true,"top_partitions":[["p=a",31,32505856,1]],"small_file_count":31,"large_file_count":0,"max_file_size":966367641,"merges":{"input_count":31,"removed_count":30,"small_count":31,"small_bytes":32505856,"added_count":0},"merges_by_size":{"input_count":31,"removed_count":30,"small_count":31,"small_bytes":32505856,"added_count":0},"own_output_file_count":0,"older_spec_file_count":0,"is_split_unknown":false,"selected_by_deletes_count":0,"over_ratio_count":0,"over_file_threshold_count":0,"division":{"whole":[1,31,32505856,1,30,0,0,0,0,0],"worthwhile":[1,31,32505856,1,30,0,0,0,0,0],"writes":[0,0,0],"fields":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"parts":[[[],"a","a",0,1,[1,31,32505856,1,30,0,0,0,0,0],[0,0,0],[1048576,2097152,4194304,8388608,16777216]]],"without_functions":null},"beside_the_sort":null},"compaction_of_all_deletes":null,"optimizations":{"trino":{"division":{"whole":[1,31,32505856,1,30,0,0,0,0,0],"worthwhile":[1,31,32505856,1,30,0,0,0,0,0],"writes":[0,0,0],"fields":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"parts":[[[],"a","a",0,1,[1,31,32505856,1,30,0,0,0,0,0],[0,0,0],[]]],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0},"athena":{"division":{"whole":[1,31,32505856,1,30,0,0,0,0,0],"worthwhile":[1,31,32505856,1,30,0,0,0,0,0],"writes":[0,0,0],"fields":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"parts":[[[],"a","a",0,1,[1,31,32505856,1,30,0,0,0,0,0],[0,0,0],[]]],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0}},"sort":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"position_deletes":{"today":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_compaction":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_dangling_removal":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0}},"delete_rewrite":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"has_left_work":false,"futile_partition_count":0,"when_erasing":null}}', NULL);
INSERT INTO public.failures VALUES (2, 'db', 'breaks', 'reading metadata lake/db/breaks/metadata/00003-7b890364-56c0-4d67-bd4c-34f7dc2a1e65.metadata.json: the current snapshot 404 is not among the table''s snapshots', '2027-01-03 03:46:51.977423+00');
INSERT INTO public.health_changes OVERRIDING SYSTEM VALUE VALUES (1, 'af22f355-525b-4037-8209-2d51aca74b42', 2, '2027-01-03 03:46:51.962326+00', 'Healthy', 'Healthy', '{}', '{}', '[]', '2027-01-03 03:46:51.962326+00', false, 'dropped', NULL, NULL, false, NULL, 0);
INSERT INTO public.health_changes OVERRIDING SYSTEM VALUE VALUES (2, '18def1a8-a83c-496e-99f9-6f5a60bb0c84', 1, '2027-01-03 03:46:51.976157+00', 'Critical', 'Critical', '{missing_files}', '{missing_files}', '[]', '2027-01-03 03:46:51.976157+00', false, 'failing', NULL, 'reading metadata lake/db/breaks/metadata/00003-7b890364-56c0-4d67-bd4c-34f7dc2a1e65.metadata.json: the current snapshot 404 is not among the table''s snapshots', false, NULL, 0);
INSERT INTO public.health_changes OVERRIDING SYSTEM VALUE VALUES (3, '23be5277-7743-42d4-b6a2-0f0c0d55520c', 6, '2027-01-03 03:46:51.987748+00', 'Critical', 'Critical', '{missing_files}', '{missing_files,small_files}', '[{"code": "missing_files", "severity": "critical", "message": "The table needs 1 file that its location no longer holds, so queries fail.", "evidence": {"missing_file_count": 1, "examples": ["lake/db/nested/grows/data/23174873-d4cc-420e-bfe1-124302ffd8cd.parquet"], "threshold_count": 1}, "muted": false, "muted_until": null, "source": "audit", "observed_at": "2027-01-03T03:46:51.947904+00:00", "table_changed_since": true}, {"code": "small_files", "severity": "warning", "message": "31 small files averaging 1 MiB can be compacted, against a target of 512 MiB.", "evidence": {"small_file_count": 31, "small_file_pct": 100.0, "compactable_small_file_count": 31, "compactable_small_file_pct": 100.0, "avg_compactable_file_size_bytes": 1048576, "target_file_size_bytes": 536870912, "threshold_count": 20, "threshold_pct": 5}, "muted": false, "muted_until": null, "source": "metadata", "observed_at": null, "table_changed_since": false}]', '2027-01-03 03:46:51.987748+00', false, 'health', NULL, NULL, false, NULL, 0);
INSERT INTO public.history VALUES (6, 1, '2027-01-03 03:46:51.835442+00', 1048576, 1, 1, 0, 1, 'Critical', '{missing_files}', 1, '2027-01-03 03:46:51.835442+00');
INSERT INTO public.inventory VALUES (true, 'lake (rest)', '2026-12-20 03:46:52.002718+00', '2027-01-03');
INSERT INTO public.migrations VALUES ('0001_initial.sql', '2027-01-03 03:46:51.659495+00');
INSERT INTO public.migrations VALUES ('0002_reports_and_locations.sql', '2027-01-03 03:46:51.659495+00');
INSERT INTO public.migrations VALUES ('0003_surroundings.sql', '2027-01-03 03:46:51.659495+00');
INSERT INTO public.migrations VALUES ('0004_runs_and_usage.sql', '2027-01-03 03:46:51.659495+00');
INSERT INTO public.migrations VALUES ('0005_catalogs_and_erasure.sql', '2027-01-03 03:46:51.659495+00');
INSERT INTO public.migrations VALUES ('0006_enrolment_and_location_checks.sql', '2027-01-03 03:46:51.659495+00');
INSERT INTO public.migrations VALUES ('0007_catalog_faults.sql', '2027-01-03 03:46:51.659495+00');
INSERT INTO public.pending_jobs VALUES (3, 1, 0, NULL);
INSERT INTO public.pending_jobs VALUES (3, 3, 0, NULL);
INSERT INTO public.pending_jobs VALUES (3, 4, 0, NULL);
INSERT INTO public.pending_jobs VALUES (3, 5, 0, NULL);
INSERT INTO public.pending_jobs VALUES (3, 6, 0, NULL);
INSERT INTO public.reports VALUES (3, '2027-01-03 03:46:51.962326+00', '41be30c1-cab9-4b8f-a3b5-6e9d126fedd0', false, 'Critical', '{erasure_overdue}', '{}', NULL, 536870912, 1, 536870912, 0, 2, '{"table":{"database":"db","table_name":"erases","location":"lake/db/erases","format_version":2},"collected_at":"2027-01-03T03:46:51.802138+00:00","source":"live","stale":false,"collection":{"scan_mode":"metadata_inspector","exact":true,"capped":false,"warnings":[]},"snapshot":{"current_snapshot_id":1002,"current_snapshot_id_str":"1002","snapshot_count":2,"hours_since_last_snapshot":960.0,"hours_since_last_data_commit":1200.0,"oldest_snapshot_age_hours":1200.0,"expirable_snapshot_count":1},"files":{"data_file_count":1,"delete_file_count":1,"position_delete_file_count":1,"equality_delete_file_count":0,"deletion_vector_count":0,"total_data_size_bytes":536870912,"total_records":100,"avg_file_size_bytes":536870912,"min_file_size_bytes":536870912,"max_file_size_bytes":536870912,"files_per_gb":2.0,"delete_file_ratio":1.0,"file_size_bins":[{"lower_bytes":0,"upper_bytes":1048576,"file_count":0,"total_bytes":0},{"lower_bytes":1048576,"upper_bytes":4194304,"file_count":0,"total_bytes":0},{"lower_bytes":4194304,"upper_bytes":16777216,"file_count":0,"total_bytes":0},{"lower_bytes":16777216,"upper_bytes":67108864,"file_count":0,"total_bytes":0},{"lower_bytes":67108864,"upper_bytes":134217728,"file_count":0,"total_bytes":0},{"lower_bytes":134217728,"upper_bytes":268435456,"file_count":0,"total_bytes":0},{"lower_bytes":268435456,"upper_bytes":402653184,"file_count":0,"total_bytes":0},{"lower_bytes":402653184,"upper_bytes":966367642,"file_count":1,"total_bytes":536870912},{"lower_bytes":966367642,"upper_bytes":null,"file_count":0,"total_bytes":0}]},"derived":{"target_file_size_bytes":536870912,"small_file_count":0,"small_file_pct":0.0,"large_file_count":0,"large_file_pct":0.0,"compactable_small_file_count":0,"compactable_small_file_pct":0.0,"compactable_small_file_bytes":0,"compaction_file_reduction":0,"position_deleted_record_count":1,"dangling_delete_file_count":0},"manifests":{"manifest_count":2,"total_manifest_size_bytes":4689,"removable_manifest_count":0},"partitions":{"partition_count":1,"avg_files_per_partition":1.0,"avg_partition_size_bytes":536870912,"max_files_per_partition":1,"partition_skew_ratio":1.0,"partitions_with_delete_files":1,"largest_partition":"p=a","largest_partition_pct":100.0},"storage":{"metadata_location":"lake/db/erases/metadata/00004-a6a58710-6f9a-4ddd-8d4d-01ffeb5ec639.metadata.json","metadata_size_bytes":1008,"overlapping_tables":[],"same_table_as":[]},"partition_spec":["p"],"sort_order":[],"writers":[{"engine":"unknown","job":null,"streaming":false,"run_count":1,"commit_count":1,"commits_per_hour":null,"files_per_commit":null,"mean_file_size_bytes":null,"last_commit_at":"2026-11-24T03:46:51.745000+00:00"}],"last_error":null}', '{"table":{"database":"db","table_name":"erases","location":"lake/db/erases","format_version":2},"assessed_at":"2027-01-03T03:46:51.802138+00:00","status_collected_at":"2027-01-03T03:46:51.802138+00:00","health_status":"Critical","issues":[{"code":"erasure_overdue","severity":"critical","message":"Rows deleted at 2026-11-24 03:46 UTC are past the deadline of 30 days. They are held by deletes that are not yet applied and old snapshots.","evidence":{"held_by":["deletes that are not yet applied","old snapshots"],"threshold_days":30.0},"muted":false,"muted_until":null,"source":"metadata","observed_at":null,"table_changed_since":false}],"collection":{"source":"live","stale":false,"warnings":[]},"error":null}', 4390786433730103188, '2027-01-03 18:53:07.342+00', '2027-01-03 03:46:51.802138+00', 1795492011745, 1794628011745, 0, 1, '2027-01-03 03:46:51.802138+00', 1, 2, 536879860, 758, NULL, 1794628011745, '{"table_uuid":"41be30c1-cab9-4b8f-a3b5-6e9d126fedd0","first_seen_ms":1798948011802,"first_ms":1794628011745,"last_ms":1794628011745,"commit_count":1,"pauses":[[0,1794628011745,1]]}', NULL, 'none', 536871912, 0, 0, 7948, 0, 2, 0, '{"head_id":1002,"head_sequence":2,"head_ms":1795492011745,"last_sequence":2,"merged_sequence":2,"snapshots":[[1,[1795492011745,true]]],"commits":[[2,[1795492011745,true]]]}', '2026-11-24 03:46:51.745+00', '{"placement":["41be30c1-cab9-4b8f-a3b5-6e9d126fedd0","lake/db/erases",[]],"metadata_location":"lake/db/erases/metadata/00004-a6a58710-6f9a-4ddd-8d4d-01ffeb5ec639.metadata.json","checked_at":"2027-01-03T03:46:51.807698Z","other_logs":[],"newer_metadata_file":null,"error":null,"is_outage":false}', false, false);
INSERT INTO public.reports VALUES (2, '2027-01-03 03:46:51.793806+00', '76ade3e2-c382-4d38-9c96-833f23aeb154', true, 'Healthy', '{}', '{}', NULL, 0, 0, NULL, NULL, 0, '{"table":{"database":"db","table_name":"dropped","location":"lake/db/dropped","format_version":2},"collected_at":"2027-01-03T03:46:51.793806+00:00","source":"live","stale":false,"collection":{"scan_mode":"metadata_inspector","exact":true,"capped":false,"warnings":[]},"snapshot":{"current_snapshot_id":null,"current_snapshot_id_str":null,"snapshot_count":0,"hours_since_last_snapshot":null,"hours_since_last_data_commit":null,"oldest_snapshot_age_hours":null,"expirable_snapshot_count":0},"files":{"data_file_count":0,"delete_file_count":0,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"total_data_size_bytes":0,"total_records":0,"avg_file_size_bytes":null,"min_file_size_bytes":null,"max_file_size_bytes":null,"files_per_gb":null,"delete_file_ratio":null,"file_size_bins":[{"lower_bytes":0,"upper_bytes":1048576,"file_count":0,"total_bytes":0},{"lower_bytes":1048576,"upper_bytes":4194304,"file_count":0,"total_bytes":0},{"lower_bytes":4194304,"upper_bytes":16777216,"file_count":0,"total_bytes":0},{"lower_bytes":16777216,"upper_bytes":67108864,"file_count":0,"total_bytes":0},{"lower_bytes":67108864,"upper_bytes":134217728,"file_count":0,"total_bytes":0},{"lower_bytes":134217728,"upper_bytes":268435456,"file_count":0,"total_bytes":0},{"lower_bytes":268435456,"upper_bytes":402653184,"file_count":0,"total_bytes":0},{"lower_bytes":402653184,"upper_bytes":966367642,"file_count":0,"total_bytes":0},{"lower_bytes":966367642,"upper_bytes":null,"file_count":0,"total_bytes":0}]},"derived":{"target_file_size_bytes":536870912,"small_file_count":0,"small_file_pct":null,"large_file_count":0,"large_file_pct":null,"compactable_small_file_count":0,"compactable_small_file_pct":null,"compactable_small_file_bytes":0,"compaction_file_reduction":0,"position_deleted_record_count":0,"dangling_delete_file_count":0},"manifests":{"manifest_count":0,"total_manifest_size_bytes":0,"removable_manifest_count":0},"partitions":{"partition_count":0,"avg_files_per_partition":null,"avg_partition_size_bytes":null,"max_files_per_partition":null,"partition_skew_ratio":null,"partitions_with_delete_files":0,"largest_partition":null,"largest_partition_pct":null},"storage":{"metadata_location":"lake/db/dropped/metadata/00001-8145dcce-a5c7-4f4c-9e2f-61f07fa0b217.metadata.json","metadata_size_bytes":455,"overlapping_tables":[],"same_table_as":[]},"partition_spec":["p"],"sort_order":[],"writers":[],"last_error":null}', '{"table":{"database":"db","table_name":"dropped","location":"lake/db/dropped","format_version":2},"assessed_at":"2027-01-03T03:46:51.793806+00:00","status_collected_at":"2027-01-03T03:46:51.793806+00:00","health_status":"Healthy","issues":[],"collection":{"source":"live","stale":false,"warnings":[]},"error":null}', 360644192183955677, '2027-01-11 03:46:51.894+00', '2027-01-03 03:46:51.793806+00', NULL, NULL, 0, 0, '2027-01-03 03:46:51.793806+00', 1, 1, 0, 0, NULL, NULL, '{"table_uuid":"76ade3e2-c382-4d38-9c96-833f23aeb154","first_seen_ms":1798948011793,"first_ms":null,"last_ms":null,"commit_count":0,"pauses":[]}', NULL, NULL, 0, 0, 0, 0, 0, 0, NULL, NULL, '2027-01-03 03:46:51.894+00', '{"placement":["76ade3e2-c382-4d38-9c96-833f23aeb154","lake/db/dropped",[]],"metadata_location":"lake/db/dropped/metadata/00001-8145dcce-a5c7-4f4c-9e2f-61f07fa0b217.metadata.json","checked_at":"2027-01-03T03:46:51.795481Z","other_logs":[],"newer_metadata_file":null,"error":null,"is_outage":false}', false, false);
INSERT INTO public.reports VALUES (4, '2027-01-03 03:46:51.962326+00', '3e5da9fb-a5ba-4777-8284-c863ae03b43b', false, 'Critical', '{missing_files}', '{}', NULL, 1048576, 1, 1048576, 100, 1, '{"table":{"database":"db","table_name":"loses","location":"lake/db/loses","format_version":2},"collected_at":"2027-01-03T03:46:51.816726+00:00","source":"live","stale":false,"collection":{"scan_mode":"metadata_inspector","exact":true,"capped":false,"warnings":[]},"snapshot":{"current_snapshot_id":1001,"current_snapshot_id_str":"1001","snapshot_count":1,"hours_since_last_snapshot":0.0,"hours_since_last_data_commit":0.0,"oldest_snapshot_age_hours":0.0,"expirable_snapshot_count":0},"files":{"data_file_count":1,"delete_file_count":0,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"total_data_size_bytes":1048576,"total_records":100,"avg_file_size_bytes":1048576,"min_file_size_bytes":1048576,"max_file_size_bytes":1048576,"files_per_gb":1024.0,"delete_file_ratio":0.0,"file_size_bins":[{"lower_bytes":0,"upper_bytes":1048576,"file_count":0,"total_bytes":0},{"lower_bytes":1048576,"upper_bytes":4194304,"file_count":1,"total_bytes":1048576},{"lower_bytes":4194304,"upper_bytes":16777216,"file_count":0,"total_bytes":0},{"lower_bytes":16777216,"upper_bytes":67108864,"file_count":0,"total_bytes":0},{"lower_bytes":67108864,"upper_bytes":134217728,"file_count":0,"total_bytes":0},{"lower_bytes":134217728,"upper_bytes":268435456,"file_count":0,"total_bytes":0},{"lower_bytes":268435456,"upper_bytes":402653184,"file_count":0,"total_bytes":0},{"lower_bytes":402653184,"upper_bytes":966367642,"file_count":0,"total_bytes":0},{"lower_bytes":966367642,"upper_bytes":null,"file_count":0,"total_bytes":0}]},"derived":{"target_file_size_bytes":536870912,"small_file_count":1,"small_file_pct":100.0,"large_file_count":0,"large_file_pct":0.0,"compactable_small_file_count":0,"compactable_small_file_pct":0.0,"compactable_small_file_bytes":0,"compaction_file_reduction":0,"position_deleted_record_count":0,"dangling_delete_file_count":0},"manifests":{"manifest_count":1,"total_manifest_size_bytes":2323,"removable_manifest_count":0},"partitions":{"partition_count":1,"avg_files_per_partition":1.0,"avg_partition_size_bytes":1048576,"max_files_per_partition":1,"partition_skew_ratio":1.0,"partitions_with_delete_files":0,"largest_partition":"p=a","largest_partition_pct":100.0},"storage":{"metadata_location":"lake/db/loses/metadata/00002-3b67e216-49dd-488e-8122-f3454fa8d476.metadata.json","metadata_size_bytes":749,"overlapping_tables":[],"same_table_as":[]},"partition_spec":["p"],"sort_order":[],"writers":[{"engine":"flink","job":"job","streaming":true,"run_count":1,"commit_count":1,"commits_per_hour":null,"files_per_commit":null,"mean_file_size_bytes":null,"last_commit_at":"2027-01-03T03:46:51.747000+00:00"}],"last_error":null}', '{"table":{"database":"db","table_name":"loses","location":"lake/db/loses","format_version":2},"assessed_at":"2027-01-03T03:46:51.816726+00:00","status_collected_at":"2027-01-03T03:46:51.816726+00:00","health_status":"Critical","issues":[{"code":"missing_files","severity":"critical","message":"The table needs 1 file that its location no longer holds, so queries fail.","evidence":{"missing_file_count":1,"examples":["lake/db/loses/data/6ca1dd73-ccaf-4edb-87e1-af34d19fd0ae.parquet"],"threshold_count":1},"muted":false,"muted_until":null,"source":"audit","observed_at":"2027-01-03T03:46:51.919779+00:00","table_changed_since":false}],"collection":{"source":"live","stale":false,"warnings":[]},"error":null}', 4049794293459568996, '2027-01-03 22:23:21.482+00', '2027-01-03 03:46:51.816726+00', 1798948011747, 1798948011747, 1, 0, '2027-01-03 03:46:51.816726+00', 1, 2, 1052109, 0, NULL, 1798948011747, '{"table_uuid":"3e5da9fb-a5ba-4777-8284-c863ae03b43b","first_seen_ms":1798948011816,"first_ms":1798948011747,"last_ms":1798948011747,"commit_count":1,"pauses":[[0,1798948011747,1]]}', NULL, NULL, 1048576, 0, 0, 3533, 0, 1, 0, '{"head_id":1001,"head_sequence":1,"head_ms":1798948011747,"last_sequence":1,"merged_sequence":0,"snapshots":[[1,[253402300799999,true]]],"commits":[]}', '2027-01-03 03:46:51.919+00', '{"placement":["3e5da9fb-a5ba-4777-8284-c863ae03b43b","lake/db/loses",[]],"metadata_location":"lake/db/loses/metadata/00002-3b67e216-49dd-488e-8122-f3454fa8d476.metadata.json","checked_at":"2027-01-03T03:46:51.818448Z","other_logs":[],"newer_metadata_file":null,"error":null,"is_outage":false}', false, false);
INSERT INTO public.reports VALUES (1, '2027-01-03 03:46:51.767353+00', '7a3f1f0d-00bf-4914-837f-0ca5438c036b', true, 'Critical', '{missing_files}', '{}', NULL, 2097152, 2, 1048576, 100, 1, '{"table":{"database":"db","table_name":"breaks","location":"lake/db/breaks","format_version":2},"collected_at":"2027-01-03T03:46:51.767353+00:00","source":"live","stale":false,"collection":{"scan_mode":"metadata_inspector","exact":true,"capped":false,"warnings":[]},"snapshot":{"current_snapshot_id":1001,"current_snapshot_id_str":"1001","snapshot_count":1,"hours_since_last_snapshot":0.0,"hours_since_last_data_commit":0.0,"oldest_snapshot_age_hours":0.0,"expirable_snapshot_count":0},"files":{"data_file_count":2,"delete_file_count":0,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"total_data_size_bytes":2097152,"total_records":200,"avg_file_size_bytes":1048576,"min_file_size_bytes":1048576,"max_file_size_bytes":1048576,"files_per_gb":1024.0,"delete_file_ratio":0.0,"file_size_bins":[{"lower_bytes":0,"upper_bytes":1048576,"file_count":0,"total_bytes":0},{"lower_bytes":1048576,"upper_bytes":4194304,"file_count":2,"total_bytes":2097152},{"lower_bytes":4194304,"upper_bytes":16777216,"file_count":0,"total_bytes":0},{"lower_bytes":16777216,"upper_bytes":67108864,"file_count":0,"total_bytes":0},{"lower_bytes":67108864,"upper_bytes":134217728,"file_count":0,"total_bytes":0},{"lower_bytes":134217728,"upper_bytes":268435456,"file_count":0,"total_bytes":0},{"lower_bytes":268435456,"upper_bytes":402653184,"file_count":0,"total_bytes":0},{"lower_bytes":402653184,"upper_bytes":966367642,"file_count":0,"total_bytes":0},{"lower_bytes":966367642,"upper_bytes":null,"file_count":0,"total_bytes":0}]},"derived":{"target_file_size_bytes":536870912,"small_file_count":2,"small_file_pct":100.0,"large_file_count":0,"large_file_pct":0.0,"compactable_small_file_count":0,"compactable_small_file_pct":0.0,"compactable_small_file_bytes":0,"compaction_file_reduction":0,"position_deleted_record_count":0,"dangling_delete_file_count":0},"manifests":{"manifest_count":1,"total_manifest_size_bytes":2356,"removable_manifest_count":0},"partitions":{"partition_count":1,"avg_files_per_partition":2.0,"avg_partition_size_bytes":2097152,"max_files_per_partition":2,"partition_skew_ratio":1.0,"partitions_with_delete_files":0,"largest_partition":"p=a","largest_partition_pct":100.0},"storage":{"metadata_location":"lake/db/breaks/metadata/00002-3d3d7062-e2f4-4552-8df5-58a6519f857b.metadata.json","metadata_size_bytes":728,"overlapping_tables":[],"same_table_as":[]},"partition_spec":["p"],"sort_order":[],"writers":[{"engine":"unknown","job":null,"streaming":false,"run_count":1,"commit_count":1,"commits_per_hour":null,"files_per_commit":null,"mean_file_size_bytes":null,"last_commit_at":"2027-01-03T03:46:51.744000+00:00"}],"last_error":null}', '{"table":{"database":"db","table_name":"breaks","location":"lake/db/breaks","format_version":2},"assessed_at":"2027-01-03T03:46:51.767353+00:00","status_collected_at":"2027-01-03T03:46:51.767353+00:00","health_status":"Critical","issues":[{"code":"missing_files","severity":"critical","message":"The table needs 2 files that its location no longer holds, so queries fail.","evidence":{"missing_file_count":2,"examples":["lake/db/breaks/data/6ec2aeea-ee78-4d3c-b5fa-604525c82a56.parquet","lake/db/breaks/data/ed1a9d19-9ecb-4dd7-b756-dd9556d18fac.parquet"],"threshold_count":1},"muted":false,"muted_until":null,"source":"audit","observed_at":"2027-01-03T03:46:51.877620+00:00","table_changed_since":false}],"collection":{"source":"live","stale":false,"warnings":[]},"error":null}', 530195233543938114, '2027-01-04 01:04:38.922+00', '2027-01-03 03:46:51.767353+00', 1798948011744, 1798948011744, 2, 0, '2027-01-03 03:46:51.767353+00', 1, 1, 2100720, 0, NULL, 1798948011744, '{"table_uuid":"7a3f1f0d-00bf-4914-837f-0ca5438c036b","first_seen_ms":1798948011767,"first_ms":1798948011744,"last_ms":1798948011744,"commit_count":1,"pauses":[[0,1798948011744,1]]}', NULL, NULL, 2097152, 0, 0, 3568, 0, 1, 0, '{"head_id":1001,"head_sequence":1,"head_ms":1798948011744,"last_sequence":1,"merged_sequence":0,"snapshots":[[1,[253402300799999,true]]],"commits":[]}', '2027-01-03 03:46:51.877+00', '{"placement":["7a3f1f0d-00bf-4914-837f-0ca5438c036b","lake/db/breaks",[]],"metadata_location":"lake/db/breaks/metadata/00002-3d3d7062-e2f4-4552-8df5-58a6519f857b.metadata.json","checked_at":"2027-01-03T03:46:51.770673Z","other_logs":[],"newer_metadata_file":null,"error":null,"is_outage":false}', false, false);
INSERT INTO public.reports VALUES (5, '2027-01-03 03:46:51.962326+00', 'f3f6af18-4069-45bb-9873-2cecbcbbf30d', false, 'Warning', '{reclaimable_storage}', '{}', NULL, 537919488, 2, 268959744, 50, 3, '{"table":{"database":"db","table_name":"wastes","location":"lake/db/wastes","format_version":2},"collected_at":"2027-01-03T03:46:51.825795+00:00","source":"live","stale":false,"collection":{"scan_mode":"metadata_inspector","exact":true,"capped":false,"warnings":[]},"snapshot":{"current_snapshot_id":1003,"current_snapshot_id_str":"1003","snapshot_count":3,"hours_since_last_snapshot":4800.0,"hours_since_last_data_commit":4800.0,"oldest_snapshot_age_hours":9600.0,"expirable_snapshot_count":2},"files":{"data_file_count":2,"delete_file_count":0,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"total_data_size_bytes":537919488,"total_records":200,"avg_file_size_bytes":268959744,"min_file_size_bytes":1048576,"max_file_size_bytes":536870912,"files_per_gb":3.99,"delete_file_ratio":0.0,"file_size_bins":[{"lower_bytes":0,"upper_bytes":1048576,"file_count":0,"total_bytes":0},{"lower_bytes":1048576,"upper_bytes":4194304,"file_count":1,"total_bytes":1048576},{"lower_bytes":4194304,"upper_bytes":16777216,"file_count":0,"total_bytes":0},{"lower_bytes":16777216,"upper_bytes":67108864,"file_count":0,"total_bytes":0},{"lower_bytes":67108864,"upper_bytes":134217728,"file_count":0,"total_bytes":0},{"lower_bytes":134217728,"upper_bytes":268435456,"file_count":0,"total_bytes":0},{"lower_bytes":268435456,"upper_bytes":402653184,"file_count":0,"total_bytes":0},{"lower_bytes":402653184,"upper_bytes":966367642,"file_count":1,"total_bytes":536870912},{"lower_bytes":966367642,"upper_bytes":null,"file_count":0,"total_bytes":0}]},"derived":{"target_file_size_bytes":536870912,"small_file_count":1,"small_file_pct":50.0,"large_file_count":0,"large_file_pct":0.0,"compactable_small_file_count":0,"compactable_small_file_pct":0.0,"compactable_small_file_bytes":0,"compaction_file_reduction":0,"position_deleted_record_count":0,"dangling_delete_file_count":0},"manifests":{"manifest_count":2,"total_manifest_size_bytes":4650,"removable_manifest_count":1},"partitions":{"partition_count":1,"avg_files_per_partition":2.0,"avg_partition_size_bytes":537919488,"max_files_per_partition":2,"partition_skew_ratio":1.0,"partitions_with_delete_files":0,"largest_partition":"p=a","largest_partition_pct":100.0},"storage":{"metadata_location":"lake/db/wastes/metadata/00005-045b2b50-7eae-445d-b6c9-3104deaa81a4.metadata.json","metadata_size_bytes":1283,"overlapping_tables":[],"same_table_as":[]},"partition_spec":["p"],"sort_order":[],"writers":[{"engine":"unknown","job":null,"streaming":false,"run_count":1,"commit_count":1,"commits_per_hour":null,"files_per_commit":null,"mean_file_size_bytes":null,"last_commit_at":"2026-06-17T03:46:51.746000+00:00"}],"last_error":null}', '{"table":{"database":"db","table_name":"wastes","location":"lake/db/wastes","format_version":2},"assessed_at":"2027-01-03T03:46:51.825795+00:00","status_collected_at":"2027-01-03T03:46:51.825795+00:00","health_status":"Warning","issues":[{"code":"reclaimable_storage","severity":"warning","message":"4 GiB ($0.09 a month) is stored for nothing, beside 513 MiB of live data.","evidence":{"reclaimable_bytes":4294971221,"overdue_bytes":2147487573,"orphan_bytes":2147483648,"live_bytes":537919488,"threshold_bytes":1073741824,"threshold_ratio":0.5},"muted":false,"muted_until":null,"source":"audit","observed_at":"2027-01-03T03:46:51.933556+00:00","table_changed_since":false}],"collection":{"source":"live","stale":false,"warnings":[]},"error":null}', -1782884530238811439, '2027-01-03 20:52:35.567+00', '2027-01-03 03:46:51.825795+00', 1781668011746, 1764388011746, 1, 0, '2027-01-03 03:46:51.825795+00', 1, 2, 4832898942, 4294971221, 'finance', 1781668011746, '{"table_uuid":"f3f6af18-4069-45bb-9873-2cecbcbbf30d","first_seen_ms":1798948011825,"first_ms":1764388011746,"last_ms":1781668011746,"commit_count":3,"pauses":[[8640000000,1781668011746,3]]}', NULL, 'none', 537919488, 2147483648, 0, 12158, 2147483648, 2, 0, '{"head_id":1003,"head_sequence":3,"head_ms":1781668011746,"last_sequence":3,"merged_sequence":2,"snapshots":[[1,[1773028011746,true]],[2,[253402300799999,true]]],"commits":[]}', NULL, '{"placement":["f3f6af18-4069-45bb-9873-2cecbcbbf30d","lake/db/wastes",["lake/data"]],"metadata_location":"lake/db/wastes/metadata/00005-045b2b50-7eae-445d-b6c9-3104deaa81a4.metadata.json","checked_at":"2027-01-03T03:46:51.827592Z","other_logs":[],"newer_metadata_file":null,"error":null,"is_outage":false}', false, false);
INSERT INTO public.reports VALUES (6, '2027-01-03 03:46:51.987748+00', '1ee93d08-b41f-468d-98b9-0bb698aa6b03', false, 'Critical', '{missing_files,small_files}', '{}', NULL, 32505856, 31, 1048576, 100, 2, '{"table":{"database":"db.nested","table_name":"grows","location":"lake/db/nested/grows","format_version":2},"collected_at":"2027-01-03T03:46:51.987748+00:00","source":"live","stale":false,"collection":{"scan_mode":"metadata_inspector","exact":true,"capped":false,"warnings":[]},"snapshot":{"current_snapshot_id":9007199254740993,"current_snapshot_id_str":"9007199254740993","snapshot_count":2,"hours_since_last_snapshot":0.0,"hours_since_last_data_commit":0.0,"oldest_snapshot_age_hours":0.0,"expirable_snapshot_count":0},"files":{"data_file_count":31,"delete_file_count":0,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"total_data_size_bytes":32505856,"total_records":3100,"avg_file_size_bytes":1048576,"min_file_size_bytes":1048576,"max_file_size_bytes":1048576,"files_per_gb":1024.0,"delete_file_ratio":0.0,"file_size_bins":[{"lower_bytes":0,"upper_bytes":1048576,"file_count":0,"total_bytes":0},{"lower_bytes":1048576,"upper_bytes":4194304,"file_count":31,"total_bytes":32505856},{"lower_bytes":4194304,"upper_bytes":16777216,"file_count":0,"total_bytes":0},{"lower_bytes":16777216,"upper_bytes":67108864,"file_count":0,"total_bytes":0},{"lower_bytes":67108864,"upper_bytes":134217728,"file_count":0,"total_bytes":0},{"lower_bytes":134217728,"upper_bytes":268435456,"file_count":0,"total_bytes":0},{"lower_bytes":268435456,"upper_bytes":402653184,"file_count":0,"total_bytes":0},{"lower_bytes":402653184,"upper_bytes":966367642,"file_count":0,"total_bytes":0},{"lower_bytes":966367642,"upper_bytes":null,"file_count":0,"total_bytes":0}]},"derived":{"target_file_size_bytes":536870912,"small_file_count":31,"small_file_pct":100.0,"large_file_count":0,"large_file_pct":0.0,"compactable_small_file_count":31,"compactable_small_file_pct":100.0,"compactable_small_file_bytes":32505856,"compaction_file_reduction":30,"position_deleted_record_count":0,"dangling_delete_file_count":0},"manifests":{"manifest_count":2,"total_manifest_size_bytes":5343,"removable_manifest_count":1},"partitions":{"partition_count":1,"avg_files_per_partition":31.0,"avg_partition_size_bytes":32505856,"max_files_per_partition":31,"partition_skew_ratio":1.0,"partitions_with_delete_files":0,"largest_partition":"p=a","largest_partition_pct":100.0},"storage":{"metadata_location":"lake/db/nested/grows/metadata/00003-7fdd26c3-bbba-4024-9ade-0db2e6aafca3.metadata.json","metadata_size_bytes":1017,"overlapping_tables":[],"same_table_as":[]},"partition_spec":["p"],"sort_order":[],"writers":[{"engine":"unknown","job":null,"streaming":false,"run_count":1,"commit_count":2,"commits_per_hour":16513.761,"files_per_commit":null,"mean_file_size_bytes":null,"last_commit_at":"2027-01-03T03:46:51.962000+00:00"}],"last_error":null}', '{"table":{"database":"db.nested","table_name":"grows","location":"lake/db/nested/grows","format_version":2},"assessed_at":"2027-01-03T03:46:51.987748+00:00","status_collected_at":"2027-01-03T03:46:51.987748+00:00","health_status":"Critical","issues":[{"code":"missing_files","severity":"critical","message":"The table needs 1 file that its location no longer holds, so queries fail.","evidence":{"missing_file_count":1,"examples":["lake/db/nested/grows/data/23174873-d4cc-420e-bfe1-124302ffd8cd.parquet"],"threshold_count":1},"muted":false,"muted_until":null,"source":"audit","observed_at":"2027-01-03T03:46:51.947904+00:00","table_changed_since":true},{"code":"small_files","severity":"warning","message":"31 small files averaging 1 MiB can be compacted, against a target of 512 MiB.","evidence":{"small_file_count":31,"small_file_pct":100.0,"compactable_small_file_count":31,"compactable_small_file_pct":100.0,"avg_compactable_file_size_bytes":1048576,"target_file_size_bytes":536870912,"threshold_count":20,"threshold_pct":5},"muted":false,"muted_until":null,"source":"metadata","observed_at":null,"table_changed_since":false}],"collection":{"source":"live","stale":false,"warnings":[]},"error":null}', 97663894689179950, '2027-01-03 19:07:08.256+00', '2027-01-03 03:46:51.987748+00', 1798948011962, 1798948011744, 31, 0, '2027-01-03 03:46:51.987748+00', 2, 2, 1052131, 0, NULL, 1798948011962, '{"table_uuid":"1ee93d08-b41f-468d-98b9-0bb698aa6b03","first_seen_ms":1798948011835,"first_ms":1798948011744,"last_ms":1798948011962,"commit_count":2,"pauses":[[218,1798948011962,2]]}', NULL, NULL, 1048576, 0, 0, 3555, 0, 2, 100, '{"head_id":9007199254740993,"head_sequence":2,"head_ms":1798948011962,"last_sequence":2,"merged_sequence":0,"snapshots":[[1,[253402300799999,true]]],"commits":[]}', '2027-01-03 03:46:51.947+00', '{"placement":["1ee93d08-b41f-468d-98b9-0bb698aa6b03","lake/db/nested/grows",[]],"metadata_location":"lake/db/nested/grows/metadata/00002-68a7e049-2a6d-4b34-a7de-dc52ca3573d9.metadata.json","checked_at":"2027-01-03T03:46:51.836996Z","other_logs":[],"newer_metadata_file":null,"error":null,"is_outage":false}', false, false);
INSERT INTO public.storage VALUES (5, NULL, '2027-01-03 03:46:53.478519+00', 1, 'lake/db/wastes/metadata/00005-045b2b50-7eae-445d-b6c9-3104deaa81a4.metadata.json f3f6af18-4069-45bb-9873-2cecbcbbf30d None 1283', '2027-01-03 03:46:51.933556+00', NULL, '2027-01-04 03:46:51.941469+00', '2027-01-03 03:46:51.941469+00', NULL, false, '\x28b52ffd642c00bd08004611413760559b03b0abcf00724e6e118725944dea54a5987d0755cdefa32dc56f91cb6cfd492622a9741806e8765a6b614de74f137e6011b4890c33003300310097bb8af7fbec10911d710d4f8ea626969495acbc4298260a96cb24650265ba5428ca6491585cb126d6410877a9635ef1ccba891012c00f8ae08603e38017410823be0029da702c9e815e3d6b26e32379d4add5aa8e47f20048de47f2b8ef2bde9af98ce96b703fb9a1626ea3d3da54eb902ed56a15e9c55847e2db32046730b6b7deb35af181edfd0d18208aa00d0752061f04150878501fedd7a737d53a8a050ff7492ea67ef20204f371afb18cc5fbd7ec6ced737af66ebbed69bdeed5cdb1fd66b5d9630b05003d43096a88644649ce40861966149d350609', '\x28b52ffd649e0355130086637b43308dd306c0206301b458f0d8ab9eb99fc9f3fad4268a7d4b97b8c061425329108d68480aa126c2c5226b9b96cc1ee8b0010ae96e445268373b9db0eaf08e577769db016b006d005d00a1fddb86e69d0b8cc58a09000946265c9c1b7d3cb67e8bb310a731b79d4de481d69e41b6ef63d008cad4e8d000c29242c4766a7f6bbeb5886f0741d0bfb57360aac5bc86e39095a65bab55adb7e09b2acd7cb5caf82625c5a7c95ca7ee740fac80ecfcd85b8e3b20028e2551da97912449c260ac44b0bfd964386f746bedbaa10ffd98671211f66b6bdea1fa12f90c2d1529013ebe1fa31667159c731d2a978fa6e01105585c9c73a3011ffb214efff6549a9dd3d1329a37d76bd93529914d4048b8bc952f4d2d7e0e490a120642709c706ea431baf58569f065a455df5f2b3e6ba77c9aca6b9da6bf28a5fbb2825edd2abdaface6f9b4f17d94fede25b7aac7377dace48c937508e5f3ccf55769607c9253d68bf1463849eac19ce9051717549c704229fd8df2c10afaa364263e39cdfb2659cd2a0e25ffebbc8574c8364874e2406b6f7176694894e10ffdb8837983b7f0f86dde4a5a2a523679cb3c23f635ace758792b11e9c7d7a5f6378eb9a5da3917dcce5b66d14dbeb4be30920c05291e1eb7d453298691079693021c3236a040b0a13202e3c3e7393e97bc8595957e2775032f206042524a7403ce64f4a18dc15f97601b1df3691f6738bb9df5bb9dc6001c8bb879141e6439563bb33d2741c209e87844c40727a0e311111a9c40472889880a3ac1791d0209a79dfcccfbd9fb19eb9af7a4f027783cf9e73954fb9237e56061198e2a5070a8c319cf41e24abf42975394f6186d4b31438802b485ed24', NULL);
INSERT INTO public.storage VALUES (1, NULL, '2027-01-03 03:46:53.592067+00', 1, 'lake/db/breaks/metadata/00002-3d3d7062-e2f4-4552-8df5-58a6519f857b.metadata.json 7a3f1f0d-00bf-4914-837f-0ca5438c036b None 728', '2027-01-03 03:46:51.87762+00', NULL, '2027-01-04 03:46:51.887445+00', '2027-01-03 03:46:51.887445+00', NULL, true, '\x28b52ffd24e9bd0600528e332f804b73f3c0857a668040d498446ce06f50d7bd9648c95bd2da22b22493a49e8155bf8db84fd33f3179c0d0556b4d061adcb565b35b5903c0808205fb892e05eb47a95ddc5276f54db3eb7dc61a991772d76af2665c2f3761524d61fb64b7301cd5ad09418f4b690ecf7419569ab89e36cb19c185a5f52d1c41647b3817e02c0f878390c01ec123cb29515c209b37a516a45d201bf61c619dd257eb5f71fdb44d1fc9c3929e565e3c06cd832a8d53b0d063224a53619cc981c344cf7b0cbf6812354b11d888a8de54432babec210100da04330a07d5c9d4', '\x28b52ffd641002dd0f00565f6b3e604b9b033054c4a2c3b15ca77ff87a8f42a731d6ec3feb2e81b3078aecbaedc716b97f8b5c59acdd32a54c294902743dbb7b65d77637baad4e8442ae6d075b005d005c00196f556a2819bfd76b793027fd737bf7611a60ef15dc4cbf5e2c303009e5e200870d0fb9a57ff63a634c0596f47b199439f492ae9aac9aa2794d54ec19416a4d17a4248c82348b22e81195e8d456018d07d93ef7b36b7719f0840834661694a2288a20090d07fe9a76abfd64c6de463515f8b9b6194eed2d7bdd49bc61be4286a3e3a8746eeffc9cf47a2f9ea782216010d00950f1b73cf8f32493b6239d77a5d5b6f72ea5f0d36e587afd48660304810e14229e6703e6641fe1f9fa6ebf4d86a3a3d9ef4e2c1e7fc9fcc8b4df8683bf6e54fa6bcdb54bdc110900b2fdee949add30deb80c65d22e27999c0059461898d0f0412243e529de6eecc5091e8fe853bca8d816844648c5ac21755d1474ea14b4daba020f86fdc7f6b358b8f9728101f6deeba552c3b97536bd24af62c4dc6115ad0c5aee14cce66310931c6bc93fff37e175f7a86243ae1921918a2ad83466704e4ec1cbfa87fddf90f915d4b91d42a051c15f3bae17041b0043657897e847840cec5f19a28861d7b440789f14418115447a2b3cb491304c0199d161e8e8001fcb310803ed57e0885749c10a829f41be083974ee1ba8d17a860f70d0d0c93ddf50cc33d56590', NULL);
INSERT INTO public.storage VALUES (4, NULL, '2027-01-03 03:46:53.209066+00', 1, 'lake/db/loses/metadata/00002-3b67e216-49dd-488e-8122-f3454fa8d476.metadata.json 3e5da9fb-a5ba-4777-8284-c863ae03b43b None 749', '2027-01-03 03:46:51.919779+00', NULL, '2027-01-04 03:46:51.927214+00', '2027-01-03 03:46:51.927214+00', NULL, true, '\x28b52ffd24e8a5060042ce322e804b732ba5a44e9dc822d27c1b262be23f7905fe2d256f49bba5b66d9924f533a135b8b189b97dc71cb4803b121994e5c9cdeb56a6b04129a8602f914abdf9b0b56bb99bab67995def114eb8ab6f79567115e3fa568648b17cec71ddba58a65b517a0e95d21e7ea53ae84471bde4ed18790d2ae74f5c80c006e0dc80ab2c8b8b98c07ec1e1769c2a341c9bb39496a4693836ec17be19a7afd4dfe27afed88f681f2cd19e448d133506ac0d0224310e740031cff3388c461065a248822e841b820c89e94cb1a45d6510010100d904330ae4011074', '\x28b52ffd64cb01e50e00b61c643e506b9b033089c2473304745158cd7f5ef14250355b3cef3b43a38b4d412ce3b32db9688b5c59aced9d9294a8aa99f3da96968c16976ca2d9d76155fd960453005400540014f7bda9c540cf71779f86c17b9ec0decc69e60203ab7cd838c0d1d1e1726cbf1edfd754bcbfa511d911af30ddc8899253e43c55d784d4157141cbb228c852c2506618b7c427021a0d6e75ce27d32e2300f2109aa5f58bf7bd2de354bc735c371ecadbf5b88bbf699c42c6e3f3b8f0e5e6eb5c6c6a1f40d0e51d5408f0017069c740efd72263654ae7d958b5cd3d9b4df059b78f4d9db2e9e018c06102040469782ededf68e4045fc7f34eb72cb66bcc71c7674a84c7ad9f9d51abdbffc66d282cdcd122a384c986100524326c4c305c7cc26ba7da47008164b2b169627e5ddc90ea4ac20a630a4a2eab82d3aa5cbaa4082845511445261a16ed5a104675fffa612cd89bb9b0e03d6f6ab3c8f1587afd93f0b88338479d61525353c65072eb82b29d8219cf0927ab5be25945f872470c6858bcd38e63050ec1a977fd3a198f8f563f6bb980da2bd329b3061a004265f88ec8f3bd1875570607625834a68514e4b81584f376ecf00644b286a1a3037c2cc7200cb45f81235e450a5f097e06f922e4d0b96fa046eb193ec0414327772b93e8089419ea86f0bc', NULL);
INSERT INTO public.storage VALUES (2, NULL, '2027-01-03 03:46:53.107787+00', 1, 'lake/db/dropped/metadata/00001-8145dcce-a5c7-4f4c-9e2f-61f07fa0b217.metadata.json 76ade3e2-c382-4d38-9c96-833f23aeb154 None 455', '2027-01-03 03:46:51.894228+00', NULL, '2027-01-04 13:13:37.800062+00', '2027-01-03 03:46:51.900203+00', NULL, false, '\x28b52ffd24d1b50500d24c2b299029e9ffabae55b58a04dea563a5acfac9b6c396926861096a4912a999195cc937d41669c67757c00691bcbb3ef7815e3f1a3acaf5d2e8e555cffa0d7abdbcdcca4495778c13215e2b1ab0f3a6be9cfb4000dc3ecca85de844099d0d11b06178dd9eca0e7580cdf5c3eb825da9dc3444f6ad3d4cf43a9772dc34c36d8797678c5b261a99f80315a21810681c93e2486949160c86912c291589b22426519e9eb820088858707be70c2a83140201001804330a7b68d76a', '\x28b52ffd64fa005d0b0066554b38504b9b0e30b3d83433bbca06bc176608aa7dd3ff71ccba5f8744433b16dbb6a7edbdff2f359242ca0f4455b5ddf4facdaddb4253cc54fd3b40003c003a0091020f864d86ba8e5fe9d6ae60fcaa9a94131027fe58982d060880be8f427a9e86c370440ea7f1f0c251349ec851fc392f8340000d0aaa7c7cb4b0a23c340e0112fea4f5eb0539b95445a793d33b9d128447f2b56378eab2d900e002a4436b163abada0f3a4ca4f619ce49ebb85c5995044d6f6056e99062d1381e01919be4eb7ef112b996dd05b907875c66187f9a269496ab4d9f84c1fa71e52503f755ba95eb577984d6245b97b73e3a8693416b925e40015101114d23ff96d644c2ac9409089a9ee1941c263321d68755dc036f7078965636496b5e16fe233a15492bcbf4e1931c7fdab8ec7a2907ad4a6b06160044334cbae828ecc0b265c859c357b4a3c23b1a0c2f640de5e542473368188e4dc3f112c90f3807ce7dfb1cac67f800070d9ddcad4caa23506623b5b903', NULL);
INSERT INTO public.storage VALUES (3, NULL, '2027-01-03 03:46:53.372194+00', 1, 'lake/db/erases/metadata/00004-a6a58710-6f9a-4ddd-8d4d-01ffeb5ec639.metadata.json 41be30c1-cab9-4b8f-a3b5-6e9d126fedd0 None 1008', '2027-01-03 03:46:51.905579+00', NULL, '2027-01-03 18:14:41.591054+00', '2027-01-03 03:46:51.913022+00', NULL, false, '\x28b52ffd640900c5070016103b31804b73d36feac8d0e4790c10881a93283bd2757087fa444ade22b726224b32494a4d62e9bfdb6f47d2aadc74ce31a04d642f002f002d00efcfd51f523fbcc2d202d2edd4c4206a8a4fa00329c210852049208ac413144d90884b91a40063b1d32d9f585e5c44cec6739be669db1300b8cd7b6fe0d2384fdb2cbf30634b5a4d649e3bbd566cea389e9b79aef61da1a5d55f3c9f220b18d94b66a09657e893f6c42e1c3b313ac119d9ea1ebe2b3b7025917df59694820d5ced57bc0ec769b4ed2904dc1aedd6a5f7c438ccf5082e090f44c645fb4a650bda8fb2cbdaa5f4ebbd72d94f1a6dec66d86e2fda1c0200dd19a5b3604601d099f05e', '\x28b52ffd64ae027d1000b61e6b40406d9b03c3cc767beac810c88a813322a4ccf5d737fb6fc2d805d3c5fe57defeba253bacc895f1b62d33492acf308078202d64656dd746ac3e9a75441b45b60358005e005300f2be46e5e7e2be37b51ce8376e4c9701e1396f60ef74dad1f8b02e201290102911b92cdb2fc7f73334efcf9c4fae9ef885e927eaf65951a4b6bc7ad435f19b950b3eeb62ec495834f925c1032318b7fae618534c87004412938a118cf62cb3b476f23ea7cd8fe67de3eaf1a0ac5d8e31f2b50cb7c0990009b0e1cbcdd737d9d46e40d0e625884000190811b069e740ef3773c9ca160c6765cd34e7ecac1082a433200200c7aaf6b2a95b3c251f0a70b01801411b7e0b5e39ae8a3d569833b4a827c5c82f56147c9347e95153b2266551dec4b3abaa7289a3287a5305f2eb9ef045cbfb718c0e67b5bf808262aa268a127b4ef1aabc08233fca14c137bbe2171d5230ceea4951144501d04775ffda712ed8dbc1f0e0396f6aa7fc7858aa79a7988d1df804a7deb5e3e04c8064b5b3198df60be616ac761c1eef549bb23de38d5b3e5b3aa05b3b8bc9ac6affdae6b9c870cbcc252974e8b09e0c1b25143008f150a161e3160124205022410c9a0ec30c67553fc0c8c0e7677897e18c7656de6d0a43395b448451e8348320e138fb9d161d2122f19cc08e5089c8192720dda16e386de527a3f7731618ed9af7a4f025783af9037268fb0638da37a8e0c1a16ab871321d013503f34f8a03', NULL);
INSERT INTO public.storage VALUES (6, NULL, '2027-01-03 03:46:53.284896+00', 1, 'lake/db/nested/grows/metadata/00002-68a7e049-2a6d-4b34-a7de-dc52ca3573d9.metadata.json 1ee93d08-b41f-468d-98b9-0bb698aa6b03 None 740', '2027-01-03 03:46:51.947904+00', NULL, '2027-01-04 03:46:51.955565+00', '2027-01-03 03:46:51.955565+00', NULL, true, '\x28b52ffd24efc50600b2ce332e804b73f3c0857a06830c16c90022fe3785d1dfc72d256f495b13495acb4424cfc0d6bb6ff34ec7108693778d880c18dcb565b35b5941830244c17e42977af5a3d42e6e29bbfaa6d9f53e638dccfbb86b35792dae976b30a9a6af7db25b154b756b4acfe352dac233dd849d22aea7cd72461ec2d2fa146e206003704ec05196c53940602ff1c8724e1295c6e64da9256995c6863dc757e7f4d5fa4f5c7f30a9a4e1aedfde406e7ab2f2e2e1c067178a1e081d268250c430f4409888030219c8e147d4ed20c878a8de544b2bab8c210100e004330a852f4d5c', '\x28b52ffd64e0010d0f0066dd653e604b9b03305454fb8e3ad55917e77b3cec3cd06af13b76cc10d95f0ce784f65b1349fbb7c895c5da2d53ca9492844111edbde99a5dd9e8b63a110ace8d04540055005500d16bb1fd726f9d66c1739ec0dee93493b16151a28a50885087cbb1fd727c5f73f115cb6152fb7dafd2d59253986a44e02561ae2cc975c1675d95f5ba92506f4ed4f52ad811cb7d22006a70ab6b2e996e19011188f13e974dcec5bbc675e3a19c5d8eb7f899c62964707c1c17bedc7c5d8b4d2d8428bafc830b013e002eed98e8fd5aae5879b27136562c73ce4e0d9735fbd8d4279bd087011c2a22a268c36bf17e4623c7e2be37b5989e779acdd88eb1c61d9f27121cb7765646ac66ff99b6b1b07047cb1527307030a20085060f13182e5ef1daa9f6113c1ed3805fb325e52cad375953f528aea80727c8afeac921b2926f821042690284d18e6196d62ed14675ffda612ad89bb1a0e0396f6a67e4782cbdde5170bc3d5a563d27044628c8f4269fd77308a19e9454bf884445494c1188c4975b3a00c278a79bc6151ec1a977ed3a191c1fac76d69211b553a44f64ed3a0119004965b890fc63be038357860a625842a6851b84ba158ff316edf05a44b286a1a3037c2cc7200cb45f81235e25052b087e06f922e4d0b96fa046eb193ec0414327f77f433103545d645f', NULL);
INSERT INTO public.storage_log VALUES (1, 0, '\x28b52ffd6496002d0a00d653493960356e03b961421036ca991b40205655b480139c8769bba81d55eb557b5ab6c522925c39ef55268868a6412b8d424d42ca6d2b850184cda31d38003e0038001824c91ade5e35ac0181ae8a8a955232e235c23b290aa5644978af18a18d57ba944f486231c73976feecab630b8d89d279d878e7b77840447fd11b84060f830104013e9c27c07ca882050c8efe8af6ca2463c72e04de7b13bf69f7af89de99d36a81c7c321d193df78736840206df1dfaee8b2d15b3cb44e38ed44a1ac51c2e9e785f14e9fd63445beddfafe2c4ae80090d05bffc5d9b3cd7b0bce5bac37a70960bc0781b5e629181c4dc918c3025da77819cfa24af42b4a9aac4a4568d9c805a5792594b3a250ce29a7bc175e3c6b058c69ba6ef132d2e080b661fc2066504aaf747e25030a00d9c25000489005663419892b6ed1447795cd1512046e1893102a0a69c5ce78');
INSERT INTO public.storage_log VALUES (2, 0, '\x28b52ffd24c58d0500924b292980b76d33a37315e28f644ad14c0c42439252767fbc24443265fe9ae287bec3e277fc7d6b7f3523a00c0f7f6f0879f83b3f1dd51151136ffb4b7201a11da22627880d214f8fa8c91972859ad80a6783524a8123f9b0d3f847493e07044261bce1efc82049ace53965b40a67155ca0703151f6eb933049ac450080c3eadae3dcc2188dd7608bdb056b8b7bacb1e35586c062b62549f9c80e7e0a0792063d1c7c7fe46d868402007633c059087506414610a1');
INSERT INTO public.storage_log VALUES (3, 0, '\x28b52ffd643601550c00365957387049d306f93b839a87119d4ff859ad03fe2bd894e01fc2e865c36857e9febfb9728e66e1ff316449247269652dcaf9333ce190874f7c5b194700500044009fad458123e2811fbbe52392461e81470fc9956cf629458e88c7a2f42b6c8cc687fda4e35d21e93a4a9fcde6725e32f790507bb940f27dca4f8f0e38dac4c5826cf37d6a273408f8abbd4ec928d5d03cb5385f24094a39687028a518585ca1180f1a3c716d147d0567201b2264fa02844d808d45a682054886070d7e0aec14936b3daa50504a39788b545f4e70be17695a4040402478120e950b7226a5fd1a8b5d5fbaf6da60d32736e750679a180a23000006c992c0092c4a7fad6d2e07adf76233f7de8b42d7ae424ebf187dd5e611cf4e3d3f2562e0e20106e7d3d45098010e95b1b5627b1ee7abdf2365b7575d43887e47e66dce2725360d87249cdf6694be1ac215bb42e67a3a17bb7a74fffc77c52f96b051c53435189802d0a301100084792a5c00c00587a33258012050061fc2f65c8a106232e25218d75c72d5a29507040e1b93102a0aec0fecaf');
INSERT INTO public.storage_log VALUES (4, 0, '\x28b52ffd647a00a50900465346376045db06304c2941e0718410dc141fa28540bcb22bd4d562d07a7b5a0e5e439b4b265a2821684797888456f6dbaabd293c90865620417635003a00350039bbdbaf0c3b22108d9246e93dceea7ab282d5a3284a3ea7933f6a2dafd3476852afa63d767eec2fc71407b49d877d77fe7a31240217e3bfe80d2522c0048101154283a3dfa2dd52c9d7f125c33957f198cc3eade89db5ec0200813c26baf2fb621c1c1148bfce70446bf40c8ea14952f23761b41e9448f9feb2e2832ea7d36b8a7c7bf5fd5894d0b1a0d05bbfbdd9b18d7b385fafde5a76e10a9c83b85ae39e06472fe4dbf6b84c8101aad289ba2225598bbee9963ee854be29597f33c209feb4efe2592b5cacd9b6c7650c08046498063f90b057514bf229a1350800d1c250a04a8005666498c332c31d1532e30694835067a53127f6');
INSERT INTO public.storage_log VALUES (5, 0, '\x28b52ffd644602dd0f0006606e3f40aba40d1b321bdc9c86baf00590f4ef7698dc05d8a17286ff191a47135424a45cbddd5c398e28ac2304c098a5d0caee256b3f44ba64165a0fc4629f6f6d075e006d005400cbe445a8fbd423579387aa18303032365ef9c546f6f80a8b8c683236f9abec231c6a39dfc0a5cdc644e1ca2b2569323696b94b69a5f56b6b17c9d994c2d733b2d712ba1eafbb9b0d8b3d9e8b6aface579714685a7621a97035bdc5291102d11f6a30e278f51d4e02170a26b9ca7ff1e41d95b5322d6f71ae3c14ca0aa0596b3dc0f96461584bfe98b0247d485621e940a9601122a3a103012e00415a9a032b161902121878d868ac30160313523ee0870e1a8c0c2fd40296111b405878612df941b283784cd8a5900b6b05583af97c3215eefcba75185be4fa4536bb55e87564fdb54fa790b15641512200ba7327218510bbfdfedecde7ebafeebbfad36821faf950ac120c800325e2c03558a7ab94143a5aff4dd7119cb423165f372b5fbf9fcf04a664c0c4db371fe49341fb3ad2285b36fbfa42f6fb59fb2c8c5202032573b3dad9589c6d19f4967f5f7b73b6a3ebf1ef6c1c9855224202baffa8deea1e1bbad21bcae8350445d637f2eabcc10ef1297304190004c3030e13eaa97001800b4b236fdc0240dc0d6608b8072e21c0afa40818b0ab66b164c56438140660c01510aa22b98345570a98386c8ccace24848a026a14e1a2');
INSERT INTO public.storage_log VALUES (6, 0, '\x28b52ffd648f00cd0900b69347376045db06300c1428582cbd20ea8a06d13002f1da175ded47af36a3e5e0b5df2964a2056884fa835d5c6a3269abf6a6f0417a7001136d0736003b0037009095b5bbfdd2f043024d5295ee93ca5a2548eba4d04e49412c52154ec94ef43f4296bd1c07d9f9b3bf1c2f3c2659c761df9ddf5e0b887fd19b4a0685a5004063c0c1d16fd16ea1e4ebf872f1de93f84dc3be52f4ce9c76614422104b537edf0df390401aa36d95c8fed69fa36aa367701c5242396985f1290a4eb27a3827354e5f4d916fb7be3f8b103a13117aebc76ef66cf31ecedbab37a7553c82f71eaed6bcc7c1d1957c310e5df7bc4c8000acaa628df2e95f17ac2ae5f0a544c129af08279dbefa8cf0e259275cace9bae7650a0436b4adc10da40cd68389ad98532905080009c3504048f005669c18c232d91db532e330b08a5067805c8fba');
INSERT INTO public.tables OVERRIDING SYSTEM VALUE VALUES (3, 'db', 'erases', '{db}', 'lake/db/erases/', NULL, NULL, NULL, '41be30c1-cab9-4b8f-a3b5-6e9d126fedd0', true, '2027-01-03 03:46:51.747438+00', false, NULL, false, true, '', NULL, false);
INSERT INTO public.tables OVERRIDING SYSTEM VALUE VALUES (4, 'db', 'loses', '{db}', 'lake/db/loses/', NULL, NULL, NULL, '3e5da9fb-a5ba-4777-8284-c863ae03b43b', true, '2027-01-03 03:46:51.747438+00', false, NULL, false, true, '', NULL, false);
INSERT INTO public.tables OVERRIDING SYSTEM VALUE VALUES (5, 'db', 'wastes', '{db}', 'lake/db/wastes/', NULL, NULL, NULL, 'f3f6af18-4069-45bb-9873-2cecbcbbf30d', true, '2027-01-03 03:46:51.747438+00', false, NULL, false, true, '', NULL, false);
INSERT INTO public.tables OVERRIDING SYSTEM VALUE VALUES (6, 'db.nested', 'grows', '{db,nested}', 'lake/db/nested/grows/', NULL, NULL, NULL, '1ee93d08-b41f-468d-98b9-0bb698aa6b03', true, '2027-01-03 03:46:51.747438+00', false, NULL, false, true, '', NULL, false);
INSERT INTO public.tables OVERRIDING SYSTEM VALUE VALUES (2, 'db', 'dropped', '{db}', 'lake/db/dropped/', '2027-01-03 03:46:51.962326+00', NULL, NULL, '76ade3e2-c382-4d38-9c96-833f23aeb154', true, '2027-01-03 03:46:51.747438+00', false, NULL, false, true, '', NULL, false);
INSERT INTO public.tables OVERRIDING SYSTEM VALUE VALUES (1, 'db', 'breaks', '{db}', 'lake/db/breaks/', NULL, 'reading metadata lake/db/breaks/metadata/00003-7b890364-56c0-4d67-bd4c-34f7dc2a1e65.metadata.json: the current snapshot 404 is not among the table''s snapshots', '2027-01-03 03:46:51.974376+00', '7a3f1f0d-00bf-4914-837f-0ca5438c036b', true, '2027-01-03 03:46:51.747438+00', true, NULL, false, true, '', NULL, true);
INSERT INTO public.upkeep VALUES (1, NULL, NULL, NULL, '3 days', false);
INSERT INTO public.upkeep VALUES (2, NULL, NULL, NULL, '3 days', false);
INSERT INTO public.upkeep VALUES (3, '2027-01-03 03:46:51.802138+00', NULL, NULL, '3 days', false);
INSERT INTO public.upkeep VALUES (4, NULL, NULL, NULL, '3 days', false);
INSERT INTO public.upkeep VALUES (5, '2027-01-03 03:46:51.825795+00', NULL, NULL, '3 days', false);
INSERT INTO public.upkeep VALUES (6, NULL, NULL, NULL, '3 days', false);
INSERT INTO public.usage VALUES ('2027-01-03', 1, 1078985704, 5373983762, 0, 0, 0);
INSERT INTO public.usage VALUES ('2027-01-03', 2, 1077937128, 5372931631, 0, 0, 0);
INSERT INTO public.usage VALUES ('2027-01-03', 3, 537919488, 4832898942, 0, 0, 0);
INSERT INTO public.usage VALUES ('2027-01-03', 4, 537919488, 4832898942, 0, 0, 0);
INSERT INTO public.usage VALUES ('2027-01-03', 5, 1048576, 1052131, 0, 0, 0);
INSERT INTO public.usage_series OVERRIDING SYSTEM VALUE VALUES (1, '', '');
INSERT INTO public.usage_series OVERRIDING SYSTEM VALUE VALUES (2, 'db', '');
INSERT INTO public.usage_series OVERRIDING SYSTEM VALUE VALUES (3, 'db', 'finance');
INSERT INTO public.usage_series OVERRIDING SYSTEM VALUE VALUES (4, '', 'finance');
INSERT INTO public.usage_series OVERRIDING SYSTEM VALUE VALUES (5, 'db.nested', '');
INSERT INTO public.work VALUES (3, 'db', 'erases', NULL, 'spark', 'Critical', '{expire_snapshots,rewrite_data_files,rewrite_position_delete_files}', '{erasure_overdue}', 3, -1798084011745, 1.0000056475400925, 0, 1, 0, 758, 536871912, '{"rewrite_data_files": [1, 1, 536870912], "rewrite_position_delete_files": [1, 0, 1000], "expire_snapshots": [1, 0, 758]}');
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
