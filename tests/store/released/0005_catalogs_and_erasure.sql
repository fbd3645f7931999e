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
INSERT INTO public.catalogs VALUES ('', 'lake', '2027-01-02 06:46:01.205576+00', '2027-01-02 06:46:01.205576+00', '2027-01-02 06:46:00.555753+00', NULL, NULL, 0);
INSERT INTO public.cycles OVERRIDING SYSTEM VALUE VALUES (1, '2027-01-02 06:46:00.555718+00', '2027-01-02 06:46:00.555753+00', '2027-01-02 06:46:00.780066+00', true, 'rest', 6, 6, 0, 0, 0, '{}');
INSERT INTO public.cycles OVERRIDING SYSTEM VALUE VALUES (2, '2027-01-02 06:46:01.100817+00', '2027-01-02 06:46:01.100826+00', '2027-01-02 06:46:01.198823+00', true, 'rest', 5, 4, 1, 0, 0, '{}');
INSERT INTO public.cycles OVERRIDING SYSTEM VALUE VALUES (3, '2027-01-02 06:46:01.205568+00', '2027-01-02 06:46:01.205576+00', NULL, true, 'rest', 5, 0, 0, 0, 0, '{}');
INSERT INTO public.digests VALUES (1, '\x3e033ab6bc4306a9d33065c0fa6e09e9', '\x28b52ffd24dced02000404020001000200c80002001000100064006400800080008000800e25ce877b2fe4043b84daa8b8821e6300020020000600620100000061737472696e670033090012100067c87f70c004cb61b4d18676dab4d0868634d1701b6d6803b73b5f33');
INSERT INTO public.digests VALUES (3, '\x7b7c5349f0290a3362a85f491cc733e4', '\x28b52ffd24b46d0200040301000100010064000100208080ac10a983deedf821000106620100000061737472696e670000140900000000000000000c002b83d41c09b2039d81dc20635b2502cc18080c3006030f000b643f2efd');
INSERT INTO public.digests VALUES (3, '\xd4b323e75c4381c31aceb8bc51213ddf', '\x28b52ffd24b47502000403010001000100e803000100800080ac10a983deedf8210106620100000061737472696e6700003c0900000000000000000c002b83d41c09f26d55028c3b143960c0e030b80690f1c0600c600144c9a361');
INSERT INTO public.digests VALUES (4, '\x7a29700aa08b144eb3755b4ec16d6653', '\x28b52ffd24b4450200040301000100010064000100100064008000801cfd32b6764fa44000010010000600620100000061737472696e67001309000e100067c87f70c0046734e0c30146b0c0180f3c600176982a77');
INSERT INTO public.digests VALUES (5, '\x22d1a307dc96ce891089243e9d4b81e8', '\x28b52ffd24b46d02000403010001000100640001002080804cce43082f84b000000106620100000061737472696e670000150900000000000000000c002b83d41c09b2039d81dc20635b2502cc18080c3006030f000bc3f7b205');
INSERT INTO public.digests VALUES (5, '\xae7265369a9b8c7e5d8fd777c95a3436', '\x28b52ffd24b4450200040301000100010064000100100064008000803d46eee6d8dcd04800010010000600620100000061737472696e67001509000e100067c87f70c0046734e0c30146b0c0180f3c60012bf1ef3c');
INSERT INTO public.digests VALUES (6, '\x8ea527cf635ac13c105fc559b2f19167', '\x28b52ffd24b4450200040301000100010064000100100064008000805d65cd362450854500010010000600620100000061737472696e67001a09000e100067c87f70c0046734e0c30146b0c0180f3c600101d384c4');
INSERT INTO public.digests VALUES (6, '\xaf1b688160c39760e4f5c77a91b9cd94', '\x28b52ffd643c04e50e00f69f6a46a0d84da103c045f5574eaa05c3f592e8978fdd179c395e142faf32bd6272562e0a65f551e6250e02591607df48e0749ef514ee67a2e6df06a3db67a2909efa6bb9ad24cb625333002c008400799ee7799ee7799ee7799ee7799ee7799ee7799ee7398ee3388ee3388ee3388ee3388ee3388ee3388ee3388e7fcb7afc0dfb0b5259106ae7a3f7de7befbdf7de7befbdf7de7befbdf7de7befbdf7de7befbdf7de7befbdf7de7befbdf7def3509890a63078a0b171848b72b1e3ca44eda6870bcb0b4905252c7e980c514dd0f950317a7a52c473c28a8a0082289cce4e53111c207ab424dcbe9c2e2f1d1a90003126249e29322332353430a29c7e6ce1c5c032420be6e84001191708115e88fce80cf4709c664f5b3e58396cb5d9001413ea2135e1d4900273b24069408b2843846801553f091425828478217ed88f00aebf6d74b1192da0a9190533701f6e3b2d2f60ac04d58274e57c28c4c8503af22d41c5bcd46e24105145cbe191a2c92ec995a15c52d717d64c88d55186aba42b3a78591d76b630dbeaa2a141966d456f341ec08c50458f0187259ecd811400992535177a374455725f454456018082a81120f0b2c7fe19f0a5dd112008b9d428b4df0117a5ff27b9aa227dc0a03535e40e5fd8b44bd894835487ef6d167f6413');
INSERT INTO public.facts VALUES (1, 5, 'lake/db/breaks/metadata/00002-1e4cd52c-6d11-4a8a-8be1-e60c790a61f0.metadata.json 98bdd41d-9f57-4436-98c4-d02948d9b9b3 None 728', '{"metadata":{"placement":["98bdd41d-9f57-4436-98c4-d02948d9b9b3","lake/db/breaks",[]],"metadata_location":"lake/db/breaks/metadata/00002-1e4cd52c-6d11-4a8a-8be1-e60c790a61f0.metadata.json","format_version":2,"properties":{},"defaults":{},"tree":{"commits":[[1001,1798872360551,-1,0,0,null,false,null,false,null,1,1,false]],"current":0,"refs":[{"name":"main","type":"branch","head":0,"min_snapshots_to_keep":null,"max_snapshot_age_ms":null,"max_ref_age_ms":null}],"sinks":[],"key_sets":[],"moves":[],"expired_parent_id":null},"writers":[{"engine":"unknown","is_streaming":false,"job":null,"last_ms":1798872360551,"first_ms":1798872360551,"commit_count":1,"run_count":1,"counted_commit_count":0,"file_count":0,"size_bytes":0,"partition_count":0}],"has_main_without_snapshot":false,"size_bytes":728,"property_bytes":0,"log_bytes":4,"current_schema_bytes":88,"old_schema_bytes":{},"partition_columns":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"spec_count":2,"unpartitioned_spec_count":1,"dropped_source_count":0,"column_types":["string"],"is_sorted":false,"columns":[],"has_statistics":false,"outside_manifest_list_count":0,"property_keys":[],"broken_refs":[],"has_column_zero":false,"overrides":{},"updated_ms":0,"partition_spec":["p"],"sort_order":[],"sort_column":null},"counts":{"files":{"data_file_count":2,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"record_count":200,"position_deleted_record_count":0,"dangling_delete_file_count":0,"misfiled_delete_file_count":0,"duplicate_data_file_count":0,"outside_file_count":0,"uncounted_file_count":0,"wrong_totals":[],"is_capped":false,"stray_folders":[],"has_stray_metadata":false,"has_deletes_on_dropped_column":false},"sizes":{"target_bytes":536870912,"least_bytes":1048576,"greatest_bytes":1048576,"bins":[[0,0,0],[1048576,2,2097152],[4194304,0,0],[16777216,0,0],[67108864,0,0],[134217728,0,0],[268435456,0,0],[402653184,0,0],[966367642,0,0]],"small_count":2,"compactable_count":0,"compactable_bytes":0,"file_reduction":0},"partitions":{"count":1,"file_count":2,"size_bytes":2097152,"max_file_count":2,"with_deletes_count":0,"current_spec_count":1,"current_spec_bytes":2097152,"distinct_value_counts":[1],"largest_name":"p=a","largest_bytes":2097152},"manifests":{"count":1,"size_bytes":2355,"rewrite_input_count":0,"rewrite_output_count":0,"miscounted_count":0,"miscounted_example":null},"decay":{"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"large_file_count":0,"deletes":{"file_count":0,"record_count":0},"removable_manifest_count":0,"compaction_id":null,"unclustered":{"partition_count":0,"size_bytes":0,"lookup_bytes":0,"sortable_count":0}},"older_decay":null,"compaction":{"input_file_count":0,"input_bytes":0,"output_file_count":0,"is_exact":true,"top_partitions":[],"small_file_count":2,"large_file_count":0,"max_file_size":966367641,"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"merges_by_size":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"own_output_file_count":0,"older_spec_file_count":0,"is_split_unknown":false,"selected_by_deletes_count":0,"over_ratio_count":0,"over_file_threshold_count":0,"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"beside_the_sort":null},"position_deletes":{"today":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_compaction":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_dangling_removal":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0}},"compaction_of_all_deletes":null,"trino":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0},"athena":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0},"delete_rewrite":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"decay_at_rest":null,"has_left_work":false,"futile_partition_count":0,"compaction_starts":{},"sort":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"unapplied_deletes":null,"when_erasing":null},"other_logs":null}', NULL);
INSERT INTO public.facts VALUES (2, 5, 'lake/db/dropped/metadata/00001-75ff0023-b4c2-479d-b3b2-f5909e0b2bc8.metadata.json f777e022-7239-46a7-9070-5557fa46335c None 455', '{"metadata":{"placement":["f777e022-7239-46a7-9070-5557fa46335c","lake/db/dropped",[]],"metadata_location":"lake/db/dropped/metadata/00001-75ff0023-b4c2-479d-b3b2-f5909e0b2bc8.metadata.json","format_version":2,"properties":{},"defaults":{},"tree":{"commits":[],"current":null,"refs":[],"sinks":[],"key_sets":[],"moves":[],"expired_parent_id":null},"writers":[],"has_main_without_snapshot":false,"size_bytes":455,"property_bytes":0,"log_bytes":4,"current_schema_bytes":88,"old_schema_bytes":{},"partition_columns":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"spec_count":2,"unpartitioned_spec_count":1,"dropped_source_count":0,"column_types":["string"],"is_sorted":false,"columns":[],"has_statistics":false,"outside_manifest_list_count":0,"property_keys":[],"broken_refs":[],"has_column_zero":false,"overrides":{},"updated_ms":0,"partition_spec":["p"],"sort_order":[],"sort_column":null},"counts":{"files":{"data_file_count":0,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"record_count":0,"position_deleted_record_count":0,"dangling_delete_file_count":0,"misfiled_delete_file_count":0,"duplicate_data_file_count":0,"outside_file_count":0,"uncounted_file_count":0,"wrong_totals":[],"is_capped":false,"stray_folders":[],"has_stray_metadata":false,"has_deletes_on_dropped_column":false},"sizes":{"target_bytes":536870912,"least_bytes":null,"greatest_bytes":null,"bins":[[0,0,0],[1048576,0,0],[4194304,0,0],[16777216,0,0],[67108864,0,0],[134217728,0,0],[268435456,0,0],[402653184,0,0],[966367642,0,0]],"small_count":0,"compactable_count":0,"compactable_bytes":0,"file_reduction":0},"partitions":{"count":0,"file_count":0,"size_bytes":0,"max_file_count":0,"with_deletes_count":0,"current_spec_count":0,"current_spec_bytes":0,"distinct_value_counts":[],"largest_name":null,"largest_bytes":null},"manifests":{"count":0,"size_bytes":0,"rewrite_input_count":0,"rewrite_output_count":0,"miscounted_count":0,"miscounted_example":null},"decay":{"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"large_file_count":0,"deletes":{"file_count":0,"record_count":0},"removable_manifest_count":0,"compaction_id":null,"unclustered":{"partition_count":0,"size_bytes":0,"lookup_bytes":0,"sortable_count":0}},"older_decay":null,"compaction":{"input_file_count":0,"input_bytes":0,"output_file_count":0,"is_exact":true,"top_partitions":[],"small_file_count":0,"large_file_count":0,"max_file_size":966367641,"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"merges_by_size":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"own_output_file_count":0,"older_spec_file_count":0,"is_split_unknown":false,"selected_by_deletes_count":0,"over_ratio_count":0,"over_file_threshold_count":0,"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"beside_the_sort":null},"position_deletes":{"today":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_compaction":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_dangling_removal":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0}},"compaction_of_all_deletes":null,"trino":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0},"athena":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0},"delete_rewrite":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"decay_at_rest":null,"has_left_work":false,"futile_partition_count":0,"compaction_starts":{},"sort":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"unapplied_deletes":null,"when_erasing":null},"other_logs":null}', NULL);
INSERT INTO public.facts VALUES (3, 5, 'lake/db/erases/metadata/00004-73a23ef4-ff66-4f62-9c9c-4ccb16d356eb.metadata.json 403a078b-7559-4fe8-877b-d7416fce0443 None 1008', '{"metadata":{"placement":["403a078b-7559-4fe8-877b-d7416fce0443","lake/db/erases",[]],"metadata_location":"lake/db/erases/metadata/00004-73a23ef4-ff66-4f62-9c9c-4ccb16d356eb.metadata.json","format_version":2,"properties":{"icelens.erase_within_days":"30"},"defaults":{},"tree":{"commits":[[1001,1794552360552,-1,0,0,null,false,null,false,null,1,1,false],[1002,1795416360552,0,0,1,null,false,null,true,null,2,2,false]],"current":1,"refs":[{"name":"main","type":"branch","head":1,"min_snapshots_to_keep":null,"max_snapshot_age_ms":null,"max_ref_age_ms":null}],"sinks":[],"key_sets":[],"moves":[],"expired_parent_id":null},"writers":[{"engine":"unknown","is_streaming":false,"job":null,"last_ms":1795416360552,"first_ms":1795416360552,"commit_count":1,"run_count":1,"counted_commit_count":0,"file_count":0,"size_bytes":0,"partition_count":0}],"has_main_without_snapshot":false,"size_bytes":1008,"property_bytes":27,"log_bytes":4,"current_schema_bytes":88,"old_schema_bytes":{},"partition_columns":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"spec_count":2,"unpartitioned_spec_count":1,"dropped_source_count":0,"column_types":["string"],"is_sorted":false,"columns":[],"has_statistics":false,"outside_manifest_list_count":0,"property_keys":["icelens.erase_within_days"],"broken_refs":[],"has_column_zero":false,"overrides":{},"updated_ms":0,"partition_spec":["p"],"sort_order":[],"sort_column":null},"counts":{"files":{"data_file_count":1,"position_delete_file_count":1,"equality_delete_file_count":0,"deletion_vector_count":0,"record_count":100,"position_deleted_record_count":1,"dangling_delete_file_count":0,"misfiled_delete_file_count":0,"duplicate_data_file_count":0,"outside_file_count":0,"uncounted_file_count":0,"wrong_totals":[],"is_capped":false,"stray_folders":[],"has_stray_metadata":false,"has_deletes_on_dropped_column":false},"sizes":{"target_bytes":536870912,"least_bytes":536870912,"greatest_bytes":536870912,"bins":[[0,0,0],[1048576,0,0],[4194304,0,0],[16777216,0,0],[67108864,0,0],[134217728,0,0],[268435456,0,0],[402653184,1,536870912],[966367642,0,0]],"small_count":0,"compactable_count":0,"compactable_bytes":0,"file_reduction":0},"partitions":{"count":1,"file_count":1,"size_bytes":536870912,"max_file_count":1,"with_deletes_count":1,"current_spec_count":1,"current_spec_bytes":536870912,"distinct_value_counts":[1],"largest_name":"p=a","largest_bytes":536870912},"manifests":{"count":2,"size_bytes":4688,"rewrite_input_count":0,"rewrite_output_count":0,"miscounted_count":0,"miscounted_example":null},"decay":{"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"large_file_count":0,"deletes":{"file_count":0,"record_count":0},"removable_manifest_count":0,"compaction_id":null,"unclustered":{"partition_count":0,"size_bytes":0,"lookup_bytes":0,"sortable_count":0}},"older_decay":null,"compaction":{"input_file_count":0,"input_bytes":0,"output_file_count":0,"is_exact":true,"top_partitions":[],"small_file_count":0,"large_file_count":0,"max_file_size":966367641,"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"merges_by_size":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"own_output_file_count":0,"older_spec_file_count":0,"is_split_unknown":false,"selected_by_deletes_count":0,"over_ratio_count":0,"over_file_threshold_count":0,"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,1795416360552],"fields":[],"parts":[],"without_functions":null},"beside_the_sort":null},"position_deletes":{"today":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":1,"input_bytes":1000,"output_file_count":1},"passed_over_count":0,"dangling_count":0},"after_compaction":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":1,"input_bytes":1000,"output_file_count":1},"passed_over_count":0,"dangling_count":0},"after_dangling_removal":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":1,"input_bytes":1000,"output_file_count":1},"passed_over_count":0,"dangling_count":0}},"compaction_of_all_deletes":null,"trino":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0},"athena":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0},"delete_rewrite":{"whole":[1,1,1000,1,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,1795416360552],"fields":[],"parts":[],"without_functions":null},"decay_at_rest":{"writes":[0,0,1795416360552],"decay":{"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"large_file_count":0,"deletes":{"file_count":0,"record_count":0},"removable_manifest_count":0,"compaction_id":null,"unclustered":{"partition_count":0,"size_bytes":0,"lookup_bytes":0,"sortable_count":0}},"dangling_count":0},"has_left_work":false,"futile_partition_count":0,"compaction_starts":{},"sort":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"unapplied_deletes":[2,1],"when_erasing":{"files":{"data_file_count":1,"position_delete_file_count":1,"equality_delete_file_count":0,"deletion_vector_count":0,"record_count":100,"position_deleted_record_count":1,"dangling_delete_file_count":0,"misfiled_delete_file_count":0,"duplicate_data_file_count":0,"outside_file_count":0,"uncounted_file_count":0,"wrong_totals":[],"is_capped":false,"stray_folders":[],"has_stray_metadata":false,"has_deletes_on_dropped_column":false},"sizes":{"target_bytes":536870912,"least_bytes":536870912,"greatest_bytes":536870912,"bins":[[0,0,0],[1048576,0,0],[4194304,0,0],[16777216,0,0],[67108864,0,0],[134217728,0,0],[268435456,0,0],[402653184,1,536870912],[966367642,0,0]],"small_count":0,"compactable_count":0,"compactable_bytes":0,"file_reduction":0},"partitions":{"count":1,"file_count":1,"size_bytes":536870912,"max_file_count":1,"with_deletes_count":1,"current_spec_count":1,"current_spec_bytes":536870912,"distinct_value_counts":[1],"largest_name":"p=a","largest_bytes":536870912},"manifests":{"count":2,"size_bytes":4688,"rewrite_input_count":0,"rewrite_output_count":0,"miscounted_count":0,"miscounted_example":null},"decay":{"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"large_file_count":0,"deletes":{"file_count":0,"record_count":0},"removable_manifest_count":0,"compaction_id":null,"unclustered":{"partition_count":0,"size_bytes":0,"lookup_bytes":0,"sortable_count":0}},"older_decay":null,"compaction":{"input_file_count":1,"input_bytes":536870912,"output_file_count":1,"is_exact":true,"top_partitions":[["p=a",1,536870912,1]],"small_file_count":0,"large_file_count":0,"max_file_size":966367641,"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"merges_by_size":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"own_output_file_count":0,"older_spec_file_count":0,"is_split_unknown":false,"selected_by_deletes_count":1,"over_ratio_count":0,"over_file_threshold_count":1,"division":{"whole":[1,1,536870912,1,1,1,0,0,0,0],"worthwhile":[1,1,536870912,1,1,1,0,0,0,0],"writes":[0,0,1795416360552],"fields":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"parts":[[[],"a","a",0,1,[1,1,536870912,1,1,1,0,0,0,0],[0,0,1795416360552],[536870912]]],"without_functions":null},"beside_the_sort":null},"position_deletes":{"today":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":1,"input_bytes":1000,"output_file_count":1},"passed_over_count":0,"dangling_count":0},"after_compaction":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":1,"input_bytes":1000,"output_file_count":0},"passed_over_count":0,"dangling_count":1},"after_dangling_removal":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":1,"input_bytes":1000,"output_file_count":0},"passed_over_count":0,"dangling_count":1}},"compaction_of_all_deletes":null,"trino":{"division":{"whole":[1,1,536870912,1,1,1,0,0,0,0],"worthwhile":[1,1,536870912,1,1,1,0,0,0,0],"writes":[0,0,1795416360552],"fields":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"parts":[[[],"a","a",0,1,[1,1,536870912,1,1,1,0,0,0,0],[0,0,1795416360552],[]]],"without_functions":null},"with_deletes_count":1,"with_deletes_bytes":536870912},"athena":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,1795416360552],"fields":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"parts":[],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0},"delete_rewrite":{"whole":[1,1,1000,1,1,0,0,0,0,0],"worthwhile":[1,1,1000,1,1,0,0,0,0,0],"writes":[0,0,1795416360552],"fields":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"parts":[[[],"a","a",0,1,[1,1,1000,1,1,0,0,0,0,0],[0,0,1795416360552],[]]],"without_functions":null},"decay_at_rest":{"writes":[0,0,1795416360552],"decay":{"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"large_file_count":0,"deletes":{"file_count":0,"record_count":0},"removable_manifest_count":0,"compaction_id":null,"unclustered":{"partition_count":0,"size_bytes":0,"lookup_bytes":0,"sortable_count":0}},"dangling_count":0},"has_left_work":false,"futile_partition_count":0,"compaction_starts":{},"sort":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"unapplied_deletes":[2,1],"when_erasing":null}},"other_logs":null}', NULL);
INSERT INTO public.facts VALUES (4, 5, 'lake/db/loses/metadata/00002-41cc37c1-a2f3-4d04-82bf-8f9f7d67f37d.metadata.json 08f5e0d7-e7f3-4f98-92d5-04d9377f7a11 None 749', '{"metadata":{"placement":["08f5e0d7-e7f3-4f98-92d5-04d9377f7a11","lake/db/loses",[]],"metadata_location":"lake/db/loses/metadata/00002-41cc37c1-a2f3-4d04-82bf-8f9f7d67f37d.metadata.json","format_version":2,"properties":{},"defaults":{},"tree":{"commits":[[1001,1798872360555,-1,0,0,0,false,0,false,null,1,1,false]],"current":0,"refs":[{"name":"main","type":"branch","head":0,"min_snapshots_to_keep":null,"max_snapshot_age_ms":null,"max_ref_age_ms":null}],"sinks":[["flink","job","job"]],"key_sets":[["flink.job-id"]],"moves":[],"expired_parent_id":null},"writers":[{"engine":"flink","is_streaming":true,"job":"job","last_ms":1798872360555,"first_ms":1798872360555,"commit_count":1,"run_count":1,"counted_commit_count":0,"file_count":0,"size_bytes":0,"partition_count":0}],"has_main_without_snapshot":false,"size_bytes":749,"property_bytes":0,"log_bytes":4,"current_schema_bytes":88,"old_schema_bytes":{},"partition_columns":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"spec_count":2,"unpartitioned_spec_count":1,"dropped_source_count":0,"column_types":["string"],"is_sorted":false,"columns":[],"has_statistics":false,"outside_manifest_list_count":0,"property_keys":[],"broken_refs":[],"has_column_zero":false,"overrides":{},"updated_ms":0,"partition_spec":["p"],"sort_order":[],"sort_column":null},"counts":{"files":{"data_file_count":1,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"record_count":100,"position_deleted_record_count":0,"dangling_delete_file_count":0,"misfiled_delete_file_count":0,"duplicate_data_file_count":0,"outside_file_count":0,"uncounted_file_count":0,"wrong_totals":[],"is_capped":false,"stray_folders":[],"has_stray_metadata":false,"has_deletes_on_dropped_column":false},"sizes":{"target_bytes":536870912,"least_bytes":1048576,"greatest_bytes":1048576,"bins":[[0,0,0],[1048576,1,1048576],[4194304,0,0],[16777216,0,0],[67108864,0,0],[134217728,0,0],[268435456,0,0],[402653184,0,0],[966367642,0,0]],"small_count":1,"compactable_count":0,"compactable_bytes":0,"file_reduction":0},"partitions":{"count":1,"file_count":1,"size_bytes":1048576,"max_file_count":1,"with_deletes_count":0,"current_spec_count":1,"current_spec_bytes":1048576,"distinct_value_counts":[1],"largest_name":"p=a","largest_bytes":1048576},"manifests":{"count":1,"size_bytes":2323,"rewrite_input_count":0,"rewrite_output_count":0,"miscounted_count":0,"miscounted_example":null},"decay":{"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"large_file_count":0,"deletes":{"file_count":0,"record_count":0},"removable_manifest_count":0,"compaction_id":null,"unclustered":{"partition_count":0,"size_bytes":0,"lookup_bytes":0,"sortable_count":0}},"older_decay":null,"compaction":{"input_file_count":0,"input_bytes":0,"output_file_count":0,"is_exact":true,"top_partitions":[],"small_file_count":1,"large_file_count":0,"max_file_size":966367641,"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"merges_by_size":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"own_output_file_count":0,"older_spec_file_count":0,"is_split_unknown":false,"selected_by_deletes_count":0,"over_ratio_count":0,"over_file_threshold_count":0,"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"beside_the_sort":null},"position_deletes":{"today":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_compaction":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_dangling_removal":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0}},"compaction_of_all_deletes":null,"trino":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0},"athena":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0},"delete_rewrite":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"decay_at_rest":null,"has_left_work":false,"futile_partition_count":0,"compaction_starts":{},"sort":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"unapplied_deletes":null,"when_erasing":null},"other_logs":null}', NULL);
INSERT INTO public.facts VALUES (5, 5, 'lake/db/wastes/metadata/00005-710c9c48-534b-49d8-b934-50c34c23864c.metadata.json ed6a4776-615b-4539-9c1c-fc34e758cabc None 1283', '{"metadata":{"placement":["ed6a4776-615b-4539-9c1c-fc34e758cabc","lake/db/wastes",["lake/data"]],"metadata_location":"lake/db/wastes/metadata/00005-710c9c48-534b-49d8-b934-50c34c23864c.metadata.json","format_version":2,"properties":{"icelens.owner":"finance","write.data.path":"lake/data"},"defaults":{},"tree":{"commits":[[1001,1764312360553,-1,0,0,null,false,null,false,null,1,1,false],[1002,1772952360554,0,0,1,null,false,null,false,null,2,2,false],[1003,1781592360554,1,0,0,null,false,null,false,null,3,1,false]],"current":2,"refs":[{"name":"main","type":"branch","head":2,"min_snapshots_to_keep":null,"max_snapshot_age_ms":null,"max_ref_age_ms":null}],"sinks":[],"key_sets":[],"moves":[],"expired_parent_id":null},"writers":[{"engine":"unknown","is_streaming":false,"job":null,"last_ms":1781592360554,"first_ms":1781592360554,"commit_count":1,"run_count":1,"counted_commit_count":0,"file_count":0,"size_bytes":0,"partition_count":0}],"has_main_without_snapshot":false,"size_bytes":1283,"property_bytes":44,"log_bytes":4,"current_schema_bytes":88,"old_schema_bytes":{},"partition_columns":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"spec_count":2,"unpartitioned_spec_count":1,"dropped_source_count":0,"column_types":["string"],"is_sorted":false,"columns":[],"has_statistics":false,"outside_manifest_list_count":0,"property_keys":["icelens.owner","write.data.path"],"broken_refs":[],"has_column_zero":false,"overrides":{},"updated_ms":0,"partition_spec":["p"],"sort_order":[],"sort_column":null},"counts":{"files":{"data_file_count":2,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"record_count":200,"position_deleted_record_count":0,"dangling_delete_file_count":0,"misfiled_delete_file_count":0,"duplicate_data_file_count":0,"outside_file_count":0,"uncounted_file_count":0,"wrong_totals":[],"is_capped":false,"stray_folders":[],"has_stray_metadata":false,"has_deletes_on_dropped_column":false},"sizes":{"target_bytes":536870912,"least_bytes":1048576,"greatest_bytes":536870912,"bins":[[0,0,0],[1048576,1,1048576],[4194304,0,0],[16777216,0,0],[67108864,0,0],[134217728,0,0],[268435456,0,0],[402653184,1,536870912],[966367642,0,0]],"small_count":1,"compactable_count":0,"compactable_bytes":0,"file_reduction":0},"partitions":{"count":1,"file_count":2,"size_bytes":537919488,"max_file_count":2,"with_deletes_count":0,"current_spec_count":1,"current_spec_bytes":537919488,"distinct_value_counts":[1],"largest_name":"p=a","largest_bytes":537919488},"manifests":{"count":2,"size_bytes":4650,"rewrite_input_count":2,"rewrite_output_count":1,"miscounted_count":0,"miscounted_example":null},"decay":{"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"large_file_count":0,"deletes":{"file_count":0,"record_count":0},"removable_manifest_count":1,"compaction_id":null,"unclustered":{"partition_count":0,"size_bytes":0,"lookup_bytes":0,"sortable_count":0}},"older_decay":null,"compaction":{"input_file_count":0,"input_bytes":0,"output_file_count":0,"is_exact":true,"top_partitions":[],"small_file_count":1,"large_file_count":0,"max_file_size":966367641,"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"merges_by_size":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"own_output_file_count":0,"older_spec_file_count":0,"is_split_unknown":false,"selected_by_deletes_count":0,"over_ratio_count":0,"over_file_threshold_count":0,"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"beside_the_sort":null},"position_deletes":{"today":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_compaction":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_dangling_removal":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0}},"compaction_of_all_deletes":null,"trino":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0},"athena":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0},"delete_rewrite":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"decay_at_rest":null,"has_left_work":false,"futile_partition_count":0,"compaction_starts":{},"sort":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"unapplied_deletes":null,"when_erasing":null},"other_logs":null}', NULL);
INSERT INTO public.facts VALUES (6, 5, 'lake/db/nested/grows/metadata/00003-fdbff7f7-100d-463d-ac63-d162ff139e59.metadata.json aa43a14d-d59d-4f0a-86ca-ef1ee0ecda98 None 1017', '{"metadata":{"placement":["aa43a14d-d59d-4f0a-86ca-ef1ee0ecda98","lake/db/nested/grows",[]],"metadata_location":"lake/db/nested/grows/metadata/00003-fdbff7f7-100d-463d-ac63-d162ff139e59.metadata.json","format_version":2,"properties":{},"defaults":{},"tree":{"commits":[[1001,1798872360550,-1,0,0,null,false,null,false,null,1,1,false],[9007199254740993,1798872361100,0,0,0,null,false,null,false,null,2,1,false]],"current":1,"refs":[{"name":"main","type":"branch","head":1,"min_snapshots_to_keep":null,"max_snapshot_age_ms":null,"max_ref_age_ms":null}],"sinks":[],"key_sets":[],"moves":[],"expired_parent_id":null},"writers":[{"engine":"unknown","is_streaming":false,"job":null,"last_ms":1798872361100,"first_ms":1798872360550,"commit_count":2,"run_count":1,"counted_commit_count":0,"file_count":0,"size_bytes":0,"partition_count":0}],"has_main_without_snapshot":false,"size_bytes":1017,"property_bytes":0,"log_bytes":4,"current_schema_bytes":88,"old_schema_bytes":{},"partition_columns":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"spec_count":2,"unpartitioned_spec_count":1,"dropped_source_count":0,"column_types":["string"],"is_sorted":false,"columns":[],"has_statistics":false,"outside_manifest_list_count":0,"property_keys":[],"broken_refs":[],"has_column_zero":false,"overrides":{},"updated_ms":0,"partition_spec":["p"],"sort_order":[],"sort_column":null},"counts":{"files":{"data_file_count":31,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"record_count":3100,"position_deleted_record_count":0,"dangling_delete_file_count":0,"misfiled_delete_file_count":0,"duplicate_data_file_count":0,"outside_file_count":0,"uncounted_file_count":0,"wrong_totals":[],"is_capped":false,"stray_folders":[],"has_stray_metadata":false,"has_deletes_on_dropped_column":false},"sizes":{"target_bytes":536870912,"least_bytes":1048576,"greatest_bytes":1048576,"bins":[[0,0,0],[1048576,31,32505856],[4194304,0,0],[16777216,0,0],[67108864,0,0],[134217728,0,0],[268435456,0,0],[402653184,0,0],[966367642,0,0]],"small_count":31,"compactable_count":31,"compactable_bytes":32505856,"file_reduction":30},"partitions":{"count":1,"file_count":31,"size_bytes":32505856,"max_file_count":31,"with_deletes_count":0,"current_spec_count":1,"current_spec_bytes":32505856,"distinct_value_counts":[1],"largest_name":"p=a","largest_bytes":32505856},"manifests":{"count":2,"size_bytes":5341,"rewrite_input_count":2,"rewrite_output_count":1,"miscounted_count":0,"miscounted_example":null},"decay":{"merges":{"input_count":31,"removed_count":30,"small_count":31,"small_bytes":32505856,"added_count":0},"large_file_count":0,"deletes":{"file_count":0,"record_count":0},"removable_manifest_count":1,"compaction_id":null,"unclustered":{"partition_count":0,"size_bytes":0,"lookup_bytes":0,"sortable_count":0}},"older_decay":null,"compaction":{"input_file_count":31,"input_bytes":32505856,"output_file_count":1,"is_exact":true,"top_partitions":[["p=a",31,32505856,1]],"small_file_count":31,"large_file_count":0,"max_file_size":966367641,"merges":{"input_count":31,"removed_count":30,"small_count":31,"small_bytes":32505856,"added_count":0},"merges_by_size":{"input_count":31,"removed_count":30,"small_count":31,"small_bytes":32505856,"added_count":0},"own_output_file_count":0,"older_spec_file_count":0,"is_split_unknown":false,"selected_by_deletes_count":0,"over_ratio_count":0,"over_file_threshold_count":0,"division":{"whole":[1,31,32505856,1,30,0,0,0,0,0],"worthwhile":[1,31,32505856,1,30,0,0,0,0,0],"writes":[0,0,0],"fields":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"parts":[[[],"a","a",0,1,[1,31,32505856,1,30,0,0,0,0,0],[0,0,0],[1048576,2097152,4194304,8388608,16777216]]],"without_functions":null},"beside_the_sort":null},"position_deletes":{"today":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_compaction":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_dangling_removal":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0}},"compaction_of_all_deletes":null,"trino":{"division":{"whole":[1,31,32505856,1,30,0,0,0,0,0],"worthwhile":[1,31,32505856,1,30,0,0,0,0,0],"writes":[0,0,0],"fields":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"parts":[[[],"a","a",0,1,[1,31,32505856,1,30,0,0,0,0,0],[0,0,0],[]]],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0},"athena":{"division":{"whole":[1,31,32505856,1,30,0,0,0,0,0],"worthwhile":[1,31,32505856,1,30,0,0,0,0,0],"writes":[0,0,0],"fields":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"parts":[[[],"a","a",0,1,[1,31,32505856,1,30,0,0,0,0,0],[0,0,0],[]]],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0},"delete_rewrite":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"decay_at_rest":null,"has_left_work":false,"futile_partition_count":0,"compaction_starts":{},"sort":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"unapplied_deletes":null,"when_erasing":null},"other_logs":null}', NULL);
INSERT INTO public.failures VALUES (2, 'db', 'breaks', 'reading metadata lake/db/breaks/metadata/00003-2c95026f-1d82-4298-848a-e43421783b49.metadata.json: the current snapshot 404 is not among the table''s snapshots', '2027-01-02 06:46:01.142105+00');
INSERT INTO public.health_changes OVERRIDING SYSTEM VALUE VALUES (1, 'cdb52608-36c9-43e4-b3ff-9006449234cf', 2, '2027-01-02 06:46:01.100826+00', 'Healthy', 'Healthy', '{}', '{}', '[]', '2027-01-02 06:46:01.100826+00', false, 'dropped', NULL, NULL, false, NULL, 0);
INSERT INTO public.health_changes OVERRIDING SYSTEM VALUE VALUES (2, 'a2780775-adfb-4fb2-9220-ea47af8c1b7f', 1, '2027-01-02 06:46:01.139542+00', 'Critical', 'Critical', '{missing_files}', '{missing_files}', '[]', '2027-01-02 06:46:01.139542+00', false, 'failing', NULL, 'reading metadata lake/db/breaks/metadata/00003-2c95026f-1d82-4298-848a-e43421783b49.metadata.json: the current snapshot 404 is not among the table''s snapshots', false, NULL, 0);
INSERT INTO public.health_changes OVERRIDING SYSTEM VALUE VALUES (3, 'be7ee576-3f74-462f-8d18-37ede6a08d5a', 6, '2027-01-02 06:46:01.172303+00', 'Critical', 'Critical', '{missing_files}', '{missing_files,small_files}', '[{"code": "missing_files", "severity": "critical", "message": "The table needs 1 file that its location no longer holds, so queries fail.", "evidence": {"missing_file_count": 1, "examples": ["lake/db/nested/grows/data/53587a73-42ee-48ee-a1ed-b1f1a0760968.parquet"], "threshold_count": 1}, "muted": false, "muted_until": null, "source": "audit", "observed_at": "2027-01-02T06:46:01.066000+00:00", "table_changed_since": true}, {"code": "small_files", "severity": "warning", "message": "31 small files averaging 1 MiB can be compacted, against a target of 512 MiB.", "evidence": {"small_file_count": 31, "small_file_pct": 100.0, "compactable_small_file_count": 31, "compactable_small_file_pct": 100.0, "avg_compactable_file_size_bytes": 1048576, "target_file_size_bytes": 536870912, "threshold_count": 20, "threshold_pct": 5}, "muted": false, "muted_until": null, "source": "metadata", "observed_at": null, "table_changed_since": false}]', '2027-01-02 06:46:01.172303+00', false, 'health', NULL, NULL, false, NULL, 0);
INSERT INTO public.history VALUES (6, 1, '2027-01-02 06:46:00.733249+00', 1048576, 1, 1, 0, 1, 'Critical', '{missing_files}', 1, '2027-01-02 06:46:00.733249+00');
INSERT INTO public.inventory VALUES (true, 'lake (rest)', NULL, NULL, NULL, 0, '2026-12-19 06:46:01.205576+00', NULL, NULL, '2027-01-02');
INSERT INTO public.migrations VALUES ('0001_initial.sql', '2027-01-02 06:46:00.461077+00');
INSERT INTO public.migrations VALUES ('0002_reports_and_locations.sql', '2027-01-02 06:46:00.461077+00');
INSERT INTO public.migrations VALUES ('0003_surroundings.sql', '2027-01-02 06:46:00.461077+00');
INSERT INTO public.migrations VALUES ('0004_runs_and_usage.sql', '2027-01-02 06:46:00.461077+00');
INSERT INTO public.migrations VALUES ('0005_catalogs_and_erasure.sql', '2027-01-02 06:46:00.461077+00');
INSERT INTO public.pending_jobs VALUES (3, 1, 0, NULL);
INSERT INTO public.pending_jobs VALUES (3, 3, 0, NULL);
INSERT INTO public.pending_jobs VALUES (3, 4, 0, NULL);
INSERT INTO public.pending_jobs VALUES (3, 5, 0, NULL);
INSERT INTO public.pending_jobs VALUES (3, 6, 0, NULL);
INSERT INTO public.reports VALUES (3, '2027-01-02 06:46:01.100826+00', '403a078b-7559-4fe8-877b-d7416fce0443', false, 'Critical', '{erasure_overdue}', '{}', NULL, 536870912, 1, 536870912, 0, 2, '{"table":{"database":"db","table_name":"erases","location":"lake/db/erases","format_version":2},"collected_at":"2027-01-02T06:46:00.654103+00:00","source":"live","stale":false,"collection":{"scan_mode":"metadata_inspector","exact":true,"capped":false,"warnings":[]},"snapshot":{"current_snapshot_id":1002,"current_snapshot_id_str":"1002","snapshot_count":2,"hours_since_last_snapshot":960.0,"hours_since_last_data_commit":1200.0,"oldest_snapshot_age_hours":1200.0,"expirable_snapshot_count":1},"files":{"data_file_count":1,"delete_file_count":1,"position_delete_file_count":1,"equality_delete_file_count":0,"deletion_vector_count":0,"total_data_size_bytes":536870912,"total_records":100,"avg_file_size_bytes":536870912,"min_file_size_bytes":536870912,"max_file_size_bytes":536870912,"files_per_gb":2.0,"delete_file_ratio":1.0,"file_size_bins":[{"lower_bytes":0,"upper_bytes":1048576,"file_count":0,"total_bytes":0},{"lower_bytes":1048576,"upper_bytes":4194304,"file_count":0,"total_bytes":0},{"lower_bytes":4194304,"upper_bytes":16777216,"file_count":0,"total_bytes":0},{"lower_bytes":16777216,"upper_bytes":67108864,"file_count":0,"total_bytes":0},{"lower_bytes":67108864,"upper_bytes":134217728,"file_count":0,"total_bytes":0},{"lower_bytes":134217728,"upper_bytes":268435456,"file_count":0,"total_bytes":0},{"lower_bytes":268435456,"upper_bytes":402653184,"file_count":0,"total_bytes":0},{"lower_bytes":402653184,"upper_bytes":966367642,"file_count":1,"total_bytes":536870912},{"lower_bytes":966367642,"upper_bytes":null,"file_count":0,"total_bytes":0}]},"derived":{"target_file_size_bytes":536870912,"small_file_count":0,"small_file_pct":0.0,"large_file_count":0,"large_file_pct":0.0,"compactable_small_file_count":0,"compactable_small_file_pct":0.0,"compactable_small_file_bytes":0,"compaction_file_reduction":0,"position_deleted_record_count":1,"dangling_delete_file_count":0},"manifests":{"manifest_count":2,"total_manifest_size_bytes":4688,"removable_manifest_count":0},"partitions":{"partition_count":1,"avg_files_per_partition":1.0,"avg_partition_size_bytes":536870912,"max_files_per_partition":1,"partition_skew_ratio":1.0,"partitions_with_delete_files":1,"largest_partition":"p=a","largest_partition_pct":100.0},"storage":{"metadata_location":"lake/db/erases/metadata/00004-73a23ef4-ff66-4f62-9c9c-4ccb16d356eb.metadata.json","metadata_size_bytes":1008,"overlapping_tables":[],"same_table_as":[]},"partition_spec":["p"],"sort_order":[],"writers":[{"engine":"unknown","job":null,"streaming":false,"run_count":1,"commit_count":1,"commits_per_hour":null,"files_per_commit":null,"mean_file_size_bytes":null,"last_commit_at":"2026-11-23T06:46:00.552000+00:00"}],"last_error":null}', '{"table":{"database":"db","table_name":"erases","location":"lake/db/erases","format_version":2},"assessed_at":"2027-01-02T06:46:00.654103+00:00","status_collected_at":"2027-01-02T06:46:00.654103+00:00","health_status":"Critical","issues":[{"code":"erasure_overdue","severity":"critical","message":"Rows deleted at 2026-11-23 06:46 UTC are past the deadline of 30 days. They are held by deletes that are not yet applied and old snapshots.","evidence":{"held_by":["deletes that are not yet applied","old snapshots"],"threshold_days":30.0},"muted":false,"muted_until":null,"source":"metadata","observed_at":null,"table_changed_since":false}],"collection":{"source":"live","stale":false,"warnings":[]},"error":null}', 3796165386088642939, '2027-01-10 06:46:00.903+00', '2027-01-02 06:46:00.654103+00', 1795416360552, 1794552360552, 0, 1, '2027-01-02 06:46:00.654103+00', 1, 2, 536879860, 758, NULL, 1794552360552, '{"table_uuid":"403a078b-7559-4fe8-877b-d7416fce0443","first_seen_ms":1798872360654,"first_ms":1794552360552,"last_ms":1794552360552,"commit_count":1,"pauses":[[0,1794552360552,1]]}', NULL, 'none', 536871912, 0, 0, 7948, 0, 2, 0, '{"head_id":1002,"head_sequence":2,"head_ms":1795416360552,"last_sequence":2,"merged_sequence":2,"snapshots":[[1,[1795416360552,true]]],"commits":[[2,[1795416360552,true]]]}', '2026-11-23 06:46:00.552+00');
INSERT INTO public.reports VALUES (4, '2027-01-02 06:46:01.100826+00', '08f5e0d7-e7f3-4f98-92d5-04d9377f7a11', false, 'Critical', '{missing_files}', '{}', NULL, 1048576, 1, 1048576, 100, 1, '{"table":{"database":"db","table_name":"loses","location":"lake/db/loses","format_version":2},"collected_at":"2027-01-02T06:46:00.690482+00:00","source":"live","stale":false,"collection":{"scan_mode":"metadata_inspector","exact":true,"capped":false,"warnings":[]},"snapshot":{"current_snapshot_id":1001,"current_snapshot_id_str":"1001","snapshot_count":1,"hours_since_last_snapshot":0.0,"hours_since_last_data_commit":0.0,"oldest_snapshot_age_hours":0.0,"expirable_snapshot_count":0},"files":{"data_file_count":1,"delete_file_count":0,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"total_data_size_bytes":1048576,"total_records":100,"avg_file_size_bytes":1048576,"min_file_size_bytes":1048576,"max_file_size_bytes":1048576,"files_per_gb":1024.0,"delete_file_ratio":0.0,"file_size_bins":[{"lower_bytes":0,"upper_bytes":1048576,"file_count":0,"total_bytes":0},{"lower_bytes":1048576,"upper_bytes":4194304,"file_count":1,"total_bytes":1048576},{"lower_bytes":4194304,"upper_bytes":16777216,"file_count":0,"total_bytes":0},{"lower_bytes":16777216,"upper_bytes":67108864,"file_count":0,"total_bytes":0},{"lower_bytes":67108864,"upper_bytes":134217728,"file_count":0,"total_bytes":0},{"lower_bytes":134217728,"upper_bytes":268435456,"file_count":0,"total_bytes":0},{"lower_bytes":268435456,"upper_bytes":402653184,"file_count":0,"total_bytes":0},{"lower_bytes":402653184,"upper_bytes":966367642,"file_count":0,"total_bytes":0},{"lower_bytes":966367642,"upper_bytes":null,"file_count":0,"total_bytes":0}]},"derived":{"target_file_size_bytes":536870912,"small_file_count":1,"small_file_pct":100.0,"large_file_count":0,"large_file_pct":0.0,"compactable_small_file_count":0,"compactable_small_file_pct":0.0,"compactable_small_file_bytes":0,"compaction_file_reduction":0,"position_deleted_record_count":0,"dangling_delete_file_count":0},"manifests":{"manifest_count":1,"total_manifest_size_bytes":2323,"removable_manifest_count":0},"partitions":{"partition_count":1,"avg_files_per_partition":1.0,"avg_partition_size_bytes":1048576,"max_files_per_partition":1,"partition_skew_ratio":1.0,"partitions_with_delete_files":0,"largest_partition":"p=a","largest_partition_pct":100.0},"storage":{"metadata_location":"lake/db/loses/metadata/00002-41cc37c1-a2f3-4d04-82bf-8f9f7d67f37d.metadata.json","metadata_size_bytes":749,"overlapping_tables":[],"same_table_as":[]},"partition_spec":["p"],"sort_order":[],"writers":[{"engine":"flink","job":"job","streaming":true,"run_count":1,"commit_count":1,"commits_per_hour":null,"files_per_commit":null,"mean_file_size_bytes":null,"last_commit_at":"2027-01-02T06:46:00.555000+00:00"}],"last_error":null}', '{"table":{"database":"db","table_name":"loses","location":"lake/db/loses","format_version":2},"assessed_at":"2027-01-02T06:46:00.690482+00:00","status_collected_at":"2027-01-02T06:46:00.690482+00:00","health_status":"Critical","issues":[{"code":"missing_files","severity":"critical","message":"The table needs 1 file that its location no longer holds, so queries fail.","evidence":{"missing_file_count":1,"examples":["lake/db/loses/data/c46c70a6-5fce-4281-b0a8-168a63176512.parquet"],"threshold_count":1},"muted":false,"muted_until":null,"source":"audit","observed_at":"2027-01-02T06:46:01.011200+00:00","table_changed_since":false}],"collection":{"source":"live","stale":false,"warnings":[]},"error":null}', 5461496401331824547, '2027-01-03 06:46:00.555+00', '2027-01-02 06:46:00.690482+00', 1798872360555, 1798872360555, 1, 0, '2027-01-02 06:46:00.690482+00', 1, 2, 1052110, 0, NULL, 1798872360555, '{"table_uuid":"08f5e0d7-e7f3-4f98-92d5-04d9377f7a11","first_seen_ms":1798872360690,"first_ms":1798872360555,"last_ms":1798872360555,"commit_count":1,"pauses":[[0,1798872360555,1]]}', NULL, NULL, 1048576, 0, 0, 3534, 0, 1, 0, '{"head_id":1001,"head_sequence":1,"head_ms":1798872360555,"last_sequence":1,"merged_sequence":0,"snapshots":[[1,[253402300799999,true]]],"commits":[]}', '2027-01-02 06:46:01.011+00');
INSERT INTO public.reports VALUES (1, '2027-01-02 06:46:00.602111+00', '98bdd41d-9f57-4436-98c4-d02948d9b9b3', true, 'Critical', '{missing_files}', '{}', NULL, 2097152, 2, 1048576, 100, 1, '{"table":{"database":"db","table_name":"breaks","location":"lake/db/breaks","format_version":2},"collected_at":"2027-01-02T06:46:00.602111+00:00","source":"live","stale":false,"collection":{"scan_mode":"metadata_inspector","exact":true,"capped":false,"warnings":[]},"snapshot":{"current_snapshot_id":1001,"current_snapshot_id_str":"1001","snapshot_count":1,"hours_since_last_snapshot":0.0,"hours_since_last_data_commit":0.0,"oldest_snapshot_age_hours":0.0,"expirable_snapshot_count":0},"files":{"data_file_count":2,"delete_file_count":0,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"total_data_size_bytes":2097152,"total_records":200,"avg_file_size_bytes":1048576,"min_file_size_bytes":1048576,"max_file_size_bytes":1048576,"files_per_gb":1024.0,"delete_file_ratio":0.0,"file_size_bins":[{"lower_bytes":0,"upper_bytes":1048576,"file_count":0,"total_bytes":0},{"lower_bytes":1048576,"upper_bytes":4194304,"file_count":2,"total_bytes":2097152},{"lower_bytes":4194304,"upper_bytes":16777216,"file_count":0,"total_bytes":0},{"lower_bytes":16777216,"upper_bytes":67108864,"file_count":0,"total_bytes":0},{"lower_bytes":67108864,"upper_bytes":134217728,"file_count":0,"total_bytes":0},{"lower_bytes":134217728,"upper_bytes":268435456,"file_count":0,"total_bytes":0},{"lower_bytes":268435456,"upper_bytes":402653184,"file_count":0,"total_bytes":0},{"lower_bytes":402653184,"upper_bytes":966367642,"file_count":0,"total_bytes":0},{"lower_bytes":966367642,"upper_bytes":null,"file_count":0,"total_bytes":0}]},"derived":{"target_file_size_bytes":536870912,"small_file_count":2,"small_file_pct":100.0,"large_file_count":0,"large_file_pct":0.0,"compactable_small_file_count":0,"compactable_small_file_pct":0.0,"compactable_small_file_bytes":0,"compaction_file_reduction":0,"position_deleted_record_count":0,"dangling_delete_file_count":0},"manifests":{"manifest_count":1,"total_manifest_size_bytes":2355,"removable_manifest_count":0},"partitions":{"partition_count":1,"avg_files_per_partition":2.0,"avg_partition_size_bytes":2097152,"max_files_per_partition":2,"partition_skew_ratio":1.0,"partitions_with_delete_files":0,"largest_partition":"p=a","largest_partition_pct":100.0},"storage":{"metadata_location":"lake/db/breaks/metadata/00002-1e4cd52c-6d11-4a8a-8be1-e60c790a61f0.metadata.json","metadata_size_bytes":728,"overlapping_tables":[],"same_table_as":[]},"partition_spec":["p"],"sort_order":[],"writers":[{"engine":"unknown","job":null,"streaming":false,"run_count":1,"commit_count":1,"commits_per_hour":null,"files_per_commit":null,"mean_file_size_bytes":null,"last_commit_at":"2027-01-02T06:46:00.551000+00:00"}],"last_error":null}', '{"table":{"database":"db","table_name":"breaks","location":"lake/db/breaks","format_version":2},"assessed_at":"2027-01-02T06:46:00.602111+00:00","status_collected_at":"2027-01-02T06:46:00.602111+00:00","health_status":"Critical","issues":[{"code":"missing_files","severity":"critical","message":"The table needs 2 files that its location no longer holds, so queries fail.","evidence":{"missing_file_count":2,"examples":["lake/db/breaks/data/1008d7f7-890b-429d-bd18-07a0c09788bf.parquet","lake/db/breaks/data/700f4079-88f2-4578-9c3a-7990903fda65.parquet"],"threshold_count":1},"muted":false,"muted_until":null,"source":"audit","observed_at":"2027-01-02T06:46:00.845398+00:00","table_changed_since":false}],"collection":{"source":"live","stale":false,"warnings":[]},"error":null}', 9111129996148799150, '2027-01-03 06:46:00.551+00', '2027-01-02 06:46:00.602111+00', 1798872360551, 1798872360551, 2, 0, '2027-01-02 06:46:00.602111+00', 1, 1, 2100720, 0, NULL, 1798872360551, '{"table_uuid":"98bdd41d-9f57-4436-98c4-d02948d9b9b3","first_seen_ms":1798872360602,"first_ms":1798872360551,"last_ms":1798872360551,"commit_count":1,"pauses":[[0,1798872360551,1]]}', NULL, NULL, 2097152, 0, 0, 3568, 0, 1, 0, '{"head_id":1001,"head_sequence":1,"head_ms":1798872360551,"last_sequence":1,"merged_sequence":0,"snapshots":[[1,[253402300799999,true]]],"commits":[]}', '2027-01-02 06:46:00.845+00');
INSERT INTO public.reports VALUES (5, '2027-01-02 06:46:01.100826+00', 'ed6a4776-615b-4539-9c1c-fc34e758cabc', false, 'Warning', '{reclaimable_storage}', '{}', NULL, 537919488, 2, 268959744, 50, 3, '{"table":{"database":"db","table_name":"wastes","location":"lake/db/wastes","format_version":2},"collected_at":"2027-01-02T06:46:00.712360+00:00","source":"live","stale":false,"collection":{"scan_mode":"metadata_inspector","exact":true,"capped":false,"warnings":[]},"snapshot":{"current_snapshot_id":1003,"current_snapshot_id_str":"1003","snapshot_count":3,"hours_since_last_snapshot":4800.0,"hours_since_last_data_commit":4800.0,"oldest_snapshot_age_hours":9600.0,"expirable_snapshot_count":2},"files":{"data_file_count":2,"delete_file_count":0,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"total_data_size_bytes":537919488,"total_records":200,"avg_file_size_bytes":268959744,"min_file_size_bytes":1048576,"max_file_size_bytes":536870912,"files_per_gb":3.99,"delete_file_ratio":0.0,"file_size_bins":[{"lower_bytes":0,"upper_bytes":1048576,"file_count":0,"total_bytes":0},{"lower_bytes":1048576,"upper_bytes":4194304,"file_count":1,"total_bytes":1048576},{"lower_bytes":4194304,"upper_bytes":16777216,"file_count":0,"total_bytes":0},{"lower_bytes":16777216,"upper_bytes":67108864,"file_count":0,"total_bytes":0},{"lower_bytes":67108864,"upper_bytes":134217728,"file_count":0,"total_bytes":0},{"lower_bytes":134217728,"upper_bytes":268435456,"file_count":0,"total_bytes":0},{"lower_bytes":268435456,"upper_bytes":402653184,"file_count":0,"total_bytes":0},{"lower_bytes":402653184,"upper_bytes":966367642,"file_count":1,"total_bytes":536870912},{"lower_bytes":966367642,"upper_bytes":null,"file_count":0,"total_bytes":0}]},"derived":{"target_file_size_bytes":536870912,"small_file_count":1,"small_file_pct":50.0,"large_file_count":0,"large_file_pct":0.0,"compactable_small_file_count":0,"compactable_small_file_pct":0.0,"compactable_small_file_bytes":0,"compaction_file_reduction":0,"position_deleted_record_count":0,"dangling_delete_file_count":0},"manifests":{"manifest_count":2,"total_manifest_size_bytes":4650,"removable_manifest_count":1},"partitions":{"partition_count":1,"avg_files_per_partition":2.0,"avg_partition_size_bytes":537919488,"max_files_per_partition":2,"partition_skew_ratio":1.0,"partitions_with_delete_files":0,"largest_partition":"p=a","largest_partition_pct":100.0},"storage":{"metadata_location":"lake/db/wastes/metadata/00005-710c9c48-534b-49d8-b934-50c34c23864c.metadata.json","metadata_size_bytes":1283,"overlapping_tables":[],"same_table_as":[]},"partition_spec":["p"],"sort_order":[],"writers":[{"engine":"unknown","job":null,"streaming":false,"run_count":1,"commit_count":1,"commits_per_hour":null,"files_per_commit":null,"mean_file_size_bytes":null,"last_commit_at":"2026-06-16T06:46:00.554000+00:00"}],"last_error":null}', '{"table":{"database":"db","table_name":"wastes","location":"lake/db/wastes","format_version":2},"assessed_at":"2027-01-02T06:46:00.712360+00:00","status_collected_at":"2027-01-02T06:46:00.712360+00:00","health_status":"Warning","issues":[{"code":"reclaimable_storage","severity":"warning","message":"4 GiB ($0.09 a month) is stored for nothing, beside 513 MiB of live data.","evidence":{"reclaimable_bytes":4294971220,"overdue_bytes":2147487572,"orphan_bytes":2147483648,"live_bytes":537919488,"threshold_bytes":1073741824,"threshold_ratio":0.5},"muted":false,"muted_until":null,"source":"audit","observed_at":"2027-01-02T06:46:01.037848+00:00","table_changed_since":false}],"collection":{"source":"live","stale":false,"warnings":[]},"error":null}', -128853656530739672, '2027-01-10 06:46:01.037+00', '2027-01-02 06:46:00.71236+00', 1781592360554, 1764312360553, 1, 0, '2027-01-02 06:46:00.71236+00', 1, 2, 4832898942, 4294971220, 'finance', 1781592360554, '{"table_uuid":"ed6a4776-615b-4539-9c1c-fc34e758cabc","first_seen_ms":1798872360712,"first_ms":1764312360553,"last_ms":1781592360554,"commit_count":3,"pauses":[[8640000001,1772952360554,2],[8640000000,1781592360554,3]]}', NULL, 'none', 537919488, 2147483648, 0, 12158, 2147483648, 2, 0, '{"head_id":1003,"head_sequence":3,"head_ms":1781592360554,"last_sequence":3,"merged_sequence":2,"snapshots":[[1,[1772952360554,true]],[2,[253402300799999,true]]],"commits":[]}', NULL);
INSERT INTO public.reports VALUES (2, '2027-01-02 06:46:00.635324+00', 'f777e022-7239-46a7-9070-5557fa46335c', true, 'Healthy', '{}', '{}', NULL, 0, 0, NULL, NULL, 0, '{"table":{"database":"db","table_name":"dropped","location":"lake/db/dropped","format_version":2},"collected_at":"2027-01-02T06:46:00.635324+00:00","source":"live","stale":false,"collection":{"scan_mode":"metadata_inspector","exact":true,"capped":false,"warnings":[]},"snapshot":{"current_snapshot_id":null,"current_snapshot_id_str":null,"snapshot_count":0,"hours_since_last_snapshot":null,"hours_since_last_data_commit":null,"oldest_snapshot_age_hours":null,"expirable_snapshot_count":0},"files":{"data_file_count":0,"delete_file_count":0,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"total_data_size_bytes":0,"total_records":0,"avg_file_size_bytes":null,"min_file_size_bytes":null,"max_file_size_bytes":null,"files_per_gb":null,"delete_file_ratio":null,"file_size_bins":[{"lower_bytes":0,"upper_bytes":1048576,"file_count":0,"total_bytes":0},{"lower_bytes":1048576,"upper_bytes":4194304,"file_count":0,"total_bytes":0},{"lower_bytes":4194304,"upper_bytes":16777216,"file_count":0,"total_bytes":0},{"lower_bytes":16777216,"upper_bytes":67108864,"file_count":0,"total_bytes":0},{"lower_bytes":67108864,"upper_bytes":134217728,"file_count":0,"total_bytes":0},{"lower_bytes":134217728,"upper_bytes":268435456,"file_count":0,"total_bytes":0},{"lower_bytes":268435456,"upper_bytes":402653184,"file_count":0,"total_bytes":0},{"lower_bytes":402653184,"upper_bytes":966367642,"file_count":0,"total_bytes":0},{"lower_bytes":966367642,"upper_bytes":null,"file_count":0,"total_bytes":0}]},"derived":{"target_file_size_bytes":536870912,"small_file_count":0,"small_file_pct":null,"large_file_count":0,"large_file_pct":null,"compactable_small_file_count":0,"compactable_small_file_pct":null,"compactable_small_file_bytes":0,"compaction_file_reduction":0,"position_deleted_record_count":0,"dangling_delete_file_count":0},"manifests":{"manifest_count":0,"total_manifest_size_bytes":0,"removable_manifest_count":0},"partitions":{"partition_count":0,"avg_files_per_partition":null,"avg_partition_size_bytes":null,"max_files_per_partition":null,"partition_skew_ratio":null,"partitions_with_delete_files":0,"largest_partition":null,"largest_partition_pct":null},"storage":{"metadata_location":"lake/db/dropped/metadata/00001-75ff0023-b4c2-479d-b3b2-f5909e0b2bc8.metadata.json","metadata_size_bytes":455,"overlapping_tables":[],"same_table_as":[]},"partition_spec":["p"],"sort_order":[],"writers":[],"last_error":null}', '{"table":{"database":"db","table_name":"dropped","location":"lake/db/dropped","format_version":2},"assessed_at":"2027-01-02T06:46:00.635324+00:00","status_collected_at":"2027-01-02T06:46:00.635324+00:00","health_status":"Healthy","issues":[],"collection":{"source":"live","stale":false,"warnings":[]},"error":null}', -2124598760238500001, '2027-01-10 06:46:00.879+00', '2027-01-02 06:46:00.635324+00', NULL, NULL, 0, 0, '2027-01-02 06:46:00.635324+00', 1, 1, 0, 0, NULL, NULL, '{"table_uuid":"f777e022-7239-46a7-9070-5557fa46335c","first_seen_ms":1798872360635,"first_ms":null,"last_ms":null,"commit_count":0,"pauses":[]}', NULL, NULL, 0, 0, 0, 0, 0, 0, NULL, NULL, '2027-01-02 06:46:00.879+00');
INSERT INTO public.reports VALUES (6, '2027-01-02 06:46:01.172303+00', 'aa43a14d-d59d-4f0a-86ca-ef1ee0ecda98', false, 'Critical', '{missing_files,small_files}', '{}', NULL, 32505856, 31, 1048576, 100, 2, '{"table":{"database":"db.nested","table_name":"grows","location":"lake/db/nested/grows","format_version":2},"collected_at":"2027-01-02T06:46:01.172303+00:00","source":"live","stale":false,"collection":{"scan_mode":"metadata_inspector","exact":true,"capped":false,"warnings":[]},"snapshot":{"current_snapshot_id":9007199254740993,"current_snapshot_id_str":"9007199254740993","snapshot_count":2,"hours_since_last_snapshot":0.0,"hours_since_last_data_commit":0.0,"oldest_snapshot_age_hours":0.0,"expirable_snapshot_count":0},"files":{"data_file_count":31,"delete_file_count":0,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"total_data_size_bytes":32505856,"total_records":3100,"avg_file_size_bytes":1048576,"min_file_size_bytes":1048576,"max_file_size_bytes":1048576,"files_per_gb":1024.0,"delete_file_ratio":0.0,"file_size_bins":[{"lower_bytes":0,"upper_bytes":1048576,"file_count":0,"total_bytes":0},{"lower_bytes":1048576,"upper_bytes":4194304,"file_count":31,"total_bytes":32505856},{"lower_bytes":4194304,"upper_bytes":16777216,"file_count":0,"total_bytes":0},{"lower_bytes":16777216,"upper_bytes":67108864,"file_count":0,"total_bytes":0},{"lower_bytes":67108864,"upper_bytes":134217728,"file_count":0,"total_bytes":0},{"lower_bytes":134217728,"upper_bytes":268435456,"file_count":0,"total_bytes":0},{"lower_bytes":268435456,"upper_bytes":402653184,"file_count":0,"total_bytes":0},{"lower_bytes":402653184,"upper_bytes":966367642,"file_count":0,"total_bytes":0},{"lower_bytes":966367642,"upper_bytes":null,"file_count":0,"total_bytes":0}]},"derived":{"target_file_size_bytes":536870912,"small_file_count":31,"small_file_pct":100.0,"large_file_count":0,"large_file_pct":0.0,"compactable_small_file_count":31,"compactable_small_file_pct":100.0,"compactable_small_file_bytes":32505856,"compaction_file_reduction":30,"position_deleted_record_count":0,"dangling_delete_file_count":0},"manifests":{"manifest_count":2,"total_manifest_size_bytes":5341,"removable_manifest_count":1},"partitions":{"partition_count":1,"avg_files_per_partition":31.0,"avg_partition_size_bytes":32505856,"max_files_per_partition":31,"partition_skew_ratio":1.0,"partitions_with_delete_files":0,"largest_partition":"p=a","largest_partition_pct":100.0},"storage":{"metadata_location":"lake/db/nested/grows/metadata/00003-fdbff7f7-100d-463d-ac63-d162ff139e59.metadata.json","metadata_size_bytes":1017,"overlapping_tables":[],"same_table_as":[]},"partition_spec":["p"],"sort_order":[],"writers":[{"engine":"unknown","job":null,"streaming":false,"run_count":1,"commit_count":2,"commits_per_hour":6545.455,"files_per_commit":null,"mean_file_size_bytes":null,"last_commit_at":"2027-01-02T06:46:01.100000+00:00"}],"last_error":null}', '{"table":{"database":"db.nested","table_name":"grows","location":"lake/db/nested/grows","format_version":2},"assessed_at":"2027-01-02T06:46:01.172303+00:00","status_collected_at":"2027-01-02T06:46:01.172303+00:00","health_status":"Critical","issues":[{"code":"missing_files","severity":"critical","message":"The table needs 1 file that its location no longer holds, so queries fail.","evidence":{"missing_file_count":1,"examples":["lake/db/nested/grows/data/53587a73-42ee-48ee-a1ed-b1f1a0760968.parquet"],"threshold_count":1},"muted":false,"muted_until":null,"source":"audit","observed_at":"2027-01-02T06:46:01.066000+00:00","table_changed_since":true},{"code":"small_files","severity":"warning","message":"31 small files averaging 1 MiB can be compacted, against a target of 512 MiB.","evidence":{"small_file_count":31,"small_file_pct":100.0,"compactable_small_file_count":31,"compactable_small_file_pct":100.0,"avg_compactable_file_size_bytes":1048576,"target_file_size_bytes":536870912,"threshold_count":20,"threshold_pct":5},"muted":false,"muted_until":null,"source":"metadata","observed_at":null,"table_changed_since":false}],"collection":{"source":"live","stale":false,"warnings":[]},"error":null}', -2483376746092411407, '2027-01-03 06:46:00.55+00', '2027-01-02 06:46:01.172303+00', 1798872361100, 1798872360550, 31, 0, '2027-01-02 06:46:01.172303+00', 2, 2, 1052128, 0, NULL, 1798872361100, '{"table_uuid":"aa43a14d-d59d-4f0a-86ca-ef1ee0ecda98","first_seen_ms":1798872360733,"first_ms":1798872360550,"last_ms":1798872361100,"commit_count":2,"pauses":[[550,1798872361100,2]]}', NULL, NULL, 1048576, 0, 0, 3552, 0, 2, 100, '{"head_id":9007199254740993,"head_sequence":2,"head_ms":1798872361100,"last_sequence":2,"merged_sequence":0,"snapshots":[[1,[253402300799999,true]]],"commits":[]}', '2027-01-02 06:46:01.066+00');
INSERT INTO public.storage VALUES (5, NULL, '2027-01-02 06:46:04.057505+00', 1, 'lake/db/wastes/metadata/00005-710c9c48-534b-49d8-b934-50c34c23864c.metadata.json ed6a4776-615b-4539-9c1c-fc34e758cabc None 1283', '2027-01-02 06:46:01.037848+00', NULL, '2027-01-03 06:46:01.053456+00', '2027-01-02 06:46:01.053456+00', NULL, false, '\x28b52ffd642c00b5080046d14034606d737029b32de0f96d40f0402e3b603e6c0f50b9371a4da4f82d72998d624b29275d90f2eed7d3ddbb7706732069509dcade3234003300310097378bf7fb0c31d9f4c43b3c3be48665c225e3968ae45092223594a672b1509b0b05436132190b63da0f444097fae59227b65504ef11bc4e9ade27f41a04b8e9bd37d101c0e913ba78076af5ac95c60872d4adcda468047224901b410ef46dc55babc798fe06073ff9a15e6ea3d3da34f380976655466af125a2f8b6ece12a437beb3d2b2746b0bdcff14aa649fa841ec5a093a482004e0a21edd7a737cdb605068c810e0103f1742ea15075a0ef58bee27d6b8ab4f6391d7bb79bf6b45ad7eae6d87eb1dafca10505003d43096a88644649ce408619661416b4a653', '\x28b52ffd647503ad120086a27741408dd206c33070ba83543e9055ad942f43811f7219a3ffcfeebd58b277c51f9222ac89702d224d24574ec6457df675610891c8dd884823ef00190b9eb1ad2b2403680060006400280036bedf9a165f1e5a6b13522c363a3b26835d1c3e20010c8bd69a4a818dfdad2b1cb24083c4d1060410b0e2c4f6697f63beb5886fe758d0bfb57758a8b53c87e3924abd4a317a78a9d7d5a74e6eba44e8687ca49351045dda4fb07261e7b7be3ace700eb41401d3f444f7271765959c541dba7f62746f82de9397e7a07ce98d8c0c3a510b29ac524ad14d12522723083a78a7ebdc6584a874f7bcf79e456305837d8aba70cee6d658754b40f45b9e67a6aac7ae4bd2c15e6dcc335357224dffd6d0f922545c046eb99dda3120daced95527952bad2b8bc4c103940f8ddba9a13344e50101eb5031c02068a02005858689cd777c36915c4a51feb3f6b1cedf7367eb85ee591b5d941c42577a1cbc17d2e8be484e0fe4a2fa26f750091d645fe4a428252ba1c75da20b7d521b06a0930c5f73a5a7c58f21e9dc2abbb53f8b807926c362c158c16ccf8c6c889c846cb0684d45732a68ec255cfb3ee6b412f95fe72c64c4b5391d121434f6165f779674b6be30887e9cb1dce33fb4c76f7366a2e20285cad9a519b1cf511f537366d2d18fab3bed53012e20704252a93a9b99b00614613a74b3e032d8ada2a32c86bbd7068aace1ea5ab0f8ac7ec032b0468b64dc6301a175216816491c85e72cc7d6a65178e5f22041d209ea3822e2a313d47144844627a8237422a2824e705e8740e0b42f3f733f7b3f835df39e14fa275bb105694a303c98628610055bb3a40f', NULL);
INSERT INTO public.storage VALUES (6, NULL, '2027-01-02 06:46:04.60013+00', 1, 'lake/db/nested/grows/metadata/00002-c6d59953-55a6-415c-bd60-5120fa21a437.metadata.json aa43a14d-d59d-4f0a-86ca-ef1ee0ecda98 None 740', '2027-01-02 06:46:01.066+00', NULL, '2027-01-03 06:46:01.088201+00', '2027-01-02 06:46:01.088201+00', NULL, true, '\x28b52ffd24efc50600b2ce3330704bd301fce802f377b9724526078efc4f664d90f86ddbd156b65637599292902f5b17f0b0152330ddbe62ae2b376c241afb79f8652b4b40e0a05cb0b648a5dcec07b56b0fe1abbeccaee6f8e6db55b79f555cc5b81aaa42a42edd392e5b17cd642b468e9f529a43afd4069d26ae965f1825c7a072b6053310b001308c0073691a064202eb0abf8571a2e8786c7c29ad48eb786c58ef73334e5d2977c5d50b51569efdecf343d9e716851992896e74c81f91ee68742071142241ce4e0cd65928a205902ac146c4e4538f1456d9430100e004330ac59ab931', '\x28b52ffd64c901fd0e00c61c6540306d9b0ec0c010072b41c635014a7c6b60ddaacf73b824c7162d9b418eafcd5fdbaa19d9ddb3ea4f762e29bd020f2710544f6fdf0d979a97e97c6c7033a47d12540051005500172068d3952f1b672d7408f800b0c92806020a15065ad02140c888cb51fe727c3bc3a23396c322f9dbaf9125a363986ea82c2caf4b3f9c7f7c51aac7d2a49eb44ce49314e48962360032e1d66bbf986e9c01908912095273b226b09a127c9589c5f2266ba21e65c23f4859905255140f4a922445152017f2186669ede26d2e9b1b167d8d6bac5876cecece87727639de62671950ff6aac780e1e918fc8862f4bbed7a2a43615ae54936912f165192500b9e8d34de307c7707a593b8f47e403ab9dd56840f298eb97ab769e4f9f6633ca63acb18ccd970c915b3b7b45ac66dd99d681a061193556d4f0a98082032048547cd83cf3eaa9b619480221250888c89c80a010adc55f35eb28e92f9dcfcc2a6b152e97370d8ee64868ee0eec9da71ca8a3fe5d3b0c0e7b391e22347749ed8c1b9fdb96de770d38de2415c522512a12c309ad270ff9fd15f57e0aea4d011a0047081034f41cae76e564610020d89154d642c897e63b9aea5696905df076a95bf1f866d1fead454a18868e0ee8da08b40d17c240d11538e255a4d05764ebdc6240cd8b2650666a35c66a', NULL);
INSERT INTO public.storage VALUES (1, NULL, '2027-01-02 06:46:04.379027+00', 1, 'lake/db/breaks/metadata/00002-1e4cd52c-6d11-4a8a-8be1-e60c790a61f0.metadata.json 98bdd41d-9f57-4436-98c4-d02948d9b9b3 None 728', '2027-01-02 06:46:00.845398+00', NULL, '2027-01-03 06:46:00.865978+00', '2027-01-02 06:46:00.865978+00', NULL, true, '\x28b52ffd24e9b50600524e332f804b73f3c0857a668040d498446ce06f8043ec2752f296b4b688d8964952c344f6128daceaa849d9c1c808acb526031cdcb565b353d7c08382c4627d445782f5a3c42a6e297bfaa657f53e638dcc0bb9eb347937aa97cb30a5a6b07db2531a8fead47ca0c795308867ba0e0b55544f9be5acc086a5f5319a042083b416d02c904793a0b07ec123cb09595c229937a5d4835d2299f51c619dd04feb7f517db44d9d89c3938e5666509ce73c6edc332060c63dcd631028ce31090795c7708163769a27d03151bda57e564e57440100da04330a26c5ef2e', '\x28b52ffd64f901dd0f00f65e6b3f404ddb06c33062c82aa4e288b386d3760b64cafe2372005c9bdc0f58e648fa63d1aa99486816fd64671289abb801183e88f4dbf6d3da6c449338cbd950b6055a005c005700b9bdf35fd32da6018232f8b625d3b00c21047404c8f8676cd90c0417e2c5f33141c4c789dcd33f6b9db10606bef46b54425df297b61c894a2a3d423979ee2015a5ab4810ba8952a5f308bad3280d7854c8f7afa7da669a01908a161414587080040a8b1199bff8dbb918661089408a4a13898a2a5d91aeffdb3d8a04dd14d1ea604359a122e8a2f7de93587850f0af2accde6d66ac59958381ffea3b6f65bd86d5cdc7b695b5ce26b63420fc1943e77be0807440321d34c6493eeaf5f45c8c9c3a9713e8e893d14d75f2f85e24e9dc2e49e091c16fb3ab1ffc06e8edfbdd3a1c908eea6e186603f2bf506fa1eed6f9e0b7569dfe555fed13b78503807c378c9ad5b530b6ae0d044cfbc4d0d9211f290898b858014125f0359fba169e6edfb2f954ebf685c1923bdbf0608d04acbd032cd7b71a08c4fdc777cbf06059f32102d6de2d5627e79331662995f62a3df9a49c5c4b947471a24037a9313a393d58df9bf26f0db4ce22351b0047081034741bae76e54cc1005ad93154d6ae882e45c868e65bd9353710882745283076a5b7c2431b097f1410091d868e0ee8da08b40d17c240d11538e255a4d05764ebdc6200062505c5e842b3', NULL);
INSERT INTO public.storage VALUES (4, NULL, '2027-01-02 06:46:03.55794+00', 1, 'lake/db/loses/metadata/00002-41cc37c1-a2f3-4d04-82bf-8f9f7d67f37d.metadata.json 08f5e0d7-e7f3-4f98-92d5-04d9377f7a11 None 749', '2027-01-02 06:46:01.0112+00', NULL, '2027-01-03 06:46:01.026033+00', '2027-01-02 06:46:01.026033+00', NULL, true, '\x28b52ffd24e8ad0600420e332f804b739b549e42f5cc20327c1b262be23f7905fe2d256f49bba5d6ee0c993823d870b76f6dd1f6ce0c0681517f220317cb939bd7ad0c8360e3e0827d452af5e6c3d6aee56eae9e6576bd4738e1aebee559c5558beb5b1522c5f2b1c775ab82996ec5e839544a6bf895caa093c4f592b7a3f41654ceb7b800810dc0b901776118f710817d82c3ed384d6838366729ad48d3706cd82f7c334e5fa93fc5f5fcb11f08fbe08ab60502d1477a9e08b412a799ac01d4502049d244a4879b671d9e4814a72003623a531c695799430100d904330ab1347ba7', '\x28b52ffd64b401e50e0096dc643f404ddb06c33062c82aa4e274bd3196925e8ef1f8f11e8adda3d70f0bd2acb263914d0f89f42cf6dbe69209af720230032fdb6df6bd147d36cf45faf1abdf0255004f005600d3e20c1094f9db964cc3183c0cf804c84ccf5f6d46020bf10255d800f828915b4ecf5ae7d7b8787f6ca36a467e69cb91a48614c24965529e9ba6a4e2628552dc844277703e9f687c073c28e4eb985b6d330d010845cf2012914cb19a4895254d4a1d94cce8e054511ca462e53cb6f77377d27bef45151e18d3af0bdbbbc9fc5aa51b17ef585f79afea1aa61c8fed9ab5cee4570de83d632ae91d3a201f48a673cfce8ec993a3fa418ba25851e79e91020f8c779b61fdc035b8f579b74e07e473dd0d6336d0f48be516eb6e1dcfbbad544ebf1aeb29bf2d1b20f96ed892d7adff15e340c0f494984a721030c1c00204224c5484c8b885dfcec5011f270a90b0480141231e936eddfa725ab7703cb4dec62e5872671b8ed74878cd1de04cdd6a2010d7fdef96c181b3e64384d77c5a4ce586273fb6d9b7065a6711893451509a501d29c9c57e9593a284e2dca201190047081034341bae76e548c10059d92154d6268894df8bdbe856168d5d10768f5b41f866c7fe6d404a18868e0ee8da88821d2e8481a22b70c4ab48a1afc8d6b985000c4a0a1fc518f9', NULL);
INSERT INTO public.storage VALUES (2, NULL, '2027-01-02 06:46:03.54561+00', 1, 'lake/db/dropped/metadata/00001-75ff0023-b4c2-479d-b3b2-f5909e0b2bc8.metadata.json f777e022-7239-46a7-9070-5557fa46335c None 455', '2027-01-02 06:46:00.879932+00', NULL, '2027-01-03 16:22:52.281231+00', '2027-01-02 06:46:00.893318+00', NULL, false, '\x28b52ffd24d1a50500d2cc2a27a0a739ffbcc03633594addc8741457ce1299a8cc441ac9fe9d4924ff9fed4adb4e4570aa06fc018d54a7abc991f47ee1082df76ca797baabedd5a5f7dcccb14c5ca9ae75a2c3fb458286d4977227470c00c751378b1942d3c1a7a3013e0aef5d73db5905e8ee1bde0f30cbed67a1c1ea1e35d3fb64cbf5f30df9195e6a6bed890824a20b5c46c32c4b02818e6218e64854a238142610876251d4a128892aa59c808704c70a6983db248401001804330a921d0c35', '\x28b52ffd64e300650b0056154c3970c5cd01fcbf5e055dc33aad972118173fbf31c81a3b610ef2b1514519bd61684be15b4a6147c8962944f2ff7fce707b5bdb26eb8a0400c2ca41003b003a00990c8d00a101b961f48c3b3f478b7e5d17c787253efcd294a3248984326939499214412648259a9a32892a92c8144522109fa6491a1068c8d6ab534daf8de01908303f9ef2a3bdd7b6d056d3f1959e8ef6ccb82ff893f3de7366815ef19ea673c7ce5e61a437e23dcddbb62e7c21301c1b0e4df4fc936e0e1c102e01b5155cc2a9478b71afb2d8cd3ad12f945b94c5b8ee9d4e09a3575d3bc26f6be2658b5d0a5676fecfeac9641d616681148e71cb69d1abea528b05a10205023007de03f0153a65e7c348ddf27472daae0f56eeab03fa8de1b127dc2c9d6eefc2babfc536a09b378b85c71ee995f0d3e5bf547ba757150047081034b41bae76e550c1005bd941346b408ba4c28e06b5ca57dca3825cc926ac2d70258c4247333431020bc33d9a1c706e26f061a201dde62d6b', NULL);
INSERT INTO public.storage VALUES (3, NULL, '2027-01-02 06:46:04.925074+00', 1, 'lake/db/erases/metadata/00004-73a23ef4-ff66-4f62-9c9c-4ccb16d356eb.metadata.json 403a078b-7559-4fe8-877b-d7416fce0443 None 1008', '2027-01-02 06:46:00.90374+00', NULL, '2027-01-02 10:56:14.675181+00', '2027-01-02 06:46:00.923735+00', NULL, false, '\x28b52ffd640900d5070016903b31804b73d36f6a333a799e0304626967cef5d5c2500ee39692b7c8ad89c8924c92525332709a045b27ee63203a2c42b07bcb30002f002e00efcfd51f553f7cc2b2022249915b17c2813435544d1305517e4990241299a08a9a228644528106c54ecfdc62a9592002cec6739be675952700709bf71e01a6715e57a1fcc28c2d29269179eef45a37ebc2f1dccc73bbef082dc55ee3f9135c17dc4b66a09957e893f6dc2c1c3b376ac11939bb3c7c5776602c82fbea2de9051bb8daa7781d8ed37495a710700319edd6a5f7dc2c1812b730096f3080e97e523983f6a3bc70ed52baf65e2ddc4f1a6dec66d86e35da1c0200dd19a5b3604601875db726', '\x28b52ffd64970225100086de693f306ddb06c0c0882a5348a80c628f8dc3b071bc55bce6975bc2f78a7a53d018d3648bd1d2acba09a590d943d3d882556bd0d2cb6eaf6deb22f6310de69c3c5a5a0055005700d9316a6f86e179308fdbaa68d98511144f81900118ebf9af9b414041a26890c8102921929b5acf5ae7e7b8bc7f6b2ea956e294be9c28e5f3898a2039adab734a4e724aba8bc964ba2acdd7f1c903231b193be653df8a86c0232273fa7c10e420cede818585852d4d38210545c84d87d549304a27dbba835364fba23e07bdf79e046364c37a5565176f34bf76519ccb3bd698e2ea722da3369ddb57d6ba42ffe278deb3a552e79099000980e9dcb603d6abc6dad26f4bc393f1964db4c2d7ff856d342c6da9a5d20d98060918502c30a0a0222404c6078c6738f68830baf426554ad2bad955725ea174518522d75d2338c5eae293709a4c509ad8183968ceeaa27dd2b9c7c9d9d6840a0116003c0f88c7a84ff87a6aaf5b9b0e75e1c62a58b92b1d1faf91f09a3fc832e557f378c0ee8fb7cc4796351d22bce6f66614e57468feec5ede6f056b089ec1af5bbc796426402abc65960eeb94c9ad096f1e9df77b5134222060229183b6038701c2a1db7ab5cf996200ad1d8359ab972e81d16862d2cb7ca525912b1a10aa80148c422732f47b44890c97fd6778c788485c27b023542272c6094877a81b4e3bf999f733ec9a7752e877b2d52d0a60c05296094fe8', NULL);
INSERT INTO public.storage_log VALUES (1, 0, '\x28b52ffd649600150a00d6934835508bdb308b4d01e8639b44c0b6453139ed734407ee86515abda765d31a36c92dcd5c4176805bda4fcb1e51709856d14ecf0051b43238003f0038009a84c91cde6e396d6291aa4a2b7d6c524a7e9c16a3f152cd192f2ba3f10de67fc5a88479ec79949def76ad6b0a134a336ad878e7fb183411b7a34376004203d4117100e0313d487010084844fa6eb46f3219bbd6c1801056dc8ecb6ecde89d3dce66542a148ccedc8d3b868945d21cbf5d9dea4f97e30195bc62a59c46afec8cd5fa15e75339312a9b7cfbfbbedb8430b2a0d05bdf0c67df42104644f7b1de1e772181d001eb0f8448445a93b1a605df07819e8f885bd4c4307ba928fd9849abc6977646e9171bebbcb269ff63c7b34ec0dae7fb22d053056c70dd8217c82dd2cbc2ae3bab190a00d9c25000489005663419892b6ed1447795cd1512046e1893102a0ab0f38214');
INSERT INTO public.storage_log VALUES (2, 0, '\x28b52ffd24c58d0500924b292880b76d33a37315e28f644ad14c0c42439292567ebc2424b972ea94c4cdfbdafefafbb7f6573302ca0f7fef0979f83bcba6eb88a88963fb4bf580a01da22607a03d27431e5193f3e3fb38b47742094a29038eaae486e34fa50a150c06a57187bf2381e4b02243508d22a211111cb07335b4f62fac33392ce818469158f99c736c79cb82bd5524d882698fb5b6f07b4fae26b624294fd9c170272369cfc2c0f7538e8d501002007633c059087506b3df7642');
INSERT INTO public.storage_log VALUES (3, 0, '\x28b52ffd643601750c003659583a604bd306e2189a29cc30a24206587ed10203ae156821a731268d5922c52bff6fae5c34c0060f9caa480ad9b4b4b2b17f5fa08bd6404b7c6b2b034700520044009fef65813311c18fe5e525b34a3e8194229389ba59524a722622ce9d3db55073587b42183bbef58ede833d2364d2318f4ceac56022f2f495a7523ae03c15190cf2cdd3d74be141f8ed9d6445b39663f3f5e28ca126acf5d8e0acb51a5c7cb11a900dae98ae24bd056b202c08d02001430704033e70c8e04003c1806cf05b60694199ae942c186b2d087fa1ec4f0ace1386a2152424222698124f73eb13a2b423a5b3db436f37a3d74f8d10c4ea53558d950900e00275512009b04aff73d6dd7bf41ad4f1e36cf7e64d29b4fd5a8c105a2b91595699bf2231901121837355e55819e7d19cbef790f5e65c5ba8c58e58e4cd2a8d0de747fb2c52787038fbb0092349e1471d659bdde2f496f4b97e20099d7d6a5be48429ae7451558e46a680f317100084792a5c00c00587a33258012050061fc2f65c8a106232e25218d75c72d5a29507040e1b93102a0ab75d17a9');
INSERT INTO public.storage_log VALUES (4, 0, '\x28b52ffd647a00bd09004613473870c5690304577fecc143fcfa7954fd54f708b4a8ebff829a840d23cba1db48d252318d07400981886ca32d8908a1032d31ae682eb378b20335003b003600fbcabd569776442049aa124b09e98dcf5177a26e521c1dc4f29dbcef293c1f34b919c31e7dbff555d50d8e0977227aeefb6fce980859ebb7f04dc2050346c054e0a0c1e15fe1b542d9b96a0b80d65ac55f2efc96c2fbc6ae2a0004f29870caf77c81704420fefcd291bdd13f540d4d02d84a9c8db33af9647492284dae7aef524ac2a8f67a6b7f2b52e85850f0ce1fe75dad4d7b387f33efd885d10a5a93c85cd39e06873bec59f6b40c81014b2dbd13bea9c2d34138ad7bd24717a9243a494248fd549da56ebe90b526cb9e96312018705d3015e1594ec290ce37e10b0800d1c250a04a8005666498c332c31d1532e3069483506745a37f42');
INSERT INTO public.storage_log VALUES (5, 0, '\x28b52ffd644602e50f0056606f3f308dd306206388a38b6c78a0069860b957044bd0fde8cc3aeba1a26f8a454dea83f09b36cd3f5a8fbcc15da32491c85e5a595e8e26a8ccabdaa06afc2336195f006e0057008cb1920fe9d8a71df7b23c1d07c1c181b9f4d51b9adbf117152262c15cee5fb74532b466fea3ab8bc6ea50577ba7b2602e4edba7283d7c6ed99d4f9e2f42a6d1499692045bd6bf682ae5f16c5cd673debb826089ae090a1775595fa90e2401dd3692b065fa7a4ea6810993927bddb794d51c14c634425fa97b793a1cd8000b63ac85ee57a0ee09abb4d095605155f5201785a58c64003018f1c00189132552a8d86864820d73814886102c60c443451ec0c021b160720145ca0782e80434d4089816baef71dba3c3a2ba02f910774355279f8f46869b6c94f5a9fd5af9cdd90c29841c5f7aeccf5bb4dd1918a00231d66623ebddd3c4b17df2ab14327ce8ec12ca66e9fc7c3018c80610d10999d00a1a87a5fae07b5114b928f1d49e727b16b2b7932c039fcf450564e062462f362a51faa8e5272565394dc8cdfdf3cb165567dfa2425deb299d46d4278e566a8e9a43fee81343eb9e7bf54d85815658bc29eb73cf4a37598eef287b4f90230b1fcb286dab736290b602180004c3030e13eaa97001800b4b276fb00240dc0d6608b8072e21c0afa40818b0ab66b164c5643814066040004255585e2960e2b0312a3b93102a0a12695cf8');
INSERT INTO public.storage_log VALUES (6, 0, '\x28b52ffd648f009d0900b6134633708973fcffd7afafff477a187a0dcc070db0aa23113b8d84a3e4379992c85f1342140647446245b69720b3132d165e9c45131936003b003600d1e472367bc6690d4874614eb39ffe23f5dbb3ea6a9faa6c8a49685319f128dda309b59ee7c8f7b7cf5ca334a8edc3906dbe4f2dc5438fc11c03070a41e5f9044607ff05fba572ad6b980a0861c4775cfd59c1f97a5c66f1783826b8f2d976990624c219aeb348f433fe2b4d2abd826b01d6ec58dd5b2233d99fb9d5f3e35b55b424cf4e3dff261d7c242070c65fedf58d03a1ce538bb3c74d4001081b2cde4088d1c1966b352ddf0741cd05c0455d122356a5aacba6d59c3daf4a763561b3a553919ab0da18bf18c16a9bef83a06620c0c3750b5e306d3d23bddc31af66080009c3504048f005669c18c232d91db532e330b08a506701e835fa');
INSERT INTO public.tables OVERRIDING SYSTEM VALUE VALUES (3, 'db', 'erases', '{db}', 'lake/db/erases/', NULL, NULL, NULL, '403a078b-7559-4fe8-877b-d7416fce0443', true, '2027-01-02 06:46:00.555753+00', false, NULL, false, true, '', NULL);
INSERT INTO public.tables OVERRIDING SYSTEM VALUE VALUES (4, 'db', 'loses', '{db}', 'lake/db/loses/', NULL, NULL, NULL, '08f5e0d7-e7f3-4f98-92d5-04d9377f7a11', true, '2027-01-02 06:46:00.555753+00', false, NULL, false, true, '', NULL);
INSERT INTO public.tables OVERRIDING SYSTEM VALUE VALUES (5, 'db', 'wastes', '{db}', 'lake/db/wastes/', NULL, NULL, NULL, 'ed6a4776-615b-4539-9c1c-fc34e758cabc', true, '2027-01-02 06:46:00.555753+00', false, NULL, false, true, '', NULL);
INSERT INTO public.tables OVERRIDING SYSTEM VALUE VALUES (6, 'db.nested', 'grows', '{db,nested}', 'lake/db/nested/grows/', NULL, NULL, NULL, 'aa43a14d-d59d-4f0a-86ca-ef1ee0ecda98', true, '2027-01-02 06:46:00.555753+00', false, NULL, false, true, '', NULL);
INSERT INTO public.tables OVERRIDING SYSTEM VALUE VALUES (2, 'db', 'dropped', '{db}', 'lake/db/dropped/', '2027-01-02 06:46:01.100826+00', NULL, NULL, 'f777e022-7239-46a7-9070-5557fa46335c', true, '2027-01-02 06:46:00.555753+00', false, NULL, false, true, '', NULL);
INSERT INTO public.tables OVERRIDING SYSTEM VALUE VALUES (1, 'db', 'breaks', '{db}', 'lake/db/breaks/', NULL, 'reading metadata lake/db/breaks/metadata/00003-2c95026f-1d82-4298-848a-e43421783b49.metadata.json: the current snapshot 404 is not among the table''s snapshots', '2027-01-02 06:46:01.133936+00', '98bdd41d-9f57-4436-98c4-d02948d9b9b3', true, '2027-01-02 06:46:00.555753+00', true, NULL, false, true, '', NULL);
INSERT INTO public.upkeep VALUES (1, NULL, NULL, NULL, '3 days', false);
INSERT INTO public.upkeep VALUES (2, NULL, NULL, NULL, '3 days', false);
INSERT INTO public.upkeep VALUES (3, '2027-01-02 06:46:00.654103+00', NULL, NULL, '3 days', false);
INSERT INTO public.upkeep VALUES (4, NULL, NULL, NULL, '3 days', false);
INSERT INTO public.upkeep VALUES (5, '2027-01-02 06:46:00.71236+00', NULL, NULL, '3 days', false);
INSERT INTO public.upkeep VALUES (6, NULL, NULL, NULL, '3 days', false);
INSERT INTO public.usage VALUES ('2027-01-02', 1, 1078985704, 5373983760, 0, 0, 0);
INSERT INTO public.usage VALUES ('2027-01-02', 2, 1077937128, 5372931632, 0, 0, 0);
INSERT INTO public.usage VALUES ('2027-01-02', 3, 537919488, 4832898942, 0, 0, 0);
INSERT INTO public.usage VALUES ('2027-01-02', 4, 537919488, 4832898942, 0, 0, 0);
INSERT INTO public.usage VALUES ('2027-01-02', 5, 1048576, 1052128, 0, 0, 0);
INSERT INTO public.usage_series OVERRIDING SYSTEM VALUE VALUES (1, '', '');
INSERT INTO public.usage_series OVERRIDING SYSTEM VALUE VALUES (2, 'db', '');
INSERT INTO public.usage_series OVERRIDING SYSTEM VALUE VALUES (3, 'db', 'finance');
INSERT INTO public.usage_series OVERRIDING SYSTEM VALUE VALUES (4, '', 'finance');
INSERT INTO public.usage_series OVERRIDING SYSTEM VALUE VALUES (5, 'db.nested', '');
INSERT INTO public.work VALUES (3, 'db', 'erases', NULL, 'spark', 'Critical', '{expire_snapshots,rewrite_data_files,rewrite_position_delete_files}', '{erasure_overdue}', 3, -1798008360552, 1.0000056475400925, 0, 1, 0, 758, 536871912, '{"rewrite_data_files": [1, 1, 536870912], "rewrite_position_delete_files": [1, 0, 1000], "expire_snapshots": [1, 0, 758]}');
INSERT INTO public.work VALUES (5, 'db', 'wastes', 'finance', 'spark', 'Warning', '{expire_snapshots,remove_orphan_files}', '{}', 0, 16.000029236078262, 16.000029236078262, 0, 0, 0, 2147487572, 0, '{"expire_snapshots": [7, 0, 2147487572]}');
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
