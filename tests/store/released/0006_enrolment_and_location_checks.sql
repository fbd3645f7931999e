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
INSERT INTO public.catalogs VALUES ('', 'lake', '2027-01-02 14:57:46.192108+00', '2027-01-02 14:57:46.192108+00', '2027-01-02 14:57:45.690674+00', NULL, NULL, 0);
INSERT INTO public.cycles OVERRIDING SYSTEM VALUE VALUES (1, '2027-01-02 14:57:45.690649+00', '2027-01-02 14:57:45.690674+00', '2027-01-02 14:57:45.882515+00', true, 'rest', 6, 6, 0, 0, 0, '{}');
INSERT INTO public.cycles OVERRIDING SYSTEM VALUE VALUES (2, '2027-01-02 14:57:46.119405+00', '2027-01-02 14:57:46.119411+00', '2027-01-02 14:57:46.186704+00', true, 'rest', 5, 4, 1, 0, 0, '{}');
INSERT INTO public.cycles OVERRIDING SYSTEM VALUE VALUES (3, '2027-01-02 14:57:46.192102+00', '2027-01-02 14:57:46.192108+00', NULL, true, 'rest', 5, 0, 0, 0, 0, '{}');
INSERT INTO public.digests VALUES (1, '\xd5c43bcab2fa28e145a330dfa77ca0e8', '\x28b52ffd24dced02000404020001000200c8000200100010006400640080008000800080d2fe607bd666f64acf6a7c4478b2964400020020000600620100000061737472696e670034090012100067c87f70c004cb61b4d18676dab4d0868634d1701b6d680345586f58');
INSERT INTO public.digests VALUES (3, '\x0f183527bcbfbaa742b8d2518b962989', '\x28b52ffd24b47502000403010001000100e803000100800080d5f229c15f5bb1670106620100000061737472696e6700003e0900000000000000000c002b83d41c09f26d55028c3b143960c0e030b80690f1c0600c60013e5f5cd1');
INSERT INTO public.digests VALUES (3, '\x51016509de104f092a4a7c1b0d4bebc9', '\x28b52ffd24b43d0200a40201000100010064000100208080d5f229c15f5bb167000106620100000061737472696e150900000000000c00a0e0a78a838c812e404690dd5609037303a201dcc0680368034b0ba71f');
INSERT INTO public.digests VALUES (4, '\x1a59b586750fdb4d0b83ec415b7883bd', '\x28b52ffd24b44502000403010001000100640001001000640080008060d22e238e27df3400010010000600620100000061737472696e67001309000e100067c87f70c0046734e0c30146b0c0180f3c6001d46cf34e');
INSERT INTO public.digests VALUES (5, '\x213d27c92225880adf4c65bcd5a8ec10', '\x28b52ffd24b46d0200040301000100010064000100208080a0973b67d6781b6e000106620100000061737472696e670000150900000000000000000c002b83d41c09b2039d81dc20635b2502cc18080c3006030f000b5becc578');
INSERT INTO public.digests VALUES (5, '\x456b06b7458f72db6edcff588d486290', '\x28b52ffd24b44502000403010001000100640001001000640080008013b221068936ec4e00010010000600620100000061737472696e67001509000e100067c87f70c0046734e0c30146b0c0180f3c6001f23fdcb2');
INSERT INTO public.digests VALUES (6, '\xbc5b6b2810d72f2c7beb38937eeaa4a0', '\x28b52ffd24b445020004030100010001006400010010006400800080fe7deb5845ae074a00010010000600620100000061737472696e67001b09000e100067c87f70c0046734e0c30146b0c0180f3c60011b6d576c');
INSERT INTO public.digests VALUES (6, '\x9a5cebd40f31a3a79bb62e58b4ac9f28', '\x28b52ffd643c04e50e00f69f6a44a09c49a1030cbaa463783760af120bb893625287375a258503c4b63abcfb5962fd3199b9e1f1f82221b42d0ec1e2365e26b6c941061f4330ea558348d285d75b18f4a21434002d008200799ee7799ee7799ee7799ee7799ee7799ee7799ee7398ee3388ee3388ee3388ee3388ee3388ee3388ee3388edf1e60e5db3adf0262575a50c812d37befbdf7de7befbdf7de7befbdf7de7befbdf7de7befbdf7de7befbdf7de7befbdf7de7bef795b3d5d18215f413cc600e86a614307684941982041c20281f31933255605e582a74012135f0d1f219ab8d0aec894957db927076447531e64e801d96668592262c5973d25888a7019edc3a60988b8364cf1dae018a3fd1879e9a9c9e5e8f1236a67864807db151250d70e07b21150de48b09ab3658ca77436e461a7252547655524155bff120da6a71b365efc3a300294f976514d49cbc8a7847653962f204f5060811a920b2c389143c24094de972a107e962a64e1d0787d5d479274847945c04020c889d74395e6021c9c93ad6c421ca12e3c152cc00470b9b9490a0dba1d426bcccc109ca0c2d4ab2183af4aea68d7e003981d302c1e19673114449d098082a81120f0b2c7fe19f0a5dd112008b9d428b4df0117a5ff27b9aa227dc0a03535e40e5fd8b44bd894835487ef6d07a9681c');
INSERT INTO public.facts VALUES (1, 6, 'lake/db/breaks/metadata/00002-f02159cc-f5f1-438d-bec1-d948c2cdbe47.metadata.json 2f1a0e3a-f7bb-44ff-a243-cd2232d63736 None 728', '{"metadata":{"placement":["2f1a0e3a-f7bb-44ff-a243-cd2232d63736","lake/db/breaks",[]],"metadata_location":"lake/db/breaks/metadata/00002-f02159cc-f5f1-438d-bec1-d948c2cdbe47.metadata.json","format_version":2,"properties":{},"defaults":{},"tree":{"commits":[[1001,1798901865684,-1,0,0,null,false,null,false,null,1,1,false,null]],"current":0,"refs":[{"name":"main","type":"branch","head":0,"min_snapshots_to_keep":null,"max_snapshot_age_ms":null,"max_ref_age_ms":null}],"sinks":[],"key_sets":[],"moves":[],"last_sequence_number":1,"expired_parent_id":null},"writers":[{"engine":"unknown","is_streaming":false,"job":null,"last_ms":1798901865684,"first_ms":1798901865684,"commit_count":1,"run_count":1,"counted_commit_count":0,"file_count":0,"size_bytes":0,"partition_count":0}],"has_main_without_snapshot":false,"size_bytes":728,"property_bytes":0,"log_bytes":4,"current_schema_bytes":88,"old_schema_bytes":{},"partition_columns":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"spec_count":2,"unpartitioned_spec_count":1,"dropped_source_count":0,"column_types":["string"],"is_sorted":false,"columns":[],"has_statistics":false,"outside_manifest_list_count":0,"property_keys":[],"broken_refs":[],"has_column_zero":false,"overrides":{},"updated_ms":0,"partition_spec":["p"],"sort_order":[],"sort_column":null,"zordered_boolean_ids":[],"metadata_folder":null},"counts":{"files":{"data_file_count":2,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"record_count":200,"position_deleted_record_count":0,"dangling_delete_file_count":0,"misfiled_delete_file_count":0,"duplicate_data_file_count":0,"outside_file_count":0,"uncounted_file_count":0,"wrong_totals":[],"is_capped":false,"stray_folders":[],"has_stray_metadata":false,"has_deletes_on_dropped_column":false},"sizes":{"target_bytes":536870912,"least_bytes":1048576,"greatest_bytes":1048576,"bins":[[0,0,0],[1048576,2,2097152],[4194304,0,0],[16777216,0,0],[67108864,0,0],[134217728,0,0],[268435456,0,0],[402653184,0,0],[966367642,0,0]],"small_count":2,"compactable_count":0,"compactable_bytes":0,"file_reduction":0},"partitions":{"count":1,"file_count":2,"size_bytes":2097152,"max_file_count":2,"with_deletes_count":0,"current_spec_count":1,"current_spec_bytes":2097152,"distinct_value_counts":[1],"largest_name":"p=a","largest_bytes":2097152},"manifests":{"count":1,"size_bytes":2356,"rewrite_input_count":0,"rewrite_output_count":0,"miscounted_count":0,"miscounted_example":null},"decay":{"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"large_file_count":0,"deletes":{"file_count":0,"record_count":0},"removable_manifest_count":0,"compaction_id":null,"unclustered":{"partition_count":0,"size_bytes":0,"lookup_bytes":0,"sortable_count":0}},"older_decay":null,"compaction":{"input_file_count":0,"input_bytes":0,"output_file_count":0,"is_exact":true,"top_partitions":[],"small_file_count":2,"large_file_count":0,"max_file_size":966367641,"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"merges_by_size":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"own_output_file_count":0,"older_spec_file_count":0,"is_split_unknown":false,"selected_by_deletes_count":0,"over_ratio_count":0,"over_file_threshold_count":0,"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"beside_the_sort":null},"position_deletes":{"today":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_compaction":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_dangling_removal":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0}},"compaction_of_all_deletes":null,"trino":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0},"athena":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0},"delete_rewrite":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"decay_at_rest":null,"has_left_work":false,"futile_partition_count":0,"compaction_starts":{},"sort":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"unapplied_deletes":null,"rewrite_risks":{"reserved_names":[],"names_equal_but_for_case":[],"binary_keys":[],"nested_keys":[],"old_spec_upsert_sequence":null,"lineage_file_formats":[],"unmapped_names":[],"null_boolean_names":[]},"when_erasing":null}}', NULL);
INSERT INTO public.facts VALUES (2, 6, 'lake/db/dropped/metadata/00001-c039805d-a0e6-47ab-bc2d-9ececaf51493.metadata.json 198e3316-0331-4ee6-b080-c04f74728ba8 None 455', '{"metadata":{"placement":["198e3316-0331-4ee6-b080-c04f74728ba8","lake/db/dropped",[]],"metadata_location":"lake/db/dropped/metadata/00001-c039805d-a0e6-47ab-bc2d-9ececaf51493.metadata.json","format_version":2,"properties":{},"defaults":{},"tree":{"commits":[],"current":null,"refs":[],"sinks":[],"key_sets":[],"moves":[],"last_sequence_number":0,"expired_parent_id":null},"writers":[],"has_main_without_snapshot":false,"size_bytes":455,"property_bytes":0,"log_bytes":4,"current_schema_bytes":88,"old_schema_bytes":{},"partition_columns":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"spec_count":2,"unpartitioned_spec_count":1,"dropped_source_count":0,"column_types":["string"],"is_sorted":false,"columns":[],"has_statistics":false,"outside_manifest_list_count":0,"property_keys":[],"broken_refs":[],"has_column_zero":false,"overrides":{},"updated_ms":0,"partition_spec":["p"],"sort_order":[],"sort_column":null,"zordered_boolean_ids":[],"metadata_folder":null},"counts":{"files":{"data_file_count":0,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"record_count":0,"position_deleted_record_count":0,"dangling_delete_file_count":0,"misfiled_delete_file_count":0,"duplicate_data_file_count":0,"outside_file_count":0,"uncounted_file_count":0,"wrong_totals":[],"is_capped":false,"stray_folders":[],"has_stray_metadata":false,"has_deletes_on_dropped_column":false},"sizes":{"target_bytes":536870912,"least_bytes":null,"greatest_bytes":null,"bins":[[0,0,0],[1048576,0,0],[4194304,0,0],[16777216,0,0],[67108864,0,0],[134217728,0,0],[268435456,0,0],[402653184,0,0],[966367642,0,0]],"small_count":0,"compactable_count":0,"compactable_bytes":0,"file_reduction":0},"partitions":{"count":0,"file_count":0,"size_bytes":0,"max_file_count":0,"with_deletes_count":0,"current_spec_count":0,"current_spec_bytes":0,"distinct_value_counts":[],"largest_name":null,"largest_bytes":null},"manifests":{"count":0,"size_bytes":0,"rewrite_input_count":0,"rewrite_output_count":0,"miscounted_count":0,"miscounted_example":null},"decay":{"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"large_file_count":0,"deletes":{"file_count":0,"record_count":0},"removable_manifest_count":0,"compaction_id":null,"unclustered":{"partition_count":0,"size_bytes":0,"lookup_bytes":0,"sortable_count":0}},"older_decay":null,"compaction":{"input_file_count":0,"input_bytes":0,"output_file_count":0,"is_exact":true,"top_partitions":[],"small_file_count":0,"large_file_count":0,"max_file_size":966367641,"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"merges_by_size":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"own_output_file_count":0,"older_spec_file_count":0,"is_split_unknown":false,"selected_by_deletes_count":0,"over_ratio_count":0,"over_file_threshold_count":0,"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"beside_the_sort":null},"position_deletes":{"today":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_compaction":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_dangling_removal":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0}},"compaction_of_all_deletes":null,"trino":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0},"athena":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0},"delete_rewrite":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"decay_at_rest":null,"has_left_work":false,"futile_partition_count":0,"compaction_starts":{},"sort":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"unapplied_deletes":null,"rewrite_risks":{"reserved_names":[],"names_equal_but_for_case":[],"binary_keys":[],"nested_keys":[],"old_spec_upsert_sequence":null,"lineage_file_formats":[],"unmapped_names":[],"null_boolean_names":[]},"when_erasing":null}}', NULL);
INSERT INTO public.facts VALUES (3, 6, 'lake/db/erases/metadata/00004-591a4ed1-0330-4bb9-956e-8ad04e0848e2.metadata.json 20cb3eb1-f151-4dba-83f1-04e868caa466 None 1008', '{"metadata":{"placement":["20cb3eb1-f151-4dba-83f1-04e868caa466","lake/db/erases",[]],"metadata_location":"lake/db/erases/metadata/00004-591a4ed1-0330-4bb9-956e-8ad04e0848e2.metadata.json","format_version":2,"properties":{"icelens.erase_within_days":"30"},"defaults":{},"tree":{"commits":[[1001,1794581865685,-1,0,0,null,false,null,false,null,1,1,false,null],[1002,1795445865686,0,0,1,null,false,null,true,null,2,2,false,null]],"current":1,"refs":[{"name":"main","type":"branch","head":1,"min_snapshots_to_keep":null,"max_snapshot_age_ms":null,"max_ref_age_ms":null}],"sinks":[],"key_sets":[],"moves":[],"last_sequence_number":2,"expired_parent_id":null},"writers":[{"engine":"unknown","is_streaming":false,"job":null,"last_ms":1795445865686,"first_ms":1795445865686,"commit_count":1,"run_count":1,"counted_commit_count":0,"file_count":0,"size_bytes":0,"partition_count":0}],"has_main_without_snapshot":false,"size_bytes":1008,"property_bytes":27,"log_bytes":4,"current_schema_bytes":88,"old_schema_bytes":{},"partition_columns":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"spec_count":2,"unpartitioned_spec_count":1,"dropped_source_count":0,"column_types":["string"],"is_sorted":false,"columns":[],"has_statistics":false,"outside_manifest_list_count":0,"property_keys":["icelens.erase_within_days"],"broken_refs":[],"has_column_zero":false,"overrides":{},"updated_ms":0,"partition_spec":["p"],"sort_order":[],"sort_column":null,"zordered_boolean_ids":[],"metadata_folder":null},"counts":{"files":{"data_file_count":1,"position_delete_file_count":1,"equality_delete_file_count":0,"deletion_vector_count":0,"record_count":100,"position_deleted_record_count":1,"dangling_delete_file_count":0,"misfiled_delete_file_count":0,"duplicate_data_file_count":0,"outside_file_count":0,"uncounted_file_count":0,"wrong_totals":[],"is_capped":false,"stray_folders":[],"has_stray_metadata":false,"has_deletes_on_dropped_column":false},"sizes":{"target_bytes":536870912,"least_bytes":536870912,"greatest_bytes":536870912,"bins":[[0,0,0],[1048576,0,0],[4194304,0,0],[16777216,0,0],[67108864,0,0],[134217728,0,0],[268435456,0,0],[402653184,1,536870912],[966367642,0,0]],"small_count":0,"compactable_count":0,"compactable_bytes":0,"file_reduction":0},"partitions":{"count":1,"file_count":1,"size_bytes":536870912,"max_file_count":1,"with_deletes_count":1,"current_spec_count":1,"current_spec_bytes":536870912,"distinct_value_counts":[1],"largest_name":"p=a","largest_bytes":536870912},"manifests":{"count":2,"size_bytes":4691,"rewrite_input_count":0,"rewrite_output_count":0,"miscounted_count":0,"miscounted_example":null},"decay":{"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"large_file_count":0,"deletes":{"file_count":0,"record_count":0},"removable_manifest_count":0,"compaction_id":null,"unclustered":{"partition_count":0,"size_bytes":0,"lookup_bytes":0,"sortable_count":0}},"older_decay":null,"compaction":{"input_file_count":0,"input_bytes":0,"output_file_count":0,"is_exact":true,"top_partitions":[],"small_file_count":0,"large_file_count":0,"max_file_size":966367641,"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"merges_by_size":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"own_output_file_count":0,"older_spec_file_count":0,"is_split_unknown":false,"selected_by_deletes_count":0,"over_ratio_count":0,"over_file_threshold_count":0,"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,1795445865686],"fields":[],"parts":[],"without_functions":null},"beside_the_sort":null},"position_deletes":{"today":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":1,"input_bytes":1000,"output_file_count":1},"passed_over_count":0,"dangling_count":0},"after_compaction":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":1,"input_bytes":1000,"output_file_count":1},"passed_over_count":0,"dangling_count":0},"after_dangling_removal":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":1,"input_bytes":1000,"output_file_count":1},"passed_over_count":0,"dangling_count":0}},"compaction_of_all_deletes":null,"trino":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0},"athena":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0},"delete_rewrite":{"whole":[1,1,1000,1,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,1795445865686],"fields":[],"parts":[],"without_functions":null},"decay_at_rest":{"writes":[0,0,1795445865686],"decay":{"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"large_file_count":0,"deletes":{"file_count":0,"record_count":0},"removable_manifest_count":0,"compaction_id":null,"unclustered":{"partition_count":0,"size_bytes":0,"lookup_bytes":0,"sortable_count":0}},"dangling_count":0},"has_left_work":false,"futile_partition_count":0,"compaction_starts":{},"sort":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"unapplied_deletes":[2,1],"rewrite_risks":{"reserved_names":[],"names_equal_but_for_case":[],"binary_keys":[],"nested_keys":[],"old_spec_upsert_sequence":null,"lineage_file_formats":[],"unmapped_names":[],"null_boolean_names":[]},"when_erasing":{"files":{"data_file_count":1,"position_delete_file_count":1,"equality_delete_file_count":0,"deletion_vector_count":0,"record_count":100,"position_deleted_record_count":1,"dangling_delete_file_count":0,"misfiled_delete_file_count":0,"duplicate_data_file_count":0,"outside_file_count":0,"uncounted_file_count":0,"wrong_totals":[],"is_capped":false,"stray_folders":[],"has_stray_metadata":false,"has_deletes_on_dropped_column":false},"sizes":{"target_bytes":536870912,"least_bytes":536870912,"greatest_bytes":536870912,"bins":[[0,0,0],[1048576,0,0],[4194304,0,0],[16777216,0,0],[67108864,0,0],[134217728,0,0],[268435456,0,0],[402653184,1,536870912],[966367642,0,0]],"small_count":0,"compactable_count":0,"compactable_bytes":0,"file_reduction":0},"partitions":{"count":1,"file_count":1,"size_bytes":536870912,"max_file_count":1,"with_deletes_count":1,"current_spec_count":1,"current_spec_bytes":536870912,"distinct_value_counts":[1],"largest_name":"p=a","largest_bytes":536870912},"manifests":{"count":2,"size_bytes":4691,"rewrite_input_count":0,"rewrite_output_count":0,"miscounted_count":0,"miscounted_example":null},"decay":{"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"large_file_count":0,"deletes":{"file_count":0,"record_count":0},"removable_manifest_count":0,"compaction_id":null,"unclustered":{"partition_count":0,"size_bytes":0,"lookup_bytes":0,"sortable_count":0}},"older_decay":null,"compaction":{"input_file_count":1,"input_bytes":536870912,"output_file_count":1,"is_exact":true,"top_partitions":[["p=a",1,536870912,1]],"small_file_count":0,"large_file_count":0,"max_file_size":966367641,"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"merges_by_size":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"own_output_file_count":0,"older_spec_file_count":0,"is_split_unknown":false,"selected_by_deletes_count":1,"over_ratio_count":0,"over_file_threshold_count":1,"division":{"whole":[1,1,536870912,1,1,1,0,0,0,0],"worthwhile":[1,1,536870912,1,1,1,0,0,0,0],"writes":[0,0,1795445865686],"fields":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"parts":[[[],"a","a",0,1,[1,1,536870912,1,1,1,0,0,0,0],[0,0,1795445865686],[536870912]]],"without_functions":null},"beside_the_sort":null},"position_deletes":{"today":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":1,"input_bytes":1000,"output_file_count":1},"passed_over_count":0,"dangling_count":0},"after_compaction":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":1,"input_bytes":1000,"output_file_count":0},"passed_over_count":0,"dangling_count":1},"after_dangling_removal":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":1,"input_bytes":1000,"output_file_count":0},"passed_over_count":0,"dangling_count":1}},"compaction_of_all_deletes":null,"trino":{"division":{"whole":[1,1,536870912,1,1,1,0,0,0,0],"worthwhile":[1,1,536870912,1,1,1,0,0,0,0],"writes":[0,0,1795445865686],"fields":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"parts":[[[],"a","a",0,1,[1,1,536870912,1,1,1,0,0,0,0],[0,0,1795445865686],[]]],"without_functions":null},"with_deletes_count":1,"with_deletes_bytes":536870912},"athena":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,1795445865686],"fields":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"parts":[],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0},"delete_rewrite":{"whole":[1,1,1000,1,1,0,0,0,0,0],"worthwhile":[1,1,1000,1,1,0,0,0,0,0],"writes":[0,0,1795445865686],"fields":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"parts":[[[],"a","a",0,1,[1,1,1000,1,1,0,0,0,0,0],[0,0,1795445865686],[]]],"without_functions":null},"decay_at_rest":{"writes":[0,0,1795445865686],"decay":{"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"large_file_count":0,"deletes":{"file_count":0,"record_count":0},"removable_manifest_count":0,"compaction_id":null,"unclustered":{"partition_count":0,"size_bytes":0,"lookup_bytes":0,"sortable_count":0}},"dangling_count":0},"has_left_work":false,"futile_partition_count":0,"compaction_starts":{},"sort":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"unapplied_deletes":[2,1],"rewrite_risks":{"reserved_names":[],"names_equal_but_for_case":[],"binary_keys":[],"nested_keys":[],"old_spec_upsert_sequence":null,"lineage_file_formats":[],"unmapped_names":[],"null_boolean_names":[]},"when_erasing":null}}}', NULL);
INSERT INTO public.facts VALUES (4, 6, 'lake/db/loses/metadata/00002-dafe7760-2bc5-4e34-be00-6cf0df94c3bd.metadata.json 37403afa-deed-4f4c-8e7c-557f49ab3ba3 None 749', '{"metadata":{"placement":["37403afa-deed-4f4c-8e7c-557f49ab3ba3","lake/db/loses",[]],"metadata_location":"lake/db/loses/metadata/00002-dafe7760-2bc5-4e34-be00-6cf0df94c3bd.metadata.json","format_version":2,"properties":{},"defaults":{},"tree":{"commits":[[1001,1798901865690,-1,0,0,0,false,0,false,null,1,1,false,null]],"current":0,"refs":[{"name":"main","type":"branch","head":0,"min_snapshots_to_keep":null,"max_snapshot_age_ms":null,"max_ref_age_ms":null}],"sinks":[["flink","job","job"]],"key_sets":[["flink.job-id"]],"moves":[],"last_sequence_number":1,"expired_parent_id":null},"writers":[{"engine":"flink","is_streaming":true,"job":"job","last_ms":1798901865690,"first_ms":1798901865690,"commit_count":1,"run_count":1,"counted_commit_count":0,"file_count":0,"size_bytes":0,"partition_count":0}],"has_main_without_snapshot":false,"size_bytes":749,"property_bytes":0,"log_bytes":4,"current_schema_bytes":88,"old_schema_bytes":{},"partition_columns":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"spec_count":2,"unpartitioned_spec_count":1,"dropped_source_count":0,"column_types":["string"],"is_sorted":false,"columns":[],"has_statistics":false,"outside_manifest_list_count":0,"property_keys":[],"broken_refs":[],"has_column_zero":false,"overrides":{},"updated_ms":0,"partition_spec":["p"],"sort_order":[],"sort_column":null,"zordered_boolean_ids":[],"metadata_folder":null},"counts":{"files":{"data_file_count":1,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"record_count":100,"position_deleted_record_count":0,"dangling_delete_file_count":0,"misfiled_delete_file_count":0,"duplicate_data_file_count":0,"outside_file_count":0,"uncounted_file_count":0,"wrong_totals":[],"is_capped":false,"stray_folders":[],"has_stray_metadata":false,"has_deletes_on_dropped_column":false},"sizes":{"target_bytes":536870912,"least_bytes":1048576,"greatest_bytes":1048576,"bins":[[0,0,0],[1048576,1,1048576],[4194304,0,0],[16777216,0,0],[67108864,0,0],[134217728,0,0],[268435456,0,0],[402653184,0,0],[966367642,0,0]],"small_count":1,"compactable_count":0,"compactable_bytes":0,"file_reduction":0},"partitions":{"count":1,"file_count":1,"size_bytes":1048576,"max_file_count":1,"with_deletes_count":0,"current_spec_count":1,"current_spec_bytes":1048576,"distinct_value_counts":[1],"largest_name":"p=a","largest_bytes":1048576},"manifests":{"count":1,"size_bytes":2323,"rewrite_input_count":0,"rewrite_output_count":0,"miscounted_count":0,"miscounted_example":null},"decay":{"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"large_file_count":0,"deletes":{"file_count":0,"record_count":0},"removable_manifest_count":0,"compaction_id":null,"unclustered":{"partition_count":0,"size_bytes":0,"lookup_bytes":0,"sortable_count":0}},"older_decay":null,"compaction":{"input_file_count":0,"input_bytes":0,"output_file_count":0,"is_exact":true,"top_partitions":[],"small_file_count":1,"large_file_count":0,"max_file_size":966367641,"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"merges_by_size":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"own_output_file_count":0,"older_spec_file_count":0,"is_split_unknown":false,"selected_by_deletes_count":0,"over_ratio_count":0,"over_file_threshold_count":0,"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"beside_the_sort":null},"position_deletes":{"today":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_compaction":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_dangling_removal":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0}},"compaction_of_all_deletes":null,"trino":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0},"athena":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0},"delete_rewrite":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"decay_at_rest":null,"has_left_work":false,"futile_partition_count":0,"compaction_starts":{},"sort":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"unapplied_deletes":null,"rewrite_risks":{"reserved_names":[],"names_equal_but_for_case":[],"binary_keys":[],"nested_keys":[],"old_spec_upsert_sequence":null,"lineage_file_formats":[],"unmapped_names":[],"null_boolean_names":[]},"when_erasing":null}}', NULL);
INSERT INTO public.facts VALUES (5, 6, 'lake/db/wastes/metadata/00005-2cdc07a7-cdb4-490f-b2be-493388456aee.metadata.json 232bb9c3-ca70-406d-a118-a1d10f885d84 None 1283', '{"metadata":{"placement":["232bb9c3-ca70-406d-a118-a1d10f885d84","lake/db/wastes",["lake/data"]],"metadata_location":"lake/db/wastes/metadata/00005-2cdc07a7-cdb4-490f-b2be-493388456aee.metadata.json","format_version":2,"properties":{"icelens.owner":"finance","write.data.path":"lake/data"},"defaults":{},"tree":{"commits":[[1001,1764341865687,-1,0,0,null,false,null,false,null,1,1,false,null],[1002,1772981865688,0,0,1,null,false,null,false,null,2,2,false,null],[1003,1781621865688,1,0,0,null,false,null,false,null,3,1,false,null]],"current":2,"refs":[{"name":"main","type":"branch","head":2,"min_snapshots_to_keep":null,"max_snapshot_age_ms":null,"max_ref_age_ms":null}],"sinks":[],"key_sets":[],"moves":[],"last_sequence_number":3,"expired_parent_id":null},"writers":[{"engine":"unknown","is_streaming":false,"job":null,"last_ms":1781621865688,"first_ms":1781621865688,"commit_count":1,"run_count":1,"counted_commit_count":0,"file_count":0,"size_bytes":0,"partition_count":0}],"has_main_without_snapshot":false,"size_bytes":1283,"property_bytes":44,"log_bytes":4,"current_schema_bytes":88,"old_schema_bytes":{},"partition_columns":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"spec_count":2,"unpartitioned_spec_count":1,"dropped_source_count":0,"column_types":["string"],"is_sorted":false,"columns":[],"has_statistics":false,"outside_manifest_list_count":0,"property_keys":["icelens.owner","write.data.path"],"broken_refs":[],"has_column_zero":false,"overrides":{},"updated_ms":0,"partition_spec":["p"],"sort_order":[],"sort_column":null,"zordered_boolean_ids":[],"metadata_folder":null},"counts":{"files":{"data_file_count":2,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"record_count":200,"position_deleted_record_count":0,"dangling_delete_file_count":0,"misfiled_delete_file_count":0,"duplicate_data_file_count":0,"outside_file_count":0,"uncounted_file_count":0,"wrong_totals":[],"is_capped":false,"stray_folders":[],"has_stray_metadata":false,"has_deletes_on_dropped_column":false},"sizes":{"target_bytes":536870912,"least_bytes":1048576,"greatest_bytes":536870912,"bins":[[0,0,0],[1048576,1,1048576],[4194304,0,0],[16777216,0,0],[67108864,0,0],[134217728,0,0],[268435456,0,0],[402653184,1,536870912],[966367642,0,0]],"small_count":1,"compactable_count":0,"compactable_bytes":0,"file_reduction":0},"partitions":{"count":1,"file_count":2,"size_bytes":537919488,"max_file_count":2,"with_deletes_count":0,"current_spec_count":1,"current_spec_bytes":537919488,"distinct_value_counts":[1],"largest_name":"p=a","largest_bytes":537919488},"manifests":{"count":2,"size_bytes":4650,"rewrite_input_count":2,"rewrite_output_count":1,"miscounted_count":0,"miscounted_example":null},"decay":{"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"large_file_count":0,"deletes":{"file_count":0,"record_count":0},"removable_manifest_count":1,"compaction_id":null,"unclustered":{"partition_count":0,"size_bytes":0,"lookup_bytes":0,"sortable_count":0}},"older_decay":null,"compaction":{"input_file_count":0,"input_bytes":0,"output_file_count":0,"is_exact":true,"top_partitions":[],"small_file_count":1,"large_file_count":0,"max_file_size":966367641,"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"merges_by_size":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"own_output_file_count":0,"older_spec_file_count":0,"is_split_unknown":false,"selected_by_deletes_count":0,"over_ratio_count":0,"over_file_threshold_count":0,"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"beside_the_sort":null},"position_deletes":{"today":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_compaction":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_dangling_removal":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0}},"compaction_of_all_deletes":null,"trino":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0},"athena":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0},"delete_rewrite":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"decay_at_rest":null,"has_left_work":false,"futile_partition_count":0,"compaction_starts":{},"sort":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"unapplied_deletes":null,"rewrite_risks":{"reserved_names":[],"names_equal_but_for_case":[],"binary_keys":[],"nested_keys":[],"old_spec_upsert_sequence":null,"lineage_file_formats":[],"unmapped_names":[],"null_boolean_names":[]},"when_erasing":null}}', NULL);
INSERT INTO public.facts VALUES (6, 6, 'lake/db/nested/grows/metadata/00003-84be0fae-f7bc-4ff9-9b70-131dfaf0576a.metadata.json 55225321-184e-4674-9632-90e98f21b4b4 None 1017', '{"metadata":{"placement":["55225321-184e-4674-9632-90e98f21b4b4","lake/db/nested/grows",[]],"metadata_location":"lake/db/nested/grows/metadata/00003-84be0fae-f7bc-4ff9-9b70-131dfaf0576a.metadata.json","format_version":2,"properties":{},"defaults":{},"tree":{"commits":[[1001,1798901865683,-1,0,0,null,false,null,false,null,1,1,false,null],[9007199254740993,1798901866118,0,0,0,null,false,null,false,null,2,1,false,null]],"current":1,"refs":[{"name":"main","type":"branch","head":1,"min_snapshots_to_keep":null,"max_snapshot_age_ms":null,"max_ref_age_ms":null}],"sinks":[],"key_sets":[],"moves":[],"last_sequence_number":2,"expired_parent_id":null},"writers":[{"engine":"unknown","is_streaming":false,"job":null,"last_ms":1798901866118,"first_ms":1798901865683,"commit_count":2,"run_count":1,"counted_commit_count":0,"file_count":0,"size_bytes":0,"partition_count":0}],"has_main_without_snapshot":false,"size_bytes":1017,"property_bytes":0,"log_bytes":4,"current_schema_bytes":88,"old_schema_bytes":{},"partition_columns":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"spec_count":2,"unpartitioned_spec_count":1,"dropped_source_count":0,"column_types":["string"],"is_sorted":false,"columns":[],"has_statistics":false,"outside_manifest_list_count":0,"property_keys":[],"broken_refs":[],"has_column_zero":false,"overrides":{},"updated_ms":0,"partition_spec":["p"],"sort_order":[],"sort_column":null,"zordered_boolean_ids":[],"metadata_folder":null},"counts":{"files":{"data_file_count":31,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"record_count":3100,"position_deleted_record_count":0,"dangling_delete_file_count":0,"misfiled_delete_file_count":0,"duplicate_data_file_count":0,"outside_file_count":0,"uncounted_file_count":0,"wrong_totals":[],"is_capped":false,"stray_folders":[],"has_stray_metadata":false,"has_deletes_on_dropped_column":false},"sizes":{"target_bytes":536870912,"least_bytes":1048576,"greatest_bytes":1048576,"bins":[[0,0,0],[1048576,31,32505856],[4194304,0,0],[16777216,0,0],[67108864,0,0],[134217728,0,0],[268435456,0,0],[402653184,0,0],[966367642,0,0]],"small_count":31,"compactable_count":31,"compactable_bytes":32505856,"file_reduction":30},"partitions":{"count":1,"file_count":31,"size_bytes":32505856,"max_file_count":31,"with_deletes_count":0,"current_spec_count":1,"current_spec_bytes":32505856,"distinct_value_counts":[1],"largest_name":"p=a","largest_bytes":32505856},"manifests":{"count":2,"size_bytes":5339,"rewrite_input_count":2,"rewrite_output_count":1,"miscounted_count":0,"miscounted_example":null},"decay":{"merges":{"input_count":31,"removed_count":30,"small_count":31,"small_bytes":32505856,"added_count":0},"large_file_count":0,"deletes":{"file_count":0,"record_count":0},"removable_manifest_count":1,"compaction_id":null,"unclustered":{"partition_count":0,"size_bytes":0,"lookup_bytes":0,"sortable_count":0}},"older_decay":null,"compaction":{"input_file_count":31,"input_bytes":32505856,"output_file_count":1,"is_exact":true,"top_partitions":[["p=a",31,32505856,1]],"small_file_count":31,"large_file_count":0,"max_file_size":966367641,"merges":{"input_count":31,"removed_count":30,"small_count":31,"small_bytes":32505856,"added_count":0},"merges_by_size":{"input_count":31,"removed_count":30,"small_count":31,"small_bytes":32505856,"added_count":0},"own_output_file_count":0,"older_spec_file_count":0,"is_split_unknown":false,"selected_by_deletes_count":0,"over_ratio_count":0,"over_file_threshold_count":0,"division":{"whole":[1,31,32505856,1,30,0,0,0,0,0],"worthwhile":[1,31,32505856,1,30,0,0,0,0,0],"writes":[0,0,0],"fields":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"parts":[[[],"a","a",0,1,[1,31,32505856,1,30,0,0,0,0,0],[0,0,0],[1048576,2097152,4194304,8388608,16777216]]],"without_functions":null},"beside_the_sort":null},"position_deletes":{"today":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_compaction":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_dangling_removal":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0}},"compaction_of_all_deletes":null,"trino":{"division":{"whole":[1,31,32505856,1,30,0,0,0,0,0],"worthwhile":[1,31,32505856,1,30,0,0,0,0,0],"writes":[0,0,0],"fields":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"parts":[[[],"a","a",0,1,[1,31,32505856,1,30,0,0,0,0,0],[0,0,0],[]]],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0},"athena":{"division":{"whole":[1,31,32505856,1,30,0,0,0,0,0],"worthwhile":[1,31,32505856,1,30,0,0,0,0,0],"writes":[0,0,0],"fields":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"parts":[[[],"a","a",0,1,[1,31,32505856,1,30,0,0,0,0,0],[0,0,0],[]]],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0},"delete_rewrite":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"decay_at_rest":null,"has_left_work":false,"futile_partition_count":0,"compaction_starts":{},"sort":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"unapplied_deletes":null,"rewrite_risks":{"reserved_names":[],"names_equal_but_for_case":[],"binary_keys":[],"nested_keys":[],"old_spec_upsert_sequence":null,"lineage_file_formats":[],"unmapped_names":[],"null_boolean_names":[]},"when_erasing":null}}', NULL);
INSERT INTO public.failures VALUES (2, 'db', 'breaks', 'reading metadata lake/db/breaks/metadata/00003-6d4abdf9-7539-4608-8092-c40b07ef521b.metadata.json: the current snapshot 404 is not among the table''s snapshots', '2027-01-02 14:57:46.147825+00');
INSERT INTO public.health_changes OVERRIDING SYSTEM VALUE VALUES (1, '10d0c355-fe1e-4985-afbd-f40d69820496', 2, '2027-01-02 14:57:46.119411+00', 'Healthy', 'Healthy', '{}', '{}', '[]', '2027-01-02 14:57:46.119411+00', false, 'dropped', NULL, NULL, false, NULL, 0);
INSERT INTO public.health_changes OVERRIDING SYSTEM VALUE VALUES (2, '490e41dd-8adc-4401-bbaa-3a2f528ff0c6', 1, '2027-01-02 14:57:46.145424+00', 'Critical', 'Critical', '{missing_files}', '{missing_files}', '[]', '2027-01-02 14:57:46.145424+00', false, 'failing', NULL, 'reading metadata lake/db/breaks/metadata/00003-6d4abdf9-7539-4608-8092-c40b07ef521b.metadata.json: the current snapshot 404 is not among the table''s snapshots', false, NULL, 0);
INSERT INTO public.health_changes OVERRIDING SYSTEM VALUE VALUES (3, '13293d21-a0ca-4b5c-893e-2ad80daf90d3', 6, '2027-01-02 14:57:46.166129+00', 'Critical', 'Critical', '{missing_files}', '{missing_files,small_files}', '[{"code": "missing_files", "severity": "critical", "message": "The table needs 1 file that its location no longer holds, so queries fail.", "evidence": {"missing_file_count": 1, "examples": ["lake/db/nested/grows/data/0451e8c5-6c9f-4092-96fd-70ec1c37c50d.parquet"], "threshold_count": 1}, "muted": false, "muted_until": null, "source": "audit", "observed_at": "2027-01-02T14:57:46.090355+00:00", "table_changed_since": true}, {"code": "small_files", "severity": "warning", "message": "31 small files averaging 1 MiB can be compacted, against a target of 512 MiB.", "evidence": {"small_file_count": 31, "small_file_pct": 100.0, "compactable_small_file_count": 31, "compactable_small_file_pct": 100.0, "avg_compactable_file_size_bytes": 1048576, "target_file_size_bytes": 536870912, "threshold_count": 20, "threshold_pct": 5}, "muted": false, "muted_until": null, "source": "metadata", "observed_at": null, "table_changed_since": false}]', '2027-01-02 14:57:46.166129+00', false, 'health', NULL, NULL, false, NULL, 0);
INSERT INTO public.history VALUES (6, 1, '2027-01-02 14:57:45.84762+00', 1048576, 1, 1, 0, 1, 'Critical', '{missing_files}', 1, '2027-01-02 14:57:45.84762+00');
INSERT INTO public.inventory VALUES (true, 'lake (rest)', NULL, NULL, NULL, 0, '2026-12-19 14:57:46.192108+00', NULL, NULL, '2027-01-02');
INSERT INTO public.migrations VALUES ('0001_initial.sql', '2027-01-02 14:57:45.597288+00');
INSERT INTO public.migrations VALUES ('0002_reports_and_locations.sql', '2027-01-02 14:57:45.597288+00');
INSERT INTO public.migrations VALUES ('0003_surroundings.sql', '2027-01-02 14:57:45.597288+00');
INSERT INTO public.migrations VALUES ('0004_runs_and_usage.sql', '2027-01-02 14:57:45.597288+00');
INSERT INTO public.migrations VALUES ('0005_catalogs_and_erasure.sql', '2027-01-02 14:57:45.597288+00');
INSERT INTO public.migrations VALUES ('0006_enrolment_and_location_checks.sql', '2027-01-02 14:57:45.597288+00');
INSERT INTO public.pending_jobs VALUES (3, 1, 0, NULL);
INSERT INTO public.pending_jobs VALUES (3, 3, 0, NULL);
INSERT INTO public.pending_jobs VALUES (3, 4, 0, NULL);
INSERT INTO public.pending_jobs VALUES (3, 5, 0, NULL);
INSERT INTO public.pending_jobs VALUES (3, 6, 0, NULL);
INSERT INTO public.reports VALUES (3, '2027-01-02 14:57:46.119411+00', '20cb3eb1-f151-4dba-83f1-04e868caa466', false, 'Critical', '{erasure_overdue}', '{}', NULL, 536870912, 1, 536870912, 0, 2, '{"table":{"database":"db","table_name":"erases","location":"lake/db/erases","format_version":2},"collected_at":"2027-01-02T14:57:45.781906+00:00","source":"live","stale":false,"collection":{"scan_mode":"metadata_inspector","exact":true,"capped":false,"warnings":[]},"snapshot":{"current_snapshot_id":1002,"current_snapshot_id_str":"1002","snapshot_count":2,"hours_since_last_snapshot":960.0,"hours_since_last_data_commit":1200.0,"oldest_snapshot_age_hours":1200.0,"expirable_snapshot_count":1},"files":{"data_file_count":1,"delete_file_count":1,"position_delete_file_count":1,"equality_delete_file_count":0,"deletion_vector_count":0,"total_data_size_bytes":536870912,"total_records":100,"avg_file_size_bytes":536870912,"min_file_size_bytes":536870912,"max_file_size_bytes":536870912,"files_per_gb":2.0,"delete_file_ratio":1.0,"file_size_bins":[{"lower_bytes":0,"upper_bytes":1048576,"file_count":0,"total_bytes":0},{"lower_bytes":1048576,"upper_bytes":4194304,"file_count":0,"total_bytes":0},{"lower_bytes":4194304,"upper_bytes":16777216,"file_count":0,"total_bytes":0},{"lower_bytes":16777216,"upper_bytes":67108864,"file_count":0,"total_bytes":0},{"lower_bytes":67108864,"upper_bytes":134217728,"file_count":0,"total_bytes":0},{"lower_bytes":134217728,"upper_bytes":268435456,"file_count":0,"total_bytes":0},{"lower_bytes":268435456,"upper_bytes":402653184,"file_count":0,"total_bytes":0},{"lower_bytes":402653184,"upper_bytes":966367642,"file_count":1,"total_bytes":536870912},{"lower_bytes":966367642,"upper_bytes":null,"file_count":0,"total_bytes":0}]},"derived":{"target_file_size_bytes":536870912,"small_file_count":0,"small_file_pct":0.0,"large_file_count":0,"large_file_pct":0.0,"compactable_small_file_count":0,"compactable_small_file_pct":0.0,"compactable_small_file_bytes":0,"compaction_file_reduction":0,"position_deleted_record_count":1,"dangling_delete_file_count":0},"manifests":{"manifest_count":2,"total_manifest_size_bytes":4691,"removable_manifest_count":0},"partitions":{"partition_count":1,"avg_files_per_partition":1.0,"avg_partition_size_bytes":536870912,"max_files_per_partition":1,"partition_skew_ratio":1.0,"partitions_with_delete_files":1,"largest_partition":"p=a","largest_partition_pct":100.0},"storage":{"metadata_location":"lake/db/erases/metadata/00004-591a4ed1-0330-4bb9-956e-8ad04e0848e2.metadata.json","metadata_size_bytes":1008,"overlapping_tables":[],"same_table_as":[]},"partition_spec":["p"],"sort_order":[],"writers":[{"engine":"unknown","job":null,"streaming":false,"run_count":1,"commit_count":1,"commits_per_hour":null,"files_per_commit":null,"mean_file_size_bytes":null,"last_commit_at":"2026-11-23T14:57:45.686000+00:00"}],"last_error":null}', '{"table":{"database":"db","table_name":"erases","location":"lake/db/erases","format_version":2},"assessed_at":"2027-01-02T14:57:45.781906+00:00","status_collected_at":"2027-01-02T14:57:45.781906+00:00","health_status":"Critical","issues":[{"code":"erasure_overdue","severity":"critical","message":"Rows deleted at 2026-11-23 14:57 UTC are past the deadline of 30 days. They are held by deletes that are not yet applied and old snapshots.","evidence":{"held_by":["deletes that are not yet applied","old snapshots"],"threshold_days":30.0},"muted":false,"muted_until":null,"source":"metadata","observed_at":null,"table_changed_since":false}],"collection":{"source":"live","stale":false,"warnings":[]},"error":null}', -8862674749288570246, '2027-01-03 06:04:01.337+00', '2027-01-02 14:57:45.781906+00', 1795445865686, 1794581865685, 0, 1, '2027-01-02 14:57:45.781906+00', 1, 2, 536879863, 759, NULL, 1794581865685, '{"table_uuid":"20cb3eb1-f151-4dba-83f1-04e868caa466","first_seen_ms":1798901865781,"first_ms":1794581865685,"last_ms":1794581865685,"commit_count":1,"pauses":[[0,1794581865685,1]]}', NULL, 'none', 536871912, 0, 0, 7951, 0, 2, 0, '{"head_id":1002,"head_sequence":2,"head_ms":1795445865686,"last_sequence":2,"merged_sequence":2,"snapshots":[[1,[1795445865686,true]]],"commits":[[2,[1795445865686,true]]]}', '2026-11-23 14:57:45.686+00', '{"placement":["20cb3eb1-f151-4dba-83f1-04e868caa466","lake/db/erases",[]],"metadata_location":"lake/db/erases/metadata/00004-591a4ed1-0330-4bb9-956e-8ad04e0848e2.metadata.json","checked_at":"2027-01-02T14:57:45.802649Z","other_logs":[],"newer_metadata_file":null,"error":null,"is_outage":false}', true, true);
INSERT INTO public.reports VALUES (2, '2027-01-02 14:57:45.767908+00', '198e3316-0331-4ee6-b080-c04f74728ba8', true, 'Healthy', '{}', '{}', NULL, 0, 0, NULL, NULL, 0, '{"table":{"database":"db","table_name":"dropped","location":"lake/db/dropped","format_version":2},"collected_at":"2027-01-02T14:57:45.767908+00:00","source":"live","stale":false,"collection":{"scan_mode":"metadata_inspector","exact":true,"capped":false,"warnings":[]},"snapshot":{"current_snapshot_id":null,"current_snapshot_id_str":null,"snapshot_count":0,"hours_since_last_snapshot":null,"hours_since_last_data_commit":null,"oldest_snapshot_age_hours":null,"expirable_snapshot_count":0},"files":{"data_file_count":0,"delete_file_count":0,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"total_data_size_bytes":0,"total_records":0,"avg_file_size_bytes":null,"min_file_size_bytes":null,"max_file_size_bytes":null,"files_per_gb":null,"delete_file_ratio":null,"file_size_bins":[{"lower_bytes":0,"upper_bytes":1048576,"file_count":0,"total_bytes":0},{"lower_bytes":1048576,"upper_bytes":4194304,"file_count":0,"total_bytes":0},{"lower_bytes":4194304,"upper_bytes":16777216,"file_count":0,"total_bytes":0},{"lower_bytes":16777216,"upper_bytes":67108864,"file_count":0,"total_bytes":0},{"lower_bytes":67108864,"upper_bytes":134217728,"file_count":0,"total_bytes":0},{"lower_bytes":134217728,"upper_bytes":268435456,"file_count":0,"total_bytes":0},{"lower_bytes":268435456,"upper_bytes":402653184,"file_count":0,"total_bytes":0},{"lower_bytes":402653184,"upper_bytes":966367642,"file_count":0,"total_bytes":0},{"lower_bytes":966367642,"upper_bytes":null,"file_count":0,"total_bytes":0}]},"derived":{"target_file_size_bytes":536870912,"small_file_count":0,"small_file_pct":null,"large_file_count":0,"large_file_pct":null,"compactable_small_file_count":0,"compactable_small_file_pct":null,"compactable_small_file_bytes":0,"compaction_file_reduction":0,"position_deleted_record_count":0,"dangling_delete_file_count":0},"manifests":{"manifest_count":0,"total_manifest_size_bytes":0,"removable_manifest_count":0},"partitions":{"partition_count":0,"avg_files_per_partition":null,"avg_partition_size_bytes":null,"max_files_per_partition":null,"partition_skew_ratio":null,"partitions_with_delete_files":0,"largest_partition":null,"largest_partition_pct":null},"storage":{"metadata_location":"lake/db/dropped/metadata/00001-c039805d-a0e6-47ab-bc2d-9ececaf51493.metadata.json","metadata_size_bytes":455,"overlapping_tables":[],"same_table_as":[]},"partition_spec":["p"],"sort_order":[],"writers":[],"last_error":null}', '{"table":{"database":"db","table_name":"dropped","location":"lake/db/dropped","format_version":2},"assessed_at":"2027-01-02T14:57:45.767908+00:00","status_collected_at":"2027-01-02T14:57:45.767908+00:00","health_status":"Healthy","issues":[],"collection":{"source":"live","stale":false,"warnings":[]},"error":null}', -6820920438853488625, '2027-01-10 14:57:45.985+00', '2027-01-02 14:57:45.767908+00', NULL, NULL, 0, 0, '2027-01-02 14:57:45.767908+00', 1, 1, 0, 0, NULL, NULL, '{"table_uuid":"198e3316-0331-4ee6-b080-c04f74728ba8","first_seen_ms":1798901865767,"first_ms":null,"last_ms":null,"commit_count":0,"pauses":[]}', NULL, NULL, 0, 0, 0, 0, 0, 0, NULL, NULL, '2027-01-02 14:57:45.985+00', '{"placement":["198e3316-0331-4ee6-b080-c04f74728ba8","lake/db/dropped",[]],"metadata_location":"lake/db/dropped/metadata/00001-c039805d-a0e6-47ab-bc2d-9ececaf51493.metadata.json","checked_at":"2027-01-02T14:57:45.770753Z","other_logs":[],"newer_metadata_file":null,"error":null,"is_outage":false}', false, false);
INSERT INTO public.reports VALUES (4, '2027-01-02 14:57:46.119411+00', '37403afa-deed-4f4c-8e7c-557f49ab3ba3', false, 'Critical', '{missing_files}', '{}', NULL, 1048576, 1, 1048576, 100, 1, '{"table":{"database":"db","table_name":"loses","location":"lake/db/loses","format_version":2},"collected_at":"2027-01-02T14:57:45.819279+00:00","source":"live","stale":false,"collection":{"scan_mode":"metadata_inspector","exact":true,"capped":false,"warnings":[]},"snapshot":{"current_snapshot_id":1001,"current_snapshot_id_str":"1001","snapshot_count":1,"hours_since_last_snapshot":0.0,"hours_since_last_data_commit":0.0,"oldest_snapshot_age_hours":0.0,"expirable_snapshot_count":0},"files":{"data_file_count":1,"delete_file_count":0,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"total_data_size_bytes":1048576,"total_records":100,"avg_file_size_bytes":1048576,"min_file_size_bytes":1048576,"max_file_size_bytes":1048576,"files_per_gb":1024.0,"delete_file_ratio":0.0,"file_size_bins":[{"lower_bytes":0,"upper_bytes":1048576,"file_count":0,"total_bytes":0},{"lower_bytes":1048576,"upper_bytes":4194304,"file_count":1,"total_bytes":1048576},{"lower_bytes":4194304,"upper_bytes":16777216,"file_count":0,"total_bytes":0},{"lower_bytes":16777216,"upper_bytes":67108864,"file_count":0,"total_bytes":0},{"lower_bytes":67108864,"upper_bytes":134217728,"file_count":0,"total_bytes":0},{"lower_bytes":134217728,"upper_bytes":268435456,"file_count":0,"total_bytes":0},{"lower_bytes":268435456,"upper_bytes":402653184,"file_count":0,"total_bytes":0},{"lower_bytes":402653184,"upper_bytes":966367642,"file_count":0,"total_bytes":0},{"lower_bytes":966367642,"upper_bytes":null,"file_count":0,"total_bytes":0}]},"derived":{"target_file_size_bytes":536870912,"small_file_count":1,"small_file_pct":100.0,"large_file_count":0,"large_file_pct":0.0,"compactable_small_file_count":0,"compactable_small_file_pct":0.0,"compactable_small_file_bytes":0,"compaction_file_reduction":0,"position_deleted_record_count":0,"dangling_delete_file_count":0},"manifests":{"manifest_count":1,"total_manifest_size_bytes":2323,"removable_manifest_count":0},"partitions":{"partition_count":1,"avg_files_per_partition":1.0,"avg_partition_size_bytes":1048576,"max_files_per_partition":1,"partition_skew_ratio":1.0,"partitions_with_delete_files":0,"largest_partition":"p=a","largest_partition_pct":100.0},"storage":{"metadata_location":"lake/db/loses/metadata/00002-dafe7760-2bc5-4e34-be00-6cf0df94c3bd.metadata.json","metadata_size_bytes":749,"overlapping_tables":[],"same_table_as":[]},"partition_spec":["p"],"sort_order":[],"writers":[{"engine":"flink","job":"job","streaming":true,"run_count":1,"commit_count":1,"commits_per_hour":null,"files_per_commit":null,"mean_file_size_bytes":null,"last_commit_at":"2027-01-02T14:57:45.690000+00:00"}],"last_error":null}', '{"table":{"database":"db","table_name":"loses","location":"lake/db/loses","format_version":2},"assessed_at":"2027-01-02T14:57:45.819279+00:00","status_collected_at":"2027-01-02T14:57:45.819279+00:00","health_status":"Critical","issues":[{"code":"missing_files","severity":"critical","message":"The table needs 1 file that its location no longer holds, so queries fail.","evidence":{"missing_file_count":1,"examples":["lake/db/loses/data/6b2ecf42-f6db-41f4-884d-f0b89b431a92.parquet"],"threshold_count":1},"muted":false,"muted_until":null,"source":"audit","observed_at":"2027-01-02T14:57:46.035608+00:00","table_changed_since":false}],"collection":{"source":"live","stale":false,"warnings":[]},"error":null}', -858583771914305131, '2027-01-03 09:34:15.486+00', '2027-01-02 14:57:45.819279+00', 1798901865690, 1798901865690, 1, 0, '2027-01-02 14:57:45.819279+00', 1, 2, 1052109, 0, NULL, 1798901865690, '{"table_uuid":"37403afa-deed-4f4c-8e7c-557f49ab3ba3","first_seen_ms":1798901865819,"first_ms":1798901865690,"last_ms":1798901865690,"commit_count":1,"pauses":[[0,1798901865690,1]]}', NULL, NULL, 1048576, 0, 0, 3533, 0, 1, 0, '{"head_id":1001,"head_sequence":1,"head_ms":1798901865690,"last_sequence":1,"merged_sequence":0,"snapshots":[[1,[253402300799999,true]]],"commits":[]}', '2027-01-02 14:57:46.035+00', '{"placement":["37403afa-deed-4f4c-8e7c-557f49ab3ba3","lake/db/loses",[]],"metadata_location":"lake/db/loses/metadata/00002-dafe7760-2bc5-4e34-be00-6cf0df94c3bd.metadata.json","checked_at":"2027-01-02T14:57:45.822196Z","other_logs":[],"newer_metadata_file":null,"error":null,"is_outage":false}', false, false);
INSERT INTO public.reports VALUES (1, '2027-01-02 14:57:45.724457+00', '2f1a0e3a-f7bb-44ff-a243-cd2232d63736', true, 'Critical', '{missing_files}', '{}', NULL, 2097152, 2, 1048576, 100, 1, '{"table":{"database":"db","table_name":"breaks","location":"lake/db/breaks","format_version":2},"collected_at":"2027-01-02T14:57:45.724457+00:00","source":"live","stale":false,"collection":{"scan_mode":"metadata_inspector","exact":true,"capped":false,"warnings":[]},"snapshot":{"current_snapshot_id":1001,"current_snapshot_id_str":"1001","snapshot_count":1,"hours_since_last_snapshot":0.0,"hours_since_last_data_commit":0.0,"oldest_snapshot_age_hours":0.0,"expirable_snapshot_count":0},"files":{"data_file_count":2,"delete_file_count":0,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"total_data_size_bytes":2097152,"total_records":200,"avg_file_size_bytes":1048576,"min_file_size_bytes":1048576,"max_file_size_bytes":1048576,"files_per_gb":1024.0,"delete_file_ratio":0.0,"file_size_bins":[{"lower_bytes":0,"upper_bytes":1048576,"file_count":0,"total_bytes":0},{"lower_bytes":1048576,"upper_bytes":4194304,"file_count":2,"total_bytes":2097152},{"lower_bytes":4194304,"upper_bytes":16777216,"file_count":0,"total_bytes":0},{"lower_bytes":16777216,"upper_bytes":67108864,"file_count":0,"total_bytes":0},{"lower_bytes":67108864,"upper_bytes":134217728,"file_count":0,"total_bytes":0},{"lower_bytes":134217728,"upper_bytes":268435456,"file_count":0,"total_bytes":0},{"lower_bytes":268435456,"upper_bytes":402653184,"file_count":0,"total_bytes":0},{"lower_bytes":402653184,"upper_bytes":966367642,"file_count":0,"total_bytes":0},{"lower_bytes":966367642,"upper_bytes":null,"file_count":0,"total_bytes":0}]},"derived":{"target_file_size_bytes":536870912,"small_file_count":2,"small_file_pct":100.0,"large_file_count":0,"large_file_pct":0.0,"compactable_small_file_count":0,"compactable_small_file_pct":0.0,"compactable_small_file_bytes":0,"compaction_file_reduction":0,"position_deleted_record_count":0,"dangling_delete_file_count":0},"manifests":{"manifest_count":1,"total_manifest_size_bytes":2356,"removable_manifest_count":0},"partitions":{"partition_count":1,"avg_files_per_partition":2.0,"avg_partition_size_bytes":2097152,"max_files_per_partition":2,"partition_skew_ratio":1.0,"partitions_with_delete_files":0,"largest_partition":"p=a","largest_partition_pct":100.0},"storage":{"metadata_location":"lake/db/breaks/metadata/00002-f02159cc-f5f1-438d-bec1-d948c2cdbe47.metadata.json","metadata_size_bytes":728,"overlapping_tables":[],"same_table_as":[]},"partition_spec":["p"],"sort_order":[],"writers":[{"engine":"unknown","job":null,"streaming":false,"run_count":1,"commit_count":1,"commits_per_hour":null,"files_per_commit":null,"mean_file_size_bytes":null,"last_commit_at":"2027-01-02T14:57:45.684000+00:00"}],"last_error":null}', '{"table":{"database":"db","table_name":"breaks","location":"lake/db/breaks","format_version":2},"assessed_at":"2027-01-02T14:57:45.724457+00:00","status_collected_at":"2027-01-02T14:57:45.724457+00:00","health_status":"Critical","issues":[{"code":"missing_files","severity":"critical","message":"The table needs 2 files that its location no longer holds, so queries fail.","evidence":{"missing_file_count":2,"examples":["lake/db/breaks/data/6a107146-39bb-4aa3-87b1-5460a7ac81af.parquet","lake/db/breaks/data/b45bdfa8-b894-433d-8b4a-c216355e8758.parquet"],"threshold_count":1},"muted":false,"muted_until":null,"source":"audit","observed_at":"2027-01-02T14:57:45.954371+00:00","table_changed_since":false}],"collection":{"source":"live","stale":false,"warnings":[]},"error":null}', -3396002113203606084, '2027-01-03 12:15:32.881+00', '2027-01-02 14:57:45.724457+00', 1798901865684, 1798901865684, 2, 0, '2027-01-02 14:57:45.724457+00', 1, 1, 2100721, 0, NULL, 1798901865684, '{"table_uuid":"2f1a0e3a-f7bb-44ff-a243-cd2232d63736","first_seen_ms":1798901865724,"first_ms":1798901865684,"last_ms":1798901865684,"commit_count":1,"pauses":[[0,1798901865684,1]]}', NULL, NULL, 2097152, 0, 0, 3569, 0, 1, 0, '{"head_id":1001,"head_sequence":1,"head_ms":1798901865684,"last_sequence":1,"merged_sequence":0,"snapshots":[[1,[253402300799999,true]]],"commits":[]}', '2027-01-02 14:57:45.954+00', '{"placement":["2f1a0e3a-f7bb-44ff-a243-cd2232d63736","lake/db/breaks",[]],"metadata_location":"lake/db/breaks/metadata/00002-f02159cc-f5f1-438d-bec1-d948c2cdbe47.metadata.json","checked_at":"2027-01-02T14:57:45.729310Z","other_logs":[],"newer_metadata_file":null,"error":null,"is_outage":false}', false, false);
INSERT INTO public.reports VALUES (5, '2027-01-02 14:57:46.119411+00', '232bb9c3-ca70-406d-a118-a1d10f885d84', false, 'Warning', '{reclaimable_storage}', '{}', NULL, 537919488, 2, 268959744, 50, 3, '{"table":{"database":"db","table_name":"wastes","location":"lake/db/wastes","format_version":2},"collected_at":"2027-01-02T14:57:45.833331+00:00","source":"live","stale":false,"collection":{"scan_mode":"metadata_inspector","exact":true,"capped":false,"warnings":[]},"snapshot":{"current_snapshot_id":1003,"current_snapshot_id_str":"1003","snapshot_count":3,"hours_since_last_snapshot":4800.0,"hours_since_last_data_commit":4800.0,"oldest_snapshot_age_hours":9600.0,"expirable_snapshot_count":2},"files":{"data_file_count":2,"delete_file_count":0,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"total_data_size_bytes":537919488,"total_records":200,"avg_file_size_bytes":268959744,"min_file_size_bytes":1048576,"max_file_size_bytes":536870912,"files_per_gb":3.99,"delete_file_ratio":0.0,"file_size_bins":[{"lower_bytes":0,"upper_bytes":1048576,"file_count":0,"total_bytes":0},{"lower_bytes":1048576,"upper_bytes":4194304,"file_count":1,"total_bytes":1048576},{"lower_bytes":4194304,"upper_bytes":16777216,"file_count":0,"total_bytes":0},{"lower_bytes":16777216,"upper_bytes":67108864,"file_count":0,"total_bytes":0},{"lower_bytes":67108864,"upper_bytes":134217728,"file_count":0,"total_bytes":0},{"lower_bytes":134217728,"upper_bytes":268435456,"file_count":0,"total_bytes":0},{"lower_bytes":268435456,"upper_bytes":402653184,"file_count":0,"total_bytes":0},{"lower_bytes":402653184,"upper_bytes":966367642,"file_count":1,"total_bytes":536870912},{"lower_bytes":966367642,"upper_bytes":null,"file_count":0,"total_bytes":0}]},"derived":{"target_file_size_bytes":536870912,"small_file_count":1,"small_file_pct":50.0,"large_file_count":0,"large_file_pct":0.0,"compactable_small_file_count":0,"compactable_small_file_pct":0.0,"compactable_small_file_bytes":0,"compaction_file_reduction":0,"position_deleted_record_count":0,"dangling_delete_file_count":0},"manifests":{"manifest_count":2,"total_manifest_size_bytes":4650,"removable_manifest_count":1},"partitions":{"partition_count":1,"avg_files_per_partition":2.0,"avg_partition_size_bytes":537919488,"max_files_per_partition":2,"partition_skew_ratio":1.0,"partitions_with_delete_files":0,"largest_partition":"p=a","largest_partition_pct":100.0},"storage":{"metadata_location":"lake/db/wastes/metadata/00005-2cdc07a7-cdb4-490f-b2be-493388456aee.metadata.json","metadata_size_bytes":1283,"overlapping_tables":[],"same_table_as":[]},"partition_spec":["p"],"sort_order":[],"writers":[{"engine":"unknown","job":null,"streaming":false,"run_count":1,"commit_count":1,"commits_per_hour":null,"files_per_commit":null,"mean_file_size_bytes":null,"last_commit_at":"2026-06-16T14:57:45.688000+00:00"}],"last_error":null}', '{"table":{"database":"db","table_name":"wastes","location":"lake/db/wastes","format_version":2},"assessed_at":"2027-01-02T14:57:45.833331+00:00","status_collected_at":"2027-01-02T14:57:45.833331+00:00","health_status":"Warning","issues":[{"code":"reclaimable_storage","severity":"warning","message":"4 GiB ($0.09 a month) is stored for nothing, beside 513 MiB of live data.","evidence":{"reclaimable_bytes":4294971221,"overdue_bytes":2147487573,"orphan_bytes":2147483648,"live_bytes":537919488,"threshold_bytes":1073741824,"threshold_ratio":0.5},"muted":false,"muted_until":null,"source":"audit","observed_at":"2027-01-02T14:57:46.061891+00:00","table_changed_since":false}],"collection":{"source":"live","stale":false,"warnings":[]},"error":null}', -1460953556375395301, '2027-01-03 08:03:29.576+00', '2027-01-02 14:57:45.833331+00', 1781621865688, 1764341865687, 1, 0, '2027-01-02 14:57:45.833331+00', 1, 2, 4832898943, 4294971221, 'finance', 1781621865688, '{"table_uuid":"232bb9c3-ca70-406d-a118-a1d10f885d84","first_seen_ms":1798901865833,"first_ms":1764341865687,"last_ms":1781621865688,"commit_count":3,"pauses":[[8640000001,1772981865688,2],[8640000000,1781621865688,3]]}', NULL, 'none', 537919488, 2147483648, 0, 12159, 2147483648, 2, 0, '{"head_id":1003,"head_sequence":3,"head_ms":1781621865688,"last_sequence":3,"merged_sequence":2,"snapshots":[[1,[1772981865688,true]],[2,[253402300799999,true]]],"commits":[]}', NULL, '{"placement":["232bb9c3-ca70-406d-a118-a1d10f885d84","lake/db/wastes",["lake/data"]],"metadata_location":"lake/db/wastes/metadata/00005-2cdc07a7-cdb4-490f-b2be-493388456aee.metadata.json","checked_at":"2027-01-02T14:57:45.836211Z","other_logs":[],"newer_metadata_file":null,"error":null,"is_outage":false}', true, false);
INSERT INTO public.reports VALUES (6, '2027-01-02 14:57:46.166129+00', '55225321-184e-4674-9632-90e98f21b4b4', false, 'Critical', '{missing_files,small_files}', '{}', NULL, 32505856, 31, 1048576, 100, 2, '{"table":{"database":"db.nested","table_name":"grows","location":"lake/db/nested/grows","format_version":2},"collected_at":"2027-01-02T14:57:46.166129+00:00","source":"live","stale":false,"collection":{"scan_mode":"metadata_inspector","exact":true,"capped":false,"warnings":[]},"snapshot":{"current_snapshot_id":9007199254740993,"current_snapshot_id_str":"9007199254740993","snapshot_count":2,"hours_since_last_snapshot":0.0,"hours_since_last_data_commit":0.0,"oldest_snapshot_age_hours":0.0,"expirable_snapshot_count":0},"files":{"data_file_count":31,"delete_file_count":0,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"total_data_size_bytes":32505856,"total_records":3100,"avg_file_size_bytes":1048576,"min_file_size_bytes":1048576,"max_file_size_bytes":1048576,"files_per_gb":1024.0,"delete_file_ratio":0.0,"file_size_bins":[{"lower_bytes":0,"upper_bytes":1048576,"file_count":0,"total_bytes":0},{"lower_bytes":1048576,"upper_bytes":4194304,"file_count":31,"total_bytes":32505856},{"lower_bytes":4194304,"upper_bytes":16777216,"file_count":0,"total_bytes":0},{"lower_bytes":16777216,"upper_bytes":67108864,"file_count":0,"total_bytes":0},{"lower_bytes":67108864,"upper_bytes":134217728,"file_count":0,"total_bytes":0},{"lower_bytes":134217728,"upper_bytes":268435456,"file_count":0,"total_bytes":0},{"lower_bytes":268435456,"upper_bytes":402653184,"file_count":0,"total_bytes":0},{"lower_bytes":402653184,"upper_bytes":966367642,"file_count":0,"total_bytes":0},{"lower_bytes":966367642,"upper_bytes":null,"file_count":0,"total_bytes":0}]},"derived":{"target_file_size_bytes":536870912,"small_file_count":31,"small_file_pct":100.0,"large_file_count":0,"large_file_pct":0.0,"compactable_small_file_count":31,"compactable_small_file_pct":100.0,"compactable_small_file_bytes":32505856,"compaction_file_reduction":30,"position_deleted_record_count":0,"dangling_delete_file_count":0},"manifests":{"manifest_count":2,"total_manifest_size_bytes":5339,"removable_manifest_count":1},"partitions":{"partition_count":1,"avg_files_per_partition":31.0,"avg_partition_size_bytes":32505856,"max_files_per_partition":31,"partition_skew_ratio":1.0,"partitions_with_delete_files":0,"largest_partition":"p=a","largest_partition_pct":100.0},"storage":{"metadata_location":"lake/db/nested/grows/metadata/00003-84be0fae-f7bc-4ff9-9b70-131dfaf0576a.metadata.json","metadata_size_bytes":1017,"overlapping_tables":[],"same_table_as":[]},"partition_spec":["p"],"sort_order":[],"writers":[{"engine":"unknown","job":null,"streaming":false,"run_count":1,"commit_count":2,"commits_per_hour":8275.862,"files_per_commit":null,"mean_file_size_bytes":null,"last_commit_at":"2027-01-02T14:57:46.118000+00:00"}],"last_error":null}', '{"table":{"database":"db.nested","table_name":"grows","location":"lake/db/nested/grows","format_version":2},"assessed_at":"2027-01-02T14:57:46.166129+00:00","status_collected_at":"2027-01-02T14:57:46.166129+00:00","health_status":"Critical","issues":[{"code":"missing_files","severity":"critical","message":"The table needs 1 file that its location no longer holds, so queries fail.","evidence":{"missing_file_count":1,"examples":["lake/db/nested/grows/data/0451e8c5-6c9f-4092-96fd-70ec1c37c50d.parquet"],"threshold_count":1},"muted":false,"muted_until":null,"source":"audit","observed_at":"2027-01-02T14:57:46.090355+00:00","table_changed_since":true},{"code":"small_files","severity":"warning","message":"31 small files averaging 1 MiB can be compacted, against a target of 512 MiB.","evidence":{"small_file_count":31,"small_file_pct":100.0,"compactable_small_file_count":31,"compactable_small_file_pct":100.0,"avg_compactable_file_size_bytes":1048576,"target_file_size_bytes":536870912,"threshold_count":20,"threshold_pct":5},"muted":false,"muted_until":null,"source":"metadata","observed_at":null,"table_changed_since":false}],"collection":{"source":"live","stale":false,"warnings":[]},"error":null}', 4164553449588244725, '2027-01-03 06:18:02.27+00', '2027-01-02 14:57:46.166129+00', 1798901866118, 1798901865683, 31, 0, '2027-01-02 14:57:46.166129+00', 2, 2, 1052131, 0, NULL, 1798901866118, '{"table_uuid":"55225321-184e-4674-9632-90e98f21b4b4","first_seen_ms":1798901865847,"first_ms":1798901865683,"last_ms":1798901866118,"commit_count":2,"pauses":[[435,1798901866118,2]]}', NULL, NULL, 1048576, 0, 0, 3555, 0, 2, 100, '{"head_id":9007199254740993,"head_sequence":2,"head_ms":1798901866118,"last_sequence":2,"merged_sequence":0,"snapshots":[[1,[253402300799999,true]]],"commits":[]}', '2027-01-02 14:57:46.09+00', '{"placement":["55225321-184e-4674-9632-90e98f21b4b4","lake/db/nested/grows",[]],"metadata_location":"lake/db/nested/grows/metadata/00002-514e30dd-71c4-4f24-8068-f99ec98e5bc4.metadata.json","checked_at":"2027-01-02T14:57:45.850141Z","other_logs":[],"newer_metadata_file":null,"error":null,"is_outage":false}', false, false);
INSERT INTO public.storage VALUES (5, NULL, '2027-01-02 14:57:49.290709+00', 1, 'lake/db/wastes/metadata/00005-2cdc07a7-cdb4-490f-b2be-493388456aee.metadata.json 232bb9c3-ca70-406d-a118-a1d10f885d84 None 1283', '2027-01-02 14:57:46.061891+00', NULL, '2027-01-03 14:57:46.078616+00', '2027-01-02 14:57:46.078616+00', NULL, false, '\x28b52ffd642c00b5080046d14035706b73b0181b38a034714572853093a9d888da7aa97421f1b714be452e9bf56f99648255d5d085c26feb6dd3c83ee3d23a6c215b06340033003100973b8bf7fbfc40c934c5393c3530561f5896a65275c59455554c354205435512f8a22e97422663b9580a3e3c977ae6174fada308100ac04f9a60e7031902bc094228f149e2d4f95c7c03c57ad60dc6287ad4adddae1048f442a2378a9ee71b93b76e5e63fa191c3fd9a1666ea5d3da74db88976ef59214e32c34f16d39823720eeadf7ac1a09c1f6be088a4c93d4f9c06af24912018027051eedd7a737dd3a060d547c062c9a7c0b92918ecff31ccb99bc8fcd10d73ea76befb6e39e56ec62dd2cdbaf569b39b805003d43096a88644649ce408619661492597af0', '\x28b52ffd649e035d130096637c43206fdb06b4a000b91cf9fa62867823798f49189cc399c1ba880a3ccc19086f628d3faa573d464b6bd16f37574e1450861a487a5bac5ba8496cd7a8148806b8c959be0c6c0064006800f445ac688800787cbf462dde3abcf71ea0583c3abb86c36d1a44e40687e5bd9732c0637feb0c937c6c5c1b95082504cc50b19ddadf9c6f5de2db3f15f46fed2017cc5e7ee31824a7ade6bc51b292c329490ead15258c18af90aa17864dd474606461e7d7be3ae67c083c17015625412a62f3fa75550c7527586385c18b8a124ad3ba304a92f4293a9cf2a63f3a3a28b7eefd8a92565e50fe747861a484b1b21ebe65294b491894628cf1e231ba603f93d970eee8d65c764123fa35cf3467b2e7b66b12c29e6dce395467254fffee600135772721fd38bbd47ec635b754bbe6c3dbb9db2acde44ceb4c3349b04014d2714b3b1805c16d8c088025c8a010635300010a0b0f149e07f97c32d5ea5835ab59e504a779278c7f25acd465416b3ee6579a504acc941456dfce5a61acd884f3ad8496952c485dd53d2fc40a053044182c5f73a6a9c5af3199d1c2400a9017efa5688d52d0fe8e01e79c8ecb8563345299b02183e5bd144fc8d6244f6b6e395d0904cd7d836ddfc79f7722ffebdc9190d8f627644244736ff1762928b4f58647f4638ee60edec3e3b7b93b59d1106572b77538d8dfd4d7042f20904222143d6870005d88a94ee3846b340739ce3703d6cbd47611b44c60d63932beb1cfeb122ca369ac72d63dcbe4de3121680149350acf598ed9a6d1f0cac54182d409ec2822e2e309ee3319848613d411221151d12738af432071dacacfdecfddcf60d7bc4d0afd91adb805794a3020986206130562d53dbe', NULL);
INSERT INTO public.storage VALUES (1, NULL, '2027-01-02 14:57:48.978344+00', 1, 'lake/db/breaks/metadata/00002-f02159cc-f5f1-438d-bec1-d948c2cdbe47.metadata.json 2f1a0e3a-f7bb-44ff-a243-cd2232d63736 None 728', '2027-01-02 14:57:45.954371+00', NULL, '2027-01-03 14:57:45.972209+00', '2027-01-02 14:57:45.972209+00', NULL, true, '\x28b52ffd24e99d0600528e322d804b73f3c085c2933a8eb16312b181bfc135f61329794b5a5b44966492d4cb10956b4f24b39328920ddd68adc918dcb565b353d792217030b13ea22bc1fa516215b7943d7dd3ab7a9fb146e685dc759abc17d5cb4d985253d83ed9290b47756a3ad0e34a18c333dd858522aaa7cd723e5061697d8a4600903d5a0b689387a33940588fe091e5842436209937a594836d4032eb39c23aa19fd67fa2fa689b364bc34b472b2b224ff222ec9e73ec288f71ab3c0fc3284d2379947d5db0068f1bd078a8de523b2ba7ab210100da04330a4868bc34', '\x28b52ffd641002ed0f00c69e6a3e504d9b0330b3a41fa246521b872f6b10dc44988db892a9aa9adf327cb0e58f2d5adc24498dd488cc4424aa119be03beceeee95ddb5b4184452ce56312b0359005a005800ed9d7f9b6e390a1052f0ed48e771123c54700250fc33d66c45abb824271e0f506c8cc83dfdb3d7195f32b0a4dfa310ea9097b4cd50b2929447328a1c8b528a3ad62a4991d2aac696ff3454a3029d08f9fef658dbce22009a089201074090b0f840f98bbf9acbe1048f4734b944b5430fe555aca4d3085d9714a9eb91d1eb0351f491117a9ee781587420f8671967ef3733f6b49ac9c0bff59d37d3dee32a66635bcb5e77136b17883f4fe8fc0c1a0e8e83d239b5210bebaa1f4a9a22442b2bcaee4b464a82aa076a0ad2b91d62a043c16fbbad197c05f8f6fd7e1a0d0727bb1f379900fd25d847b0fb6936f8ad56a77fd65bfbc41db10020df8fc36676358cb50d8331699f133a2f20e81010c36357c3d3ed47301b250888b848016108bccd99c1c8b802f1d6de7d1707d8fb055cae6f2d90c3fdc7f7ab68e0b2654303ecbd5baececc2663ce5a5365fd34490a8ab0d812b5a24b2945e9b268b4ba3a9d249aff53e075f7081d009e8b831541dc3ab9bbb27735c4084100c10d95e12ba21f1132b0f91675cd0504e25584baea1bacd895de0a0f6d24fc51400a1e868e0ee8da08b40d17c240d11538e255a4d05764ebdc6200062505c810d18f', NULL);
INSERT INTO public.storage VALUES (4, NULL, '2027-01-02 14:57:48.441456+00', 1, 'lake/db/loses/metadata/00002-dafe7760-2bc5-4e34-be00-6cf0df94c3bd.metadata.json 37403afa-deed-4f4c-8e7c-557f49ab3ba3 None 749', '2027-01-02 14:57:46.035608+00', NULL, '2027-01-03 14:57:46.049544+00', '2027-01-02 14:57:46.049544+00', NULL, true, '\x28b52ffd24e88d0600420e322d804b73f3c005e0119cb6e85c2a50fc7fc1a0b68a444ade92764baddd2965ea1958fd1dbda93526348107fb13191acb939bd72b6c2063a281727d44eae4e6c3ceace56ea69e2566bd4738e1aebae549c5550ceb5b15e2c4d2b1c7f5ea62995ec5e71cea9439fc4a655089c27ac9db31720b2ae74b5a80c004a035824659960621717d82c3ed2855541c136729ab97551c93eb17ba19a5a7d4dfc27afed80f681f1cd196340a35902238d1038130efe103e63991c32cf3321a6963e03c4dc146c4749ef86953d8430100d904330a8fd76217', '\x28b52ffd64cb01ed0e00261c633e404d9c03c33062c8aa52715d6fcce4996bb1fa8ca5e275300bf374d86fc74a243bb6c8950dfa44662212d92e0a82e878ad9b88646ca008ba5f0e8fe2581953005000530096c27b98af5cd9382b4103050800a6fd7e4633161496e5257010e08488cbb1fd727c7f93f1fe96426443dcc29433b19c245bd49c5415bc264e81173529d8ee0d79f2145193a94028c2adaef9c574d3087825026ff1785c5c49225515591d497022490b4a53252b284dd7244dec3012455104a90869b46398a5b58bf7b96c7632de35aeb162997376723e94b3cbf1163fdbbcf77b91d1336c38400e0c5f6ebeaec5a6012d99974b5202e1cb0d3910d278a79bc60dbc8253efda79361c20ac76f632e1b55b2eaf5cb5f37cde6936633bc61a777cae5870dcdad92b6235fbcf340ec6853b5e64bca0c0001d80e0c3880a0f18bff0eaa9360f835f35fbd8d42b9c13240884b830f11e88d762ec60dccfbcd7b8b76e03e1396760ef74aa791daafbd72eb3c15e0d8707cf79533b63e773dfd2ebdd028eb787647164a2a44591d1844d5128909a110aca1c005a8b830441dc3ab9bbb27735a48820d84c7042657882c8f3bd188f6e9169ec1ec65a1e768f5b41f866c7fe6d404a18868e0ee8da08b40d17c240d11538729598a4098cbe22a073330118141aaa145c12', NULL);
INSERT INTO public.storage VALUES (2, NULL, '2027-01-02 14:57:48.519386+00', 1, 'lake/db/dropped/metadata/00001-c039805d-a0e6-47ab-bc2d-9ececaf51493.metadata.json 198e3316-0331-4ee6-b080-c04f74728ba8 None 455', '2027-01-02 14:57:45.985979+00', NULL, '2027-01-07 00:12:22.932458+00', '2027-01-02 14:57:45.998647+00', NULL, false, '\x28b52ffd24d1bd0500d28c2b2990a7e9ffcbacc8362ad1b3d38ebac85511d976d82b1b1b4bbe4d215233331c11364d48ac973323a60d0f3dfc5e399262375e420b36db29ea77effa4f8acd8d41a69a4b0f5dd37488bd49d0a0bf756eca910301396ace6296d074d0fad2201f85d8efba8db10af2c16e883dc04cb73d0b0ffe7b9133c556b6607bda253743d43bd79e261a4dbc91eb60b2610216cb82b1208e4218a4518a7f5189a2204a9128ca198104e02101f2a13bb94e420801001804330a6d291aac', '\x28b52ffd64fa00750b0066d54b39504b9b0e3093eac7ec283d58a547a03d8cd2adf1e39875bf0e09056a4446b63d6deffd7fa9911452beccccf442cde0a4f67f57b6cd4575f83b40003a0039001d16c0878a0c751dbfd2ad4dc1f85535293320661cb2307b167a0844382224471331cdd340cce377300dc7699847c371fe483406684850e5e3a385d52440e310ae367d9205ebc7954e4eef744a950bdc57e956ae1fa5f5eb05b947682db27579eba3633819b41669b95445a7820a0b0b8b08bff6839207210109710dbcc1e1595a599ba435af057c48742a925676e9c32739feb471d9f5520e5a95d68cdc245ff78b158a6bd95d907bf089cb0ce34fd384d20a0dc223f9da313c55a9d82000c38487d62e7474ce42515bd23a2e57160541d31798553a9c340af26f694924cc3a9970a0e9194ec9592eb527c4fab00a160019cb216811b74eeeaeec5d0d39220877088e688681161d851d186a45aeb84705b9924d585be04a18858e6668620416867b3439e0dc4ce0c34403d7733b3f', NULL);
INSERT INTO public.storage VALUES (3, NULL, '2027-01-02 14:57:48.822158+00', 1, 'lake/db/erases/metadata/00004-591a4ed1-0330-4bb9-956e-8ad04e0848e2.metadata.json 20cb3eb1-f151-4dba-83f1-04e868caa466 None 1008', '2027-01-02 14:57:46.009505+00', NULL, '2027-01-03 12:37:23.165466+00', '2027-01-02 14:57:46.02383+00', NULL, false, '\x28b52ffd640900e5070016103c32706b7356bc137c1c22ff96ec3906bb360d4043ad5a1c692452f816b9eca835c924895ce5f4a053d0705b87a4df9507b4890c2f0030002e00efcfd52156439cc2b282a226e6aba22a9f22918449aa88ad9e22c940c222c9728975450a0834153b3df38ba57671080f07741de775962700709df7de40c6795e67a97cc28c2de9446203dde9b56e17a603ba1be876df115a3a798de74f700117dc4b56a09957e893f6dc2c1e3b377ac11939c3347c5766e04904f7d55b520c2e70b54ff13c9ec7e92c0f21e00619edd6a5f7dc2e1a1b1a8c0cc4c3c147a67b4ae50cda8f12c3b54be9da7bbd703f69b4b19b61bbd568730200dd19a5b36046015f7fc2eb', '\x28b52ffd64ae02751000d69e6b40306f9b03c0c00a95f5f8a1a7397d455b21855e66cfccec1e0e82510b8a1d7b8c44ae589224fd64894c29252a28a8b0ba2322d24246db7aaf7aae6d6435a882ed5b0057005900cdd739d9b5c310459ab75cb9789d05160d2205200434edf7b7bad9288059282cd0083052e2b26cbf1edfef64de9f3d97642d710bd74f5545e679559747094e94ba20671de14499289c32a7b2294d1888785ceb9c4fae178e812845970431af7c5218054e6cf71b1818d2845e17d61886490ed9a90c669123ec685138af6835d6144e922449920c118f764debaafde47d6fa39fcc3bc7565a6d73afa39e50e5ed7a7c91bf75a2f78bc9a477d85c7c08d0f0e5a1f7ba51d9ae31c72d9f2b1aa26bbf6e4acd6eff1be7e9c0704b4c26374c5081c0848310cb010d9013192234cee1163431a59a921429ca0452d3bca0c5598474ba1a3ad3d8cd0ca9695a9453189b313aac328b2115b308ad291187100f2d065400e0d36e2fbb7ac533822201098e155134e239293f1df737d173dc97af23e13d7fd05dea951385b0ee6fbfcd87ee72404478cfbb76547e42f7bb9a79af178e217806afdef6036d2e3e34fb75980bed96e995693f50232060221963a6071a71204f88a99aee26dc6d88711018dc20c3f5ec0798030b7291ec7b56e4ae3c21d40252360a1d93a1bf1125345cf63c031d4f44e23c011d211091334f40ba435d71baee9eb99f81ae794f0a7d235bdba200062c0543aae4ed', NULL);
INSERT INTO public.storage VALUES (6, NULL, '2027-01-02 14:57:48.779015+00', 1, 'lake/db/nested/grows/metadata/00002-514e30dd-71c4-4f24-8068-f99ec98e5bc4.metadata.json 55225321-184e-4674-9632-90e98f21b4b4 None 740', '2027-01-02 14:57:46.090355+00', NULL, '2027-01-03 14:57:46.106082+00', '2027-01-02 14:57:46.106082+00', NULL, true, '\x28b52ffd24efdd0600b28e342f804b73f31321004fe0f0d045b200017e07a61a8bb8a5e42d696b22496b9924f50c6cb5f6bda949e410475b3a3bc80e17dcb463b36b1ca5426458b69fccc51e7d18bbca1d6367df93abef1252c8bc8f9b6692b7a27edc0389f57ced925da368a86bd27a0e17eb169ee72aec15517f36471979093be94f30030115008611602c4dc3343c6c2f71c8515e129746c57b4ecdea2e8dcaf60c1f95d767eb4fa98f20a7e4e1a6dffe54fcf464a3855449151445205417504ee478508e64f0909c96209003458e298aa68900c3817a636d6dcc38860100e004330a51f1c93a', '\x28b52ffd64e001350f00e6dc653e504d9b0330b368afa82352a34bcb1a04fe33c6eac1954c5575fbd908abdcec41243bb6c895f66bb74c21539819c22b875ddb2bb6bb9b16832895cd83676558005100550038028496bf2de93cfc40c384078065b3978a896b42e24383001b20724fead9ebfc998ba7604f83a8e7f70b6114f249db0c89494c9aaa757974c509525d51462a195d5a52942608354d1455e0e3205fe73c6bdb6104c01101158f87ac94c4ea8545a21a89d5aa56f44a65a4d56445c855a9ac528a5214451144f1c1a0ae69d8de6fe6f7b6bab978e7faceab6deee1aae9d8deb2d7ddfc2d03df73059b6e41c3e171583a37edecdca43691ca2c972819419d9b42073e18efb6e35a814b806e9dde8fa3e1f068f7c3150890fa247349763f4ee7dd6e7552d79a6b3abf25131cf97e389bdaddfe374e6351693a2bd8acc051980c30c02104c5068b53fc722efe30c3b3bbfda4d6259a0d11043c504a40d8e1b9393716f92ff0b9a6dd9761f09e27c0b9bac5c00cd7fdef77b9803306c382f79c5a5ce7a6931fdbec1f02afbb078da82c02c9a4cca348a4b5bae2744532d62bab021b00688b030841dc3ab9bbb277358489202421b8a4321c42fe31df8155b78884ec82b74bbd150fbb90f0b7012961183a3aa06b23d0365c08034557e0885791425f91ad738b01352f9a409901f0c4e716', NULL);
INSERT INTO public.storage_log VALUES (1, 0, '\x28b52ffd649600450a00d6134a3a5085b80d28c5cf4ca51004d6ebcc8eea22d9d96c290e4f57ed456c11bd7a4fcb9a2e22c9259b221d771a0314ad340adba4c767efc5242baa686539003f0038005864c91ade7e6918641255d4a42a3b51d3642f48c9c9e1bd52c25ae7854e7d74ca9d228bc51c17d9f9b3bf1c4b804c99d0c3c63bbfc5191301cfd19fcb8500878bc402018403d740844282020f907e8d760d2663c73800de7b15bf69f72b46efcc695700892462d198df786b804c22bdf1dfaa54adf41b0f5e59d04a6ac1a9560929ea0eaf8cb29a954bf2edd6f767d2256441a1b7fe8bb3679ff71ca0b7586f4ec378bc0781b5e7351e209dc918c3025dd7781d040e396525ce48ff5a17d2e914524a259c57acb05e8fd1ce0b399ef501c63c5de7781d593040db18dc2066f0ab49b9acca95010a00d9c25000489005663419892b6ed1447795cd1512046e1893102a0aa262c85c');
INSERT INTO public.storage_log VALUES (2, 0, '\x28b52ffd24c5950500928b292990376d7fec0fb1d4be18a89ead601432d1c9aefd2609a214b9f37863a05f764836e910dc78765746060f7fef0979f83b3b4d9f23922296ed7f6b82413b24452e407b4eb61e4991f3e3ef6968bf6917524a080c558761e34f6f8d0c08c481f186bf218224a1245b5b21a98052c1036f2a86d6fe17eb4c12ca3de8168da5e12c2c2ee6185c0ce66529adb1c5505a6307a02846f6bd87a7ece0f86640b2781a0abe9fb26c858302007633c0590875065120c320');
INSERT INTO public.storage_log VALUES (3, 0, '\x28b52ffd643601650c0036d95739604bd30698b2a486cf30e2e3e2164b5f11c660762020fdea9834668914afbcdd5c39cd83081ce28da725115ad94b3bfab322883028e9bcbbc94700510045007f6b66c1230262df7ae625714a3e814b10ca44d5eb92921e1110089fbb6cd8ff1e66d4357b9c8f19c428b3f82ecaa74128b36a341077facb4b970e3c9ae582e2d63bfdac121a04f6699dfc52b156a3f3b3daaba122ace5d0f0586b31a896b3180f1d6b99aa243dc65610a0e05c7090c18283a502828a85c8068b878efd09eb1395a9ba8499b0d67af0198a7eacd83b692849211281a0d84a73421ab99e905dcfe627fee3496c8e25e494b18e55c5589b0000305019053ee0b9708b24941346267bc2507e73f4408f1b0429bb18c1084253e2d7a7dfbf480c5c40d8d81b55d5581b018ed9ee1ef59fec81b8196dfe8f1e4350536edfd045ce497468c4a7a17f5e4f668cb879746ead1fbb93917bd2e82f72c6f86425aac4a9aa066353e0fd0c100084792a5c00c00587a33258012050061fc2f65c8a106232e25218d75c72d5a29507040e1b93102a0ad4edea61');
INSERT INTO public.storage_log VALUES (4, 0, '\x28b52ffd647a0075090046d34433706b73fc3f74b65c54919c0e7c47a4f193fe44ff16369624a151d32949a934f57ad098501321a1ed25c6582731fa08e457131934003900350077abb9e7661f92a86a59c9cee263960527e61538e34748dd29ecef6a8a58155968e53848beaef96c7bf0a0fed3906bbe4e6bc543d55acfe04ed48820082619080e0f760c6ecce5d6b6198bf79e846bb67779c1f972dbbc884420167cf15c350c0f49841d6f5692547285b6912532cbe0355bc2975784d47c0a9f5265dfd74b9d9b76764d2af84c44e08cfdeb6dadf3208fd38a33b7513c81f71c2ae63cc8e1c109375d07bdcd06c0a4d8fb7ff6934748c15a428cea0827eb9aa045c58aa4f161a62f36a896d375d0db0c04606c9a859e4c1ab432eaa9afc80f0800d1c250a04a8005666498c332c31d1532e306948350675624d2fb');
INSERT INTO public.storage_log VALUES (5, 0, '\x28b52ffd644602f50f0016e06e3f308dd306a4570dd57ab2695de8c4b826bd3ec0038be489e920e08f499b96480da06e91ddf306778b13508b612964690bad2caf1679b06fabc9037817ff66775e006c005600ad79e0109671e5e87d8930bb21232383f9fd181bcdc1bb0a6d5c32188db7fe0d4dbd1aece02dcce6c2aafd16b32e194c9c779a33bb77dffb7ceffd4a17dd516f1d5a5aab0425cce6562211c6bef007dbb7165c244dc2b1ab7de15b61901051cae834bffffec61f4d02920f0fbd35ced5f51f91d62a23f8567a8bb00bede2d25aeba874489bb811ddb92acbc2202d7259207ce82000b1a000849c5021c0214003eb4005904ec987fca8b8a8b0681d052c2516960c114230681d38285c94ec4634f6e8f770aeea2d9086165648965528fe5607317d28ebf45be1bbcc33fa93e2e450ba376fad141323016fe21829feec9e7a7eb13a8e2e7a8513bae45ea493855936d1461e001eb0d08337e03e2ed98fef317c29ad574a4e97efa35b57a95ff801592631190d908856a25e7c3f55e93c3f8a5ee7ac5b4829a4545226a311d75547c12c492bad474a4eaf98469fa69d3c479b65c592c6a48d4450ecac16473845eabe4b9252ff2ca33f799dd709c607a973d05f5aa30a19004b3616cf357ce008219f0a2d00b8b074f2062b00c4dd6086807be01202fc5c8a10b258b262321c0a0330e00a085591dcc1a22b054c1c364665671242450165a4ce84');
INSERT INTO public.storage_log VALUES (6, 0, '\x28b52ffd648f00e50900b65348376045db061298002e38398080424583682110af7dd576f4a3579bd172c4daef14b96e31a8aa5894a8496869651b3135850fd2c10210417637003c00380090646bba5bac618e08442fbd725e95f5d18253aa16a454a5f06925a19cd234e7344192ac39eed1f7678f2da6e09859c7a1ebbe3f6b8b887fe19bc94006c2420088010d0e7f0bb716cad616bb5cbcf7267ed3aebf14de37a7610c08e421e194ef7ac3382210c7685b25cadff9efe8e6e8192c165784b94a0b239e14be94134ad325dd5a4d91ed36dbfe5934e95048f0ceffd2db669bf7703e6bde39ade215bcf7a0b9e63d0d0eaf6c8d61015df7bc8c0001ea259d19df5b5112c6f816ac185398eb8d30df89a53823bcd8cd1334a6e9bae7650c0800685b833d88199ca62a5235c63a03080009c3504048f005669c18c232d91db532e330b08a5067a3f60d09');
INSERT INTO public.tables OVERRIDING SYSTEM VALUE VALUES (3, 'db', 'erases', '{db}', 'lake/db/erases/', NULL, NULL, NULL, '20cb3eb1-f151-4dba-83f1-04e868caa466', true, '2027-01-02 14:57:45.690674+00', false, NULL, false, true, '', NULL, false);
INSERT INTO public.tables OVERRIDING SYSTEM VALUE VALUES (4, 'db', 'loses', '{db}', 'lake/db/loses/', NULL, NULL, NULL, '37403afa-deed-4f4c-8e7c-557f49ab3ba3', true, '2027-01-02 14:57:45.690674+00', false, NULL, false, true, '', NULL, false);
INSERT INTO public.tables OVERRIDING SYSTEM VALUE VALUES (5, 'db', 'wastes', '{db}', 'lake/db/wastes/', NULL, NULL, NULL, '232bb9c3-ca70-406d-a118-a1d10f885d84', true, '2027-01-02 14:57:45.690674+00', false, NULL, false, true, '', NULL, false);
INSERT INTO public.tables OVERRIDING SYSTEM VALUE VALUES (6, 'db.nested', 'grows', '{db,nested}', 'lake/db/nested/grows/', NULL, NULL, NULL, '55225321-184e-4674-9632-90e98f21b4b4', true, '2027-01-02 14:57:45.690674+00', false, NULL, false, true, '', NULL, false);
INSERT INTO public.tables OVERRIDING SYSTEM VALUE VALUES (2, 'db', 'dropped', '{db}', 'lake/db/dropped/', '2027-01-02 14:57:46.119411+00', NULL, NULL, '198e3316-0331-4ee6-b080-c04f74728ba8', true, '2027-01-02 14:57:45.690674+00', false, NULL, false, true, '', NULL, false);
INSERT INTO public.tables OVERRIDING SYSTEM VALUE VALUES (1, 'db', 'breaks', '{db}', 'lake/db/breaks/', NULL, 'reading metadata lake/db/breaks/metadata/00003-6d4abdf9-7539-4608-8092-c40b07ef521b.metadata.json: the current snapshot 404 is not among the table''s snapshots', '2027-01-02 14:57:46.141883+00', '2f1a0e3a-f7bb-44ff-a243-cd2232d63736', true, '2027-01-02 14:57:45.690674+00', true, NULL, false, true, '', NULL, true);
INSERT INTO public.upkeep VALUES (1, NULL, NULL, NULL, '3 days', false);
INSERT INTO public.upkeep VALUES (2, NULL, NULL, NULL, '3 days', false);
INSERT INTO public.upkeep VALUES (3, '2027-01-02 14:57:45.781906+00', NULL, NULL, '3 days', false);
INSERT INTO public.upkeep VALUES (4, NULL, NULL, NULL, '3 days', false);
INSERT INTO public.upkeep VALUES (5, NULL, NULL, NULL, '3 days', false);
INSERT INTO public.upkeep VALUES (6, NULL, NULL, NULL, '3 days', false);
INSERT INTO public.usage VALUES ('2027-01-02', 1, 1078985704, 5373983767, 0, 0, 0);
INSERT INTO public.usage VALUES ('2027-01-02', 2, 1077937128, 5372931636, 0, 0, 0);
INSERT INTO public.usage VALUES ('2027-01-02', 3, 537919488, 4832898943, 0, 0, 0);
INSERT INTO public.usage VALUES ('2027-01-02', 4, 537919488, 4832898943, 0, 0, 0);
INSERT INTO public.usage VALUES ('2027-01-02', 5, 1048576, 1052131, 0, 0, 0);
INSERT INTO public.usage_series OVERRIDING SYSTEM VALUE VALUES (1, '', '');
INSERT INTO public.usage_series OVERRIDING SYSTEM VALUE VALUES (2, 'db', '');
INSERT INTO public.usage_series OVERRIDING SYSTEM VALUE VALUES (3, 'db', 'finance');
INSERT INTO public.usage_series OVERRIDING SYSTEM VALUE VALUES (4, '', 'finance');
INSERT INTO public.usage_series OVERRIDING SYSTEM VALUE VALUES (5, 'db.nested', '');
INSERT INTO public.work VALUES (3, 'db', 'erases', NULL, 'spark', 'Critical', '{rewrite_data_files,rewrite_position_delete_files}', '{erasure_overdue}', 3, -1798037865686, 1, 0, 1, 0, 0, 536871912, '{"rewrite_data_files": [1, 1, 536870912], "rewrite_position_delete_files": [1, 0, 1000]}');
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
