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
INSERT INTO public.catalogs VALUES ('', 'lake', '2027-01-02 07:07:52.575069+00', '2027-01-02 07:07:52.575069+00', '2027-01-02 07:07:51.799817+00', NULL, NULL, 0);
INSERT INTO public.cycles OVERRIDING SYSTEM VALUE VALUES (1, '2027-01-02 07:07:51.799787+00', '2027-01-02 07:07:51.799817+00', '2027-01-02 07:07:52.066106+00', true, 'rest', 6, 6, 0, 0, 0, '{}');
INSERT INTO public.cycles OVERRIDING SYSTEM VALUE VALUES (2, '2027-01-02 07:07:52.438959+00', '2027-01-02 07:07:52.438967+00', '2027-01-02 07:07:52.566076+00', true, 'rest', 5, 4, 1, 0, 0, '{}');
INSERT INTO public.cycles OVERRIDING SYSTEM VALUE VALUES (3, '2027-01-02 07:07:52.575061+00', '2027-01-02 07:07:52.575069+00', NULL, true, 'rest', 5, 0, 0, 0, 0, '{}');
INSERT INTO public.digests VALUES (1, '\x40bf4dd2f0cac4474b73f1ad2cb71943', '\x28b52ffd24dced02000404020001000200c8000200100010006400640080008000800080a8fd10b47a29d523ff782d4af94b2d2f00020020000600620100000061737472696e670035090012100067c87f70c004cb61b4d18676dab4d0868634d1701b6d68039f4e55d9');
INSERT INTO public.digests VALUES (3, '\x708effd67d1448ca21f54c38fbd1d8fd', '\x28b52ffd24b46d02000403010001000100640001002080809eef9739f73c4512000106620100000061737472696e670000140900000000000000000c002b83d41c09b2039d81dc20635b2502cc18080c3006030f000bac55f32e');
INSERT INTO public.digests VALUES (3, '\xd90758e2276e68d8fa3d8644b09a52cd', '\x28b52ffd24b47502000403010001000100e8030001008000809eef9739f73c45120106620100000061737472696e6700003d0900000000000000000c002b83d41c09f26d55028c3b143960c0e030b80690f1c0600c6001785a5035');
INSERT INTO public.digests VALUES (4, '\x93fe89afb39cc921b17213e63ce8c126', '\x28b52ffd24b445020004030100010001006400010010006400800080f6b53341bc1cfd5700010010000600620100000061737472696e67001309000e100067c87f70c0046734e0c30146b0c0180f3c6001bb07b0fc');
INSERT INTO public.digests VALUES (5, '\x509dfae89f9d194ab95ba494b7aa48d3', '\x28b52ffd24b46d0200040301000100010064000100208080372570eaa63bae4a000106620100000061737472696e670000150900000000000000000c002b83d41c09b2039d81dc20635b2502cc18080c3006030f000b65052c27');
INSERT INTO public.digests VALUES (5, '\xe9ce8d6318c8c17d1cc120444e9385a7', '\x28b52ffd24b445020004030100010001006400010010006400800080e85ad5fcdab4312500010010000600620100000061737472696e67001409000e100067c87f70c0046734e0c30146b0c0180f3c6001e24a005a');
INSERT INTO public.digests VALUES (6, '\x79ecc907f4973b787429dad1265358b9', '\x28b52ffd24b4450200040301000100010064000100100064008000809bea079a0d2e884300010010000600620100000061737472696e67001b09000e100067c87f70c0046734e0c30146b0c0180f3c6001c7ad0a78');
INSERT INTO public.digests VALUES (6, '\x308959080a5a51e47da93feb04749d82', '\x28b52ffd643c04e50e00f69f6a46a0984aa103c03fe0e414a46179bfc4c0496332c68704193de62a7ccb5f9a92f990bb44e319b1b62728d4ac72bb1c29adc13be902e685a561f73839c04bb28036b77212c6692933002d008100799ee7799ee7799ee7799ee7799ee7799ee7799ee7398ee3388ee3388ee3388ee3388ee3388ee3388ee3388edf76f9be4dfb16067a352321b3de7befbdf7de7befbdf7de7befbdf7de7befbdf7de7befbdf7de7befbdf7de7befbdf7de7bcf0346511e72a0b8e01333f375c5b0f574106075b6a1a8654c0362a0b22005250a0925305a0c3894e10280500acbf124dda0b0434acf595884a11b2f173107ba1d5b4b9398291b9c0f38054e70ccc6e705b59aced594160b26a4252e686eba80ba96aabe8044e19260f02642f252aa9153038187088ddd8c11161b543fb664d2c74e4560bf08deae676402e8a7050d28fbb68e102ea8072f4f592f47594f155e3039e31dfd50c115b92ad2adb012e42a090e82113b12081ca1b1c00c39b5c0f16316d4a4a30991a1ca93dc905c8f2630a827646607c86ac684b87a52296660597d5388be25195b58554e3abe13df1519b10405a01a7c21c9e131c1c604a0448082a81120f0b2c7fe19f0a5dd112008b9d428b4df0117a5ff27b9aa227dc0a03535e40e5fd8b44bd894835487ef6dab8564da');
INSERT INTO public.facts VALUES (1, 5, 'lake/db/breaks/metadata/00002-be3fd36a-e8cc-408d-939e-b270cdfe9d45.metadata.json 49d59d71-ed64-46af-9cc0-993835fe3812 None 728', '{"metadata":{"placement":["49d59d71-ed64-46af-9cc0-993835fe3812","lake/db/breaks",[]],"metadata_location":"lake/db/breaks/metadata/00002-be3fd36a-e8cc-408d-939e-b270cdfe9d45.metadata.json","format_version":2,"properties":{},"defaults":{},"tree":{"commits":[[1001,1798873671795,-1,0,0,null,false,null,false,null,1,1,false]],"current":0,"refs":[{"name":"main","type":"branch","head":0,"min_snapshots_to_keep":null,"max_snapshot_age_ms":null,"max_ref_age_ms":null}],"sinks":[],"key_sets":[],"moves":[],"last_sequence_number":1,"expired_parent_id":null},"writers":[{"engine":"unknown","is_streaming":false,"job":null,"last_ms":1798873671795,"first_ms":1798873671795,"commit_count":1,"run_count":1,"counted_commit_count":0,"file_count":0,"size_bytes":0,"partition_count":0}],"has_main_without_snapshot":false,"size_bytes":728,"property_bytes":0,"log_bytes":4,"current_schema_bytes":88,"old_schema_bytes":{},"partition_columns":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"spec_count":2,"unpartitioned_spec_count":1,"dropped_source_count":0,"column_types":["string"],"is_sorted":false,"columns":[],"has_statistics":false,"outside_manifest_list_count":0,"property_keys":[],"broken_refs":[],"has_column_zero":false,"overrides":{},"updated_ms":0,"partition_spec":["p"],"sort_order":[],"sort_column":null},"counts":{"files":{"data_file_count":2,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"record_count":200,"position_deleted_record_count":0,"dangling_delete_file_count":0,"misfiled_delete_file_count":0,"duplicate_data_file_count":0,"outside_file_count":0,"uncounted_file_count":0,"wrong_totals":[],"is_capped":false,"stray_folders":[],"has_stray_metadata":false,"has_deletes_on_dropped_column":false},"sizes":{"target_bytes":536870912,"least_bytes":1048576,"greatest_bytes":1048576,"bins":[[0,0,0],[1048576,2,2097152],[4194304,0,0],[16777216,0,0],[67108864,0,0],[134217728,0,0],[268435456,0,0],[402653184,0,0],[966367642,0,0]],"small_count":2,"compactable_count":0,"compactable_bytes":0,"file_reduction":0},"partitions":{"count":1,"file_count":2,"size_bytes":2097152,"max_file_count":2,"with_deletes_count":0,"current_spec_count":1,"current_spec_bytes":2097152,"distinct_value_counts":[1],"largest_name":"p=a","largest_bytes":2097152},"manifests":{"count":1,"size_bytes":2357,"rewrite_input_count":0,"rewrite_output_count":0,"miscounted_count":0,"miscounted_example":null},"decay":{"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"large_file_count":0,"deletes":{"file_count":0,"record_count":0},"removable_manifest_count":0,"compaction_id":null,"unclustered":{"partition_count":0,"size_bytes":0,"lookup_bytes":0,"sortable_count":0}},"older_decay":null,"compaction":{"input_file_count":0,"input_bytes":0,"output_file_count":0,"is_exact":true,"top_partitions":[],"small_file_count":2,"large_file_count":0,"max_file_size":966367641,"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"merges_by_size":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"own_output_file_count":0,"older_spec_file_count":0,"is_split_unknown":false,"selected_by_deletes_count":0,"over_ratio_count":0,"over_file_threshold_count":0,"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"beside_the_sort":null},"position_deletes":{"today":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_compaction":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_dangling_removal":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0}},"compaction_of_all_deletes":null,"trino":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0},"athena":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0},"delete_rewrite":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"decay_at_rest":null,"has_left_work":false,"futile_partition_count":0,"compaction_starts":{},"sort":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"unapplied_deletes":null,"when_erasing":null},"other_logs":null}', NULL);
INSERT INTO public.facts VALUES (2, 5, 'lake/db/dropped/metadata/00001-7df33c18-ec30-4608-b626-ecb076ecae66.metadata.json 993137ab-9893-4c62-b138-3fad576fa83b None 455', '{"metadata":{"placement":["993137ab-9893-4c62-b138-3fad576fa83b","lake/db/dropped",[]],"metadata_location":"lake/db/dropped/metadata/00001-7df33c18-ec30-4608-b626-ecb076ecae66.metadata.json","format_version":2,"properties":{},"defaults":{},"tree":{"commits":[],"current":null,"refs":[],"sinks":[],"key_sets":[],"moves":[],"last_sequence_number":0,"expired_parent_id":null},"writers":[],"has_main_without_snapshot":false,"size_bytes":455,"property_bytes":0,"log_bytes":4,"current_schema_bytes":88,"old_schema_bytes":{},"partition_columns":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"spec_count":2,"unpartitioned_spec_count":1,"dropped_source_count":0,"column_types":["string"],"is_sorted":false,"columns":[],"has_statistics":false,"outside_manifest_list_count":0,"property_keys":[],"broken_refs":[],"has_column_zero":false,"overrides":{},"updated_ms":0,"partition_spec":["p"],"sort_order":[],"sort_column":null},"counts":{"files":{"data_file_count":0,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"record_count":0,"position_deleted_record_count":0,"dangling_delete_file_count":0,"misfiled_delete_file_count":0,"duplicate_data_file_count":0,"outside_file_count":0,"uncounted_file_count":0,"wrong_totals":[],"is_capped":false,"stray_folders":[],"has_stray_metadata":false,"has_deletes_on_dropped_column":false},"sizes":{"target_bytes":536870912,"least_bytes":null,"greatest_bytes":null,"bins":[[0,0,0],[1048576,0,0],[4194304,0,0],[16777216,0,0],[67108864,0,0],[134217728,0,0],[268435456,0,0],[402653184,0,0],[966367642,0,0]],"small_count":0,"compactable_count":0,"compactable_bytes":0,"file_reduction":0},"partitions":{"count":0,"file_count":0,"size_bytes":0,"max_file_count":0,"with_deletes_count":0,"current_spec_count":0,"current_spec_bytes":0,"distinct_value_counts":[],"largest_name":null,"largest_bytes":null},"manifests":{"count":0,"size_bytes":0,"rewrite_input_count":0,"rewrite_output_count":0,"miscounted_count":0,"miscounted_example":null},"decay":{"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"large_file_count":0,"deletes":{"file_count":0,"record_count":0},"removable_manifest_count":0,"compaction_id":null,"unclustered":{"partition_count":0,"size_bytes":0,"lookup_bytes":0,"sortable_count":0}},"older_decay":null,"compaction":{"input_file_count":0,"input_bytes":0,"output_file_count":0,"is_exact":true,"top_partitions":[],"small_file_count":0,"large_file_count":0,"max_file_size":966367641,"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"merges_by_size":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"own_output_file_count":0,"older_spec_file_count":0,"is_split_unknown":false,"selected_by_deletes_count":0,"over_ratio_count":0,"over_file_threshold_count":0,"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"beside_the_sort":null},"position_deletes":{"today":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_compaction":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_dangling_removal":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0}},"compaction_of_all_deletes":null,"trino":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0},"athena":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0},"delete_rewrite":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"decay_at_rest":null,"has_left_work":false,"futile_partition_count":0,"compaction_starts":{},"sort":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"unapplied_deletes":null,"when_erasing":null},"other_logs":null}', NULL);
INSERT INTO public.facts VALUES (3, 5, 'lake/db/erases/metadata/00004-af4e757e-d985-4627-86bb-dabaa42d3dfc.metadata.json 2f2f3795-7687-43d8-a679-2ac028a69d3a None 1008', '{"metadata":{"placement":["2f2f3795-7687-43d8-a679-2ac028a69d3a","lake/db/erases",[]],"metadata_location":"lake/db/erases/metadata/00004-af4e757e-d985-4627-86bb-dabaa42d3dfc.metadata.json","format_version":2,"properties":{"icelens.erase_within_days":"30"},"defaults":{},"tree":{"commits":[[1001,1794553671795,-1,0,0,null,false,null,false,null,1,1,false],[1002,1795417671796,0,0,1,null,false,null,true,null,2,2,false]],"current":1,"refs":[{"name":"main","type":"branch","head":1,"min_snapshots_to_keep":null,"max_snapshot_age_ms":null,"max_ref_age_ms":null}],"sinks":[],"key_sets":[],"moves":[],"last_sequence_number":2,"expired_parent_id":null},"writers":[{"engine":"unknown","is_streaming":false,"job":null,"last_ms":1795417671796,"first_ms":1795417671796,"commit_count":1,"run_count":1,"counted_commit_count":0,"file_count":0,"size_bytes":0,"partition_count":0}],"has_main_without_snapshot":false,"size_bytes":1008,"property_bytes":27,"log_bytes":4,"current_schema_bytes":88,"old_schema_bytes":{},"partition_columns":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"spec_count":2,"unpartitioned_spec_count":1,"dropped_source_count":0,"column_types":["string"],"is_sorted":false,"columns":[],"has_statistics":false,"outside_manifest_list_count":0,"property_keys":["icelens.erase_within_days"],"broken_refs":[],"has_column_zero":false,"overrides":{},"updated_ms":0,"partition_spec":["p"],"sort_order":[],"sort_column":null},"counts":{"files":{"data_file_count":1,"position_delete_file_count":1,"equality_delete_file_count":0,"deletion_vector_count":0,"record_count":100,"position_deleted_record_count":1,"dangling_delete_file_count":0,"misfiled_delete_file_count":0,"duplicate_data_file_count":0,"outside_file_count":0,"uncounted_file_count":0,"wrong_totals":[],"is_capped":false,"stray_folders":[],"has_stray_metadata":false,"has_deletes_on_dropped_column":false},"sizes":{"target_bytes":536870912,"least_bytes":536870912,"greatest_bytes":536870912,"bins":[[0,0,0],[1048576,0,0],[4194304,0,0],[16777216,0,0],[67108864,0,0],[134217728,0,0],[268435456,0,0],[402653184,1,536870912],[966367642,0,0]],"small_count":0,"compactable_count":0,"compactable_bytes":0,"file_reduction":0},"partitions":{"count":1,"file_count":1,"size_bytes":536870912,"max_file_count":1,"with_deletes_count":1,"current_spec_count":1,"current_spec_bytes":536870912,"distinct_value_counts":[1],"largest_name":"p=a","largest_bytes":536870912},"manifests":{"count":2,"size_bytes":4689,"rewrite_input_count":0,"rewrite_output_count":0,"miscounted_count":0,"miscounted_example":null},"decay":{"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"large_file_count":0,"deletes":{"file_count":0,"record_count":0},"removable_manifest_count":0,"compaction_id":null,"unclustered":{"partition_count":0,"size_bytes":0,"lookup_bytes":0,"sortable_count":0}},"older_decay":null,"compaction":{"input_file_count":0,"input_bytes":0,"output_file_count":0,"is_exact":true,"top_partitions":[],"small_file_count":0,"large_file_count":0,"max_file_size":966367641,"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"merges_by_size":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"own_output_file_count":0,"older_spec_file_count":0,"is_split_unknown":false,"selected_by_deletes_count":0,"over_ratio_count":0,"over_file_threshold_count":0,"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,1795417671796],"fields":[],"parts":[],"without_functions":null},"beside_the_sort":null},"position_deletes":{"today":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":1,"input_bytes":1000,"output_file_count":1},"passed_over_count":0,"dangling_count":0},"after_compaction":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":1,"input_bytes":1000,"output_file_count":1},"passed_over_count":0,"dangling_count":0},"after_dangling_removal":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":1,"input_bytes":1000,"output_file_count":1},"passed_over_count":0,"dangling_count":0}},"compaction_of_all_deletes":null,"trino":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0},"athena":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0},"delete_rewrite":{"whole":[1,1,1000,1,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,1795417671796],"fields":[],"parts":[],"without_functions":null},"decay_at_rest":{"writes":[0,0,1795417671796],"decay":{"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"large_file_count":0,"deletes":{"file_count":0,"record_count":0},"removable_manifest_count":0,"compaction_id":null,"unclustered":{"partition_count":0,"size_bytes":0,"lookup_bytes":0,"sortable_count":0}},"dangling_count":0},"has_left_work":false,"futile_partition_count":0,"compaction_starts":{},"sort":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"unapplied_deletes":[2,1],"when_erasing":{"files":{"data_file_count":1,"position_delete_file_count":1,"equality_delete_file_count":0,"deletion_vector_count":0,"record_count":100,"position_deleted_record_count":1,"dangling_delete_file_count":0,"misfiled_delete_file_count":0,"duplicate_data_file_count":0,"outside_file_count":0,"uncounted_file_count":0,"wrong_totals":[],"is_capped":false,"stray_folders":[],"has_stray_metadata":false,"has_deletes_on_dropped_column":false},"sizes":{"target_bytes":536870912,"least_bytes":536870912,"greatest_bytes":536870912,"bins":[[0,0,0],[1048576,0,0],[4194304,0,0],[16777216,0,0],[67108864,0,0],[134217728,0,0],[268435456,0,0],[402653184,1,536870912],[966367642,0,0]],"small_count":0,"compactable_count":0,"compactable_bytes":0,"file_reduction":0},"partitions":{"count":1,"file_count":1,"size_bytes":536870912,"max_file_count":1,"with_deletes_count":1,"current_spec_count":1,"current_spec_bytes":536870912,"distinct_value_counts":[1],"largest_name":"p=a","largest_bytes":536870912},"manifests":{"count":2,"size_bytes":4689,"rewrite_input_count":0,"rewrite_output_count":0,"miscounted_count":0,"miscounted_example":null},"decay":{"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"large_file_count":0,"deletes":{"file_count":0,"record_count":0},"removable_manifest_count":0,"compaction_id":null,"unclustered":{"partition_count":0,"size_bytes":0,"lookup_bytes":0,"sortable_count":0}},"older_decay":null,"compaction":{"input_file_count":1,"input_bytes":536870912,"output_file_count":1,"is_exact":true,"top_partitions":[["p=a",1,536870912,1]],"small_file_count":0,"large_file_count":0,"max_file_size":966367641,"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"merges_by_size":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"own_output_file_count":0,"older_spec_file_count":0,"is_split_unknown":false,"selected_by_deletes_count":1,"over_ratio_count":0,"over_file_threshold_count":1,"division":{"whole":[1,1,536870912,1,1,1,0,0,0,0],"worthwhile":[1,1,536870912,1,1,1,0,0,0,0],"writes":[0,0,1795417671796],"fields":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"parts":[[[],"a","a",0,1,[1,1,536870912,1,1,1,0,0,0,0],[0,0,1795417671796],[536870912]]],"without_functions":null},"beside_the_sort":null},"position_deletes":{"today":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":1,"input_bytes":1000,"output_file_count":1},"passed_over_count":0,"dangling_count":0},"after_compaction":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":1,"input_bytes":1000,"output_file_count":0},"passed_over_count":0,"dangling_count":1},"after_dangling_removal":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":1,"input_bytes":1000,"output_file_count":0},"passed_over_count":0,"dangling_count":1}},"compaction_of_all_deletes":null,"trino":{"division":{"whole":[1,1,536870912,1,1,1,0,0,0,0],"worthwhile":[1,1,536870912,1,1,1,0,0,0,0],"writes":[0,0,1795417671796],"fields":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"parts":[[[],"a","a",0,1,[1,1,536870912,1,1,1,0,0,0,0],[0,0,1795417671796],[]]],"without_functions":null},"with_deletes_count":1,"with_deletes_bytes":536870912},"athena":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,1795417671796],"fields":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"parts":[],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0},"delete_rewrite":{"whole":[1,1,1000,1,1,0,0,0,0,0],"worthwhile":[1,1,1000,1,1,0,0,0,0,0],"writes":[0,0,1795417671796],"fields":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"parts":[[[],"a","a",0,1,[1,1,1000,1,1,0,0,0,0,0],[0,0,1795417671796],[]]],"without_functions":null},"decay_at_rest":{"writes":[0,0,1795417671796],"decay":{"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"large_file_count":0,"deletes":{"file_count":0,"record_count":0},"removable_manifest_count":0,"compaction_id":null,"unclustered":{"partition_count":0,"size_bytes":0,"lookup_bytes":0,"sortable_count":0}},"dangling_count":0},"has_left_work":false,"futile_partition_count":0,"compaction_starts":{},"sort":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"unapplied_deletes":[2,1],"when_erasing":null}},"other_logs":null}', NULL);
INSERT INTO public.facts VALUES (4, 5, 'lake/db/loses/metadata/00002-1ed5c6a4-93ad-444d-9598-5358c70c2545.metadata.json 96f1d09d-ff30-477e-a4f1-1a198236b141 None 749', '{"metadata":{"placement":["96f1d09d-ff30-477e-a4f1-1a198236b141","lake/db/loses",[]],"metadata_location":"lake/db/loses/metadata/00002-1ed5c6a4-93ad-444d-9598-5358c70c2545.metadata.json","format_version":2,"properties":{},"defaults":{},"tree":{"commits":[[1001,1798873671799,-1,0,0,0,false,0,false,null,1,1,false]],"current":0,"refs":[{"name":"main","type":"branch","head":0,"min_snapshots_to_keep":null,"max_snapshot_age_ms":null,"max_ref_age_ms":null}],"sinks":[["flink","job","job"]],"key_sets":[["flink.job-id"]],"moves":[],"last_sequence_number":1,"expired_parent_id":null},"writers":[{"engine":"flink","is_streaming":true,"job":"job","last_ms":1798873671799,"first_ms":1798873671799,"commit_count":1,"run_count":1,"counted_commit_count":0,"file_count":0,"size_bytes":0,"partition_count":0}],"has_main_without_snapshot":false,"size_bytes":749,"property_bytes":0,"log_bytes":4,"current_schema_bytes":88,"old_schema_bytes":{},"partition_columns":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"spec_count":2,"unpartitioned_spec_count":1,"dropped_source_count":0,"column_types":["string"],"is_sorted":false,"columns":[],"has_statistics":false,"outside_manifest_list_count":0,"property_keys":[],"broken_refs":[],"has_column_zero":false,"overrides":{},"updated_ms":0,"partition_spec":["p"],"sort_order":[],"sort_column":null},"counts":{"files":{"data_file_count":1,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"record_count":100,"position_deleted_record_count":0,"dangling_delete_file_count":0,"misfiled_delete_file_count":0,"duplicate_data_file_count":0,"outside_file_count":0,"uncounted_file_count":0,"wrong_totals":[],"is_capped":false,"stray_folders":[],"has_stray_metadata":false,"has_deletes_on_dropped_column":false},"sizes":{"target_bytes":536870912,"least_bytes":1048576,"greatest_bytes":1048576,"bins":[[0,0,0],[1048576,1,1048576],[4194304,0,0],[16777216,0,0],[67108864,0,0],[134217728,0,0],[268435456,0,0],[402653184,0,0],[966367642,0,0]],"small_count":1,"compactable_count":0,"compactable_bytes":0,"file_reduction":0},"partitions":{"count":1,"file_count":1,"size_bytes":1048576,"max_file_count":1,"with_deletes_count":0,"current_spec_count":1,"current_spec_bytes":1048576,"distinct_value_counts":[1],"largest_name":"p=a","largest_bytes":1048576},"manifests":{"count":1,"size_bytes":2323,"rewrite_input_count":0,"rewrite_output_count":0,"miscounted_count":0,"miscounted_example":null},"decay":{"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"large_file_count":0,"deletes":{"file_count":0,"record_count":0},"removable_manifest_count":0,"compaction_id":null,"unclustered":{"partition_count":0,"size_bytes":0,"lookup_bytes":0,"sortable_count":0}},"older_decay":null,"compaction":{"input_file_count":0,"input_bytes":0,"output_file_count":0,"is_exact":true,"top_partitions":[],"small_file_count":1,"large_file_count":0,"max_file_size":966367641,"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"merges_by_size":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"own_output_file_count":0,"older_spec_file_count":0,"is_split_unknown":false,"selected_by_deletes_count":0,"over_ratio_count":0,"over_file_threshold_count":0,"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"beside_the_sort":null},"position_deletes":{"today":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_compaction":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_dangling_removal":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0}},"compaction_of_all_deletes":null,"trino":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0},"athena":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0},"delete_rewrite":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"decay_at_rest":null,"has_left_work":false,"futile_partition_count":0,"compaction_starts":{},"sort":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"unapplied_deletes":null,"when_erasing":null},"other_logs":null}', NULL);
INSERT INTO public.facts VALUES (5, 5, 'lake/db/wastes/metadata/00005-53cafa01-29d3-4fba-8735-3623b4c22522.metadata.json 56690d42-6141-466f-a291-a2c051019c81 None 1283', '{"metadata":{"placement":["56690d42-6141-466f-a291-a2c051019c81","lake/db/wastes",["lake/data"]],"metadata_location":"lake/db/wastes/metadata/00005-53cafa01-29d3-4fba-8735-3623b4c22522.metadata.json","format_version":2,"properties":{"icelens.owner":"finance","write.data.path":"lake/data"},"defaults":{},"tree":{"commits":[[1001,1764313671797,-1,0,0,null,false,null,false,null,1,1,false],[1002,1772953671798,0,0,1,null,false,null,false,null,2,2,false],[1003,1781593671798,1,0,0,null,false,null,false,null,3,1,false]],"current":2,"refs":[{"name":"main","type":"branch","head":2,"min_snapshots_to_keep":null,"max_snapshot_age_ms":null,"max_ref_age_ms":null}],"sinks":[],"key_sets":[],"moves":[],"last_sequence_number":3,"expired_parent_id":null},"writers":[{"engine":"unknown","is_streaming":false,"job":null,"last_ms":1781593671798,"first_ms":1781593671798,"commit_count":1,"run_count":1,"counted_commit_count":0,"file_count":0,"size_bytes":0,"partition_count":0}],"has_main_without_snapshot":false,"size_bytes":1283,"property_bytes":44,"log_bytes":4,"current_schema_bytes":88,"old_schema_bytes":{},"partition_columns":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"spec_count":2,"unpartitioned_spec_count":1,"dropped_source_count":0,"column_types":["string"],"is_sorted":false,"columns":[],"has_statistics":false,"outside_manifest_list_count":0,"property_keys":["icelens.owner","write.data.path"],"broken_refs":[],"has_column_zero":false,"overrides":{},"updated_ms":0,"partition_spec":["p"],"sort_order":[],"sort_column":null},"counts":{"files":{"data_file_count":2,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"record_count":200,"position_deleted_record_count":0,"dangling_delete_file_count":0,"misfiled_delete_file_count":0,"duplicate_data_file_count":0,"outside_file_count":0,"uncounted_file_count":0,"wrong_totals":[],"is_capped":false,"stray_folders":[],"has_stray_metadata":false,"has_deletes_on_dropped_column":false},"sizes":{"target_bytes":536870912,"least_bytes":1048576,"greatest_bytes":536870912,"bins":[[0,0,0],[1048576,1,1048576],[4194304,0,0],[16777216,0,0],[67108864,0,0],[134217728,0,0],[268435456,0,0],[402653184,1,536870912],[966367642,0,0]],"small_count":1,"compactable_count":0,"compactable_bytes":0,"file_reduction":0},"partitions":{"count":1,"file_count":2,"size_bytes":537919488,"max_file_count":2,"with_deletes_count":0,"current_spec_count":1,"current_spec_bytes":537919488,"distinct_value_counts":[1],"largest_name":"p=a","largest_bytes":537919488},"manifests":{"count":2,"size_bytes":4649,"rewrite_input_count":2,"rewrite_output_count":1,"miscounted_count":0,"miscounted_example":null},"decay":{"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"large_file_count":0,"deletes":{"file_count":0,"record_count":0},"removable_manifest_count":1,"compaction_id":null,"unclustered":{"partition_count":0,"size_bytes":0,"lookup_bytes":0,"sortable_count":0}},"older_decay":null,"compaction":{"input_file_count":0,"input_bytes":0,"output_file_count":0,"is_exact":true,"top_partitions":[],"small_file_count":1,"large_file_count":0,"max_file_size":966367641,"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"merges_by_size":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"own_output_file_count":0,"older_spec_file_count":0,"is_split_unknown":false,"selected_by_deletes_count":0,"over_ratio_count":0,"over_file_threshold_count":0,"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"beside_the_sort":null},"position_deletes":{"today":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_compaction":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_dangling_removal":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0}},"compaction_of_all_deletes":null,"trino":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0},"athena":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0},"delete_rewrite":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"decay_at_rest":null,"has_left_work":false,"futile_partition_count":0,"compaction_starts":{},"sort":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"unapplied_deletes":null,"when_erasing":null},"other_logs":null}', NULL);
INSERT INTO public.facts VALUES (6, 5, 'lake/db/nested/grows/metadata/00003-921a3fae-fff0-4623-ad77-7c51cf1da391.metadata.json bf51aa00-06aa-4de2-a214-e7dd3774d51d None 1017', '{"metadata":{"placement":["bf51aa00-06aa-4de2-a214-e7dd3774d51d","lake/db/nested/grows",[]],"metadata_location":"lake/db/nested/grows/metadata/00003-921a3fae-fff0-4623-ad77-7c51cf1da391.metadata.json","format_version":2,"properties":{},"defaults":{},"tree":{"commits":[[1001,1798873671794,-1,0,0,null,false,null,false,null,1,1,false],[9007199254740993,1798873672438,0,0,0,null,false,null,false,null,2,1,false]],"current":1,"refs":[{"name":"main","type":"branch","head":1,"min_snapshots_to_keep":null,"max_snapshot_age_ms":null,"max_ref_age_ms":null}],"sinks":[],"key_sets":[],"moves":[],"last_sequence_number":2,"expired_parent_id":null},"writers":[{"engine":"unknown","is_streaming":false,"job":null,"last_ms":1798873672438,"first_ms":1798873671794,"commit_count":2,"run_count":1,"counted_commit_count":0,"file_count":0,"size_bytes":0,"partition_count":0}],"has_main_without_snapshot":false,"size_bytes":1017,"property_bytes":0,"log_bytes":4,"current_schema_bytes":88,"old_schema_bytes":{},"partition_columns":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"spec_count":2,"unpartitioned_spec_count":1,"dropped_source_count":0,"column_types":["string"],"is_sorted":false,"columns":[],"has_statistics":false,"outside_manifest_list_count":0,"property_keys":[],"broken_refs":[],"has_column_zero":false,"overrides":{},"updated_ms":0,"partition_spec":["p"],"sort_order":[],"sort_column":null},"counts":{"files":{"data_file_count":31,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"record_count":3100,"position_deleted_record_count":0,"dangling_delete_file_count":0,"misfiled_delete_file_count":0,"duplicate_data_file_count":0,"outside_file_count":0,"uncounted_file_count":0,"wrong_totals":[],"is_capped":false,"stray_folders":[],"has_stray_metadata":false,"has_deletes_on_dropped_column":false},"sizes":{"target_bytes":536870912,"least_bytes":1048576,"greatest_bytes":1048576,"bins":[[0,0,0],[1048576,31,32505856],[4194304,0,0],[16777216,0,0],[67108864,0,0],[134217728,0,0],[268435456,0,0],[402653184,0,0],[966367642,0,0]],"small_count":31,"compactable_count":31,"compactable_bytes":32505856,"file_reduction":30},"partitions":{"count":1,"file_count":31,"size_bytes":32505856,"max_file_count":31,"with_deletes_count":0,"current_spec_count":1,"current_spec_bytes":32505856,"distinct_value_counts":[1],"largest_name":"p=a","largest_bytes":32505856},"manifests":{"count":2,"size_bytes":5344,"rewrite_input_count":2,"rewrite_output_count":1,"miscounted_count":0,"miscounted_example":null},"decay":{"merges":{"input_count":31,"removed_count":30,"small_count":31,"small_bytes":32505856,"added_count":0},"large_file_count":0,"deletes":{"file_count":0,"record_count":0},"removable_manifest_count":1,"compaction_id":null,"unclustered":{"partition_count":0,"size_bytes":0,"lookup_bytes":0,"sortable_count":0}},"older_decay":null,"compaction":{"input_file_count":31,"input_bytes":32505856,"output_file_count":1,"is_exact":true,"top_partitions":[["p=a",31,32505856,1]],"small_file_count":31,"large_file_count":0,"max_file_size":966367641,"merges":{"input_count":31,"removed_count":30,"small_count":31,"small_bytes":32505856,"added_count":0},"merges_by_size":{"input_count":31,"removed_count":30,"small_count":31,"small_bytes":32505856,"added_count":0},"own_output_file_count":0,"older_spec_file_count":0,"is_split_unknown":false,"selected_by_deletes_count":0,"over_ratio_count":0,"over_file_threshold_count":0,"division":{"whole":[1,31,32505856,1,30,0,0,0,0,0],"worthwhile":[1,31,32505856,1,30,0,0,0,0,0],"writes":[0,0,0],"fields":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"parts":[[[],"a","a",0,1,[1,31,32505856,1,30,0,0,0,0,0],[0,0,0],[1048576,2097152,4194304,8388608,16777216]]],"without_functions":null},"beside_the_sort":null},"position_deletes":{"today":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_compaction":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_dangling_removal":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0}},"compaction_of_all_deletes":null,"trino":{"division":{"whole":[1,31,32505856,1,30,0,0,0,0,0],"worthwhile":[1,31,32505856,1,30,0,0,0,0,0],"writes":[0,0,0],"fields":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"parts":[[[],"a","a",0,1,[1,31,32505856,1,30,0,0,0,0,0],[0,0,0],[]]],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0},"athena":{"division":{"whole":[1,31,32505856,1,30,0,0,0,0,0],"worthwhile":[1,31,32505856,1,30,0,0,0,0,0],"writes":[0,0,0],"fields":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"parts":[[[],"a","a",0,1,[1,31,32505856,1,30,0,0,0,0,0],[0,0,0],[]]],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0},"delete_rewrite":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"decay_at_rest":null,"has_left_work":false,"futile_partition_count":0,"compaction_starts":{},"sort":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"unapplied_deletes":null,"when_erasing":null},"other_logs":null}', NULL);
INSERT INTO public.failures VALUES (2, 'db', 'breaks', 'reading metadata lake/db/breaks/metadata/00003-147e7204-46ff-40e7-87ba-0040402b4712.metadata.json: the current snapshot 404 is not among the table''s snapshots', '2027-01-02 07:07:52.489647+00');
INSERT INTO public.health_changes OVERRIDING SYSTEM VALUE VALUES (1, 'f1459176-8e38-4f16-8d66-f85965590e0a', 2, '2027-01-02 07:07:52.438967+00', 'Healthy', 'Healthy', '{}', '{}', '[]', '2027-01-02 07:07:52.438967+00', false, 'dropped', NULL, NULL, false, NULL, 0);
INSERT INTO public.health_changes OVERRIDING SYSTEM VALUE VALUES (2, '04212836-a90d-48f1-a982-de7fc6613073', 1, '2027-01-02 07:07:52.486571+00', 'Critical', 'Critical', '{missing_files}', '{missing_files}', '[]', '2027-01-02 07:07:52.486571+00', false, 'failing', NULL, 'reading metadata lake/db/breaks/metadata/00003-147e7204-46ff-40e7-87ba-0040402b4712.metadata.json: the current snapshot 404 is not among the table''s snapshots', false, NULL, 0);
INSERT INTO public.health_changes OVERRIDING SYSTEM VALUE VALUES (3, '877b1b92-fc60-481e-9cb9-f6f7e4d31a16', 6, '2027-01-02 07:07:52.536122+00', 'Critical', 'Critical', '{missing_files}', '{missing_files,small_files}', '[{"code": "missing_files", "severity": "critical", "message": "The table needs 1 file that its location no longer holds, so queries fail.", "evidence": {"missing_file_count": 1, "examples": ["lake/db/nested/grows/data/e878be08-37c0-43dd-840b-27b446702daf.parquet"], "threshold_count": 1}, "muted": false, "muted_until": null, "source": "audit", "observed_at": "2027-01-02T07:07:52.403212+00:00", "table_changed_since": true}, {"code": "small_files", "severity": "warning", "message": "31 small files averaging 1 MiB can be compacted, against a target of 512 MiB.", "evidence": {"small_file_count": 31, "small_file_pct": 100.0, "compactable_small_file_count": 31, "compactable_small_file_pct": 100.0, "avg_compactable_file_size_bytes": 1048576, "target_file_size_bytes": 536870912, "threshold_count": 20, "threshold_pct": 5}, "muted": false, "muted_until": null, "source": "metadata", "observed_at": null, "table_changed_since": false}]', '2027-01-02 07:07:52.536122+00', false, 'health', NULL, NULL, false, NULL, 0);
INSERT INTO public.history VALUES (6, 1, '2027-01-02 07:07:52.012931+00', 1048576, 1, 1, 0, 1, 'Critical', '{missing_files}', 1, '2027-01-02 07:07:52.012931+00');
INSERT INTO public.inventory VALUES (true, 'lake (rest)', NULL, NULL, NULL, 0, '2026-12-19 07:07:52.575069+00', NULL, NULL, '2027-01-02');
INSERT INTO public.migrations VALUES ('0001_initial.sql', '2027-01-02 07:07:51.638105+00');
INSERT INTO public.migrations VALUES ('0002_reports_and_locations.sql', '2027-01-02 07:07:51.638105+00');
INSERT INTO public.migrations VALUES ('0003_surroundings.sql', '2027-01-02 07:07:51.638105+00');
INSERT INTO public.migrations VALUES ('0004_runs_and_usage.sql', '2027-01-02 07:07:51.638105+00');
INSERT INTO public.migrations VALUES ('0005_catalogs_and_erasure.sql', '2027-01-02 07:07:51.638105+00');
INSERT INTO public.pending_jobs VALUES (3, 1, 0, NULL);
INSERT INTO public.pending_jobs VALUES (3, 3, 0, NULL);
INSERT INTO public.pending_jobs VALUES (3, 4, 0, NULL);
INSERT INTO public.pending_jobs VALUES (3, 5, 0, NULL);
INSERT INTO public.pending_jobs VALUES (3, 6, 0, NULL);
INSERT INTO public.reports VALUES (3, '2027-01-02 07:07:52.438967+00', '2f2f3795-7687-43d8-a679-2ac028a69d3a', false, 'Critical', '{erasure_overdue}', '{}', NULL, 536870912, 1, 536870912, 0, 2, '{"table":{"database":"db","table_name":"erases","location":"lake/db/erases","format_version":2},"collected_at":"2027-01-02T07:07:51.927303+00:00","source":"live","stale":false,"collection":{"scan_mode":"metadata_inspector","exact":true,"capped":false,"warnings":[]},"snapshot":{"current_snapshot_id":1002,"current_snapshot_id_str":"1002","snapshot_count":2,"hours_since_last_snapshot":960.0,"hours_since_last_data_commit":1200.0,"oldest_snapshot_age_hours":1200.0,"expirable_snapshot_count":1},"files":{"data_file_count":1,"delete_file_count":1,"position_delete_file_count":1,"equality_delete_file_count":0,"deletion_vector_count":0,"total_data_size_bytes":536870912,"total_records":100,"avg_file_size_bytes":536870912,"min_file_size_bytes":536870912,"max_file_size_bytes":536870912,"files_per_gb":2.0,"delete_file_ratio":1.0,"file_size_bins":[{"lower_bytes":0,"upper_bytes":1048576,"file_count":0,"total_bytes":0},{"lower_bytes":1048576,"upper_bytes":4194304,"file_count":0,"total_bytes":0},{"lower_bytes":4194304,"upper_bytes":16777216,"file_count":0,"total_bytes":0},{"lower_bytes":16777216,"upper_bytes":67108864,"file_count":0,"total_bytes":0},{"lower_bytes":67108864,"upper_bytes":134217728,"file_count":0,"total_bytes":0},{"lower_bytes":134217728,"upper_bytes":268435456,"file_count":0,"total_bytes":0},{"lower_bytes":268435456,"upper_bytes":402653184,"file_count":0,"total_bytes":0},{"lower_bytes":402653184,"upper_bytes":966367642,"file_count":1,"total_bytes":536870912},{"lower_bytes":966367642,"upper_bytes":null,"file_count":0,"total_bytes":0}]},"derived":{"target_file_size_bytes":536870912,"small_file_count":0,"small_file_pct":0.0,"large_file_count":0,"large_file_pct":0.0,"compactable_small_file_count":0,"compactable_small_file_pct":0.0,"compactable_small_file_bytes":0,"compaction_file_reduction":0,"position_deleted_record_count":1,"dangling_delete_file_count":0},"manifests":{"manifest_count":2,"total_manifest_size_bytes":4689,"removable_manifest_count":0},"partitions":{"partition_count":1,"avg_files_per_partition":1.0,"avg_partition_size_bytes":536870912,"max_files_per_partition":1,"partition_skew_ratio":1.0,"partitions_with_delete_files":1,"largest_partition":"p=a","largest_partition_pct":100.0},"storage":{"metadata_location":"lake/db/erases/metadata/00004-af4e757e-d985-4627-86bb-dabaa42d3dfc.metadata.json","metadata_size_bytes":1008,"overlapping_tables":[],"same_table_as":[]},"partition_spec":["p"],"sort_order":[],"writers":[{"engine":"unknown","job":null,"streaming":false,"run_count":1,"commit_count":1,"commits_per_hour":null,"files_per_commit":null,"mean_file_size_bytes":null,"last_commit_at":"2026-11-23T07:07:51.796000+00:00"}],"last_error":null}', '{"table":{"database":"db","table_name":"erases","location":"lake/db/erases","format_version":2},"assessed_at":"2027-01-02T07:07:51.927303+00:00","status_collected_at":"2027-01-02T07:07:51.927303+00:00","health_status":"Critical","issues":[{"code":"erasure_overdue","severity":"critical","message":"Rows deleted at 2026-11-23 07:07 UTC are past the deadline of 30 days. They are held by deletes that are not yet applied and old snapshots.","evidence":{"held_by":["deletes that are not yet applied","old snapshots"],"threshold_days":30.0},"muted":false,"muted_until":null,"source":"metadata","observed_at":null,"table_changed_since":false}],"collection":{"source":"live","stale":false,"warnings":[]},"error":null}', -4521408746564820729, '2027-01-10 07:07:52.21+00', '2027-01-02 07:07:51.927303+00', 1795417671796, 1794553671795, 0, 1, '2027-01-02 07:07:51.927303+00', 1, 2, 536879860, 758, NULL, 1794553671795, '{"table_uuid":"2f2f3795-7687-43d8-a679-2ac028a69d3a","first_seen_ms":1798873671927,"first_ms":1794553671795,"last_ms":1794553671795,"commit_count":1,"pauses":[[0,1794553671795,1]]}', NULL, 'none', 536871912, 0, 0, 7948, 0, 2, 0, '{"head_id":1002,"head_sequence":2,"head_ms":1795417671796,"last_sequence":2,"merged_sequence":2,"snapshots":[[1,[1795417671796,true]]],"commits":[[2,[1795417671796,true]]]}', '2026-11-23 07:07:51.796+00');
INSERT INTO public.reports VALUES (4, '2027-01-02 07:07:52.438967+00', '96f1d09d-ff30-477e-a4f1-1a198236b141', false, 'Critical', '{missing_files}', '{}', NULL, 1048576, 1, 1048576, 100, 1, '{"table":{"database":"db","table_name":"loses","location":"lake/db/loses","format_version":2},"collected_at":"2027-01-02T07:07:51.963774+00:00","source":"live","stale":false,"collection":{"scan_mode":"metadata_inspector","exact":true,"capped":false,"warnings":[]},"snapshot":{"current_snapshot_id":1001,"current_snapshot_id_str":"1001","snapshot_count":1,"hours_since_last_snapshot":0.0,"hours_since_last_data_commit":0.0,"oldest_snapshot_age_hours":0.0,"expirable_snapshot_count":0},"files":{"data_file_count":1,"delete_file_count":0,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"total_data_size_bytes":1048576,"total_records":100,"avg_file_size_bytes":1048576,"min_file_size_bytes":1048576,"max_file_size_bytes":1048576,"files_per_gb":1024.0,"delete_file_ratio":0.0,"file_size_bins":[{"lower_bytes":0,"upper_bytes":1048576,"file_count":0,"total_bytes":0},{"lower_bytes":1048576,"upper_bytes":4194304,"file_count":1,"total_bytes":1048576},{"lower_bytes":4194304,"upper_bytes":16777216,"file_count":0,"total_bytes":0},{"lower_bytes":16777216,"upper_bytes":67108864,"file_count":0,"total_bytes":0},{"lower_bytes":67108864,"upper_bytes":134217728,"file_count":0,"total_bytes":0},{"lower_bytes":134217728,"upper_bytes":268435456,"file_count":0,"total_bytes":0},{"lower_bytes":268435456,"upper_bytes":402653184,"file_count":0,"total_bytes":0},{"lower_bytes":402653184,"upper_bytes":966367642,"file_count":0,"total_bytes":0},{"lower_bytes":966367642,"upper_bytes":null,"file_count":0,"total_bytes":0}]},"derived":{"target_file_size_bytes":536870912,"small_file_count":1,"small_file_pct":100.0,"large_file_count":0,"large_file_pct":0.0,"compactable_small_file_count":0,"compactable_small_file_pct":0.0,"compactable_small_file_bytes":0,"compaction_file_reduction":0,"position_deleted_record_count":0,"dangling_delete_file_count":0},"manifests":{"manifest_count":1,"total_manifest_size_bytes":2323,"removable_manifest_count":0},"partitions":{"partition_count":1,"avg_files_per_partition":1.0,"avg_partition_size_bytes":1048576,"max_files_per_partition":1,"partition_skew_ratio":1.0,"partitions_with_delete_files":0,"largest_partition":"p=a","largest_partition_pct":100.0},"storage":{"metadata_location":"lake/db/loses/metadata/00002-1ed5c6a4-93ad-444d-9598-5358c70c2545.metadata.json","metadata_size_bytes":749,"overlapping_tables":[],"same_table_as":[]},"partition_spec":["p"],"sort_order":[],"writers":[{"engine":"flink","job":"job","streaming":true,"run_count":1,"commit_count":1,"commits_per_hour":null,"files_per_commit":null,"mean_file_size_bytes":null,"last_commit_at":"2027-01-02T07:07:51.799000+00:00"}],"last_error":null}', '{"table":{"database":"db","table_name":"loses","location":"lake/db/loses","format_version":2},"assessed_at":"2027-01-02T07:07:51.963774+00:00","status_collected_at":"2027-01-02T07:07:51.963774+00:00","health_status":"Critical","issues":[{"code":"missing_files","severity":"critical","message":"The table needs 1 file that its location no longer holds, so queries fail.","evidence":{"missing_file_count":1,"examples":["lake/db/loses/data/fa745165-e24c-44ce-a211-dd4bcdeb354e.parquet"],"threshold_count":1},"muted":false,"muted_until":null,"source":"audit","observed_at":"2027-01-02T07:07:52.323221+00:00","table_changed_since":false}],"collection":{"source":"live","stale":false,"warnings":[]},"error":null}', 8146536642188267174, '2027-01-03 07:07:51.799+00', '2027-01-02 07:07:51.963774+00', 1798873671799, 1798873671799, 1, 0, '2027-01-02 07:07:51.963774+00', 1, 2, 1052109, 0, NULL, 1798873671799, '{"table_uuid":"96f1d09d-ff30-477e-a4f1-1a198236b141","first_seen_ms":1798873671963,"first_ms":1798873671799,"last_ms":1798873671799,"commit_count":1,"pauses":[[0,1798873671799,1]]}', NULL, NULL, 1048576, 0, 0, 3533, 0, 1, 0, '{"head_id":1001,"head_sequence":1,"head_ms":1798873671799,"last_sequence":1,"merged_sequence":0,"snapshots":[[1,[253402300799999,true]]],"commits":[]}', '2027-01-02 07:07:52.323+00');
INSERT INTO public.reports VALUES (1, '2027-01-02 07:07:51.861521+00', '49d59d71-ed64-46af-9cc0-993835fe3812', true, 'Critical', '{missing_files}', '{}', NULL, 2097152, 2, 1048576, 100, 1, '{"table":{"database":"db","table_name":"breaks","location":"lake/db/breaks","format_version":2},"collected_at":"2027-01-02T07:07:51.861521+00:00","source":"live","stale":false,"collection":{"scan_mode":"metadata_inspector","exact":true,"capped":false,"warnings":[]},"snapshot":{"current_snapshot_id":1001,"current_snapshot_id_str":"1001","snapshot_count":1,"hours_since_last_snapshot":0.0,"hours_since_last_data_commit":0.0,"oldest_snapshot_age_hours":0.0,"expirable_snapshot_count":0},"files":{"data_file_count":2,"delete_file_count":0,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"total_data_size_bytes":2097152,"total_records":200,"avg_file_size_bytes":1048576,"min_file_size_bytes":1048576,"max_file_size_bytes":1048576,"files_per_gb":1024.0,"delete_file_ratio":0.0,"file_size_bins":[{"lower_bytes":0,"upper_bytes":1048576,"file_count":0,"total_bytes":0},{"lower_bytes":1048576,"upper_bytes":4194304,"file_count":2,"total_bytes":2097152},{"lower_bytes":4194304,"upper_bytes":16777216,"file_count":0,"total_bytes":0},{"lower_bytes":16777216,"upper_bytes":67108864,"file_count":0,"total_bytes":0},{"lower_bytes":67108864,"upper_bytes":134217728,"file_count":0,"total_bytes":0},{"lower_bytes":134217728,"upper_bytes":268435456,"file_count":0,"total_bytes":0},{"lower_bytes":268435456,"upper_bytes":402653184,"file_count":0,"total_bytes":0},{"lower_bytes":402653184,"upper_bytes":966367642,"file_count":0,"total_bytes":0},{"lower_bytes":966367642,"upper_bytes":null,"file_count":0,"total_bytes":0}]},"derived":{"target_file_size_bytes":536870912,"small_file_count":2,"small_file_pct":100.0,"large_file_count":0,"large_file_pct":0.0,"compactable_small_file_count":0,"compactable_small_file_pct":0.0,"compactable_small_file_bytes":0,"compaction_file_reduction":0,"position_deleted_record_count":0,"dangling_delete_file_count":0},"manifests":{"manifest_count":1,"total_manifest_size_bytes":2357,"removable_manifest_count":0},"partitions":{"partition_count":1,"avg_files_per_partition":2.0,"avg_partition_size_bytes":2097152,"max_files_per_partition":2,"partition_skew_ratio":1.0,"partitions_with_delete_files":0,"largest_partition":"p=a","largest_partition_pct":100.0},"storage":{"metadata_location":"lake/db/breaks/metadata/00002-be3fd36a-e8cc-408d-939e-b270cdfe9d45.metadata.json","metadata_size_bytes":728,"overlapping_tables":[],"same_table_as":[]},"partition_spec":["p"],"sort_order":[],"writers":[{"engine":"unknown","job":null,"streaming":false,"run_count":1,"commit_count":1,"commits_per_hour":null,"files_per_commit":null,"mean_file_size_bytes":null,"last_commit_at":"2027-01-02T07:07:51.795000+00:00"}],"last_error":null}', '{"table":{"database":"db","table_name":"breaks","location":"lake/db/breaks","format_version":2},"assessed_at":"2027-01-02T07:07:51.861521+00:00","status_collected_at":"2027-01-02T07:07:51.861521+00:00","health_status":"Critical","issues":[{"code":"missing_files","severity":"critical","message":"The table needs 2 files that its location no longer holds, so queries fail.","evidence":{"missing_file_count":2,"examples":["lake/db/breaks/data/27a2afd3-6d82-4932-b617-26d62e969bab.parquet","lake/db/breaks/data/40dea8e7-702a-4be7-84b1-6c8dad8e99cf.parquet"],"threshold_count":1},"muted":false,"muted_until":null,"source":"audit","observed_at":"2027-01-02T07:07:52.145370+00:00","table_changed_since":false}],"collection":{"source":"live","stale":false,"warnings":[]},"error":null}', 5586806687270290104, '2027-01-03 07:07:51.795+00', '2027-01-02 07:07:51.861521+00', 1798873671795, 1798873671795, 2, 0, '2027-01-02 07:07:51.861521+00', 1, 1, 2100721, 0, NULL, 1798873671795, '{"table_uuid":"49d59d71-ed64-46af-9cc0-993835fe3812","first_seen_ms":1798873671861,"first_ms":1798873671795,"last_ms":1798873671795,"commit_count":1,"pauses":[[0,1798873671795,1]]}', NULL, NULL, 2097152, 0, 0, 3569, 0, 1, 0, '{"head_id":1001,"head_sequence":1,"head_ms":1798873671795,"last_sequence":1,"merged_sequence":0,"snapshots":[[1,[253402300799999,true]]],"commits":[]}', '2027-01-02 07:07:52.145+00');
INSERT INTO public.reports VALUES (5, '2027-01-02 07:07:52.438967+00', '56690d42-6141-466f-a291-a2c051019c81', false, 'Warning', '{reclaimable_storage}', '{}', NULL, 537919488, 2, 268959744, 50, 3, '{"table":{"database":"db","table_name":"wastes","location":"lake/db/wastes","format_version":2},"collected_at":"2027-01-02T07:07:51.990711+00:00","source":"live","stale":false,"collection":{"scan_mode":"metadata_inspector","exact":true,"capped":false,"warnings":[]},"snapshot":{"current_snapshot_id":1003,"current_snapshot_id_str":"1003","snapshot_count":3,"hours_since_last_snapshot":4800.0,"hours_since_last_data_commit":4800.0,"oldest_snapshot_age_hours":9600.0,"expirable_snapshot_count":2},"files":{"data_file_count":2,"delete_file_count":0,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"total_data_size_bytes":537919488,"total_records":200,"avg_file_size_bytes":268959744,"min_file_size_bytes":1048576,"max_file_size_bytes":536870912,"files_per_gb":3.99,"delete_file_ratio":0.0,"file_size_bins":[{"lower_bytes":0,"upper_bytes":1048576,"file_count":0,"total_bytes":0},{"lower_bytes":1048576,"upper_bytes":4194304,"file_count":1,"total_bytes":1048576},{"lower_bytes":4194304,"upper_bytes":16777216,"file_count":0,"total_bytes":0},{"lower_bytes":16777216,"upper_bytes":67108864,"file_count":0,"total_bytes":0},{"lower_bytes":67108864,"upper_bytes":134217728,"file_count":0,"total_bytes":0},{"lower_bytes":134217728,"upper_bytes":268435456,"file_count":0,"total_bytes":0},{"lower_bytes":268435456,"upper_bytes":402653184,"file_count":0,"total_bytes":0},{"lower_bytes":402653184,"upper_bytes":966367642,"file_count":1,"total_bytes":536870912},{"lower_bytes":966367642,"upper_bytes":null,"file_count":0,"total_bytes":0}]},"derived":{"target_file_size_bytes":536870912,"small_file_count":1,"small_file_pct":50.0,"large_file_count":0,"large_file_pct":0.0,"compactable_small_file_count":0,"compactable_small_file_pct":0.0,"compactable_small_file_bytes":0,"compaction_file_reduction":0,"position_deleted_record_count":0,"dangling_delete_file_count":0},"manifests":{"manifest_count":2,"total_manifest_size_bytes":4649,"removable_manifest_count":1},"partitions":{"partition_count":1,"avg_files_per_partition":2.0,"avg_partition_size_bytes":537919488,"max_files_per_partition":2,"partition_skew_ratio":1.0,"partitions_with_delete_files":0,"largest_partition":"p=a","largest_partition_pct":100.0},"storage":{"metadata_location":"lake/db/wastes/metadata/00005-53cafa01-29d3-4fba-8735-3623b4c22522.metadata.json","metadata_size_bytes":1283,"overlapping_tables":[],"same_table_as":[]},"partition_spec":["p"],"sort_order":[],"writers":[{"engine":"unknown","job":null,"streaming":false,"run_count":1,"commit_count":1,"commits_per_hour":null,"files_per_commit":null,"mean_file_size_bytes":null,"last_commit_at":"2026-06-16T07:07:51.798000+00:00"}],"last_error":null}', '{"table":{"database":"db","table_name":"wastes","location":"lake/db/wastes","format_version":2},"assessed_at":"2027-01-02T07:07:51.990711+00:00","status_collected_at":"2027-01-02T07:07:51.990711+00:00","health_status":"Warning","issues":[{"code":"reclaimable_storage","severity":"warning","message":"4 GiB ($0.09 a month) is stored for nothing, beside 513 MiB of live data.","evidence":{"reclaimable_bytes":4294971222,"overdue_bytes":2147487574,"orphan_bytes":2147483648,"live_bytes":537919488,"threshold_bytes":1073741824,"threshold_ratio":0.5},"muted":false,"muted_until":null,"source":"audit","observed_at":"2027-01-02T07:07:52.364091+00:00","table_changed_since":false}],"collection":{"source":"live","stale":false,"warnings":[]},"error":null}', -2056092716679916972, '2027-01-10 07:07:52.364+00', '2027-01-02 07:07:51.990711+00', 1781593671798, 1764313671797, 1, 0, '2027-01-02 07:07:51.990711+00', 1, 2, 4832898945, 4294971222, 'finance', 1781593671798, '{"table_uuid":"56690d42-6141-466f-a291-a2c051019c81","first_seen_ms":1798873671990,"first_ms":1764313671797,"last_ms":1781593671798,"commit_count":3,"pauses":[[8640000001,1772953671798,2],[8640000000,1781593671798,3]]}', NULL, 'none', 537919488, 2147483648, 0, 12161, 2147483648, 2, 0, '{"head_id":1003,"head_sequence":3,"head_ms":1781593671798,"last_sequence":3,"merged_sequence":2,"snapshots":[[1,[1772953671798,true]],[2,[253402300799999,true]]],"commits":[]}', NULL);
INSERT INTO public.reports VALUES (2, '2027-01-02 07:07:51.905129+00', '993137ab-9893-4c62-b138-3fad576fa83b', true, 'Healthy', '{}', '{}', NULL, 0, 0, NULL, NULL, 0, '{"table":{"database":"db","table_name":"dropped","location":"lake/db/dropped","format_version":2},"collected_at":"2027-01-02T07:07:51.905129+00:00","source":"live","stale":false,"collection":{"scan_mode":"metadata_inspector","exact":true,"capped":false,"warnings":[]},"snapshot":{"current_snapshot_id":null,"current_snapshot_id_str":null,"snapshot_count":0,"hours_since_last_snapshot":null,"hours_since_last_data_commit":null,"oldest_snapshot_age_hours":null,"expirable_snapshot_count":0},"files":{"data_file_count":0,"delete_file_count":0,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"total_data_size_bytes":0,"total_records":0,"avg_file_size_bytes":null,"min_file_size_bytes":null,"max_file_size_bytes":null,"files_per_gb":null,"delete_file_ratio":null,"file_size_bins":[{"lower_bytes":0,"upper_bytes":1048576,"file_count":0,"total_bytes":0},{"lower_bytes":1048576,"upper_bytes":4194304,"file_count":0,"total_bytes":0},{"lower_bytes":4194304,"upper_bytes":16777216,"file_count":0,"total_bytes":0},{"lower_bytes":16777216,"upper_bytes":67108864,"file_count":0,"total_bytes":0},{"lower_bytes":67108864,"upper_bytes":134217728,"file_count":0,"total_bytes":0},{"lower_bytes":134217728,"upper_bytes":268435456,"file_count":0,"total_bytes":0},{"lower_bytes":268435456,"upper_bytes":402653184,"file_count":0,"total_bytes":0},{"lower_bytes":402653184,"upper_bytes":966367642,"file_count":0,"total_bytes":0},{"lower_bytes":966367642,"upper_bytes":null,"file_count":0,"total_bytes":0}]},"derived":{"target_file_size_bytes":536870912,"small_file_count":0,"small_file_pct":null,"large_file_count":0,"large_file_pct":null,"compactable_small_file_count":0,"compactable_small_file_pct":null,"compactable_small_file_bytes":0,"compaction_file_reduction":0,"position_deleted_record_count":0,"dangling_delete_file_count":0},"manifests":{"manifest_count":0,"total_manifest_size_bytes":0,"removable_manifest_count":0},"partitions":{"partition_count":0,"avg_files_per_partition":null,"avg_partition_size_bytes":null,"max_files_per_partition":null,"partition_skew_ratio":null,"partitions_with_delete_files":0,"largest_partition":null,"largest_partition_pct":null},"storage":{"metadata_location":"lake/db/dropped/metadata/00001-7df33c18-ec30-4608-b626-ecb076ecae66.metadata.json","metadata_size_bytes":455,"overlapping_tables":[],"same_table_as":[]},"partition_spec":["p"],"sort_order":[],"writers":[],"last_error":null}', '{"table":{"database":"db","table_name":"dropped","location":"lake/db/dropped","format_version":2},"assessed_at":"2027-01-02T07:07:51.905129+00:00","status_collected_at":"2027-01-02T07:07:51.905129+00:00","health_status":"Healthy","issues":[],"collection":{"source":"live","stale":false,"warnings":[]},"error":null}', 9013345356655517500, '2027-01-10 07:07:52.183+00', '2027-01-02 07:07:51.905129+00', NULL, NULL, 0, 0, '2027-01-02 07:07:51.905129+00', 1, 1, 0, 0, NULL, NULL, '{"table_uuid":"993137ab-9893-4c62-b138-3fad576fa83b","first_seen_ms":1798873671905,"first_ms":null,"last_ms":null,"commit_count":0,"pauses":[]}', NULL, NULL, 0, 0, 0, 0, 0, 0, NULL, NULL, '2027-01-02 07:07:52.183+00');
INSERT INTO public.reports VALUES (6, '2027-01-02 07:07:52.536122+00', 'bf51aa00-06aa-4de2-a214-e7dd3774d51d', false, 'Critical', '{missing_files,small_files}', '{}', NULL, 32505856, 31, 1048576, 100, 2, '{"table":{"database":"db.nested","table_name":"grows","location":"lake/db/nested/grows","format_version":2},"collected_at":"2027-01-02T07:07:52.536122+00:00","source":"live","stale":false,"collection":{"scan_mode":"metadata_inspector","exact":true,"capped":false,"warnings":[]},"snapshot":{"current_snapshot_id":9007199254740993,"current_snapshot_id_str":"9007199254740993","snapshot_count":2,"hours_since_last_snapshot":0.0,"hours_since_last_data_commit":0.0,"oldest_snapshot_age_hours":0.0,"expirable_snapshot_count":0},"files":{"data_file_count":31,"delete_file_count":0,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"total_data_size_bytes":32505856,"total_records":3100,"avg_file_size_bytes":1048576,"min_file_size_bytes":1048576,"max_file_size_bytes":1048576,"files_per_gb":1024.0,"delete_file_ratio":0.0,"file_size_bins":[{"lower_bytes":0,"upper_bytes":1048576,"file_count":0,"total_bytes":0},{"lower_bytes":1048576,"upper_bytes":4194304,"file_count":31,"total_bytes":32505856},{"lower_bytes":4194304,"upper_bytes":16777216,"file_count":0,"total_bytes":0},{"lower_bytes":16777216,"upper_bytes":67108864,"file_count":0,"total_bytes":0},{"lower_bytes":67108864,"upper_bytes":134217728,"file_count":0,"total_bytes":0},{"lower_bytes":134217728,"upper_bytes":268435456,"file_count":0,"total_bytes":0},{"lower_bytes":268435456,"upper_bytes":402653184,"file_count":0,"total_bytes":0},{"lower_bytes":402653184,"upper_bytes":966367642,"file_count":0,"total_bytes":0},{"lower_bytes":966367642,"upper_bytes":null,"file_count":0,"total_bytes":0}]},"derived":{"target_file_size_bytes":536870912,"small_file_count":31,"small_file_pct":100.0,"large_file_count":0,"large_file_pct":0.0,"compactable_small_file_count":31,"compactable_small_file_pct":100.0,"compactable_small_file_bytes":32505856,"compaction_file_reduction":30,"position_deleted_record_count":0,"dangling_delete_file_count":0},"manifests":{"manifest_count":2,"total_manifest_size_bytes":5344,"removable_manifest_count":1},"partitions":{"partition_count":1,"avg_files_per_partition":31.0,"avg_partition_size_bytes":32505856,"max_files_per_partition":31,"partition_skew_ratio":1.0,"partitions_with_delete_files":0,"largest_partition":"p=a","largest_partition_pct":100.0},"storage":{"metadata_location":"lake/db/nested/grows/metadata/00003-921a3fae-fff0-4623-ad77-7c51cf1da391.metadata.json","metadata_size_bytes":1017,"overlapping_tables":[],"same_table_as":[]},"partition_spec":["p"],"sort_order":[],"writers":[{"engine":"unknown","job":null,"streaming":false,"run_count":1,"commit_count":2,"commits_per_hour":5590.062,"files_per_commit":null,"mean_file_size_bytes":null,"last_commit_at":"2027-01-02T07:07:52.438000+00:00"}],"last_error":null}', '{"table":{"database":"db.nested","table_name":"grows","location":"lake/db/nested/grows","format_version":2},"assessed_at":"2027-01-02T07:07:52.536122+00:00","status_collected_at":"2027-01-02T07:07:52.536122+00:00","health_status":"Critical","issues":[{"code":"missing_files","severity":"critical","message":"The table needs 1 file that its location no longer holds, so queries fail.","evidence":{"missing_file_count":1,"examples":["lake/db/nested/grows/data/e878be08-37c0-43dd-840b-27b446702daf.parquet"],"threshold_count":1},"muted":false,"muted_until":null,"source":"audit","observed_at":"2027-01-02T07:07:52.403212+00:00","table_changed_since":true},{"code":"small_files","severity":"warning","message":"31 small files averaging 1 MiB can be compacted, against a target of 512 MiB.","evidence":{"small_file_count":31,"small_file_pct":100.0,"compactable_small_file_count":31,"compactable_small_file_pct":100.0,"avg_compactable_file_size_bytes":1048576,"target_file_size_bytes":536870912,"threshold_count":20,"threshold_pct":5},"muted":false,"muted_until":null,"source":"metadata","observed_at":null,"table_changed_since":false}],"collection":{"source":"live","stale":false,"warnings":[]},"error":null}', 3922590119135331664, '2027-01-03 07:07:51.794+00', '2027-01-02 07:07:52.536122+00', 1798873672438, 1798873671794, 31, 0, '2027-01-02 07:07:52.536122+00', 2, 2, 1052130, 0, NULL, 1798873672438, '{"table_uuid":"bf51aa00-06aa-4de2-a214-e7dd3774d51d","first_seen_ms":1798873672012,"first_ms":1798873671794,"last_ms":1798873672438,"commit_count":2,"pauses":[[644,1798873672438,2]]}', NULL, NULL, 1048576, 0, 0, 3554, 0, 2, 100, '{"head_id":9007199254740993,"head_sequence":2,"head_ms":1798873672438,"last_sequence":2,"merged_sequence":0,"snapshots":[[1,[253402300799999,true]]],"commits":[]}', '2027-01-02 07:07:52.403+00');
INSERT INTO public.storage VALUES (4, NULL, '2027-01-02 07:07:56.389254+00', 1, 'lake/db/loses/metadata/00002-1ed5c6a4-93ad-444d-9598-5358c70c2545.metadata.json 96f1d09d-ff30-477e-a4f1-1a198236b141 None 749', '2027-01-02 07:07:52.323221+00', NULL, '2027-01-03 07:07:52.346555+00', '2027-01-02 07:07:52.346555+00', NULL, true, '\x28b52ffd24e8a5060042ce322e80b939f3d0a1b83c853f58e4cc5f30be33d9179f48c95bd2da94453b932434870147d84e1bc27a5173906edbef1d17cb939bd7adcc41706071c1be22957af3616bd7723757cf32bbde239c7057dff2ace26ac5f5ad099162f9d8e3ba45d14cb762f41c2aa531fc4a5dd029e27ac9db517a0a2ae75b9800c706c03002cca569180708ec111c6ec74922a3b1394b69455a4663c37ee19b71fa4afd27aee78ffda0ec832bda16f7388a2452600039758e931e757832791c4844929c8520eb24093480f1309d298eb4abac210100d904330a3ea44c97', '\x28b52ffd64b501b50e00861c643e404d9c0303ebe8448efffdf10e88aa4c9a16abcf58aa781cb4692d57f7365622d9b145ae9af489cc24a93c1b6c8eccb5ff575a0b37a849e82c5e6d643412550050005400d4569024cd57b66c9c9da02180a842d37e3fa39b0412281702230028d8107159b65f8eef7732dedfd2c9eac92f4c3d30424b1281502a90e18333f2f3c9243e2a32e7eb0ad5704a2a0546116e75cd2fa61b478064228f07d556555d116ac2381fa4442a8f42c1f8a05bd5e368553042ac07298aa2268b51a61dc32cad9dbccf65f393f1ae719515cb9cb3d313a29c5d8e37f959477abf184b7a060d87c8a1e1cbcdd735d9011258c509cf892ff784609479a79bc60edc8253efda81341c22ac761643416abf5c6eb96a070abdd36cca768c356ef96cb9e0b8b5b397c46af69f691e0c0cb7c45812c309032932073e90b0f0a0f10bafa06a7f417ed5ec6553b778364a0c087181429240bc26e507e3fe467a8d7beb3a109ef306f64ea71ca94375ffda6d36d8cbe1f0e0396f6aa7fc84ee5b7abd63c0f1f6f058452cefcb8add0f42083fbf627c5784f8ab02180075727765ef6a481141b099e084caf00491e77b311edd22a2b10bc2ee712b08dfecd8bf0d4809c3d0d1015d1b81b6e1421828ba0247bc8a14fa8a6c9d5b08c0a0a49bcad340', NULL);
INSERT INTO public.storage VALUES (3, NULL, '2027-01-02 07:07:56.087927+00', 1, 'lake/db/erases/metadata/00004-af4e757e-d985-4627-86bb-dabaa42d3dfc.metadata.json 2f2f3795-7687-43d8-a679-2ac028a69d3a None 1008', '2027-01-02 07:07:52.210031+00', NULL, '2027-01-03 01:17:23.155297+00', '2027-01-02 07:07:52.228944+00', NULL, false, '\x28b52ffd640900f5070016903c3470559a031c5ead10220cf9af4611b3a61d800a48acbe7fe413297c8bdcda505b922113b897aa86b41cfee846625d21f61ed026322f0030002e00efcfd51f0efdf008cb0c96da9ab88a102e8e208b9a18aa5a4a80a86aa220058b92b0088b0c30123b3df38ba546a1084ec7739be675933710709bf75ec1a5715e3791fcc38c2d29c422f3dce9b56e5705c07333cfedbe23b414f21acfbfe00216ee2543d0cc2bf4497b6e1a8e9d1bbde08c9c5526be2b4b30a482fbea2d290623b8dac778011ca7e926af41e0061bedd6a5f7dc280b180bc1e58083e15dba8f54cea0fd282b5cbb94aebd570af793461bbb19b65b8d36070200dd19a5b3604601681dd3e8', '\x28b52ffd649802551000269f6c40406f9a03c34f1214178bef667dcac89ae272b4aed18a2a510edc0abb143c1ad35bacda22b77a50233293906a637100e1f8a54d5a9224d2e23e510945a0486c905b0057005b00ed9d5f9b5e6f86e7c960db958dbb175024780e8c0cc8f8679c554d030fcaf2800181584222f7f4cf5c67ccc1e0c7cdfdc4f2c95bba763af24a6a2ac2abe3ab26a91fe5917c13254d8f524d118d342220e9c8f6b5bfba6e9b02cf8992a4fe2c093d9590be682f86909151fdc7aa2beb920e3d6bf2ea3d05c94739955e94d2214aca074108e14483a4c31fc36eb5ddcc98cb6807835f6b3b2d963d77e94748ed2c73bd4d9c711efcf962cdefa0c1100990e91c199dfe586bed137765c3936d77af89d90ce34cfbe0b8b4cf8b356d5736ee7260e1c2c18a162a5e58503052422344e637de82444a819046ea57ec6759533ff8967c124294f7b43d4693f4a2e8697caab26405c90741d07a9084f205b9c202011e00feb2199e5ebff25162c2c0888d14cf23026b73763832d63c586bdf3a0e05cc7d849be9d7cd03c2fe63db693cdcbcf9300173eff5d2d909c9f8560cfeba692de1357c7db71d88064304b3ddbd60f0b75c5fb96c071282bf06202080229173a60315d3dd84bb861804e1c10d335c4ffd00cbc0822892f59e35b92b9b10aa80148f42c764d8efc1b2e704761c118973023b422622e79c80840e75e7b4939fbd9f91ae792585fe235bb145010c460ad4f9ead9', NULL);
INSERT INTO public.storage VALUES (5, NULL, '2027-01-02 07:07:56.79046+00', 1, 'lake/db/wastes/metadata/00005-53cafa01-29d3-4fba-8735-3623b4c22522.metadata.json 56690d42-6141-466f-a291-a2c051019c81 None 1283', '2027-01-02 07:07:52.364091+00', NULL, '2027-01-03 07:07:52.386264+00', '2027-01-02 07:07:52.386264+00', NULL, false, '\x28b52ffd642c00e508004651423850c53607006b063446db4157dd1441ec522c30a25bb40330ce101159c016b9ecd6b165c86950575d0d51a83d5ada2be4f19e56ef13b2b70c340033003200973b8df7fb2c5179e88a777882c8854b232d3263b92e4c49cd85a94d55612889911575c1b4455355998492cfa59ef9c553eb32021012c04f9aa007041d06bc094258f105c4c903da78088af5ac9c8e51f4a85bbb5d2293e89d446f14bdcf3766ddca798de97b703f39a2666e2da7b5e916122fddea65518c33d1c5b7650ae684b8b7deb36eac09b6f73f608069923c20a880f049928180270524edd7a737dd3aca0143c367314229f842180038becf772c67d67d6c8ab8f6395d7bb71df7b46217eb66abfd6ab559840b05003d43096a88644649ce40861966147be54acd', '\x28b52ffd648803fd120066e37a42208db60d8066205088f423cb401428b744c1f68109ccb7a48473dc7810df9169f5d8a23ea3e582dbece6ca899609111c8d7e136a22221279ef989c1cf3cfc8a962656b0062006700bfc1448509808eefd7a8c5dbc87befc189a5a3b36734dc6641c264816179efa108e8d8df3ac31e04211787ca82938d1511dba9fdcdf9d622befd03a27f6bdf5c307b790ec72079d529a3a4628d1cca1939bc55354139c90a46938db3aaa8022913767eedab63cde7e29508114af1290a8ba694763e9cef178cae3b41f93682528aa868590b4679d30c3232ea74af5b7756d444c1773b2136b1094a9724682716a96a5d28638cf1a29142c13e06b3e1dcd1adb9ec823ef46b9e69c664cf6d9724843ddb9c6ba8ce449efecdc1685d49483fce2eb58f71cd2dd59ec9f076eeb64a3139d33ad348122830f1e0b8a51c8c6ad8b8b82c520458b1a00031703242e343e7379f4b6ef4f6a3474cbe84d592134e6a9a608ca4859425494b59134ed2b4ae19bdfce9157abd3078bd4eb092d7435bbd75ab141d030e80a860f99a334d2dfe0cc90a0902213627de43d11aa5a0fd5d03ce3519970b46ca6644c51362790fa5e3b1b5e769cdada61389a0b9efd8f67dfc791ef2bfce9d87c3b63fa10e1034f7166f9782425b6ff8433fd668eee0313c7e9bbb1213152698dc6d9c0bf639ea676a0e2d2080c2299c3ab569fc708de720c4f9a6807532ad5db49609cc3a674637f6d95d8265348d56ce72cf92dcbb26045d409246e131cb31b569045eb934489074023a9688f870023b8e88d0e80474844e4454f004e77508044e5bf9f9fbf9fb19ee9ab7a4d06fb2155b904e09860453cc10a26a9de6f2', NULL);
INSERT INTO public.storage VALUES (1, NULL, '2027-01-02 07:07:55.998207+00', 1, 'lake/db/breaks/metadata/00002-be3fd36a-e8cc-408d-939e-b270cdfe9d45.metadata.json 49d59d71-ed64-46af-9cc0-993835fe3812 None 728', '2027-01-02 07:07:52.14537+00', NULL, '2027-01-03 07:07:52.167075+00', '2027-01-02 07:07:52.167075+00', NULL, true, '\x28b52ffd24e9bd0600528e333080b9397301984783f0b0418fc75d06643ebe46d8877f4bc95bd2da2284484a99d084f41343eb25f4a67c661ceb746b3217dcb565b3571867606c60ae97e84eaf7e9499c52d6553df14b3de67ac91791f77a526af85f57211e6d4f4b54ff6aac251bd9af079dc295b78a6abb01184f5b4594ee8252cad3fd106002e8fd6021ae6e1680d0fd71f786439a3880ce4e24d6905b30ce4723dc75767f4d4fa4b582f6d534bc4c29196565214482a4e4313a7e238d71040e81a68294ff350b81b8901bb09bb4740c3a17a4f0d575218430100da04330aa4b693c6', '\x28b52ffd64fa01a50f00e65e6a3e504d9b03b088202a509ba09d979b0b0052e46e67da496534dd9e8db3ca8dfddf921d5be4ca707b93943285cc64cfdf7d77efefeeae6556cc1405153dac0c5b005b005700979baf73b2a99d0061e52b4b3acf42d820802340a5fdfe462d081e58130a4d84021d202ecbf6ebf17d4cc64fd83d2c8275c4274c351164499e4d4896745df199f38a1953539ca8f608557d4df43519e838b8d5399f4cbbcb003822169d121a073a84a8e050f10baf9b6a3f010462410d4912144592cf58cd8a634f3ec58cb2666cec61ea991da1e7799e484547a35dd32cad9fbcef6d9926e39de32aabb6b967b30c87f2763deee46f18f87e2998f40b1b0f8e4785038c5dd4e511d554142b88c262245d538caca6a2d419475c4511bedc118a4ee59d761c2f700ad0a977fd361b0f0ead7e962201b64fa64b66fd369c77ba65b25d638e5b3e4b2a00b8f5b3536a75fbdfb80c06855b523069213eebf6b2a94b321d22087cb82001a187e7a4d460dcb7c0e7b8bb0fd3e03db7b037737a811aaafbd7cf82c1de4b0606ef79539b490de7bea5d9bc2eb79adb9a5484b0c98a956353e4e8a962e5167b3fd3f54f81c71d040b1a0075727765ef6a88118200821b2ac357443f226460f32dea9a0b08c493221418bbd25be1a18d843f0a88840e434707746d04da860b61a0e80a1cf12a52e82bb2756e31008392025a7e18d6', NULL);
INSERT INTO public.storage VALUES (2, NULL, '2027-01-02 07:07:54.544792+00', 1, 'lake/db/dropped/metadata/00001-7df33c18-ec30-4608-b626-ecb076ecae66.metadata.json 993137ab-9893-4c62-b138-3fad576fa83b None 455', '2027-01-02 07:07:52.183456+00', NULL, '2027-01-07 12:02:53.887863+00', '2027-01-02 07:07:52.195338+00', NULL, false, '\x28b52ffd24d1ad0500d20c2b2790a939ffabae55355d2a2fa5d63babd096e9ca4ca49d2cda9924d1ddb53669ffcbb6893633311b8f54a7abc90ff4bee1e82cf76ca397baabedd5a1f7dcccb14c5ca9ae7522c4fb458376d49772273f0e00c74f2f8b193a51c2a72302360cef5d739b5907e8ee1fde1730cbeda6e1c1eafe2cd1fb64cb75f30df91d5e6a6bed995032a10d5c87a21064160c8244462544299424b05806924a902429c8500a952401110b8ed5d105b7410a0101001804330aed751853', '\x28b52ffd64e4002d0b0046154b3860559b03300c95c36350f04bac76b26f2070eb505665a3de05cbea7861714bf15b4a614d68934c925292d5618fa88d2c63fb4947ac416c653f003a0038000a19069f009761fbb57c7fc3b56759b51da13ae215961d15496c4d2809cd5604499184820e261502144dd204514c8924d134150880b8d4a7572c33cdc023106fa3d5e1de275348afe8b65a1c8fe4782d67f0e3e6bddf8d828ef11e862f375f9fb065a5780ff394b1cc56890e880704d37e3fcacc42845479015ee1d29b6addbba856b789f64ae55845b5cef32ea305db2f9edcf019b378976ab582178dff71722e1b37dc2878e116a71dd77e5d55520dde5ed1f8b0a5639ccf0002009602ef7dfc84b073b99f793fb9336df3f0d619eab55c6a1e07757faa6534ead56c38bcf596d5821dcffd2ab977994d6e08140075727765ef6ac81141b8437044330cb4e828ecc0502b72c53d2ac8956cc2da0257c2287434431323b030dca3c901e766021f261a76ebd55e', NULL);
INSERT INTO public.storage VALUES (6, NULL, '2027-01-02 07:07:55.702838+00', 1, 'lake/db/nested/grows/metadata/00002-1d2e2f1d-a0e2-4111-b49e-b08f297d76b5.metadata.json bf51aa00-06aa-4de2-a214-e7dd3774d51d None 740', '2027-01-02 07:07:52.403212+00', NULL, '2027-01-03 07:07:52.421884+00', '2027-01-02 07:07:52.421884+00', NULL, true, '\x28b52ffd24efc50600b2ce332f804b73f31321d4f3a0e6c1221940c46f1852e859dc52f296b43591a4b54c24a1c6402df9eee8dda7a8f96018dd880c19dcb463b35fd90606838105fbcadcead18751abdc31b6f53db3fa2e2185ccfbb8a925792deac73d9055cfd72ed9af0a86fa25a7e7702b6de179aec25211f56773949397b0933e851300d81cce05380bc3380708ec290e394a4ae2f2d8bce7bc26edf2d8b067f8a8a4de5aff89fa0872521c6efaed8e849dae6cbc6028c2912411304bdd4410641b4873d4ec163ccdf3ec4291896440e3817a573d6db4b2860100e004330a98aefc98', '\x28b52ffd64ca01c50e00b6dc633d404d9c03c383e922978ab50d1304f45a9d51ec1fb1c559dfb4692ddfb37db6253bb6c855939eec4c4282c7c002a0e758e9d293951d7fc98ba2b123ce9255004e00550017a208f395259d672b8008000280d9686601056b62216080418689cbb3fd7a7c7f73f114eb6952fb7dafd2d5924f986ee809d295948f6ee9b09a2886947705992311c6c83c41b2eb4068c2adce39c6b4d30c8852040e4a527c4124375719ec04cdb03babe0d41306254659ce1e81538c314a16a14bbba6595abf79dfdbb2cec53bc775566d73cf669c0fe5ed7adccddf36d1fbad5cd3396034400d0c5f6ebececda636d12f4b5a2ef1e59614842eefb4e318826370ea5d3f0f4603a4d5cf562c44ed13cc2558fd3c9f77ba65b35d638e7b3e4b32346efd2c36b5bafd6f1cc752e19e956b6a101062c505c188131622304ef1eaa9f61b38028ed5ed675397703250142841511145249e9bb363b99f899ee3eebe8d84f7fc81bd99534df4a1ba7ffd321decd57888f09e37b5d9ec7cee5b7afd73e071e7c8b8a928235575490a5eb1b260f7a38211930f6805190075727765ef6a081341209ae092ca7008f9c77c0756dd2212b20bde2e752b1edf2cdabfb54809c3d0d1015d1b81b6e1421828ba0247bc8a14fa8a6c9d5b0ca879d104ca0c8e19250c', NULL);
INSERT INTO public.storage_log VALUES (1, 0, '\x28b52ffd649600fd0900d6d3473760459c032a1e002004466c80e4abb43840c1688a8bce14a889586b246c29df760a1937e01de914754476afecf612f4f747ab409c9bdf6438003d0037005c34b99ecdae799c2312519259fd6655b3a2b4274da3bdf9255b5ef55b82556a552aa349b520f8c8f7bbd79c4b7050954f43b6f97eb51c878fc11da911021c34c380810b48a60212c0813cf82dd82d946b9dc34cc41821fef3b6cf28385fd0d3282090c704533edb6fc11189f0c5ffcba4ac4a7ff153adda25d3ec4a51d9d2abd53fa58569944b9ebd7afe4e2af8443ce08c7fb3d7bb4e8c0dcf578b33e8494031662cde4406e4c1956b392e61c8881a000dbf308c9a5f37dfac9e93664d2797fd96d3766cdafce96c8c5f6c60b94d1836a2c612b0f03e052798baaeee97fc59d10a00d9c25000489005663419892b6ed1447795cd1512046e1893102a0abac9f457');
INSERT INTO public.storage_log VALUES (2, 0, '\x28b52ffd24c5950500928b292990376d7fec0fb1d4be18a89ead602448a2935dfb4d12925c39e5f1c64097acbfd7d8356e3cbb2b2303117f6f2989f83bc79e0b99a48861fb4334c1a05d922217982d25579fa4c8d9f1759ad92beb424a09811f1ad935fe13a28f01813830def0f743a02414e45ae903150e2a7860a56226eddf47a592508e2d1b1d0f00b891ad852ddc62385e63b1b6b4e5f6c116ac35c5c086a0c34f86f05b19a0309c8682ef9f0c5be12002007633c059087506cf2ca675');
INSERT INTO public.storage_log VALUES (3, 0, '\x28b52ffd643601750c003659583a506bd30610ba4804511158226a3c80032e64b3d788d6389e16762c9172caffcd2d7335ac26f0ae58a4904d29f2b33a0cbe6b7d7666a3a48cac0c4800520044007f2ba641644262df3ae627d19cfc0297249489aad72525452624ee667c0e1b93de3842cf194ed70cc107f11321471b6d12caac994cc49ddef2d225059166b1f1e0d63bfdac172204f6699ddc92b196b3f959edcd5016d67a7088acb520548bb11c908db598aa24fdc5663810604003018d0d1000090e7c88143a54806cec5f58bfa84cd5a50b86b59684c750f4a38abd5386921924242228b6123e1d6d16d1c92cb288e5ebe607829425d420954dabcab134012034280c032fc02c1c497f9a3e2f7af6b83d12f29bb459fe747eaf295c7f9cf8f5e9f72d13041b1334f60655e52ccd8007a598ae2383d039e447a5b38cb3f9bde70c3d674f7bb4c2831319639194ac39e6f8e98c0c63d4dccd45fee7f1ee7ebef8642baa8451558e4343f1f801100084792a5c00c00587a33258012050061fc2f65c8a106232e25218d75c72d5a29507040e1b93102a0a37e53574');
INSERT INTO public.storage_log VALUES (4, 0, '\x28b52ffd647a00b5090046d346386045db0694320060031707484afcdd8f082300af7dd1d562d07a7b5a0e5e439b2b27c281a00018656a22936e91464c4de147cc221148901d35003a00360039bbdb69861f1228ca38a949b2aee8f1452bfd7d55c907276b5fbd608d96ba204abd9a06d9f9b1a78e191e92ed48ecbbf3d79b411117e3bfe84d43818300091300020e8e7e8b764b255fc7170de79cc56332fbb3a277d632ba11894028baf2fb62221e1248bfce70346bf40f8e214a4e516f02a13f2aa17cb39ae49b0ead6a423ff2edd5f7639142e7a2426ffdf666c736eee17cbd7a6b19862b706ee26a8d7b1c1ced9003dbf6b8cc800149faf5364eabaaf45949f217a9493e6ae97c5255abe894be8b67bd70b166db1e973120109061201c0162ef2d35ad49a90c0800d1c250a04a8005666498c332c31d1532e30694835067d9cbb5d2');
INSERT INTO public.storage_log VALUES (5, 0, '\x28b52ffd644602251000c69f6f41408dd2063fc1b8ea7dc748424e155c973c3a806d8440744ba314106ab2aa11d2ef61c8253b0f77b969afcd973f5b686577f75adcccaa0840393e2bccf881ff6d075e006e00560029d8c4ca581ad957f5b1ee878f0f4de6aff7e0ec117c6913144893d9f8da8fb291a60d2e792ac3a92c7dfdb528489379f5dae7de7417be3f0bdf33a5d29f7cd4a19c9ca574663893fe7c3cae0a77f07d0a0204b7cb844b5f159e34870a01b7562a377fe1cea681cb85947d6d9c75f59d95d63458f0a4f7f5b136b400506b8d82de2a0de358b6844a5314f6ec150720403498f074441d2f04891523445e0c8060b0325888c0b151a2a5053a61f0026d889420407162c054b080a3c3e68100c7b231c97e92914a3fe5f1d05a0b940a8669646405f08b288d6c8cb5becb484a4e617ce8d73afaa03465606404feffcd89cefcd273889df51a65e9f355eb75ca8c1f620cc368990620c23239f904aee3f773ae36dbf75ef61723ebb94ae93456c9dd7501187681c90e5c58e7b2c59fb38b3e25593d4a55ba85f4c55b236b81c952e09ba734599ce7931ec5b77e2f941ecd971ddacf30ce1a8269990a8beb5e9d95baecdcf5a7d4ba245fba3445ebee276c6575eef96a87e81b00962cc7d3b21e7099904f8516005c583a79831500e26ef0099601cb834b08f02b290206ecaa592c5931190e850118700584aa48ee60d19502260e1ba3b23309a1a285061cd8');
INSERT INTO public.storage_log VALUES (6, 0, '\x28b52ffd648f00cd0900761347376045db0630c52000b0b00120acf810ed8218fd358031a469af36a3e5e0b5df2964a2050d827b0ad44424b2dd64da9bc207e9c155c283ec36003b00360092ccdded19871b10c84e94a59635adb53ed2497a946f6974afa42849ee13a5554862afe73976feed33c70b0db9751cf6ddf9edb5c0047a838089144c0c08a06070f457b45726f93ab65c400823bee3b4af13bdb3c765001e0f87444f7edfeed28040fac27594c8fed69fa36aa367700c058e3d16254ad25849ece3d47e56739a916fb7be7f8b123a12107aebd76ef66d031fcedbabb7c7554003081faed6c087c1d1947c317e4bdff7c0cc0081695db2fa9faa94345a94ad1193f365f46b3ead5f458b67ad70b1e6fb1e98392008c0750d1e91b67865966274522e5d35060900c318860cc182b8e00bec38318465b23b6a65c6616015a1cefb6abd05');
INSERT INTO public.tables OVERRIDING SYSTEM VALUE VALUES (3, 'db', 'erases', '{db}', 'lake/db/erases/', NULL, NULL, NULL, '2f2f3795-7687-43d8-a679-2ac028a69d3a', true, '2027-01-02 07:07:51.799817+00', false, NULL, false, true, '', NULL);
INSERT INTO public.tables OVERRIDING SYSTEM VALUE VALUES (4, 'db', 'loses', '{db}', 'lake/db/loses/', NULL, NULL, NULL, '96f1d09d-ff30-477e-a4f1-1a198236b141', true, '2027-01-02 07:07:51.799817+00', false, NULL, false, true, '', NULL);
INSERT INTO public.tables OVERRIDING SYSTEM VALUE VALUES (5, 'db', 'wastes', '{db}', 'lake/db/wastes/', NULL, NULL, NULL, '56690d42-6141-466f-a291-a2c051019c81', true, '2027-01-02 07:07:51.799817+00', false, NULL, false, true, '', NULL);
INSERT INTO public.tables OVERRIDING SYSTEM VALUE VALUES (6, 'db.nested', 'grows', '{db,nested}', 'lake/db/nested/grows/', NULL, NULL, NULL, 'bf51aa00-06aa-4de2-a214-e7dd3774d51d', true, '2027-01-02 07:07:51.799817+00', false, NULL, false, true, '', NULL);
INSERT INTO public.tables OVERRIDING SYSTEM VALUE VALUES (2, 'db', 'dropped', '{db}', 'lake/db/dropped/', '2027-01-02 07:07:52.438967+00', NULL, NULL, '993137ab-9893-4c62-b138-3fad576fa83b', true, '2027-01-02 07:07:51.799817+00', false, NULL, false, true, '', NULL);
INSERT INTO public.tables OVERRIDING SYSTEM VALUE VALUES (1, 'db', 'breaks', '{db}', 'lake/db/breaks/', NULL, 'reading metadata lake/db/breaks/metadata/00003-147e7204-46ff-40e7-87ba-0040402b4712.metadata.json: the current snapshot 404 is not among the table''s snapshots', '2027-01-02 07:07:52.476565+00', '49d59d71-ed64-46af-9cc0-993835fe3812', true, '2027-01-02 07:07:51.799817+00', true, NULL, false, true, '', NULL);
INSERT INTO public.upkeep VALUES (1, NULL, NULL, NULL, '3 days', false);
INSERT INTO public.upkeep VALUES (2, NULL, NULL, NULL, '3 days', false);
INSERT INTO public.upkeep VALUES (3, '2027-01-02 07:07:51.927303+00', NULL, NULL, '3 days', false);
INSERT INTO public.upkeep VALUES (4, NULL, NULL, NULL, '3 days', false);
INSERT INTO public.upkeep VALUES (5, '2027-01-02 07:07:51.990711+00', NULL, NULL, '3 days', false);
INSERT INTO public.upkeep VALUES (6, NULL, NULL, NULL, '3 days', false);
INSERT INTO public.usage VALUES ('2027-01-02', 1, 1078985704, 5373983765, 0, 0, 0);
INSERT INTO public.usage VALUES ('2027-01-02', 2, 1077937128, 5372931635, 0, 0, 0);
INSERT INTO public.usage VALUES ('2027-01-02', 3, 537919488, 4832898945, 0, 0, 0);
INSERT INTO public.usage VALUES ('2027-01-02', 4, 537919488, 4832898945, 0, 0, 0);
INSERT INTO public.usage VALUES ('2027-01-02', 5, 1048576, 1052130, 0, 0, 0);
INSERT INTO public.usage_series OVERRIDING SYSTEM VALUE VALUES (1, '', '');
INSERT INTO public.usage_series OVERRIDING SYSTEM VALUE VALUES (2, 'db', '');
INSERT INTO public.usage_series OVERRIDING SYSTEM VALUE VALUES (3, 'db', 'finance');
INSERT INTO public.usage_series OVERRIDING SYSTEM VALUE VALUES (4, '', 'finance');
INSERT INTO public.usage_series OVERRIDING SYSTEM VALUE VALUES (5, 'db.nested', '');
INSERT INTO public.work VALUES (3, 'db', 'erases', NULL, 'spark', 'Critical', '{expire_snapshots,rewrite_data_files,rewrite_position_delete_files}', '{erasure_overdue}', 3, -1798009671796, 1.0000056475400925, 0, 1, 0, 758, 536871912, '{"rewrite_data_files": [1, 1, 536870912], "rewrite_position_delete_files": [1, 0, 1000], "expire_snapshots": [1, 0, 758]}');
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
