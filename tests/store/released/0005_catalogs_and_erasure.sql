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
    metadata_location text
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
    erased_before timestamp with time zone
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
INSERT INTO public.catalogs VALUES ('', 'lake', '2027-01-02 06:42:06.281302+00', '2027-01-02 06:42:06.281302+00', '2027-01-02 06:42:05.56026+00', NULL, NULL, 0);
INSERT INTO public.cycles OVERRIDING SYSTEM VALUE VALUES (1, '2027-01-02 06:42:05.560227+00', '2027-01-02 06:42:05.56026+00', '2027-01-02 06:42:05.80799+00', true, 'rest', 6, 6, 0, 0, 0, '{}');
INSERT INTO public.cycles OVERRIDING SYSTEM VALUE VALUES (2, '2027-01-02 06:42:06.18738+00', '2027-01-02 06:42:06.187388+00', '2027-01-02 06:42:06.272627+00', true, 'rest', 5, 4, 1, 0, 0, '{}');
INSERT INTO public.cycles OVERRIDING SYSTEM VALUE VALUES (3, '2027-01-02 06:42:06.281295+00', '2027-01-02 06:42:06.281302+00', NULL, true, 'rest', 5, 0, 0, 0, 0, '{}');
INSERT INTO public.digests VALUES (1, '\x78168751792e7150a3102e87a2bdc989', '\x28b52ffd24dced02000404020001000200c80002001000100064006400800080008000805506ae88bdb94e1cc3420dd94c5a8a2700020020000600620100000061737472696e670034090012100067c87f70c004cb61b4d18676dab4d0868634d1701b6d680360c9fca5');
INSERT INTO public.digests VALUES (3, '\x990681ae01d429e16dc60afdc4b059fa', '\x28b52ffd24b47502000403010001000100e8030001008000804bdad22d461f5b3c0106620100000061737472696e6700003b0900000000000000000c002b83d41c09f26d55028c3b143960c0e030b80690f1c0600c60015f087d7e');
INSERT INTO public.digests VALUES (3, '\x99bcb4c5cc7da49ca69eb09cf5445aed', '\x28b52ffd24b46d02000403010001000100640001002080804bdad22d461f5b3c000106620100000061737472696e670000150900000000000000000c002b83d41c09b2039d81dc20635b2502cc18080c3006030f000be6daa724');
INSERT INTO public.digests VALUES (4, '\x9852b538e18889033be45bf8727e57d5', '\x28b52ffd24b4450200040301000100010064000100100064008000801e24b53a9cd92b5800010010000600620100000061737472696e67001309000e100067c87f70c0046734e0c30146b0c0180f3c60015e2ddd0d');
INSERT INTO public.digests VALUES (5, '\x2434eb75051da52181fecc65c26450be', '\x28b52ffd24b44502000403010001000100640001001000640080008022724884a617a71a00010010000600620100000061737472696e67001509000e100067c87f70c0046734e0c30146b0c0180f3c6001d1725fc2');
INSERT INTO public.digests VALUES (5, '\xb70d8fc20a40aa1fec3471dd3eca52ea', '\x28b52ffd24b46d02000403010001000100640001002080801ee852034bf6c877000106620100000061737472696e670000130900000000000000000c002b83d41c09b2039d81dc20635b2502cc18080c3006030f000b1448b169');
INSERT INTO public.digests VALUES (6, '\x17e7b46d4159cd2710693d9ede95ce26', '\x28b52ffd24b445020004030100010001006400010010006400800080edce968b49fbc03e00010010000600620100000061737472696e67001b09000e100067c87f70c0046734e0c30146b0c0180f3c60017de487bb');
INSERT INTO public.digests VALUES (6, '\x909169c3f2e5545e2cfe7eb8f62a06d8', '\x28b52ffd643c04d50e00f61f6a44c094ae74b4bbe646ea8c66231fb29ad8c6f30c99af5f754c236428341af5bba0ef9c7cb3fe37abe1d55fb959106e0b686698683460f6e20ae1514a5ea8c50fed3b82e91434002d008300799ee7799ee7799ee7799ee7799ee7799ee7799ee7398ee3388ee3388ee3388ee3388ee3388ee3388ee3388ecf56b1f1ec9367014262e8446032d17befbdf7de7befbdf7de7befbdf7de7befbdf7de7befbdf7de7befbdf7de7befbdf7de7bef7931353bb629053a473098783c3811fb903b42e028092e4886c76b43889f195f333f114f4c6cc25ee09ad4d8ba41b1216169e1aa0abb11f55be981153585a5502d408023250783ec562b928be18aea6af295d5d34a4f090a2094a4a880ae9a94d45e7a241a48c506c0c85a04f9302d61a0b3f95102e254c482b622a7666ac4ae80811e013a7e212322245e5286ff448300ad67f3b26e863c1c60e9dd8cd86a34aca0926e5532445fb40abb0e3c959b0f85cd858622b3c950320203c2e97ebaa59f0b9a2d1c171e153d1f0e7e3f7c3839b484007439ed40d1e47c96b0b06209760c5d78416af19ad0c3cb0043a47c24708099815064212b05115f909d2f8082a81120f0b2c7fe19f0a5dd112008b9d428b4df0117a5ff27b9aa227dc0a03535e40e5fd8b44bd894835487ef6d3993a9e7');
INSERT INTO public.facts VALUES (1, 5, 'lake/db/breaks/metadata/00002-abbff64a-afad-4c17-b67d-57a876335ea4.metadata.json a25cffd8-e11a-4aaa-bbe2-cf4d05c81ec6 None 728', '{"metadata":{"placement":["a25cffd8-e11a-4aaa-bbe2-cf4d05c81ec6","lake/db/breaks",[]],"metadata_location":"lake/db/breaks/metadata/00002-abbff64a-afad-4c17-b67d-57a876335ea4.metadata.json","format_version":2,"properties":{},"defaults":{},"tree":{"commits":[[1001,1798872125555,-1,0,0,1,1,null,false,null,false,null,false]],"current":0,"refs":[{"name":"main","type":"branch","head":0,"min_snapshots_to_keep":null,"max_snapshot_age_ms":null,"max_ref_age_ms":null}],"sinks":[],"key_sets":[],"moves":[],"expired_parent_id":null},"writers":[{"engine":"unknown","is_streaming":false,"job":null,"last_ms":1798872125555,"first_ms":1798872125555,"commit_count":1,"run_count":1,"counted_commit_count":0,"file_count":0,"size_bytes":0,"partition_count":0}],"has_main_without_snapshot":false,"size_bytes":728,"property_bytes":0,"log_bytes":4,"current_schema_bytes":88,"old_schema_bytes":{},"partition_columns":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"spec_count":2,"unpartitioned_spec_count":1,"dropped_source_count":0,"column_types":["string"],"is_sorted":false,"columns":[],"has_statistics":false,"outside_manifest_list_count":0,"property_keys":[],"broken_refs":[],"has_column_zero":false,"overrides":{},"updated_ms":0,"partition_spec":["p"],"sort_order":[],"sort_column":null},"counts":{"files":{"data_file_count":2,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"record_count":200,"position_deleted_record_count":0,"dangling_delete_file_count":0,"misfiled_delete_file_count":0,"duplicate_data_file_count":0,"outside_file_count":0,"uncounted_file_count":0,"wrong_totals":[],"is_capped":false,"stray_folders":[],"has_stray_metadata":false,"has_deletes_on_dropped_column":false},"sizes":{"target_bytes":536870912,"least_bytes":1048576,"greatest_bytes":1048576,"bins":[[0,0,0],[1048576,2,2097152],[4194304,0,0],[16777216,0,0],[67108864,0,0],[134217728,0,0],[268435456,0,0],[402653184,0,0],[966367642,0,0]],"small_count":2,"compactable_count":0,"compactable_bytes":0,"file_reduction":0},"partitions":{"count":1,"file_count":2,"size_bytes":2097152,"max_file_count":2,"with_deletes_count":0,"current_spec_count":1,"current_spec_bytes":2097152,"distinct_value_counts":[1],"largest_name":"p=a","largest_bytes":2097152},"manifests":{"count":1,"size_bytes":2356,"rewrite_input_count":0,"rewrite_output_count":0,"miscounted_count":0,"miscounted_example":null},"decay":{"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"large_file_count":0,"deletes":{"file_count":0,"record_count":0},"removable_manifest_count":0,"compaction_id":null,"unclustered":{"partition_count":0,"size_bytes":0,"lookup_bytes":0,"sortable_count":0}},"older_decay":null,"compaction":{"input_file_count":0,"input_bytes":0,"output_file_count":0,"is_exact":true,"top_partitions":[],"small_file_count":2,"large_file_count":0,"max_file_size":966367641,"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"merges_by_size":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"own_output_file_count":0,"older_spec_file_count":0,"is_split_unknown":false,"selected_by_deletes_count":0,"over_ratio_count":0,"over_file_threshold_count":0,"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"beside_the_sort":null},"position_deletes":{"today":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_compaction":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_dangling_removal":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0}},"compaction_of_all_deletes":null,"trino":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0},"athena":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0},"delete_rewrite":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"decay_at_rest":null,"has_left_work":false,"futile_partition_count":0,"compaction_starts":{},"sort":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"unapplied_deletes":null,"when_erasing":null},"other_logs":null}', NULL);
INSERT INTO public.facts VALUES (2, 5, 'lake/db/dropped/metadata/00001-7d509f39-8252-464f-addd-4cbdb438e82e.metadata.json 71a18b70-e925-4512-ab66-ca2ecd0b213c None 455', '{"metadata":{"placement":["71a18b70-e925-4512-ab66-ca2ecd0b213c","lake/db/dropped",[]],"metadata_location":"lake/db/dropped/metadata/00001-7d509f39-8252-464f-addd-4cbdb438e82e.metadata.json","format_version":2,"properties":{},"defaults":{},"tree":{"commits":[],"current":null,"refs":[],"sinks":[],"key_sets":[],"moves":[],"expired_parent_id":null},"writers":[],"has_main_without_snapshot":false,"size_bytes":455,"property_bytes":0,"log_bytes":4,"current_schema_bytes":88,"old_schema_bytes":{},"partition_columns":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"spec_count":2,"unpartitioned_spec_count":1,"dropped_source_count":0,"column_types":["string"],"is_sorted":false,"columns":[],"has_statistics":false,"outside_manifest_list_count":0,"property_keys":[],"broken_refs":[],"has_column_zero":false,"overrides":{},"updated_ms":0,"partition_spec":["p"],"sort_order":[],"sort_column":null},"counts":{"files":{"data_file_count":0,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"record_count":0,"position_deleted_record_count":0,"dangling_delete_file_count":0,"misfiled_delete_file_count":0,"duplicate_data_file_count":0,"outside_file_count":0,"uncounted_file_count":0,"wrong_totals":[],"is_capped":false,"stray_folders":[],"has_stray_metadata":false,"has_deletes_on_dropped_column":false},"sizes":{"target_bytes":536870912,"least_bytes":null,"greatest_bytes":null,"bins":[[0,0,0],[1048576,0,0],[4194304,0,0],[16777216,0,0],[67108864,0,0],[134217728,0,0],[268435456,0,0],[402653184,0,0],[966367642,0,0]],"small_count":0,"compactable_count":0,"compactable_bytes":0,"file_reduction":0},"partitions":{"count":0,"file_count":0,"size_bytes":0,"max_file_count":0,"with_deletes_count":0,"current_spec_count":0,"current_spec_bytes":0,"distinct_value_counts":[],"largest_name":null,"largest_bytes":null},"manifests":{"count":0,"size_bytes":0,"rewrite_input_count":0,"rewrite_output_count":0,"miscounted_count":0,"miscounted_example":null},"decay":{"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"large_file_count":0,"deletes":{"file_count":0,"record_count":0},"removable_manifest_count":0,"compaction_id":null,"unclustered":{"partition_count":0,"size_bytes":0,"lookup_bytes":0,"sortable_count":0}},"older_decay":null,"compaction":{"input_file_count":0,"input_bytes":0,"output_file_count":0,"is_exact":true,"top_partitions":[],"small_file_count":0,"large_file_count":0,"max_file_size":966367641,"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"merges_by_size":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"own_output_file_count":0,"older_spec_file_count":0,"is_split_unknown":false,"selected_by_deletes_count":0,"over_ratio_count":0,"over_file_threshold_count":0,"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"beside_the_sort":null},"position_deletes":{"today":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_compaction":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_dangling_removal":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0}},"compaction_of_all_deletes":null,"trino":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0},"athena":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0},"delete_rewrite":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"decay_at_rest":null,"has_left_work":false,"futile_partition_count":0,"compaction_starts":{},"sort":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"unapplied_deletes":null,"when_erasing":null},"other_logs":null}', NULL);
INSERT INTO public.facts VALUES (3, 5, 'lake/db/erases/metadata/00004-d16fee7b-135d-4964-b146-e4b3f32f7a74.metadata.json 479e4c55-ce7c-4c99-91e1-8024bc153ac1 None 1008', '{"metadata":{"placement":["479e4c55-ce7c-4c99-91e1-8024bc153ac1","lake/db/erases",[]],"metadata_location":"lake/db/erases/metadata/00004-d16fee7b-135d-4964-b146-e4b3f32f7a74.metadata.json","format_version":2,"properties":{"icelens.erase_within_days":"30"},"defaults":{},"tree":{"commits":[[1001,1794552125556,-1,0,0,1,1,null,false,null,false,null,false],[1002,1795416125557,0,0,1,2,2,null,false,null,true,null,false]],"current":1,"refs":[{"name":"main","type":"branch","head":1,"min_snapshots_to_keep":null,"max_snapshot_age_ms":null,"max_ref_age_ms":null}],"sinks":[],"key_sets":[],"moves":[],"expired_parent_id":null},"writers":[{"engine":"unknown","is_streaming":false,"job":null,"last_ms":1795416125557,"first_ms":1795416125557,"commit_count":1,"run_count":1,"counted_commit_count":0,"file_count":0,"size_bytes":0,"partition_count":0}],"has_main_without_snapshot":false,"size_bytes":1008,"property_bytes":27,"log_bytes":4,"current_schema_bytes":88,"old_schema_bytes":{},"partition_columns":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"spec_count":2,"unpartitioned_spec_count":1,"dropped_source_count":0,"column_types":["string"],"is_sorted":false,"columns":[],"has_statistics":false,"outside_manifest_list_count":0,"property_keys":["icelens.erase_within_days"],"broken_refs":[],"has_column_zero":false,"overrides":{},"updated_ms":0,"partition_spec":["p"],"sort_order":[],"sort_column":null},"counts":{"files":{"data_file_count":1,"position_delete_file_count":1,"equality_delete_file_count":0,"deletion_vector_count":0,"record_count":100,"position_deleted_record_count":1,"dangling_delete_file_count":0,"misfiled_delete_file_count":0,"duplicate_data_file_count":0,"outside_file_count":0,"uncounted_file_count":0,"wrong_totals":[],"is_capped":false,"stray_folders":[],"has_stray_metadata":false,"has_deletes_on_dropped_column":false},"sizes":{"target_bytes":536870912,"least_bytes":536870912,"greatest_bytes":536870912,"bins":[[0,0,0],[1048576,0,0],[4194304,0,0],[16777216,0,0],[67108864,0,0],[134217728,0,0],[268435456,0,0],[402653184,1,536870912],[966367642,0,0]],"small_count":0,"compactable_count":0,"compactable_bytes":0,"file_reduction":0},"partitions":{"count":1,"file_count":1,"size_bytes":536870912,"max_file_count":1,"with_deletes_count":1,"current_spec_count":1,"current_spec_bytes":536870912,"distinct_value_counts":[1],"largest_name":"p=a","largest_bytes":536870912},"manifests":{"count":2,"size_bytes":4688,"rewrite_input_count":0,"rewrite_output_count":0,"miscounted_count":0,"miscounted_example":null},"decay":{"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"large_file_count":0,"deletes":{"file_count":0,"record_count":0},"removable_manifest_count":0,"compaction_id":null,"unclustered":{"partition_count":0,"size_bytes":0,"lookup_bytes":0,"sortable_count":0}},"older_decay":null,"compaction":{"input_file_count":0,"input_bytes":0,"output_file_count":0,"is_exact":true,"top_partitions":[],"small_file_count":0,"large_file_count":0,"max_file_size":966367641,"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"merges_by_size":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"own_output_file_count":0,"older_spec_file_count":0,"is_split_unknown":false,"selected_by_deletes_count":0,"over_ratio_count":0,"over_file_threshold_count":0,"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,1795416125557],"fields":[],"parts":[],"without_functions":null},"beside_the_sort":null},"position_deletes":{"today":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":1,"input_bytes":1000,"output_file_count":1},"passed_over_count":0,"dangling_count":0},"after_compaction":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":1,"input_bytes":1000,"output_file_count":1},"passed_over_count":0,"dangling_count":0},"after_dangling_removal":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":1,"input_bytes":1000,"output_file_count":1},"passed_over_count":0,"dangling_count":0}},"compaction_of_all_deletes":null,"trino":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0},"athena":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0},"delete_rewrite":{"whole":[1,1,1000,1,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,1795416125557],"fields":[],"parts":[],"without_functions":null},"decay_at_rest":{"writes":[0,0,1795416125557],"decay":{"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"large_file_count":0,"deletes":{"file_count":0,"record_count":0},"removable_manifest_count":0,"compaction_id":null,"unclustered":{"partition_count":0,"size_bytes":0,"lookup_bytes":0,"sortable_count":0}},"dangling_count":0},"has_left_work":false,"futile_partition_count":0,"compaction_starts":{},"sort":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"unapplied_deletes":{"oldest_sequence":2,"least_sequence":1},"when_erasing":{"files":{"data_file_count":1,"position_delete_file_count":1,"equality_delete_file_count":0,"deletion_vector_count":0,"record_count":100,"position_deleted_record_count":1,"dangling_delete_file_count":0,"misfiled_delete_file_count":0,"duplicate_data_file_count":0,"outside_file_count":0,"uncounted_file_count":0,"wrong_totals":[],"is_capped":false,"stray_folders":[],"has_stray_metadata":false,"has_deletes_on_dropped_column":false},"sizes":{"target_bytes":536870912,"least_bytes":536870912,"greatest_bytes":536870912,"bins":[[0,0,0],[1048576,0,0],[4194304,0,0],[16777216,0,0],[67108864,0,0],[134217728,0,0],[268435456,0,0],[402653184,1,536870912],[966367642,0,0]],"small_count":0,"compactable_count":0,"compactable_bytes":0,"file_reduction":0},"partitions":{"count":1,"file_count":1,"size_bytes":536870912,"max_file_count":1,"with_deletes_count":1,"current_spec_count":1,"current_spec_bytes":536870912,"distinct_value_counts":[1],"largest_name":"p=a","largest_bytes":536870912},"manifests":{"count":2,"size_bytes":4688,"rewrite_input_count":0,"rewrite_output_count":0,"miscounted_count":0,"miscounted_example":null},"decay":{"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"large_file_count":0,"deletes":{"file_count":0,"record_count":0},"removable_manifest_count":0,"compaction_id":null,"unclustered":{"partition_count":0,"size_bytes":0,"lookup_bytes":0,"sortable_count":0}},"older_decay":null,"compaction":{"input_file_count":1,"input_bytes":536870912,"output_file_count":1,"is_exact":true,"top_partitions":[["p=a",1,536870912,1]],"small_file_count":0,"large_file_count":0,"max_file_size":966367641,"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"merges_by_size":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"own_output_file_count":0,"older_spec_file_count":0,"is_split_unknown":false,"selected_by_deletes_count":1,"over_ratio_count":0,"over_file_threshold_count":1,"division":{"whole":[1,1,536870912,1,1,1,0,0,0,0],"worthwhile":[1,1,536870912,1,1,1,0,0,0,0],"writes":[0,0,1795416125557],"fields":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"parts":[[[],"a","a",0,1,[1,1,536870912,1,1,1,0,0,0,0],[0,0,1795416125557],[536870912]]],"without_functions":null},"beside_the_sort":null},"position_deletes":{"today":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":1,"input_bytes":1000,"output_file_count":1},"passed_over_count":0,"dangling_count":0},"after_compaction":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":1,"input_bytes":1000,"output_file_count":0},"passed_over_count":0,"dangling_count":1},"after_dangling_removal":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":1,"input_bytes":1000,"output_file_count":0},"passed_over_count":0,"dangling_count":1}},"compaction_of_all_deletes":null,"trino":{"division":{"whole":[1,1,536870912,1,1,1,0,0,0,0],"worthwhile":[1,1,536870912,1,1,1,0,0,0,0],"writes":[0,0,1795416125557],"fields":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"parts":[[[],"a","a",0,1,[1,1,536870912,1,1,1,0,0,0,0],[0,0,1795416125557],[]]],"without_functions":null},"with_deletes_count":1,"with_deletes_bytes":536870912},"athena":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,1795416125557],"fields":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"parts":[],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0},"delete_rewrite":{"whole":[1,1,1000,1,1,0,0,0,0,0],"worthwhile":[1,1,1000,1,1,0,0,0,0,0],"writes":[0,0,1795416125557],"fields":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"parts":[[[],"a","a",0,1,[1,1,1000,1,1,0,0,0,0,0],[0,0,1795416125557],[]]],"without_functions":null},"decay_at_rest":{"writes":[0,0,1795416125557],"decay":{"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"large_file_count":0,"deletes":{"file_count":0,"record_count":0},"removable_manifest_count":0,"compaction_id":null,"unclustered":{"partition_count":0,"size_bytes":0,"lookup_bytes":0,"sortable_count":0}},"dangling_count":0},"has_left_work":false,"futile_partition_count":0,"compaction_starts":{},"sort":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"unapplied_deletes":{"oldest_sequence":2,"least_sequence":1},"when_erasing":null}},"other_logs":null}', NULL);
INSERT INTO public.facts VALUES (4, 5, 'lake/db/loses/metadata/00002-a5cedc89-3de2-4ddb-a337-4cae93e6146e.metadata.json aa3c03be-730f-4b90-b105-7ec2633fc6d1 None 749', '{"metadata":{"placement":["aa3c03be-730f-4b90-b105-7ec2633fc6d1","lake/db/loses",[]],"metadata_location":"lake/db/loses/metadata/00002-a5cedc89-3de2-4ddb-a337-4cae93e6146e.metadata.json","format_version":2,"properties":{},"defaults":{},"tree":{"commits":[[1001,1798872125560,-1,0,0,1,1,0,false,0,false,null,false]],"current":0,"refs":[{"name":"main","type":"branch","head":0,"min_snapshots_to_keep":null,"max_snapshot_age_ms":null,"max_ref_age_ms":null}],"sinks":[["flink","job","job"]],"key_sets":[["flink.job-id"]],"moves":[],"expired_parent_id":null},"writers":[{"engine":"flink","is_streaming":true,"job":"job","last_ms":1798872125560,"first_ms":1798872125560,"commit_count":1,"run_count":1,"counted_commit_count":0,"file_count":0,"size_bytes":0,"partition_count":0}],"has_main_without_snapshot":false,"size_bytes":749,"property_bytes":0,"log_bytes":4,"current_schema_bytes":88,"old_schema_bytes":{},"partition_columns":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"spec_count":2,"unpartitioned_spec_count":1,"dropped_source_count":0,"column_types":["string"],"is_sorted":false,"columns":[],"has_statistics":false,"outside_manifest_list_count":0,"property_keys":[],"broken_refs":[],"has_column_zero":false,"overrides":{},"updated_ms":0,"partition_spec":["p"],"sort_order":[],"sort_column":null},"counts":{"files":{"data_file_count":1,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"record_count":100,"position_deleted_record_count":0,"dangling_delete_file_count":0,"misfiled_delete_file_count":0,"duplicate_data_file_count":0,"outside_file_count":0,"uncounted_file_count":0,"wrong_totals":[],"is_capped":false,"stray_folders":[],"has_stray_metadata":false,"has_deletes_on_dropped_column":false},"sizes":{"target_bytes":536870912,"least_bytes":1048576,"greatest_bytes":1048576,"bins":[[0,0,0],[1048576,1,1048576],[4194304,0,0],[16777216,0,0],[67108864,0,0],[134217728,0,0],[268435456,0,0],[402653184,0,0],[966367642,0,0]],"small_count":1,"compactable_count":0,"compactable_bytes":0,"file_reduction":0},"partitions":{"count":1,"file_count":1,"size_bytes":1048576,"max_file_count":1,"with_deletes_count":0,"current_spec_count":1,"current_spec_bytes":1048576,"distinct_value_counts":[1],"largest_name":"p=a","largest_bytes":1048576},"manifests":{"count":1,"size_bytes":2323,"rewrite_input_count":0,"rewrite_output_count":0,"miscounted_count":0,"miscounted_example":null},"decay":{"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"large_file_count":0,"deletes":{"file_count":0,"record_count":0},"removable_manifest_count":0,"compaction_id":null,"unclustered":{"partition_count":0,"size_bytes":0,"lookup_bytes":0,"sortable_count":0}},"older_decay":null,"compaction":{"input_file_count":0,"input_bytes":0,"output_file_count":0,"is_exact":true,"top_partitions":[],"small_file_count":1,"large_file_count":0,"max_file_size":966367641,"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"merges_by_size":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"own_output_file_count":0,"older_spec_file_count":0,"is_split_unknown":false,"selected_by_deletes_count":0,"over_ratio_count":0,"over_file_threshold_count":0,"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"beside_the_sort":null},"position_deletes":{"today":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_compaction":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_dangling_removal":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0}},"compaction_of_all_deletes":null,"trino":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0},"athena":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0},"delete_rewrite":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"decay_at_rest":null,"has_left_work":false,"futile_partition_count":0,"compaction_starts":{},"sort":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"unapplied_deletes":null,"when_erasing":null},"other_logs":null}', NULL);
INSERT INTO public.facts VALUES (5, 5, 'lake/db/wastes/metadata/00005-69842403-c72b-43ca-b94d-c7f7424fd273.metadata.json b26d0f46-2549-4895-90dd-dfd983c4d4b3 None 1283', '{"metadata":{"placement":["b26d0f46-2549-4895-90dd-dfd983c4d4b3","lake/db/wastes",["lake/data"]],"metadata_location":"lake/db/wastes/metadata/00005-69842403-c72b-43ca-b94d-c7f7424fd273.metadata.json","format_version":2,"properties":{"icelens.owner":"finance","write.data.path":"lake/data"},"defaults":{},"tree":{"commits":[[1001,1764312125558,-1,0,0,1,1,null,false,null,false,null,false],[1002,1772952125558,0,0,1,2,2,null,false,null,false,null,false],[1003,1781592125559,1,0,0,3,1,null,false,null,false,null,false]],"current":2,"refs":[{"name":"main","type":"branch","head":2,"min_snapshots_to_keep":null,"max_snapshot_age_ms":null,"max_ref_age_ms":null}],"sinks":[],"key_sets":[],"moves":[],"expired_parent_id":null},"writers":[{"engine":"unknown","is_streaming":false,"job":null,"last_ms":1781592125559,"first_ms":1781592125559,"commit_count":1,"run_count":1,"counted_commit_count":0,"file_count":0,"size_bytes":0,"partition_count":0}],"has_main_without_snapshot":false,"size_bytes":1283,"property_bytes":44,"log_bytes":4,"current_schema_bytes":88,"old_schema_bytes":{},"partition_columns":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"spec_count":2,"unpartitioned_spec_count":1,"dropped_source_count":0,"column_types":["string"],"is_sorted":false,"columns":[],"has_statistics":false,"outside_manifest_list_count":0,"property_keys":["icelens.owner","write.data.path"],"broken_refs":[],"has_column_zero":false,"overrides":{},"updated_ms":0,"partition_spec":["p"],"sort_order":[],"sort_column":null},"counts":{"files":{"data_file_count":2,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"record_count":200,"position_deleted_record_count":0,"dangling_delete_file_count":0,"misfiled_delete_file_count":0,"duplicate_data_file_count":0,"outside_file_count":0,"uncounted_file_count":0,"wrong_totals":[],"is_capped":false,"stray_folders":[],"has_stray_metadata":false,"has_deletes_on_dropped_column":false},"sizes":{"target_bytes":536870912,"least_bytes":1048576,"greatest_bytes":536870912,"bins":[[0,0,0],[1048576,1,1048576],[4194304,0,0],[16777216,0,0],[67108864,0,0],[134217728,0,0],[268435456,0,0],[402653184,1,536870912],[966367642,0,0]],"small_count":1,"compactable_count":0,"compactable_bytes":0,"file_reduction":0},"partitions":{"count":1,"file_count":2,"size_bytes":537919488,"max_file_count":2,"with_deletes_count":0,"current_spec_count":1,"current_spec_bytes":537919488,"distinct_value_counts":[1],"largest_name":"p=a","largest_bytes":537919488},"manifests":{"count":2,"size_bytes":4648,"rewrite_input_count":2,"rewrite_output_count":1,"miscounted_count":0,"miscounted_example":null},"decay":{"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"large_file_count":0,"deletes":{"file_count":0,"record_count":0},"removable_manifest_count":1,"compaction_id":null,"unclustered":{"partition_count":0,"size_bytes":0,"lookup_bytes":0,"sortable_count":0}},"older_decay":null,"compaction":{"input_file_count":0,"input_bytes":0,"output_file_count":0,"is_exact":true,"top_partitions":[],"small_file_count":1,"large_file_count":0,"max_file_size":966367641,"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"merges_by_size":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"own_output_file_count":0,"older_spec_file_count":0,"is_split_unknown":false,"selected_by_deletes_count":0,"over_ratio_count":0,"over_file_threshold_count":0,"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"beside_the_sort":null},"position_deletes":{"today":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_compaction":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_dangling_removal":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0}},"compaction_of_all_deletes":null,"trino":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0},"athena":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0},"delete_rewrite":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"decay_at_rest":null,"has_left_work":false,"futile_partition_count":0,"compaction_starts":{},"sort":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"unapplied_deletes":null,"when_erasing":null},"other_logs":null}', NULL);
INSERT INTO public.facts VALUES (6, 5, 'lake/db/nested/grows/metadata/00003-f5251a0c-01c3-477a-ac62-f0c17a71c4cf.metadata.json c486e759-ce31-4f02-a773-de465287acca None 1017', '{"metadata":{"placement":["c486e759-ce31-4f02-a773-de465287acca","lake/db/nested/grows",[]],"metadata_location":"lake/db/nested/grows/metadata/00003-f5251a0c-01c3-477a-ac62-f0c17a71c4cf.metadata.json","format_version":2,"properties":{},"defaults":{},"tree":{"commits":[[1001,1798872125555,-1,0,0,1,1,null,false,null,false,null,false],[9007199254740993,1798872126187,0,0,0,2,1,null,false,null,false,null,false]],"current":1,"refs":[{"name":"main","type":"branch","head":1,"min_snapshots_to_keep":null,"max_snapshot_age_ms":null,"max_ref_age_ms":null}],"sinks":[],"key_sets":[],"moves":[],"expired_parent_id":null},"writers":[{"engine":"unknown","is_streaming":false,"job":null,"last_ms":1798872126187,"first_ms":1798872125555,"commit_count":2,"run_count":1,"counted_commit_count":0,"file_count":0,"size_bytes":0,"partition_count":0}],"has_main_without_snapshot":false,"size_bytes":1017,"property_bytes":0,"log_bytes":4,"current_schema_bytes":88,"old_schema_bytes":{},"partition_columns":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"spec_count":2,"unpartitioned_spec_count":1,"dropped_source_count":0,"column_types":["string"],"is_sorted":false,"columns":[],"has_statistics":false,"outside_manifest_list_count":0,"property_keys":[],"broken_refs":[],"has_column_zero":false,"overrides":{},"updated_ms":0,"partition_spec":["p"],"sort_order":[],"sort_column":null},"counts":{"files":{"data_file_count":31,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"record_count":3100,"position_deleted_record_count":0,"dangling_delete_file_count":0,"misfiled_delete_file_count":0,"duplicate_data_file_count":0,"outside_file_count":0,"uncounted_file_count":0,"wrong_totals":[],"is_capped":false,"stray_folders":[],"has_stray_metadata":false,"has_deletes_on_dropped_column":false},"sizes":{"target_bytes":536870912,"least_bytes":1048576,"greatest_bytes":1048576,"bins":[[0,0,0],[1048576,31,32505856],[4194304,0,0],[16777216,0,0],[67108864,0,0],[134217728,0,0],[268435456,0,0],[402653184,0,0],[966367642,0,0]],"small_count":31,"compactable_count":31,"compactable_bytes":32505856,"file_reduction":30},"partitions":{"count":1,"file_count":31,"size_bytes":32505856,"max_file_count":31,"with_deletes_count":0,"current_spec_count":1,"current_spec_bytes":32505856,"distinct_value_counts":[1],"largest_name":"p=a","largest_bytes":32505856},"manifests":{"count":2,"size_bytes":5343,"rewrite_input_count":2,"rewrite_output_count":1,"miscounted_count":0,"miscounted_example":null},"decay":{"merges":{"input_count":31,"removed_count":30,"small_count":31,"small_bytes":32505856,"added_count":0},"large_file_count":0,"deletes":{"file_count":0,"record_count":0},"removable_manifest_count":1,"compaction_id":null,"unclustered":{"partition_count":0,"size_bytes":0,"lookup_bytes":0,"sortable_count":0}},"older_decay":null,"compaction":{"input_file_count":31,"input_bytes":32505856,"output_file_count":1,"is_exact":true,"top_partitions":[["p=a",31,32505856,1]],"small_file_count":31,"large_file_count":0,"max_file_size":966367641,"merges":{"input_count":31,"removed_count":30,"small_count":31,"small_bytes":32505856,"added_count":0},"merges_by_size":{"input_count":31,"removed_count":30,"small_count":31,"small_bytes":32505856,"added_count":0},"own_output_file_count":0,"older_spec_file_count":0,"is_split_unknown":false,"selected_by_deletes_count":0,"over_ratio_count":0,"over_file_threshold_count":0,"division":{"whole":[1,31,32505856,1,30,0,0,0,0,0],"worthwhile":[1,31,32505856,1,30,0,0,0,0,0],"writes":[0,0,0],"fields":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"parts":[[[],"a","a",0,1,[1,31,32505856,1,30,0,0,0,0,0],[0,0,0],[1048576,2097152,4194304,8388608,16777216]]],"without_functions":null},"beside_the_sort":null},"position_deletes":{"today":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_compaction":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_dangling_removal":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0}},"compaction_of_all_deletes":null,"trino":{"division":{"whole":[1,31,32505856,1,30,0,0,0,0,0],"worthwhile":[1,31,32505856,1,30,0,0,0,0,0],"writes":[0,0,0],"fields":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"parts":[[[],"a","a",0,1,[1,31,32505856,1,30,0,0,0,0,0],[0,0,0],[]]],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0},"athena":{"division":{"whole":[1,31,32505856,1,30,0,0,0,0,0],"worthwhile":[1,31,32505856,1,30,0,0,0,0,0],"writes":[0,0,0],"fields":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"parts":[[[],"a","a",0,1,[1,31,32505856,1,30,0,0,0,0,0],[0,0,0],[]]],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0},"delete_rewrite":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"decay_at_rest":null,"has_left_work":false,"futile_partition_count":0,"compaction_starts":{},"sort":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"unapplied_deletes":null,"when_erasing":null},"other_logs":null}', NULL);
INSERT INTO public.failures VALUES (2, 'db', 'breaks', 'reading metadata lake/db/breaks/metadata/00003-26faf9fb-082f-4f19-8aff-2366e6c819a2.metadata.json: the current snapshot 404 is not among the table''s snapshots', '2027-01-02 06:42:06.222677+00');
INSERT INTO public.health_changes OVERRIDING SYSTEM VALUE VALUES (1, 'bead0575-20bc-493f-ba96-c1825204bca9', 2, '2027-01-02 06:42:06.187388+00', 'Healthy', 'Healthy', '{}', '{}', '[]', '2027-01-02 06:42:06.187388+00', false, 'dropped', NULL, NULL, false, NULL, 0);
INSERT INTO public.health_changes OVERRIDING SYSTEM VALUE VALUES (2, '08cd932d-1742-446b-9297-cf3ae1c32f6f', 1, '2027-01-02 06:42:06.220466+00', 'Critical', 'Critical', '{missing_files}', '{missing_files}', '[]', '2027-01-02 06:42:06.220466+00', false, 'failing', NULL, 'reading metadata lake/db/breaks/metadata/00003-26faf9fb-082f-4f19-8aff-2366e6c819a2.metadata.json: the current snapshot 404 is not among the table''s snapshots', false, NULL, 0);
INSERT INTO public.health_changes OVERRIDING SYSTEM VALUE VALUES (3, '7fc2d141-f49a-4aa3-b35f-230fd5d84d4e', 6, '2027-01-02 06:42:06.247991+00', 'Critical', 'Critical', '{missing_files}', '{missing_files,small_files}', '[{"code": "missing_files", "severity": "critical", "message": "The table needs 1 file that its location no longer holds, so queries fail.", "evidence": {"missing_file_count": 1, "examples": ["lake/db/nested/grows/data/383f9731-3a3d-4759-9ff9-1207655b44f9.parquet"], "threshold_count": 1}, "muted": false, "muted_until": null, "source": "audit", "observed_at": "2027-01-02T06:42:06.153570+00:00", "table_changed_since": true}, {"code": "small_files", "severity": "warning", "message": "31 small files averaging 1 MiB can be compacted, against a target of 512 MiB.", "evidence": {"small_file_count": 31, "small_file_pct": 100.0, "compactable_small_file_count": 31, "compactable_small_file_pct": 100.0, "avg_compactable_file_size_bytes": 1048576, "target_file_size_bytes": 536870912, "threshold_count": 20, "threshold_pct": 5}, "muted": false, "muted_until": null, "source": "metadata", "observed_at": null, "table_changed_since": false}]', '2027-01-02 06:42:06.247991+00', false, 'health', NULL, NULL, false, NULL, 0);
INSERT INTO public.history VALUES (6, 1, '2027-01-02 06:42:05.752927+00', 1048576, 1, 1, 0, 1, 'Critical', '{missing_files}', 1, '2027-01-02 06:42:05.752927+00');
INSERT INTO public.inventory VALUES (true, 'lake (rest)', NULL, NULL, NULL, 0, '2026-12-19 06:42:06.281302+00', NULL, NULL, '2027-01-02');
INSERT INTO public.migrations VALUES ('0001_initial.sql', '2027-01-02 06:42:05.458949+00');
INSERT INTO public.migrations VALUES ('0002_reports_and_locations.sql', '2027-01-02 06:42:05.458949+00');
INSERT INTO public.migrations VALUES ('0003_surroundings.sql', '2027-01-02 06:42:05.458949+00');
INSERT INTO public.migrations VALUES ('0004_runs_and_usage.sql', '2027-01-02 06:42:05.458949+00');
INSERT INTO public.migrations VALUES ('0005_catalogs_and_erasure.sql', '2027-01-02 06:42:05.458949+00');
INSERT INTO public.pending_jobs VALUES (3, 1, 0, NULL);
INSERT INTO public.pending_jobs VALUES (3, 3, 0, NULL);
INSERT INTO public.pending_jobs VALUES (3, 4, 0, NULL);
INSERT INTO public.pending_jobs VALUES (3, 5, 0, NULL);
INSERT INTO public.pending_jobs VALUES (3, 6, 0, NULL);
INSERT INTO public.reports VALUES (3, '2027-01-02 06:42:06.187388+00', '479e4c55-ce7c-4c99-91e1-8024bc153ac1', false, 'Critical', '{erasure_overdue}', '{}', NULL, 536870912, 1, 536870912, 0, 2, '{"table":{"database":"db","table_name":"erases","location":"lake/db/erases","format_version":2},"collected_at":"2027-01-02T06:42:05.676315+00:00","source":"live","stale":false,"collection":{"scan_mode":"metadata_inspector","exact":true,"capped":false,"warnings":[]},"snapshot":{"current_snapshot_id":1002,"current_snapshot_id_str":"1002","snapshot_count":2,"hours_since_last_snapshot":960.0,"hours_since_last_data_commit":1200.0,"oldest_snapshot_age_hours":1200.0,"expirable_snapshot_count":1},"files":{"data_file_count":1,"delete_file_count":1,"position_delete_file_count":1,"equality_delete_file_count":0,"deletion_vector_count":0,"total_data_size_bytes":536870912,"total_records":100,"avg_file_size_bytes":536870912,"min_file_size_bytes":536870912,"max_file_size_bytes":536870912,"files_per_gb":2.0,"delete_file_ratio":1.0,"file_size_bins":[{"lower_bytes":0,"upper_bytes":1048576,"file_count":0,"total_bytes":0},{"lower_bytes":1048576,"upper_bytes":4194304,"file_count":0,"total_bytes":0},{"lower_bytes":4194304,"upper_bytes":16777216,"file_count":0,"total_bytes":0},{"lower_bytes":16777216,"upper_bytes":67108864,"file_count":0,"total_bytes":0},{"lower_bytes":67108864,"upper_bytes":134217728,"file_count":0,"total_bytes":0},{"lower_bytes":134217728,"upper_bytes":268435456,"file_count":0,"total_bytes":0},{"lower_bytes":268435456,"upper_bytes":402653184,"file_count":0,"total_bytes":0},{"lower_bytes":402653184,"upper_bytes":966367642,"file_count":1,"total_bytes":536870912},{"lower_bytes":966367642,"upper_bytes":null,"file_count":0,"total_bytes":0}]},"derived":{"target_file_size_bytes":536870912,"small_file_count":0,"small_file_pct":0.0,"large_file_count":0,"large_file_pct":0.0,"compactable_small_file_count":0,"compactable_small_file_pct":0.0,"compactable_small_file_bytes":0,"compaction_file_reduction":0,"position_deleted_record_count":1,"dangling_delete_file_count":0},"manifests":{"manifest_count":2,"total_manifest_size_bytes":4688,"removable_manifest_count":0},"partitions":{"partition_count":1,"avg_files_per_partition":1.0,"avg_partition_size_bytes":536870912,"max_files_per_partition":1,"partition_skew_ratio":1.0,"partitions_with_delete_files":1,"largest_partition":"p=a","largest_partition_pct":100.0},"storage":{"metadata_location":"lake/db/erases/metadata/00004-d16fee7b-135d-4964-b146-e4b3f32f7a74.metadata.json","metadata_size_bytes":1008,"overlapping_tables":[],"same_table_as":[]},"partition_spec":["p"],"sort_order":[],"writers":[{"engine":"unknown","job":null,"streaming":false,"run_count":1,"commit_count":1,"commits_per_hour":null,"files_per_commit":null,"mean_file_size_bytes":null,"last_commit_at":"2026-11-23T06:42:05.557000+00:00"}],"last_error":null}', '{"table":{"database":"db","table_name":"erases","location":"lake/db/erases","format_version":2},"assessed_at":"2027-01-02T06:42:05.676315+00:00","status_collected_at":"2027-01-02T06:42:05.676315+00:00","health_status":"Critical","issues":[{"code":"erasure_overdue","severity":"critical","message":"Rows deleted at 2026-11-23 06:42 UTC are past the deadline of 30 days. They are held by deletes that are not yet applied and old snapshots.","evidence":{"held_by":["deletes that are not yet applied","old snapshots"],"threshold_days":30.0},"muted":false,"muted_until":null,"source":"metadata","observed_at":null,"table_changed_since":false}],"collection":{"source":"live","stale":false,"warnings":[]},"error":null}', 829836425808425009, '2027-01-10 06:42:05.987+00', '2027-01-02 06:42:05.676315+00', 1795416125557, 1794552125556, 0, 1, '2027-01-02 06:42:05.676315+00', 1, 2, 536879859, 758, NULL, 1794552125556, '{"table_uuid":"479e4c55-ce7c-4c99-91e1-8024bc153ac1","first_seen_ms":1798872125676,"first_ms":1794552125556,"last_ms":1794552125556,"commit_count":1,"pauses":[[0,1794552125556,1]]}', NULL, 'none', 536871912, 0, 0, 7947, 0, 2, 0, '{"head_id":1002,"head_sequence":2,"head_ms":1795416125557,"last_sequence":2,"merged_sequence":2,"snapshots":[[1,[1795416125557,true]]],"commits":[[2,[1795416125557,true]]]}', '2026-11-23 06:42:05.557+00');
INSERT INTO public.reports VALUES (4, '2027-01-02 06:42:06.187388+00', 'aa3c03be-730f-4b90-b105-7ec2633fc6d1', false, 'Critical', '{missing_files}', '{}', NULL, 1048576, 1, 1048576, 100, 1, '{"table":{"database":"db","table_name":"loses","location":"lake/db/loses","format_version":2},"collected_at":"2027-01-02T06:42:05.710783+00:00","source":"live","stale":false,"collection":{"scan_mode":"metadata_inspector","exact":true,"capped":false,"warnings":[]},"snapshot":{"current_snapshot_id":1001,"current_snapshot_id_str":"1001","snapshot_count":1,"hours_since_last_snapshot":0.0,"hours_since_last_data_commit":0.0,"oldest_snapshot_age_hours":0.0,"expirable_snapshot_count":0},"files":{"data_file_count":1,"delete_file_count":0,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"total_data_size_bytes":1048576,"total_records":100,"avg_file_size_bytes":1048576,"min_file_size_bytes":1048576,"max_file_size_bytes":1048576,"files_per_gb":1024.0,"delete_file_ratio":0.0,"file_size_bins":[{"lower_bytes":0,"upper_bytes":1048576,"file_count":0,"total_bytes":0},{"lower_bytes":1048576,"upper_bytes":4194304,"file_count":1,"total_bytes":1048576},{"lower_bytes":4194304,"upper_bytes":16777216,"file_count":0,"total_bytes":0},{"lower_bytes":16777216,"upper_bytes":67108864,"file_count":0,"total_bytes":0},{"lower_bytes":67108864,"upper_bytes":134217728,"file_count":0,"total_bytes":0},{"lower_bytes":134217728,"upper_bytes":268435456,"file_count":0,"total_bytes":0},{"lower_bytes":268435456,"upper_bytes":402653184,"file_count":0,"total_bytes":0},{"lower_bytes":402653184,"upper_bytes":966367642,"file_count":0,"total_bytes":0},{"lower_bytes":966367642,"upper_bytes":null,"file_count":0,"total_bytes":0}]},"derived":{"target_file_size_bytes":536870912,"small_file_count":1,"small_file_pct":100.0,"large_file_count":0,"large_file_pct":0.0,"compactable_small_file_count":0,"compactable_small_file_pct":0.0,"compactable_small_file_bytes":0,"compaction_file_reduction":0,"position_deleted_record_count":0,"dangling_delete_file_count":0},"manifests":{"manifest_count":1,"total_manifest_size_bytes":2323,"removable_manifest_count":0},"partitions":{"partition_count":1,"avg_files_per_partition":1.0,"avg_partition_size_bytes":1048576,"max_files_per_partition":1,"partition_skew_ratio":1.0,"partitions_with_delete_files":0,"largest_partition":"p=a","largest_partition_pct":100.0},"storage":{"metadata_location":"lake/db/loses/metadata/00002-a5cedc89-3de2-4ddb-a337-4cae93e6146e.metadata.json","metadata_size_bytes":749,"overlapping_tables":[],"same_table_as":[]},"partition_spec":["p"],"sort_order":[],"writers":[{"engine":"flink","job":"job","streaming":true,"run_count":1,"commit_count":1,"commits_per_hour":null,"files_per_commit":null,"mean_file_size_bytes":null,"last_commit_at":"2027-01-02T06:42:05.560000+00:00"}],"last_error":null}', '{"table":{"database":"db","table_name":"loses","location":"lake/db/loses","format_version":2},"assessed_at":"2027-01-02T06:42:05.710783+00:00","status_collected_at":"2027-01-02T06:42:05.710783+00:00","health_status":"Critical","issues":[{"code":"missing_files","severity":"critical","message":"The table needs 1 file that its location no longer holds, so queries fail.","evidence":{"missing_file_count":1,"examples":["lake/db/loses/data/ead9a81d-509b-4aae-81f9-6781a1354692.parquet"],"threshold_count":1},"muted":false,"muted_until":null,"source":"audit","observed_at":"2027-01-02T06:42:06.090432+00:00","table_changed_since":false}],"collection":{"source":"live","stale":false,"warnings":[]},"error":null}', -7368362099579957796, '2027-01-03 06:42:05.56+00', '2027-01-02 06:42:05.710783+00', 1798872125560, 1798872125560, 1, 0, '2027-01-02 06:42:05.710783+00', 1, 2, 1052110, 0, NULL, 1798872125560, '{"table_uuid":"aa3c03be-730f-4b90-b105-7ec2633fc6d1","first_seen_ms":1798872125710,"first_ms":1798872125560,"last_ms":1798872125560,"commit_count":1,"pauses":[[0,1798872125560,1]]}', NULL, NULL, 1048576, 0, 0, 3534, 0, 1, 0, '{"head_id":1001,"head_sequence":1,"head_ms":1798872125560,"last_sequence":1,"merged_sequence":0,"snapshots":[[1,[253402300799999,true]]],"commits":[]}', '2027-01-02 06:42:06.09+00');
INSERT INTO public.reports VALUES (1, '2027-01-02 06:42:05.62296+00', 'a25cffd8-e11a-4aaa-bbe2-cf4d05c81ec6', true, 'Critical', '{missing_files}', '{}', NULL, 2097152, 2, 1048576, 100, 1, '{"table":{"database":"db","table_name":"breaks","location":"lake/db/breaks","format_version":2},"collected_at":"2027-01-02T06:42:05.622960+00:00","source":"live","stale":false,"collection":{"scan_mode":"metadata_inspector","exact":true,"capped":false,"warnings":[]},"snapshot":{"current_snapshot_id":1001,"current_snapshot_id_str":"1001","snapshot_count":1,"hours_since_last_snapshot":0.0,"hours_since_last_data_commit":0.0,"oldest_snapshot_age_hours":0.0,"expirable_snapshot_count":0},"files":{"data_file_count":2,"delete_file_count":0,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"total_data_size_bytes":2097152,"total_records":200,"avg_file_size_bytes":1048576,"min_file_size_bytes":1048576,"max_file_size_bytes":1048576,"files_per_gb":1024.0,"delete_file_ratio":0.0,"file_size_bins":[{"lower_bytes":0,"upper_bytes":1048576,"file_count":0,"total_bytes":0},{"lower_bytes":1048576,"upper_bytes":4194304,"file_count":2,"total_bytes":2097152},{"lower_bytes":4194304,"upper_bytes":16777216,"file_count":0,"total_bytes":0},{"lower_bytes":16777216,"upper_bytes":67108864,"file_count":0,"total_bytes":0},{"lower_bytes":67108864,"upper_bytes":134217728,"file_count":0,"total_bytes":0},{"lower_bytes":134217728,"upper_bytes":268435456,"file_count":0,"total_bytes":0},{"lower_bytes":268435456,"upper_bytes":402653184,"file_count":0,"total_bytes":0},{"lower_bytes":402653184,"upper_bytes":966367642,"file_count":0,"total_bytes":0},{"lower_bytes":966367642,"upper_bytes":null,"file_count":0,"total_bytes":0}]},"derived":{"target_file_size_bytes":536870912,"small_file_count":2,"small_file_pct":100.0,"large_file_count":0,"large_file_pct":0.0,"compactable_small_file_count":0,"compactable_small_file_pct":0.0,"compactable_small_file_bytes":0,"compaction_file_reduction":0,"position_deleted_record_count":0,"dangling_delete_file_count":0},"manifests":{"manifest_count":1,"total_manifest_size_bytes":2356,"removable_manifest_count":0},"partitions":{"partition_count":1,"avg_files_per_partition":2.0,"avg_partition_size_bytes":2097152,"max_files_per_partition":2,"partition_skew_ratio":1.0,"partitions_with_delete_files":0,"largest_partition":"p=a","largest_partition_pct":100.0},"storage":{"metadata_location":"lake/db/breaks/metadata/00002-abbff64a-afad-4c17-b67d-57a876335ea4.metadata.json","metadata_size_bytes":728,"overlapping_tables":[],"same_table_as":[]},"partition_spec":["p"],"sort_order":[],"writers":[{"engine":"unknown","job":null,"streaming":false,"run_count":1,"commit_count":1,"commits_per_hour":null,"files_per_commit":null,"mean_file_size_bytes":null,"last_commit_at":"2027-01-02T06:42:05.555000+00:00"}],"last_error":null}', '{"table":{"database":"db","table_name":"breaks","location":"lake/db/breaks","format_version":2},"assessed_at":"2027-01-02T06:42:05.622960+00:00","status_collected_at":"2027-01-02T06:42:05.622960+00:00","health_status":"Critical","issues":[{"code":"missing_files","severity":"critical","message":"The table needs 2 files that its location no longer holds, so queries fail.","evidence":{"missing_file_count":2,"examples":["lake/db/breaks/data/b39e7f09-ea57-4fa6-877c-bcf940dcedf8.parquet","lake/db/breaks/data/ef99b182-effc-43f8-95c4-0519827de112.parquet"],"threshold_count":1},"muted":false,"muted_until":null,"source":"audit","observed_at":"2027-01-02T06:42:05.906254+00:00","table_changed_since":false}],"collection":{"source":"live","stale":false,"warnings":[]},"error":null}', 2592824906066966390, '2027-01-03 06:42:05.555+00', '2027-01-02 06:42:05.62296+00', 1798872125555, 1798872125555, 2, 0, '2027-01-02 06:42:05.62296+00', 1, 1, 2100720, 0, NULL, 1798872125555, '{"table_uuid":"a25cffd8-e11a-4aaa-bbe2-cf4d05c81ec6","first_seen_ms":1798872125622,"first_ms":1798872125555,"last_ms":1798872125555,"commit_count":1,"pauses":[[0,1798872125555,1]]}', NULL, NULL, 2097152, 0, 0, 3568, 0, 1, 0, '{"head_id":1001,"head_sequence":1,"head_ms":1798872125555,"last_sequence":1,"merged_sequence":0,"snapshots":[[1,[253402300799999,true]]],"commits":[]}', '2027-01-02 06:42:05.906+00');
INSERT INTO public.reports VALUES (5, '2027-01-02 06:42:06.187388+00', 'b26d0f46-2549-4895-90dd-dfd983c4d4b3', false, 'Warning', '{reclaimable_storage}', '{}', NULL, 537919488, 2, 268959744, 50, 3, '{"table":{"database":"db","table_name":"wastes","location":"lake/db/wastes","format_version":2},"collected_at":"2027-01-02T06:42:05.730934+00:00","source":"live","stale":false,"collection":{"scan_mode":"metadata_inspector","exact":true,"capped":false,"warnings":[]},"snapshot":{"current_snapshot_id":1003,"current_snapshot_id_str":"1003","snapshot_count":3,"hours_since_last_snapshot":4800.0,"hours_since_last_data_commit":4800.0,"oldest_snapshot_age_hours":9600.0,"expirable_snapshot_count":2},"files":{"data_file_count":2,"delete_file_count":0,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"total_data_size_bytes":537919488,"total_records":200,"avg_file_size_bytes":268959744,"min_file_size_bytes":1048576,"max_file_size_bytes":536870912,"files_per_gb":3.99,"delete_file_ratio":0.0,"file_size_bins":[{"lower_bytes":0,"upper_bytes":1048576,"file_count":0,"total_bytes":0},{"lower_bytes":1048576,"upper_bytes":4194304,"file_count":1,"total_bytes":1048576},{"lower_bytes":4194304,"upper_bytes":16777216,"file_count":0,"total_bytes":0},{"lower_bytes":16777216,"upper_bytes":67108864,"file_count":0,"total_bytes":0},{"lower_bytes":67108864,"upper_bytes":134217728,"file_count":0,"total_bytes":0},{"lower_bytes":134217728,"upper_bytes":268435456,"file_count":0,"total_bytes":0},{"lower_bytes":268435456,"upper_bytes":402653184,"file_count":0,"total_bytes":0},{"lower_bytes":402653184,"upper_bytes":966367642,"file_count":1,"total_bytes":536870912},{"lower_bytes":966367642,"upper_bytes":null,"file_count":0,"total_bytes":0}]},"derived":{"target_file_size_bytes":536870912,"small_file_count":1,"small_file_pct":50.0,"large_file_count":0,"large_file_pct":0.0,"compactable_small_file_count":0,"compactable_small_file_pct":0.0,"compactable_small_file_bytes":0,"compaction_file_reduction":0,"position_deleted_record_count":0,"dangling_delete_file_count":0},"manifests":{"manifest_count":2,"total_manifest_size_bytes":4648,"removable_manifest_count":1},"partitions":{"partition_count":1,"avg_files_per_partition":2.0,"avg_partition_size_bytes":537919488,"max_files_per_partition":2,"partition_skew_ratio":1.0,"partitions_with_delete_files":0,"largest_partition":"p=a","largest_partition_pct":100.0},"storage":{"metadata_location":"lake/db/wastes/metadata/00005-69842403-c72b-43ca-b94d-c7f7424fd273.metadata.json","metadata_size_bytes":1283,"overlapping_tables":[],"same_table_as":[]},"partition_spec":["p"],"sort_order":[],"writers":[{"engine":"unknown","job":null,"streaming":false,"run_count":1,"commit_count":1,"commits_per_hour":null,"files_per_commit":null,"mean_file_size_bytes":null,"last_commit_at":"2026-06-16T06:42:05.559000+00:00"}],"last_error":null}', '{"table":{"database":"db","table_name":"wastes","location":"lake/db/wastes","format_version":2},"assessed_at":"2027-01-02T06:42:05.730934+00:00","status_collected_at":"2027-01-02T06:42:05.730934+00:00","health_status":"Warning","issues":[{"code":"reclaimable_storage","severity":"warning","message":"4 GiB ($0.09 a month) is stored for nothing, beside 513 MiB of live data.","evidence":{"reclaimable_bytes":4294971223,"overdue_bytes":2147487575,"orphan_bytes":2147483648,"live_bytes":537919488,"threshold_bytes":1073741824,"threshold_ratio":0.5},"muted":false,"muted_until":null,"source":"audit","observed_at":"2027-01-02T06:42:06.122628+00:00","table_changed_since":false}],"collection":{"source":"live","stale":false,"warnings":[]},"error":null}', 1410121836238470412, '2027-01-10 06:42:06.122+00', '2027-01-02 06:42:05.730934+00', 1781592125559, 1764312125558, 1, 0, '2027-01-02 06:42:05.730934+00', 1, 2, 4832898946, 4294971223, 'finance', 1781592125559, '{"table_uuid":"b26d0f46-2549-4895-90dd-dfd983c4d4b3","first_seen_ms":1798872125730,"first_ms":1764312125558,"last_ms":1781592125559,"commit_count":3,"pauses":[[8640000001,1781592125559,3]]}', NULL, 'none', 537919488, 2147483648, 0, 12162, 2147483648, 2, 0, '{"head_id":1003,"head_sequence":3,"head_ms":1781592125559,"last_sequence":3,"merged_sequence":2,"snapshots":[[1,[1772952125558,true]],[2,[253402300799999,true]]],"commits":[]}', NULL);
INSERT INTO public.reports VALUES (2, '2027-01-02 06:42:05.656703+00', '71a18b70-e925-4512-ab66-ca2ecd0b213c', true, 'Healthy', '{}', '{}', NULL, 0, 0, NULL, NULL, 0, '{"table":{"database":"db","table_name":"dropped","location":"lake/db/dropped","format_version":2},"collected_at":"2027-01-02T06:42:05.656703+00:00","source":"live","stale":false,"collection":{"scan_mode":"metadata_inspector","exact":true,"capped":false,"warnings":[]},"snapshot":{"current_snapshot_id":null,"current_snapshot_id_str":null,"snapshot_count":0,"hours_since_last_snapshot":null,"hours_since_last_data_commit":null,"oldest_snapshot_age_hours":null,"expirable_snapshot_count":0},"files":{"data_file_count":0,"delete_file_count":0,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"total_data_size_bytes":0,"total_records":0,"avg_file_size_bytes":null,"min_file_size_bytes":null,"max_file_size_bytes":null,"files_per_gb":null,"delete_file_ratio":null,"file_size_bins":[{"lower_bytes":0,"upper_bytes":1048576,"file_count":0,"total_bytes":0},{"lower_bytes":1048576,"upper_bytes":4194304,"file_count":0,"total_bytes":0},{"lower_bytes":4194304,"upper_bytes":16777216,"file_count":0,"total_bytes":0},{"lower_bytes":16777216,"upper_bytes":67108864,"file_count":0,"total_bytes":0},{"lower_bytes":67108864,"upper_bytes":134217728,"file_count":0,"total_bytes":0},{"lower_bytes":134217728,"upper_bytes":268435456,"file_count":0,"total_bytes":0},{"lower_bytes":268435456,"upper_bytes":402653184,"file_count":0,"total_bytes":0},{"lower_bytes":402653184,"upper_bytes":966367642,"file_count":0,"total_bytes":0},{"lower_bytes":966367642,"upper_bytes":null,"file_count":0,"total_bytes":0}]},"derived":{"target_file_size_bytes":536870912,"small_file_count":0,"small_file_pct":null,"large_file_count":0,"large_file_pct":null,"compactable_small_file_count":0,"compactable_small_file_pct":null,"compactable_small_file_bytes":0,"compaction_file_reduction":0,"position_deleted_record_count":0,"dangling_delete_file_count":0},"manifests":{"manifest_count":0,"total_manifest_size_bytes":0,"removable_manifest_count":0},"partitions":{"partition_count":0,"avg_files_per_partition":null,"avg_partition_size_bytes":null,"max_files_per_partition":null,"partition_skew_ratio":null,"partitions_with_delete_files":0,"largest_partition":null,"largest_partition_pct":null},"storage":{"metadata_location":"lake/db/dropped/metadata/00001-7d509f39-8252-464f-addd-4cbdb438e82e.metadata.json","metadata_size_bytes":455,"overlapping_tables":[],"same_table_as":[]},"partition_spec":["p"],"sort_order":[],"writers":[],"last_error":null}', '{"table":{"database":"db","table_name":"dropped","location":"lake/db/dropped","format_version":2},"assessed_at":"2027-01-02T06:42:05.656703+00:00","status_collected_at":"2027-01-02T06:42:05.656703+00:00","health_status":"Healthy","issues":[],"collection":{"source":"live","stale":false,"warnings":[]},"error":null}', -1868225983143207947, '2027-01-10 06:42:05.956+00', '2027-01-02 06:42:05.656703+00', NULL, NULL, 0, 0, '2027-01-02 06:42:05.656703+00', 1, 1, 0, 0, NULL, NULL, '{"table_uuid":"71a18b70-e925-4512-ab66-ca2ecd0b213c","first_seen_ms":1798872125656,"first_ms":null,"last_ms":null,"commit_count":0,"pauses":[]}', NULL, NULL, 0, 0, 0, 0, 0, 0, NULL, NULL, '2027-01-02 06:42:05.956+00');
INSERT INTO public.reports VALUES (6, '2027-01-02 06:42:06.247991+00', 'c486e759-ce31-4f02-a773-de465287acca', false, 'Critical', '{missing_files,small_files}', '{}', NULL, 32505856, 31, 1048576, 100, 2, '{"table":{"database":"db.nested","table_name":"grows","location":"lake/db/nested/grows","format_version":2},"collected_at":"2027-01-02T06:42:06.247991+00:00","source":"live","stale":false,"collection":{"scan_mode":"metadata_inspector","exact":true,"capped":false,"warnings":[]},"snapshot":{"current_snapshot_id":9007199254740993,"current_snapshot_id_str":"9007199254740993","snapshot_count":2,"hours_since_last_snapshot":0.0,"hours_since_last_data_commit":0.0,"oldest_snapshot_age_hours":0.0,"expirable_snapshot_count":0},"files":{"data_file_count":31,"delete_file_count":0,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"total_data_size_bytes":32505856,"total_records":3100,"avg_file_size_bytes":1048576,"min_file_size_bytes":1048576,"max_file_size_bytes":1048576,"files_per_gb":1024.0,"delete_file_ratio":0.0,"file_size_bins":[{"lower_bytes":0,"upper_bytes":1048576,"file_count":0,"total_bytes":0},{"lower_bytes":1048576,"upper_bytes":4194304,"file_count":31,"total_bytes":32505856},{"lower_bytes":4194304,"upper_bytes":16777216,"file_count":0,"total_bytes":0},{"lower_bytes":16777216,"upper_bytes":67108864,"file_count":0,"total_bytes":0},{"lower_bytes":67108864,"upper_bytes":134217728,"file_count":0,"total_bytes":0},{"lower_bytes":134217728,"upper_bytes":268435456,"file_count":0,"total_bytes":0},{"lower_bytes":268435456,"upper_bytes":402653184,"file_count":0,"total_bytes":0},{"lower_bytes":402653184,"upper_bytes":966367642,"file_count":0,"total_bytes":0},{"lower_bytes":966367642,"upper_bytes":null,"file_count":0,"total_bytes":0}]},"derived":{"target_file_size_bytes":536870912,"small_file_count":31,"small_file_pct":100.0,"large_file_count":0,"large_file_pct":0.0,"compactable_small_file_count":31,"compactable_small_file_pct":100.0,"compactable_small_file_bytes":32505856,"compaction_file_reduction":30,"position_deleted_record_count":0,"dangling_delete_file_count":0},"manifests":{"manifest_count":2,"total_manifest_size_bytes":5343,"removable_manifest_count":1},"partitions":{"partition_count":1,"avg_files_per_partition":31.0,"avg_partition_size_bytes":32505856,"max_files_per_partition":31,"partition_skew_ratio":1.0,"partitions_with_delete_files":0,"largest_partition":"p=a","largest_partition_pct":100.0},"storage":{"metadata_location":"lake/db/nested/grows/metadata/00003-f5251a0c-01c3-477a-ac62-f0c17a71c4cf.metadata.json","metadata_size_bytes":1017,"overlapping_tables":[],"same_table_as":[]},"partition_spec":["p"],"sort_order":[],"writers":[{"engine":"unknown","job":null,"streaming":false,"run_count":1,"commit_count":2,"commits_per_hour":5696.203,"files_per_commit":null,"mean_file_size_bytes":null,"last_commit_at":"2027-01-02T06:42:06.187000+00:00"}],"last_error":null}', '{"table":{"database":"db.nested","table_name":"grows","location":"lake/db/nested/grows","format_version":2},"assessed_at":"2027-01-02T06:42:06.247991+00:00","status_collected_at":"2027-01-02T06:42:06.247991+00:00","health_status":"Critical","issues":[{"code":"missing_files","severity":"critical","message":"The table needs 1 file that its location no longer holds, so queries fail.","evidence":{"missing_file_count":1,"examples":["lake/db/nested/grows/data/383f9731-3a3d-4759-9ff9-1207655b44f9.parquet"],"threshold_count":1},"muted":false,"muted_until":null,"source":"audit","observed_at":"2027-01-02T06:42:06.153570+00:00","table_changed_since":true},{"code":"small_files","severity":"warning","message":"31 small files averaging 1 MiB can be compacted, against a target of 512 MiB.","evidence":{"small_file_count":31,"small_file_pct":100.0,"compactable_small_file_count":31,"compactable_small_file_pct":100.0,"avg_compactable_file_size_bytes":1048576,"target_file_size_bytes":536870912,"threshold_count":20,"threshold_pct":5},"muted":false,"muted_until":null,"source":"metadata","observed_at":null,"table_changed_since":false}],"collection":{"source":"live","stale":false,"warnings":[]},"error":null}', -3130932145736575792, '2027-01-03 06:42:05.555+00', '2027-01-02 06:42:06.247991+00', 1798872126187, 1798872125555, 31, 0, '2027-01-02 06:42:06.247991+00', 2, 2, 1052129, 0, NULL, 1798872126187, '{"table_uuid":"c486e759-ce31-4f02-a773-de465287acca","first_seen_ms":1798872125752,"first_ms":1798872125555,"last_ms":1798872126187,"commit_count":2,"pauses":[[632,1798872126187,2]]}', NULL, NULL, 1048576, 0, 0, 3553, 0, 2, 100, '{"head_id":9007199254740993,"head_sequence":2,"head_ms":1798872126187,"last_sequence":2,"merged_sequence":0,"snapshots":[[1,[253402300799999,true]]],"commits":[]}', '2027-01-02 06:42:06.153+00');
INSERT INTO public.storage VALUES (4, NULL, '2027-01-02 06:42:09.16534+00', 1, 'lake/db/loses/metadata/00002-a5cedc89-3de2-4ddb-a337-4cae93e6146e.metadata.json aa3c03be-730f-4b90-b105-7ec2633fc6d1 None 749', '2027-01-02 06:42:06.090432+00', NULL, '2027-01-03 06:42:06.110875+00', '2027-01-02 06:42:06.110875+00', NULL, true, '\x28b52ffd24e8ad0600420e332f90a939c7fa95b1f416438dcc55420fad4b23e5e2bfa5dc2d69b793453ba54c747745b1fddfd89aad86ade8f56e420217cb939bd7ad2c63c08162c17e229572f3616bd7723757cf32bbde239c7057ddf2ace2aac5f5ad0a9162e9d8e3ba55d14cb7e2730e95d2187ea52ee82471bde4ed28398acaf9150620606b308c0063691ae62102fb0487db719ab838366729ada75d1c1bf60bdd8cd357ea4f713d7fec47b40f9e6857201b791204450a1e4b9c830712390f4264e0480f247138829e07a91260404c678a9f769535040100d904330ab1277f1c', '\x28b52ffd64b401d50e0056dc633f406dd306c33062c8ea5e40de8e3fbb33909e69f4a006e1e58f0d592731baf10f91214352682d8891cd959396618030338dac192d6e21e017fd0c6b5a072d0954004f00540016638020cddfbe5c18bed061c00780867afeca6a24a83061200913088494c81da967acf36f60bc3fb691a49163da721ea5cc0a21a5627aa54ddc93cd59a4d4aa8395e612ba09bb0f8050c8d72d9f6daf4d01084517ff0289044249522ad3734fbe56e79b9a9ce0541b94aad72a4ded39e75c640192419da2b0bd59cc8f55b503e3ddea1b2f5539862bc763bbca585ff1ab0de83d6764740e1f914f44d3b96967b7220d6ed2e89bda42dba3ce4d23052019eff6b2da816770ebf4669d8fc887ba19ce7040d431d32ff3661dcfbbad6aa44eb5d5347e5f3444f2cdf08cd4adfe2b8bf320d3346664dc1080c414802084090b101abff0db0921270c8cb848014122de8a3e6ff5915abf703cb5ba6d59b8e4be383c7e13e1316f807375bb813e5cf7bf998607ce1b0f101e736a718d1d9efcd866cf18607d492a2c1469025fbfa9426996faa6e6dd5293961a0047081034341bae76e548c10059d92154d6268894df8bdbe856168d5d10768f5b41f866c7fe6d404a18868e0ee8da08b40d17c240d11538729598a4098cbe22a073330118141a7d1eee02', NULL);
INSERT INTO public.storage VALUES (3, NULL, '2027-01-02 06:42:09.246453+00', 1, 'lake/db/erases/metadata/00004-d16fee7b-135d-4964-b146-e4b3f32f7a74.metadata.json 479e4c55-ce7c-4c99-91e1-8024bc153ac1 None 1008', '2027-01-02 06:42:05.987492+00', NULL, '2027-01-02 22:21:40.921838+00', '2027-01-02 06:42:06.003739+00', NULL, false, '\x28b52ffd640900fd070016d03c3560659a03ee47a901b9dc07d686c2b1b72328e64809f110a59f48f15be4d64cc49f929cf4832206b1b5c27f6b0182506122001122032f002f002e00efcfd52594967885e586043981922065423850882497aaa8aae014c189c388a2e0e4d5643200b1d8e99743961886224f08741dc76d173710701de75c81c679dc76b1fcc38c2da985b181eef45a33981181ee06badb777c965a8ff1fc0c2d1dda4b86a097d7e793f6cc381e3b330adf8c7c6526be2b4bb075a17df596d4e14570b5afe1023c8fb35d5c83c00d1fedd6a5f7cc30003c162c3415040c239aed2b95af673fca8cd62ea563ef15a3fda4d1c66e7eed16a3cd010200dd19a5b3604601680cb660', '\x28b52ffd64970225100076de693f306ddb06c0101d1becc05807b4796c54d4aa34fe15aff9d84298dfcb5853d0e421b2c5647b56fd6473e5e48888e0a2b5c57aa59bc86c64d74698a08c91470b5a0056005800d933492daef03c98bf3da968988288048f01900118eaf9319b598011291619f088121f724bea59ebfc1a97f76fcd23168d38a52d279a3dc1685a4f82a28b3caa5c55cde7a6c4a783703eaf240f41c845be9ef96c5bd11478420490f4a4f7da49173f030a8a4a8a10f4aaca63a45cb46074d2149ff3498ace5f7d9382948b20088222152117d4af0bdbbbc9fc1a563997f7acafbc17e61aae9b8e6d2c6b5d918f693cefd96249efc84c7c04c0746eda01d4afce9acaefc98527df0d4f795dec1fcb361696a6d262490c1d190f0607099380021010151d30eec02f478d223559959ad19f93aa54398bc2e75e53d049934f90044e37c14a259238510f46c8bd8696f39e9e8b9315b9191b89030232003c8f87cfa4cf8bbda4d6279b4ec56e671326b92b1b1eaf89f09a37c0b9bad53c1baefbdf2de381b3460384d79c5a5c25a7931fdbcbbbad64fdc02db8757a378eccc4c775376cd9a04e993e9977e3e8bc5bacca222060229183a6038701c2a1db7ab5cf996200ad1d8359ab4797c0349a202a67dfb340ee0a134219909251e8980cfd1f5122c365ff19de312212d709ec0895889c7102d21dea86d34e7ee6fd0cbbe69d14fa9d6c758b0218b01431b0500f', NULL);
INSERT INTO public.storage VALUES (5, NULL, '2027-01-02 06:42:09.734202+00', 1, 'lake/db/wastes/metadata/00005-69842403-c72b-43ca-b94d-c7f7424fd273.metadata.json b26d0f46-2549-4895-90dd-dfd983c4d4b3 None 1283', '2027-01-02 06:42:06.122628+00', NULL, '2027-01-03 06:42:06.141226+00', '2027-01-02 06:42:06.141226+00', NULL, false, '\x28b52ffd642c00c508004651413760559b03b0ab135098e73705508efbcb611c96c22689bb269b28da52fc16b9ccd6bf659249b94531b19bbba91d36768fcc91818590bd65330033003100973b8af7fbec10b974c4353c372697aaab6b62b11ad35337654d14cb524d5645914c950a437545724100e95cea995f3cb54e221012c02f9220c70379c0932084105f4094389e8a67a058cf9ac908458fbab5dbf509891e80e885a2d7f9c6e4ad99d7983e88033fb9a1666ea5d3da74e388976ef59214e3ec13f16d79c3190ceeadf7ac18f9c0f6be060c204911c70325075f14150878511fedd7a737dd3a0fd086fa262eb484cfc04261e1ebbcc67226ef63f3c3b5cfe9dabbedb8a715bb5837cbf6abd5e60e2e05003d43096a88644649ce4086196614117af256', '\x28b52ffd647503b5120076e27742408d9a03c330c03b0b48e503ffd26e9dcd3714f821754c5afec166335249bd7bbb459b1b49cad8b62d539212aea8eb2b2d8784ec165ab25be8a6ce41910c62be460268006200630028003a9d5f936eb70c100475a4583af8b666c36d1824400117160882540674fc33ce2c48828fa8d1610181811525724bffcc75c6219ddb33017fc6cd81998e798db624d4840e29152faffedca3eb65ae08df0533d3ab608dbc9a26c60a857c5f7bda76e32900a108962451705aafaf68becc57f0558b9a2f8a548a9205df7437cce072b97caaa8f457bcba7ab45ef14d35828fb25a7a965f161555faa4288a224cc64a057f0cdbeced64c65c56493cf06b7de5c5b2e7b63af2b19d65ae3712672110fecc99f23ba8b008adb54bdc9a0d50bedd462576338c336d44c10294079c76c999d244c4490a0f181c4e98d00007524c648ce83cc7df1269aa14d61abdeaf8ac49eae7b5c2e7d48a5efb35cd49d10733d2ac1d635378c1073f8a8f5687cf3330bea7ea43a9828f9a529d341b1d17121f4f6f86a5dbd78c7c6a765bcbdf35e07a73c1602e5634b937221c0442805cb040900af644c0dc6f6cb9bef54027f71fdf0ee4c3963d1f101030f76eb72a493e196fd603bfdd68ede035bc7dbf5d890a0b14ec761b47c45f83be86deaee483df6655fa63012e2070c229a53a9b4c58034a351dda2c7819ec56d19d2cd6dd6b0305d770702d587c563f601958a34532ee59937be709410948d2283c6639a6368dc02b970609924e50c711111f9da08e2322343a411d211111157482f33a0402a77df999fbd9fb19eb9af7a4d07fb2355b10a70443822966085177997d55', NULL);
INSERT INTO public.storage VALUES (1, NULL, '2027-01-02 06:42:11.200967+00', 1, 'lake/db/breaks/metadata/00002-abbff64a-afad-4c17-b67d-57a876335ea4.metadata.json a25cffd8-e11a-4aaa-bbe2-cf4d05c81ec6 None 728', '2027-01-02 06:42:05.906254+00', NULL, '2027-01-03 06:42:05.941642+00', '2027-01-02 06:42:05.941642+00', NULL, true, '\x28b52ffd24e9a5060052ce322f804b732bc2910af5cc0081a83162f222fe9357e0df52f296b43bb576a794a96780abbad8bc7bfb9e0c1418d65a930119cb939bd7a96b23e200c0627d245572f36163d572374fcff2aade239c7057ddf29ce22a46f5ad095162e9d8e33a75e1984ec5e71caa8431fc4a5d5048a27ac9dbf1710a2ae757348280ecd19a40b33c1ccd01c27a0487db119ab840326729a9875d2099f50bdd8cd04fea4f517da42c9d88b3118eb42d0c1e37954729d8c9f318093b0ea3aa13469b8699ca3ecfa3487440e3613a4bfcb4a7ab210100da04330a24cdcfbc', '\x28b52ffd64f901c50f00e69e6a3e404ddb06c33062c8ea986b63c680c3623f53f5ff1139005ee3fad22318e50799487a888466d14f36574ee21d4560795564a3d1538bcdc539392cb2cffa2d5a005b005700b96b67bf64bd180608c23c6e4aa661173e0cf804c054cf6f5d8c041560a5b38040890e12b965f5ac75fe8ccb57dab5199935e295be9b0aea11a49357274b9de473baee9e5c47913b58ada513a90f7050c8d82fa77db34c0108451b2e54008210262c4060fcc2310763cf000299567a71ce084a2493a324303ac9f6e4a218a9931e9cef55c945efbd17b1e09850bdaab08b37995fb3ece6f27e3596b8b25cc3acc673dbca5a67f2ad0ce83d5ba6740e1b8fcf03d301d056a7f54dd1d2e928454157d17672d4a4ddc567298f9219e9dc35a28003f37eb3ab1f7806c8af57bc71361e9f0a6f984503aa5ea14ea178e378deaf6565f5aaafaef29ba20140c61b466585ad7febd240b074959629031d270c8cb848014122fe924eb1f5b25ea7683cd6c27d59a0e4ce343a9f91f09a3bc0b2f59b813c60f7c71b4607cb990e115ef37a312b379efcd895a2c82b25c1184d9e9be8243a682593a3d6ba93603463b49e7d6ba07506091b0047081034741bae76e54cc1005ad93154d6ae882e45c868e65bd9353710882745283076a5b7c2431b097f1410091d868e0ee8da08b40d37c240cf1538e255a4d05764ebdc6200062505195c1da3', NULL);
INSERT INTO public.storage VALUES (2, NULL, '2027-01-02 06:42:09.879511+00', 1, 'lake/db/dropped/metadata/00001-7d509f39-8252-464f-addd-4cbdb438e82e.metadata.json 71a18b70-e925-4512-ab66-ca2ecd0b213c None 455', '2027-01-02 06:42:05.956884+00', NULL, '2027-01-05 10:59:07.818202+00', '2027-01-02 06:42:05.97642+00', NULL, false, '\x28b52ffd24d1b50500d24c2b299029e9ffabae55b58a04dea563a5acfac9b6c396926861896c925b7a77a7d6b6f67f421a7cff4f800291bcbb3ef7815e3f1a3ac9f5d2e8e555cffa0d7abdbcdccac494778c13255e2b22b0f396be9cfb4000dc3eacd22e74a285ce860ad838bc6e4f65839480cd75c4eb835da9dc3c44f6ad3d2a7a9d2b396e9ae136c4cb33c62d154c2afe40852801656116a9bea04a1a0d069345610c248ca5e0c9c2c11028a83802261adcdeb94265104301001804330a6670d2ef', '\x28b52ffd64e300550b0056954b3970499b03fcbffe13809eea4198426b0483acb1136644f25650f8301b86b614bea514768436492913ffff99ebdb9afddf656ffc58baf5c76b323f003b00390013ec01c386c2e5d77e2ddfb760ed55556d2fa25e7884a506231e2862347488a1e37044ec404f43c2694013ee301e11e4e1e70151a1c0a53e1db2acb2067721efbe8d52067b9f4c1f9da2db2a6136c9f15aaede478b7bbf57f4bc817314bedc7c7dbe9635817394a74c55b62280a088a0a0b4df8fb202c00024129305b80297ded4d2dc44ad7a5dda23d029482d6d7b97517aed134feef74c2d70975a15be89c6ff3831938bfb5dd163e012a71ad63e4d55522b1b0b0e1324199c93f0f339a4f15f4ba7309b1429cf03d4e5eaa2f98cc05b0f50afe432730fa8fb53aba2a9377330e0adb7acd2cb6cf7abc4de6515150047081034b41bae76e550c1005bd941346b408ba4c28e06b5ca57dca3825cc926ac2d70258c4247333431020bc33d9a1c706e26f061a2017721b7da', NULL);
INSERT INTO public.storage VALUES (6, NULL, '2027-01-02 06:42:09.577392+00', 1, 'lake/db/nested/grows/metadata/00002-8b641530-1093-4496-83aa-031bc9afc110.metadata.json c486e759-ce31-4f02-a773-de465287acca None 740', '2027-01-02 06:42:06.15357+00', NULL, '2027-01-03 06:42:06.17509+00', '2027-01-02 06:42:06.17509+00', NULL, true, '\x28b52ffd24efe50600b2ce3431804b733301c1148a63d07d71490610f11be0743f8fb694bc256d4d24692d454e9c81d5df7637d2c66d856df88daa3f91011cdcb463b357d707c18340c67accdcc9d18711abdc3136f53daffa2e2185ccebb829257935eac75d90534fd72ed9ab8c867a259f73b81306f13cd761a58afab3394a8b6bd8491fa315046400ad0db44cd334090aeb2f0e394ac9c2039279cf593dcc039259cfd051293db5fe17f519e4bc3cdcf4db1f057e1ab37163dfdba8129950a066471245eb440e2c908320e9e7244ca2a654a067d03141bda77e1ba92b220100e004330a0d4b9047', '\x28b52ffd64c9010d0f0086dc643f504d9b0330b3487a2ca2eb70697053d0c871f41bfb9e36bdc8da3e1b0788fa8e44b2638b5c5994b6654a39d9ccb46fe6beb46db46db44b0e07491ca7eeb13b55004f00540051b4f9ca978db3153c0400516c26cd3020e1c21c2830a1e263c465d87e39beaf71f119cb6552fb7daf92a525c730d5c031b2754d2895cafb5196c56f32c9ea49288f0fa3585eb9aa58118a70ab6b1e996e1c0191899875494a736c0c7b91baae57c1a8ea4d24deaf8acdce3c7992699a26c92284d19e6596d60edee7a6e4b878d7b8c29a4de7acec7c28cfcbf1067f6a44ef576381bec10302826cf872f3750d36b5160292ba28892fb7842084f14e378d19f805a7deb5f378404059edac66236ac744bfc4da793eef744ad89eb1c60d9f2f1820b77636c2acceffa9751c68b8a1c60233741a4400044090b0f8b0f18c574fb59f201299021f250688c89c88a210af418f753e6cea97ce47ceca1a85cbe56da3e339109ef305f64aa79ca84375ffda6574d8cbe1f0e0396f6a25e4f8dcb7f47aa780e32d82c9aab25028156b9a481e262556bda6987a12cac2021b0047081034f41cae76e564610020d89154d642c897e63b9aea562e646e0420d6bd5d3aad7872b308fed622250c434707746d04da860b61a0e80a1cf12a52e82bb2756e31a0e645132833745420ba', NULL);
INSERT INTO public.storage_log VALUES (1, 0, '\x28b52ffd6496001d0a00d6d3483840a5b80dc3305c18e0fa60a1638f09b4559867353575df6748549f96ad6b6873e5184ae816cb287427cd7aa94914282f401b0b43f761760737003e0037009a84c91cde5e394d52912cf529ac5ed2ce5b63f59446779fd129ea2366efad57e512c662cf9becfcdb57d71624956604b1f1ce6ff18527dfd12149a221613460d041a0b0c1e1d108608888f46fb46f3219bbd6c18010527cc7dda719bdb3c7d50c0a6582d199dfb87b905424cdf1efe844edf41c0f7f3f4a9b6591d23a23e5b38a147691f59f4ebeddfafe6d3a18554ce8adffe2ec5b084288e82dd6dbe32c221046600d828f88486b32d6b4dff7809f00100b76496a65d4baea8c964969bc19362365b31a6795f95b92c68e678d8035d0f741e0670a00e03a072f905bac2a6933ebe2370a00d9c25000489005663419892b6ed1447795cd1512046e1893102a0afa483b6a');
INSERT INTO public.storage_log VALUES (2, 0, '\x28b52ffd24c5950500928b292990376d7fec0fb1d4be18a89ead601432d1c9aefd2609758a9cf27863a07f337bdb65d37062b1bb3232117fef2889f83b3f5a2e64922286ed5fe70242bb24454e203b46a63e4991f3e3fb38b237d28694920243f3c1cef197753e0786591a77f81b3250100a32a513820907135cb0513572f6ef9b5141a8b760cd29e0e3b66f351a6e57630c80c56802bc140e17c096395403bbd6e52543f86d1c50daf370f0fd926133240402007633c059087506d5d05a02');
INSERT INTO public.storage_log VALUES (3, 0, '\x28b52ffd643601650c00e6185739604bd3063014c4370959616aab3ded8686b68321318d3169cc12295ef97f73e5340fba853550b1646f229250aac5fe7d1154693f0e6bbcbbc9470051004300b7621e402822f6ad635e12a7e41bb814994c54bd2e2909421169e90fd43236873dee6fc810cac6d2bd640892eda16b91c9ac998cc49ddef2d2a50510a72203c2ad77fa592f4808b44e6ec158cbb1f959edcd5016d67a7880acb522547bb11a101b5b315549fa8bc54850074cd0400000e50083080a73e8a0006263dfc2ba4565aa2e5d30acb5283c86a21f2bf64e194a6698989098d8ca0773baf840d86673c327724f162176e7c88e5c575563690404d840611c78016661e8b41b7ad17193f174cfb945dd98bdf8d8d19ff22395f8f5e9f72d1204191534f6da0f55e5589a8847b7f65a449fd79edda1919bc5c62eea88a387d23da7940f0e8f30f2199bfcf8983584fc30dad8e9a4dccf9c0c729e2f3e594a952eaacad1d01878641100837c2ab400c00587a33258012050864f2936f459ebbb1421c464c4a530aeb9e4aa452b0f081c3626215414f6014c02');
INSERT INTO public.storage_log VALUES (4, 0, '\x28b52ffd647a00a509004653463750a5b60d3033b57972b559d90a81c5e15838ff26aa12745afc3d2dcfcb62a79059d8703a6e3deb11e916d9364aec3ba157850cd46b880c35003a00350039bbdbad0c432610b4d3baa49cd17afa2809d62755757a9724e9fb2a254bba43147b352db2f3636f397680c4ab43b1efce6f2f874517e3bfe8cd0342476321c081c183a3dfa2dd52c9d7f1a5c33987f198ecfa5ad13b6b99054022895074e5f7c54c4026907e9de1a8dae8231c439497cb375faa8f4a383d5b617c91aa9c3e5523df6e7d3f163174322ef4d67fddecd8c63d9cb7576f2ddb7004ce555cad71cf83a32172dbf6b8cc008189523f6df50fa37d704e8547699d1e9da67cd54768a919dfc5b36eb858b36d8fcb140c08c830129e20614fcaf9d07a7a050800d1c250a04a8005666498c332c31d1532e3069483506731c60775');
INSERT INTO public.storage_log VALUES (5, 0, '\x28b52ffd6446020d100086a07040508dd20150898894801646c393981511e5ff4dd193ab1ec065d848361e4b3667b9bfed2437e99ed2c319205c50ca2d53927b87fc90b58bc167ee4472fbb64f6461006f005600adb594ef70aa9f2335c33c1c0a8487c7474666b223a48e7c667550301f99fa5995289a49356f22af4c08c6b13249712ecc47c6cda64d3918694597528eeb11f6c676695f574c9f343321d4f2783a32ec374fc90b0246aa2d14322bc39e5a1e3204d4bf8a2f6a64f61bcd82960d2935ab5f5998dcb0b4b6117a6ad5ccc359690130ad350ed5af60559576e15025c1acebfa93ca82326285038c082a0a70ac10e8808141e7c02501879aa28108e6ab45c782020e918d890b244e68401099a02001f1f8200487ea975459328259f23af910d6a5f2f96c68800438779ef3bf9fe43b5f8c4b79d4cbced4b64fb1a33b8d0cd0009fb0821246cd516fd52c979df74a3d7f9fdfcfe9eff3c9682009004a703a1324086ff6d1e82195516a286d4f179762aad7c976fb019f0fc6056400437ae8e89bcf3bba95cfc9854c7ba7f8d3328d2c7fbab88056fc74087de2895b6ee415dcd9dc5b4d97f6a937bd2917b934108b8b897af526e75544511b9be13e897b9d93785d94f1b98b7b22b12a12180003c3030821b8a78200002e2c9dbcc10a007137f8106c0f5c42805f4911306057cd62c98ac970280cc0800084aab0bc52c0c4616354762621541467c8280d');
INSERT INTO public.storage_log VALUES (6, 0, '\x28b52ffd648f00c50900f6d34734606b752104e00011e30c01e35ab881ae661f0664ed0f22c8b6327df29f249119303488911f976c9525db90eb13b48224ab66101938003c0037001d44b99fcd4ebf0e32819c52c732cabae6d7ae30cc9b92b8d953f5b4350bfb2b9b14a2541b86917cdf7bea5d0284f23a0cd9e6fbd55638045df718cc29c0e8307898d0d8788cf82fd82f956bbdc3584829231efcb8df2a38dff0a317124984822b9f2d98814c209cf9404b543fe3bfd156a357f053d3ca6dfd959a4d6dd6d533fbcd9aea479ebd7a7e2f3ae84840e08c9fb3d73d8e7cc6af16e7f0a39002523e46fc0d166fe4f318b1e5daa2f8480d07c0f5d9a5b985550df3b6acc99bd37cb6566d525fd4e7acd3d518bf18c1761b517ca4662020e303179c40f25af2fa19e5daa65501070009c3504048f005669a18c28051c6e1cd2a424501d5bc66eb');
INSERT INTO public.tables OVERRIDING SYSTEM VALUE VALUES (3, 'db', 'erases', '{db}', 'lake/db/erases/', NULL, NULL, NULL, '479e4c55-ce7c-4c99-91e1-8024bc153ac1', true, '2027-01-02 06:42:05.56026+00', false, NULL, false, true, '', NULL);
INSERT INTO public.tables OVERRIDING SYSTEM VALUE VALUES (4, 'db', 'loses', '{db}', 'lake/db/loses/', NULL, NULL, NULL, 'aa3c03be-730f-4b90-b105-7ec2633fc6d1', true, '2027-01-02 06:42:05.56026+00', false, NULL, false, true, '', NULL);
INSERT INTO public.tables OVERRIDING SYSTEM VALUE VALUES (5, 'db', 'wastes', '{db}', 'lake/db/wastes/', NULL, NULL, NULL, 'b26d0f46-2549-4895-90dd-dfd983c4d4b3', true, '2027-01-02 06:42:05.56026+00', false, NULL, false, true, '', NULL);
INSERT INTO public.tables OVERRIDING SYSTEM VALUE VALUES (6, 'db.nested', 'grows', '{db,nested}', 'lake/db/nested/grows/', NULL, NULL, NULL, 'c486e759-ce31-4f02-a773-de465287acca', true, '2027-01-02 06:42:05.56026+00', false, NULL, false, true, '', NULL);
INSERT INTO public.tables OVERRIDING SYSTEM VALUE VALUES (2, 'db', 'dropped', '{db}', 'lake/db/dropped/', '2027-01-02 06:42:06.187388+00', NULL, NULL, '71a18b70-e925-4512-ab66-ca2ecd0b213c', true, '2027-01-02 06:42:05.56026+00', false, NULL, false, true, '', NULL);
INSERT INTO public.tables OVERRIDING SYSTEM VALUE VALUES (1, 'db', 'breaks', '{db}', 'lake/db/breaks/', NULL, 'reading metadata lake/db/breaks/metadata/00003-26faf9fb-082f-4f19-8aff-2366e6c819a2.metadata.json: the current snapshot 404 is not among the table''s snapshots', '2027-01-02 06:42:06.214029+00', 'a25cffd8-e11a-4aaa-bbe2-cf4d05c81ec6', true, '2027-01-02 06:42:05.56026+00', true, NULL, false, true, '', NULL);
INSERT INTO public.upkeep VALUES (1, NULL, NULL, NULL, '3 days', false);
INSERT INTO public.upkeep VALUES (2, NULL, NULL, NULL, '3 days', false);
INSERT INTO public.upkeep VALUES (3, '2027-01-02 06:42:05.676315+00', NULL, NULL, '3 days', false);
INSERT INTO public.upkeep VALUES (4, NULL, NULL, NULL, '3 days', false);
INSERT INTO public.upkeep VALUES (5, '2027-01-02 06:42:05.730934+00', NULL, NULL, '3 days', false);
INSERT INTO public.upkeep VALUES (6, NULL, NULL, NULL, '3 days', false);
INSERT INTO public.usage VALUES ('2027-01-02', 1, 1078985704, 5373983764, 0, 0, 0);
INSERT INTO public.usage VALUES ('2027-01-02', 2, 1077937128, 5372931635, 0, 0, 0);
INSERT INTO public.usage VALUES ('2027-01-02', 3, 537919488, 4832898946, 0, 0, 0);
INSERT INTO public.usage VALUES ('2027-01-02', 4, 537919488, 4832898946, 0, 0, 0);
INSERT INTO public.usage VALUES ('2027-01-02', 5, 1048576, 1052129, 0, 0, 0);
INSERT INTO public.usage_series OVERRIDING SYSTEM VALUE VALUES (1, '', '');
INSERT INTO public.usage_series OVERRIDING SYSTEM VALUE VALUES (2, 'db', '');
INSERT INTO public.usage_series OVERRIDING SYSTEM VALUE VALUES (3, 'db', 'finance');
INSERT INTO public.usage_series OVERRIDING SYSTEM VALUE VALUES (4, '', 'finance');
INSERT INTO public.usage_series OVERRIDING SYSTEM VALUE VALUES (5, 'db.nested', '');
INSERT INTO public.work VALUES (3, 'db', 'erases', NULL, 'spark', 'Critical', '{expire_snapshots,rewrite_data_files,rewrite_position_delete_files}', '{erasure_overdue}', 3, -1798008125557, 1.0000056475400925, 0, 1, 0, 758, 536871912, '{"rewrite_data_files": [1, 1, 536870912], "rewrite_position_delete_files": [1, 0, 1000], "expire_snapshots": [1, 0, 758]}');
INSERT INTO public.work VALUES (5, 'db', 'wastes', 'finance', 'spark', 'Warning', '{expire_snapshots,remove_orphan_files}', '{}', 0, 16.000029258430004, 16.000029258430004, 0, 0, 0, 2147487575, 0, '{"expire_snapshots": [7, 0, 2147487575]}');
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
