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
CREATE TABLE public.outside_folders (
    id bigint NOT NULL,
    location text NOT NULL COLLATE pg_catalog."C",
    folder_key text NOT NULL COLLATE pg_catalog."C",
    seen_at timestamp with time zone NOT NULL,
    size_bytes bigint NOT NULL,
    file_count bigint,
    last_written_at timestamp with time zone,
    is_lower_bound boolean DEFAULT false NOT NULL,
    kind text DEFAULT 'unknown'::text NOT NULL,
    metadata_location text,
    unwatched_table text,
    database text COLLATE pg_catalog."C",
    table_name text COLLATE pg_catalog."C",
    owner text COLLATE pg_catalog."C",
    table_uuid text COLLATE pg_catalog."C"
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
    schema_hash bigint,
    last_write_at timestamp with time zone,
    is_last_write_exact boolean,
    last_writer text,
    has_primary_alias boolean DEFAULT false NOT NULL,
    write_memory text,
    tasks text,
    task_severity smallint,
    task_score double precision
)
WITH (fillfactor='50', toast_tuple_target='256');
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
CREATE VIEW public.counted_outside_folders AS
 SELECT o.id,
    o.location,
    o.folder_key,
    o.seen_at,
    o.size_bytes,
    o.file_count,
    o.last_written_at,
    o.is_lower_bound,
    o.kind,
    o.metadata_location,
    o.unwatched_table,
    o.database,
    o.table_name,
    o.owner,
    o.table_uuid
   FROM public.outside_folders o
  WHERE ((o.size_bytes > 0) AND (NOT (EXISTS ( SELECT
           FROM (public.tables t
             JOIN public.reports ON ((reports.table_id = t.id)))
          WHERE ((t.folder_key = o.folder_key) AND (t.dropped_at IS NULL) AND (reports.stored_bytes IS NOT NULL) AND COALESCE((t.table_uuid = o.table_uuid), true))))));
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
    table_usage_since date,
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
ALTER TABLE public.outside_folders ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.outside_folders_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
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
    audit_under_way bytea,
    manifest_folders text[] COLLATE pg_catalog."C"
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
CREATE TABLE public.table_usage (
    month date NOT NULL,
    maintained_id integer NOT NULL,
    bytes_freed bigint NOT NULL,
    bytes_rewritten bigint NOT NULL,
    files_removed bigint NOT NULL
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
    is_stalled boolean DEFAULT false NOT NULL,
    peer_key bigint,
    served_at timestamp with time zone,
    passed_over_since timestamp with time zone
);
CREATE TABLE public.usage (
    day date NOT NULL,
    series_id integer NOT NULL,
    live_bytes bigint,
    stored_bytes bigint,
    bytes_freed bigint DEFAULT 0 NOT NULL,
    bytes_rewritten bigint DEFAULT 0 NOT NULL,
    files_removed bigint DEFAULT 0 NOT NULL,
    outside_bytes bigint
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
CREATE TABLE public.warehouse_walk (
    only_row boolean DEFAULT true NOT NULL,
    queued_at timestamp with time zone,
    step bigint DEFAULT 0 NOT NULL,
    buckets text[],
    due_at timestamp with time zone,
    started_at timestamp with time zone,
    under_way bytea,
    summary bytea,
    error text,
    CONSTRAINT warehouse_walk_only_row_check CHECK (only_row)
);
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
INSERT INTO public.catalogs VALUES ('', 'lake', '2027-01-04 17:40:49.612273+00', '2027-01-04 17:40:49.612273+00', '2027-01-04 17:40:49.074908+00', NULL, NULL, 0);
INSERT INTO public.cycles OVERRIDING SYSTEM VALUE VALUES (1, '2027-01-04 17:40:49.074874+00', '2027-01-04 17:40:49.074908+00', '2027-01-04 17:40:49.315633+00', true, 'rest', 6, 6, 0, 0, 0, '{}', NULL);
INSERT INTO public.cycles OVERRIDING SYSTEM VALUE VALUES (2, '2027-01-04 17:40:49.529457+00', '2027-01-04 17:40:49.529463+00', '2027-01-04 17:40:49.606729+00', true, 'rest', 5, 4, 1, 0, 0, '{}', NULL);
INSERT INTO public.cycles OVERRIDING SYSTEM VALUE VALUES (3, '2027-01-04 17:40:49.612268+00', '2027-01-04 17:40:49.612273+00', NULL, true, 'rest', 5, 0, 0, 0, 0, '{}', NULL);
INSERT INTO public.digests VALUES (1, '\xf8afdde0493150e4050e269e5748e170', '\x28b52ffd24dced02000404020001000200c8000200100010006400640080008000800080bec4988adf332a0ca3b44bde9014324700020020000600620100000061737472696e670035090012100067c87f70c004cb61b4d18676dab4d0868634d1701b6d680355814237');
INSERT INTO public.digests VALUES (3, '\x4d9623ea820c5cb66910895ac7c03184', '\x28b52ffd24b46d02000403010001000100640001002080800146d3953bc0480f000106620100000061737472696e670000150900000000000000000c002b83d41c09b2039d81dc20635b2502cc18080c3006030f000baf493981');
INSERT INTO public.digests VALUES (3, '\xb71ae637e200a11d927fa615b8a9e7ee', '\x28b52ffd24b47502000403010001000100e8030001008000800146d3953bc0480f0106620100000061737472696e6700003d0900000000000000000c002b83d41c09f26d55028c3b143960c0e030b80690f1c0600c60019c6b7e5f');
INSERT INTO public.digests VALUES (4, '\x947e0ddc367b568ce6f6d19594b9ec47', '\x28b52ffd24b44502000403010001000100640001001000640080008039330b55d10e465e00010010000600620100000061737472696e67001309000e100067c87f70c0046734e0c30146b0c0180f3c6001602d3ca7');
INSERT INTO public.digests VALUES (5, '\x76a64bd25bc27b34f5f082bcab30ad0e', '\x28b52ffd24b445020004030100010001006400010010006400800080766ea90f18f68d6c00010010000600620100000061737472696e67001509000e100067c87f70c0046734e0c30146b0c0180f3c6001c84ac700');
INSERT INTO public.digests VALUES (5, '\x9897ac6fa5c52d955c5204ea9b2a9533', '\x28b52ffd24b46d0200040301000100010064000100208080aa3e5d8cd299ca41000106620100000061737472696e670000150900000000000000000c002b83d41c09b2039d81dc20635b2502cc18080c3006030f000b02671e62');
INSERT INTO public.digests VALUES (6, '\xdd999be7442cb57a52cf5c387db058b1', '\x28b52ffd24b445020004030100010001006400010010006400800080ea6f130257e4a43100010010000600620100000061737472696e67001b09000e100067c87f70c0046734e0c30146b0c0180f3c6001173aae81');
INSERT INTO public.digests VALUES (6, '\xa8b5ae7d20778a9d7a6fc2f1f59dee88', '\x28b52ffd643c04f50e00f61f6b47a0d84da103c0d4af71dc23c076cd052e4c5e9b97e838baf9794bf71db95cf105176db8e12f964bb45e647069063a2f64d3700f0397cd6a95dfef5b4aa58180f99b269c27ab7e0a33002d008200799ee7799ee7799ee7799ee7799ee7799ee7799ee7398ee3388ee3388ee3388ee3388ee3388ee3388ee3388e7fbf4cfdddf217369828513308f4de7befbdf7de7befbdf7de7befbdf7de7befbdf7de7befbdf7de7befbdf7de7befbdf7de7b1e391d2476a840d1927835b226a0f009f0f260070df613c1b600768be136c8c40c9de839c9b5d0cd207832c4336236ab8024d46b9a795a02b0f523cb488618130f5513569755958d082e24afab9a56edc0112a22a9291e6e26b46c457048b1d935e88a7173a55bc2a32788488c1216ae470d4b0dd01842c85c748e7e98645132374302417e5c1191ce6827f4b7dc5cb6febec0818a068d84123004d028488265294763600049edeb834e128e4f0e0d3eb89cbc1c6491418b3109010221f7a4a4ab124bb0eb09822a9251b06181f7b128d0e4caec9baa39fa820202c6a843ce93d48d9c1540483c2656b2acaa8c525cf59c7672bc01562a705eb8e82981e1028082a81120f0b2c7fe19f0a5dd112008b9d428b4df0117a5ff27b9aa227dc0a03535e40e5fd8b44bd894835487ef6da6eb3e4b');
INSERT INTO public.facts VALUES (1, 11, 'lake/db/breaks/metadata/00002-cc6b25bc-c059-4789-99a7-09209eccf72f.metadata.json b02b6137-59dd-46b1-a38c-67744dbfb2c3 0 896', '{"metadata":{"placement":["b02b6137-59dd-46b1-a38c-67744dbfb2c3","lake/db/breaks",[]],"metadata_location":"lake/db/breaks/metadata/00002-cc6b25bc-c059-4789-99a7-09209eccf72f.metadata.json","format_version":2,"properties":{},"defaults":{},"tree":{"commits":[[1001,1799084449067,-1,0,0,null,false,null,false,null,1,1,false,null,null,null]],"current":0,"refs":[{"name":"main","type":"branch","head":0,"min_snapshots_to_keep":null,"max_snapshot_age_ms":null,"max_ref_age_ms":null}],"sinks":[],"key_sets":[],"moves":[],"last_sequence_number":1,"expired_parent_id":null,"committers":[]},"writers":[{"engine":"unknown","is_streaming":false,"job":null,"last_ms":1799084449067,"first_ms":1799084449067,"commit_count":1,"run_count":1,"counted_commit_count":0,"file_count":0,"size_bytes":0,"partition_count":0,"user":null}],"has_main_without_snapshot":false,"size_bytes":896,"property_bytes":0,"log_bytes":4,"current_schema_bytes":107,"old_schema_bytes":{},"partition_columns":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"unpartitioned_spec_count":1,"dropped_source_count":0,"column_types":["string"],"is_sorted":false,"columns":[],"has_statistics":false,"outside_manifest_list_count":0,"property_keys":[],"broken_refs":[],"has_column_zero":false,"overrides":{},"updated_ms":0,"partition_spec":["p"],"sort_order":[],"sort_column":null,"zordered_boolean_ids":[],"metadata_folder":null,"faults":[],"previous_metadata_location":null,"restorable_schema_ids":[],"last_writer":null},"counts":{"files":{"data_file_count":2,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"record_count":200,"position_deleted_record_count":0,"dangling_delete_file_count":0,"misfiled_delete_file_count":0,"duplicate_data_file_count":0,"outside_file_count":0,"uncounted_file_count":0,"wrong_totals":[],"is_capped":false,"stray_folders":[],"has_stray_metadata":false,"has_deletes_on_dropped_column":false,"duplicate_deletion_vector_count":0},"sizes":{"target_bytes":536870912,"least_bytes":1048576,"greatest_bytes":1048576,"bins":[[0,0,0],[1048576,2,2097152],[4194304,0,0],[16777216,0,0],[67108864,0,0],[134217728,0,0],[268435456,0,0],[402653184,0,0],[966367642,0,0]],"small_count":2,"compactable_count":0,"compactable_bytes":0,"file_reduction":0},"partitions":{"count":1,"file_count":2,"size_bytes":2097152,"max_file_count":2,"with_deletes_count":0,"current_spec_count":1,"current_spec_bytes":2097152,"distinct_value_counts":[1],"largest_name":"p=a","largest_bytes":2097152},"manifests":{"count":1,"size_bytes":2357,"rewrite_input_count":0,"rewrite_output_count":0,"miscounted_count":0,"miscounted_example":null},"decay":{"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"large_file_count":0,"deletes":{"file_count":0,"record_count":0},"removable_manifest_count":0,"compaction_id":null,"unclustered":{"partition_count":0,"size_bytes":0,"lookup_bytes":0,"sortable_count":0}},"older_decay":null,"decay_at_rest":null,"compaction_starts":{},"rewrite_risks":{"reserved_names":[],"names_equal_but_for_case":[],"binary_keys":[],"nested_keys":[],"has_identifier_fields":false,"old_spec_upsert":null,"lineage_file_formats":[],"unmapped_names":[],"null_boolean_names":[]},"unapplied_deletes":null},"plans":{"compaction":{"input_file_count":0,"input_bytes":0,"output_file_count":0,"is_exact":true,"top_partitions":[],"small_file_count":2,"large_file_count":0,"max_file_size":966367641,"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"merges_by_size":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"own_output_file_count":0,"older_spec_file_count":0,"is_split_unknown":false,"selected_by_deletes_count":0,"over_ratio_count":0,"over_file_threshold_count":0,"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"beside_the_sort":null},"compaction_of_all_deletes":null,"optimizations":{"trino":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0},"athena":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0}},"sort":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"drops_whole_row_deletes":false,"position_deletes":{"today":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_compaction":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_dangling_removal":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0}},"delete_rewrite":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"has_left_work":false,"futile_partition_count":0,"when_erasing":null}}', NULL);
INSERT INTO public.facts VALUES (2, 11, 'lake/db/dropped/metadata/00001-797b1c0d-a7be-4bbb-b1a6-c5b7a0fdf3ce.metadata.json 9716bcb5-c397-4fd0-8cf1-a04cfe60ba11 0 651', '{"metadata":{"placement":["9716bcb5-c397-4fd0-8cf1-a04cfe60ba11","lake/db/dropped",[]],"metadata_location":"lake/db/dropped/metadata/00001-797b1c0d-a7be-4bbb-b1a6-c5b7a0fdf3ce.metadata.json","format_version":2,"properties":{},"defaults":{},"tree":{"commits":[],"current":null,"refs":[],"sinks":[],"key_sets":[],"moves":[],"last_sequence_number":0,"expired_parent_id":null,"committers":[]},"writers":[],"has_main_without_snapshot":false,"size_bytes":651,"property_bytes":0,"log_bytes":4,"current_schema_bytes":107,"old_schema_bytes":{},"partition_columns":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"unpartitioned_spec_count":1,"dropped_source_count":0,"column_types":["string"],"is_sorted":false,"columns":[],"has_statistics":false,"outside_manifest_list_count":0,"property_keys":[],"broken_refs":[],"has_column_zero":false,"overrides":{},"updated_ms":0,"partition_spec":["p"],"sort_order":[],"sort_column":null,"zordered_boolean_ids":[],"metadata_folder":null,"faults":[],"previous_metadata_location":null,"restorable_schema_ids":[],"last_writer":null},"counts":{"files":{"data_file_count":0,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"record_count":0,"position_deleted_record_count":0,"dangling_delete_file_count":0,"misfiled_delete_file_count":0,"duplicate_data_file_count":0,"outside_file_count":0,"uncounted_file_count":0,"wrong_totals":[],"is_capped":false,"stray_folders":[],"has_stray_metadata":false,"has_deletes_on_dropped_column":false,"duplicate_deletion_vector_count":0},"sizes":{"target_bytes":536870912,"least_bytes":null,"greatest_bytes":null,"bins":[[0,0,0],[1048576,0,0],[4194304,0,0],[16777216,0,0],[67108864,0,0],[134217728,0,0],[268435456,0,0],[402653184,0,0],[966367642,0,0]],"small_count":0,"compactable_count":0,"compactable_bytes":0,"file_reduction":0},"partitions":{"count":0,"file_count":0,"size_bytes":0,"max_file_count":0,"with_deletes_count":0,"current_spec_count":0,"current_spec_bytes":0,"distinct_value_counts":[],"largest_name":null,"largest_bytes":null},"manifests":{"count":0,"size_bytes":0,"rewrite_input_count":0,"rewrite_output_count":0,"miscounted_count":0,"miscounted_example":null},"decay":{"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"large_file_count":0,"deletes":{"file_count":0,"record_count":0},"removable_manifest_count":0,"compaction_id":null,"unclustered":{"partition_count":0,"size_bytes":0,"lookup_bytes":0,"sortable_count":0}},"older_decay":null,"decay_at_rest":null,"compaction_starts":{},"rewrite_risks":{"reserved_names":[],"names_equal_but_for_case":[],"binary_keys":[],"nested_keys":[],"has_identifier_fields":false,"old_spec_upsert":null,"lineage_file_formats":[],"unmapped_names":[],"null_boolean_names":[]},"unapplied_deletes":null},"plans":{"compaction":{"input_file_count":0,"input_bytes":0,"output_file_count":0,"is_exact":true,"top_partitions":[],"small_file_count":0,"large_file_count":0,"max_file_size":966367641,"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"merges_by_size":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"own_output_file_count":0,"older_spec_file_count":0,"is_split_unknown":false,"selected_by_deletes_count":0,"over_ratio_count":0,"over_file_threshold_count":0,"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"beside_the_sort":null},"compaction_of_all_deletes":null,"optimizations":{"trino":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0},"athena":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0}},"sort":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"drops_whole_row_deletes":false,"position_deletes":{"today":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_compaction":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_dangling_removal":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0}},"delete_rewrite":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"has_left_work":false,"futile_partition_count":0,"when_erasing":null}}', NULL);
INSERT INTO public.facts VALUES (3, 11, 'lake/db/erases/metadata/00004-5721ddb6-ca00-4524-9f5b-d2968fae3f27.metadata.json 4d83f9a2-44ba-4d6e-80a1-8a4f01aa5ba1 0 1176', '{"metadata":{"placement":["4d83f9a2-44ba-4d6e-80a1-8a4f01aa5ba1","lake/db/erases",[]],"metadata_location":"lake/db/erases/metadata/00004-5721ddb6-ca00-4524-9f5b-d2968fae3f27.metadata.json","format_version":2,"properties":{"icelens.erase_within_days":"30"},"defaults":{},"tree":{"commits":[[1001,1794764449069,-1,0,0,null,false,null,false,null,1,1,false,null,null,null],[1002,1795628449069,0,0,1,null,false,null,true,null,2,2,false,null,null,null]],"current":1,"refs":[{"name":"main","type":"branch","head":1,"min_snapshots_to_keep":null,"max_snapshot_age_ms":null,"max_ref_age_ms":null}],"sinks":[],"key_sets":[],"moves":[],"last_sequence_number":2,"expired_parent_id":null,"committers":[]},"writers":[{"engine":"unknown","is_streaming":false,"job":null,"last_ms":1795628449069,"first_ms":1795628449069,"commit_count":1,"run_count":1,"counted_commit_count":0,"file_count":0,"size_bytes":0,"partition_count":0,"user":null}],"has_main_without_snapshot":false,"size_bytes":1176,"property_bytes":27,"log_bytes":4,"current_schema_bytes":107,"old_schema_bytes":{},"partition_columns":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"unpartitioned_spec_count":1,"dropped_source_count":0,"column_types":["string"],"is_sorted":false,"columns":[],"has_statistics":false,"outside_manifest_list_count":0,"property_keys":["icelens.erase_within_days"],"broken_refs":[],"has_column_zero":false,"overrides":{},"updated_ms":0,"partition_spec":["p"],"sort_order":[],"sort_column":null,"zordered_boolean_ids":[],"metadata_folder":null,"faults":[],"previous_metadata_location":null,"restorable_schema_ids":[],"last_writer":null},"counts":{"files":{"data_file_count":1,"position_delete_file_count":1,"equality_delete_file_count":0,"deletion_vector_count":0,"record_count":100,"position_deleted_record_count":1,"dangling_delete_file_count":0,"misfiled_delete_file_count":0,"duplicate_data_file_count":0,"outside_file_count":0,"uncounted_file_count":0,"wrong_totals":[],"is_capped":false,"stray_folders":[],"has_stray_metadata":false,"has_deletes_on_dropped_column":false,"duplicate_deletion_vector_count":0},"sizes":{"target_bytes":536870912,"least_bytes":536870912,"greatest_bytes":536870912,"bins":[[0,0,0],[1048576,0,0],[4194304,0,0],[16777216,0,0],[67108864,0,0],[134217728,0,0],[268435456,0,0],[402653184,1,536870912],[966367642,0,0]],"small_count":0,"compactable_count":0,"compactable_bytes":0,"file_reduction":0},"partitions":{"count":1,"file_count":1,"size_bytes":536870912,"max_file_count":1,"with_deletes_count":1,"current_spec_count":1,"current_spec_bytes":536870912,"distinct_value_counts":[1],"largest_name":"p=a","largest_bytes":536870912},"manifests":{"count":2,"size_bytes":4690,"rewrite_input_count":0,"rewrite_output_count":0,"miscounted_count":0,"miscounted_example":null},"decay":{"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"large_file_count":0,"deletes":{"file_count":0,"record_count":0},"removable_manifest_count":0,"compaction_id":null,"unclustered":{"partition_count":0,"size_bytes":0,"lookup_bytes":0,"sortable_count":0}},"older_decay":null,"decay_at_rest":{"writes":[0,0,1795628449069],"decay":{"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"large_file_count":0,"deletes":{"file_count":0,"record_count":0},"removable_manifest_count":0,"compaction_id":null,"unclustered":{"partition_count":0,"size_bytes":0,"lookup_bytes":0,"sortable_count":0}},"dangling_count":0},"compaction_starts":{},"rewrite_risks":{"reserved_names":[],"names_equal_but_for_case":[],"binary_keys":[],"nested_keys":[],"has_identifier_fields":false,"old_spec_upsert":null,"lineage_file_formats":[],"unmapped_names":[],"null_boolean_names":[]},"unapplied_deletes":[2,1]},"plans":{"compaction":{"input_file_count":0,"input_bytes":0,"output_file_count":0,"is_exact":true,"top_partitions":[],"small_file_count":0,"large_file_count":0,"max_file_size":966367641,"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"merges_by_size":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"own_output_file_count":0,"older_spec_file_count":0,"is_split_unknown":false,"selected_by_deletes_count":0,"over_ratio_count":0,"over_file_threshold_count":0,"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,1795628449069],"fields":[],"parts":[],"without_functions":null},"beside_the_sort":null},"compaction_of_all_deletes":null,"optimizations":{"trino":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0},"athena":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0}},"sort":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"drops_whole_row_deletes":false,"position_deletes":{"today":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":1,"input_bytes":1000,"output_file_count":1},"passed_over_count":0,"dangling_count":0},"after_compaction":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":1,"input_bytes":1000,"output_file_count":1},"passed_over_count":0,"dangling_count":0},"after_dangling_removal":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":1,"input_bytes":1000,"output_file_count":1},"passed_over_count":0,"dangling_count":0}},"delete_rewrite":{"whole":[1,1,1000,1,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,1795628449069],"fields":[],"parts":[],"without_functions":null},"has_left_work":false,"futile_partition_count":0,"when_erasing":{"compaction":{"input_file_count":1,"input_bytes":536870912,"output_file_count":1,"is_exact":true,"top_partitions":[["p=a",1,536870912,1]],"small_file_count":0,"large_file_count":0,"max_file_size":966367641,"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"merges_by_size":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"own_output_file_count":0,"older_spec_file_count":0,"is_split_unknown":false,"selected_by_deletes_count":1,"over_ratio_count":0,"over_file_threshold_count":1,"division":{"whole":[1,1,536870912,1,1,1,0,0,0,0],"worthwhile":[1,1,536870912,1,1,1,0,0,0,0],"writes":[0,0,1795628449069],"fields":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"parts":[[[],"a","a",0,1,[1,1,536870912,1,1,1,0,0,0,0],[0,0,1795628449069],[536870912]]],"without_functions":null},"beside_the_sort":null},"compaction_of_all_deletes":null,"optimizations":{"trino":{"division":{"whole":[1,1,536870912,1,1,1,0,0,0,0],"worthwhile":[1,1,536870912,1,1,1,0,0,0,0],"writes":[0,0,1795628449069],"fields":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"parts":[[[],"a","a",0,1,[1,1,536870912,1,1,1,0,0,0,0],[0,0,1795628449069],[]]],"without_functions":null},"with_deletes_count":1,"with_deletes_bytes":536870912},"athena":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,1795628449069],"fields":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"parts":[],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0}},"sort":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"drops_whole_row_deletes":false,"position_deletes":{"today":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":1,"input_bytes":1000,"output_file_count":1},"passed_over_count":0,"dangling_count":0},"after_compaction":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":1,"input_bytes":1000,"output_file_count":0},"passed_over_count":0,"dangling_count":1},"after_dangling_removal":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":1,"input_bytes":1000,"output_file_count":0},"passed_over_count":0,"dangling_count":1}},"delete_rewrite":{"whole":[1,1,1000,1,1,0,0,0,0,0],"worthwhile":[1,1,1000,1,1,0,0,0,0,0],"writes":[0,0,1795628449069],"fields":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"parts":[[[],"a","a",0,1,[1,1,1000,1,1,0,0,0,0,0],[0,0,1795628449069],[]]],"without_functions":null},"has_left_work":false,"futile_partition_count":0,"when_erasing":null}}}', NULL);
INSERT INTO public.facts VALUES (4, 11, 'lake/db/loses/metadata/00002-6457e229-e15f-4267-913c-6b9820496470.metadata.json ae523c35-28e4-4cc5-a0a6-6560af6ca49c 0 917', '{"metadata":{"placement":["ae523c35-28e4-4cc5-a0a6-6560af6ca49c","lake/db/loses",[]],"metadata_location":"lake/db/loses/metadata/00002-6457e229-e15f-4267-913c-6b9820496470.metadata.json","format_version":2,"properties":{},"defaults":{},"tree":{"commits":[[1001,1799084449074,-1,0,0,0,false,0,false,null,1,1,false,null,null,null]],"current":0,"refs":[{"name":"main","type":"branch","head":0,"min_snapshots_to_keep":null,"max_snapshot_age_ms":null,"max_ref_age_ms":null}],"sinks":[["flink","job","job"]],"key_sets":[["flink.job-id"]],"moves":[],"last_sequence_number":1,"expired_parent_id":null,"committers":[]},"writers":[{"engine":"flink","is_streaming":true,"job":"job","last_ms":1799084449074,"first_ms":1799084449074,"commit_count":1,"run_count":1,"counted_commit_count":0,"file_count":0,"size_bytes":0,"partition_count":0,"user":null}],"has_main_without_snapshot":false,"size_bytes":917,"property_bytes":0,"log_bytes":4,"current_schema_bytes":107,"old_schema_bytes":{},"partition_columns":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"unpartitioned_spec_count":1,"dropped_source_count":0,"column_types":["string"],"is_sorted":false,"columns":[],"has_statistics":false,"outside_manifest_list_count":0,"property_keys":[],"broken_refs":[],"has_column_zero":false,"overrides":{},"updated_ms":0,"partition_spec":["p"],"sort_order":[],"sort_column":null,"zordered_boolean_ids":[],"metadata_folder":null,"faults":[],"previous_metadata_location":null,"restorable_schema_ids":[],"last_writer":["flink",null,"job",null]},"counts":{"files":{"data_file_count":1,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"record_count":100,"position_deleted_record_count":0,"dangling_delete_file_count":0,"misfiled_delete_file_count":0,"duplicate_data_file_count":0,"outside_file_count":0,"uncounted_file_count":0,"wrong_totals":[],"is_capped":false,"stray_folders":[],"has_stray_metadata":false,"has_deletes_on_dropped_column":false,"duplicate_deletion_vector_count":0},"sizes":{"target_bytes":536870912,"least_bytes":1048576,"greatest_bytes":1048576,"bins":[[0,0,0],[1048576,1,1048576],[4194304,0,0],[16777216,0,0],[67108864,0,0],[134217728,0,0],[268435456,0,0],[402653184,0,0],[966367642,0,0]],"small_count":1,"compactable_count":0,"compactable_bytes":0,"file_reduction":0},"partitions":{"count":1,"file_count":1,"size_bytes":1048576,"max_file_count":1,"with_deletes_count":0,"current_spec_count":1,"current_spec_bytes":1048576,"distinct_value_counts":[1],"largest_name":"p=a","largest_bytes":1048576},"manifests":{"count":1,"size_bytes":2323,"rewrite_input_count":0,"rewrite_output_count":0,"miscounted_count":0,"miscounted_example":null},"decay":{"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"large_file_count":0,"deletes":{"file_count":0,"record_count":0},"removable_manifest_count":0,"compaction_id":null,"unclustered":{"partition_count":0,"size_bytes":0,"lookup_bytes":0,"sortable_count":0}},"older_decay":null,"decay_at_rest":null,"compaction_starts":{},"rewrite_risks":{"reserved_names":[],"names_equal_but_for_case":[],"binary_keys":[],"nested_keys":[],"has_identifier_fields":false,"old_spec_upsert":null,"lineage_file_formats":[],"unmapped_names":[],"null_boolean_names":[]},"unapplied_deletes":null},"plans":{"compaction":{"input_file_count":0,"input_bytes":0,"output_file_count":0,"is_exact":true,"top_partitions":[],"small_file_count":1,"large_file_count":0,"max_file_size":966367641,"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"merges_by_size":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"own_output_file_count":0,"older_spec_file_count":0,"is_split_unknown":false,"selected_by_deletes_count":0,"over_ratio_count":0,"over_file_threshold_count":0,"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"beside_the_sort":null},"compaction_of_all_deletes":null,"optimizations":{"trino":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0},"athena":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0}},"sort":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"drops_whole_row_deletes":false,"position_deletes":{"today":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_compaction":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_dangling_removal":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0}},"delete_rewrite":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"has_left_work":false,"futile_partition_count":0,"when_erasing":null}}', NULL);
INSERT INTO public.facts VALUES (5, 11, 'lake/db/wastes/metadata/00005-8328a862-1372-4824-9c83-a2ab45e6ab7d.metadata.json 0d2ba07f-ed67-45bc-ac7a-8ae322b7501c 0 1451', '{"metadata":{"placement":["0d2ba07f-ed67-45bc-ac7a-8ae322b7501c","lake/db/wastes",["lake/data"]],"metadata_location":"lake/db/wastes/metadata/00005-8328a862-1372-4824-9c83-a2ab45e6ab7d.metadata.json","format_version":2,"properties":{"icelens.owner":"finance","write.data.path":"lake/data"},"defaults":{},"tree":{"commits":[[1001,1764524449071,-1,0,0,null,false,null,false,null,1,1,false,null,null,null],[1002,1773164449072,0,0,1,null,false,null,false,null,2,2,false,null,null,null],[1003,1781804449072,1,0,0,null,false,null,false,null,3,1,false,null,null,null]],"current":2,"refs":[{"name":"main","type":"branch","head":2,"min_snapshots_to_keep":null,"max_snapshot_age_ms":null,"max_ref_age_ms":null}],"sinks":[],"key_sets":[],"moves":[],"last_sequence_number":3,"expired_parent_id":null,"committers":[]},"writers":[{"engine":"unknown","is_streaming":false,"job":null,"last_ms":1781804449072,"first_ms":1781804449072,"commit_count":1,"run_count":1,"counted_commit_count":0,"file_count":0,"size_bytes":0,"partition_count":0,"user":null}],"has_main_without_snapshot":false,"size_bytes":1451,"property_bytes":44,"log_bytes":4,"current_schema_bytes":107,"old_schema_bytes":{},"partition_columns":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"unpartitioned_spec_count":1,"dropped_source_count":0,"column_types":["string"],"is_sorted":false,"columns":[],"has_statistics":false,"outside_manifest_list_count":0,"property_keys":["icelens.owner","write.data.path"],"broken_refs":[],"has_column_zero":false,"overrides":{},"updated_ms":0,"partition_spec":["p"],"sort_order":[],"sort_column":null,"zordered_boolean_ids":[],"metadata_folder":null,"faults":[],"previous_metadata_location":null,"restorable_schema_ids":[],"last_writer":null},"counts":{"files":{"data_file_count":2,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"record_count":200,"position_deleted_record_count":0,"dangling_delete_file_count":0,"misfiled_delete_file_count":0,"duplicate_data_file_count":0,"outside_file_count":0,"uncounted_file_count":0,"wrong_totals":[],"is_capped":false,"stray_folders":[],"has_stray_metadata":false,"has_deletes_on_dropped_column":false,"duplicate_deletion_vector_count":0},"sizes":{"target_bytes":536870912,"least_bytes":1048576,"greatest_bytes":536870912,"bins":[[0,0,0],[1048576,1,1048576],[4194304,0,0],[16777216,0,0],[67108864,0,0],[134217728,0,0],[268435456,0,0],[402653184,1,536870912],[966367642,0,0]],"small_count":1,"compactable_count":0,"compactable_bytes":0,"file_reduction":0},"partitions":{"count":1,"file_count":2,"size_bytes":537919488,"max_file_count":2,"with_deletes_count":0,"current_spec_count":1,"current_spec_bytes":537919488,"distinct_value_counts":[1],"largest_name":"p=a","largest_bytes":537919488},"manifests":{"count":2,"size_bytes":4650,"rewrite_input_count":2,"rewrite_output_count":1,"miscounted_count":0,"miscounted_example":null},"decay":{"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"large_file_count":0,"deletes":{"file_count":0,"record_count":0},"removable_manifest_count":1,"compaction_id":null,"unclustered":{"partition_count":0,"size_bytes":0,"lookup_bytes":0,"sortable_count":0}},"older_decay":null,"decay_at_rest":null,"compaction_starts":{},"rewrite_risks":{"reserved_names":[],"names_equal_but_for_case":[],"binary_keys":[],"nested_keys":[],"has_identifier_fields":false,"old_spec_upsert":null,"lineage_file_formats":[],"unmapped_names":[],"null_boolean_names":[]},"unapplied_deletes":null},"plans":{"compaction":{"input_file_count":0,"input_bytes":0,"output_file_count":0,"is_exact":true,"top_partitions":[],"small_file_count":1,"large_file_count":0,"max_file_size":966367641,"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"merges_by_size":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"own_output_file_count":0,"older_spec_file_count":0,"is_split_unknown":false,"selected_by_deletes_count":0,"over_ratio_count":0,"over_file_threshold_count":0,"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"beside_the_sort":null},"compaction_of_all_deletes":null,"optimizations":{"trino":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0},"athena":{"division":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0}},"sort":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"drops_whole_row_deletes":false,"position_deletes":{"today":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_compaction":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_dangling_removal":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0}},"delete_rewrite":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"has_left_work":false,"futile_partition_count":0,"when_erasing":null}}', NULL);
INSERT INTO public.facts VALUES (6, 11, 'lake/db/nested/grows/metadata/00003-f126831b-b5b3-4b6b-9428-61adddfd4685.metadata.json 782fd249-75bc-46b2-b460-af179d460731 0 1185', '{"metadata":{"placement":["782fd249-75bc-46b2-b460-af179d460731","lake/db/nested/grows",[]],"metadata_location":"lake/db/nested/grows/metadata/00003-f126831b-b5b3-4b6b-9428-61adddfd4685.metadata.json","format_version":2,"properties":{},"defaults":{},"tree":{"commits":[[1001,1799084449066,-1,0,0,null,false,null,false,null,1,1,false,null,null,null],[9007199254740993,1799084449528,0,0,0,null,false,null,false,null,2,1,false,null,null,null]],"current":1,"refs":[{"name":"main","type":"branch","head":1,"min_snapshots_to_keep":null,"max_snapshot_age_ms":null,"max_ref_age_ms":null}],"sinks":[],"key_sets":[],"moves":[],"last_sequence_number":2,"expired_parent_id":null,"committers":[]},"writers":[{"engine":"unknown","is_streaming":false,"job":null,"last_ms":1799084449528,"first_ms":1799084449066,"commit_count":2,"run_count":1,"counted_commit_count":0,"file_count":0,"size_bytes":0,"partition_count":0,"user":null}],"has_main_without_snapshot":false,"size_bytes":1185,"property_bytes":0,"log_bytes":4,"current_schema_bytes":107,"old_schema_bytes":{},"partition_columns":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"unpartitioned_spec_count":1,"dropped_source_count":0,"column_types":["string"],"is_sorted":false,"columns":[],"has_statistics":false,"outside_manifest_list_count":0,"property_keys":[],"broken_refs":[],"has_column_zero":false,"overrides":{},"updated_ms":0,"partition_spec":["p"],"sort_order":[],"sort_column":null,"zordered_boolean_ids":[],"metadata_folder":null,"faults":[],"previous_metadata_location":null,"restorable_schema_ids":[],"last_writer":null},"counts":{"files":{"data_file_count":31,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"record_count":3100,"position_deleted_record_count":0,"dangling_delete_file_count":0,"misfiled_delete_file_count":0,"duplicate_data_file_count":0,"outside_file_count":0,"uncounted_file_count":0,"wrong_totals":[],"is_capped":false,"stray_folders":[],"has_stray_metadata":false,"has_deletes_on_dropped_column":false,"duplicate_deletion_vector_count":0},"sizes":{"target_bytes":536870912,"least_bytes":1048576,"greatest_bytes":1048576,"bins":[[0,0,0],[1048576,31,32505856],[4194304,0,0],[16777216,0,0],[67108864,0,0],[134217728,0,0],[268435456,0,0],[402653184,0,0],[966367642,0,0]],"small_count":31,"compactable_count":31,"compactable_bytes":32505856,"file_reduction":30},"partitions":{"count":1,"file_count":31,"size_bytes":32505856,"max_file_count":31,"with_deletes_count":0,"current_spec_count":1,"current_spec_bytes":32505856,"distinct_value_counts":[1],"largest_name":"p=a","largest_bytes":32505856},"manifests":{"count":2,"size_bytes":5342,"rewrite_input_count":2,"rewrite_output_count":1,"miscounted_count":0,"miscounted_example":null},"decay":{"merges":{"input_count":31,"removed_count":30,"small_count":31,"small_bytes":32505856,"added_count":0},"large_file_count":0,"deletes":{"file_count":0,"record_count":0},"removable_manifest_count":1,"compaction_id":null,"unclustered":{"partition_count":0,"size_bytes":0,"lookup_bytes":0,"sortable_count":0}},"older_decay":null,"decay_at_rest":null,"compaction_starts":{},"rewrite_risks":{"reserved_names":[],"names_equal_but_for_case":[],"binary_keys":[],"nested_keys":[],"has_identifier_fields":false,"old_spec_upsert":null,"lineage_file_formats":[],"unmapped_names":[],"null_boolean_names":[]},"unapplied_deletes":null},"plans":{"compaction":{"input_file_count":31,"input_bytes":32505856,"output_file_count":1,"is_exact":true,"top_partitions":[["p=a",31,32505856,1]],"small_file_count":31,"large_file_count":0,"max_file_size":966367641,"merges":{"input_count":31,"removed_count":30,"small_count":31,"small_bytes":32505856,"added_count":0},"merges_by_size":{"input_count":31,"removed_count":30,"small_count":31,"small_bytes":32505856,"added_count":0},"own_output_file_count":0,"older_spec_file_count":0,"is_split_unknown":false,"selected_by_deletes_count":0,"over_ratio_count":0,"over_file_threshold_count":0,"division":{"whole":[1,31,32505856,1,30,0,0,0,0,0],"worthwhile":[1,31,32505856,1,30,0,0,0,0,0],"writes":[0,0,0],"fields":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"parts":[[[],"a","a",0,1,[1,31,32505856,1,30,0,0,0,0,0],[0,0,0],[1048576,2097152,4194304,8388608,16777216]]],"without_functions":null},"beside_the_sort":null},"compaction_of_all_deletes":null,"optimizations":{"trino":{"division":{"whole":[1,31,32505856,1,30,0,0,0,0,0],"worthwhile":[1,31,32505856,1,30,0,0,0,0,0],"writes":[0,0,0],"fields":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"parts":[[[],"a","a",0,1,[1,31,32505856,1,30,0,0,0,0,0],[0,0,0],[]]],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0},"athena":{"division":{"whole":[1,31,32505856,1,30,0,0,0,0,0],"worthwhile":[1,31,32505856,1,30,0,0,0,0,0],"writes":[0,0,0],"fields":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"parts":[[[],"a","a",0,1,[1,31,32505856,1,30,0,0,0,0,0],[0,0,0],[]]],"without_functions":null},"with_deletes_count":0,"with_deletes_bytes":0}},"sort":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"drops_whole_row_deletes":false,"position_deletes":{"today":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_compaction":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_dangling_removal":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0}},"delete_rewrite":{"whole":[0,0,0,0,0,0,0,0,0,0],"worthwhile":[0,0,0,0,0,0,0,0,0,0],"writes":[0,0,0],"fields":[],"parts":[],"without_functions":null},"has_left_work":false,"futile_partition_count":0,"when_erasing":null}}', NULL);
INSERT INTO public.failures VALUES (2, 'db', 'breaks', 'reading metadata lake/db/breaks/metadata/00003-9fe0e839-bfcc-444c-aa9a-2992103046b8.metadata.json: the current snapshot 404 is not among the table''s snapshots; restore the file from a backup, or check the engine that wrote it', '2027-01-04 17:40:49.564761+00', false);
INSERT INTO public.health_changes OVERRIDING SYSTEM VALUE VALUES (1, '1d982fc8-3ddb-4582-aeef-14f371aca7ea', 2, '2027-01-04 17:40:49.529463+00', 'Healthy', 'Healthy', '{}', '{}', '[]', '2027-01-04 17:40:49.529463+00', false, 'dropped', NULL, NULL, false, NULL, 0, NULL, false, '[]');
INSERT INTO public.health_changes OVERRIDING SYSTEM VALUE VALUES (2, 'e7f30b0c-19b8-412c-8d8e-999fb023d10f', 1, '2027-01-04 17:40:49.562324+00', 'Critical', 'Critical', '{missing_files}', '{missing_files}', '[]', '2027-01-04 17:40:49.562324+00', false, 'failing', NULL, 'reading metadata lake/db/breaks/metadata/00003-9fe0e839-bfcc-444c-aa9a-2992103046b8.metadata.json: the current snapshot 404 is not among the table''s snapshots; restore the file from a backup, or check the engine that wrote it', false, NULL, 0, NULL, false, '[]');
INSERT INTO public.health_changes OVERRIDING SYSTEM VALUE VALUES (3, '39d4ecc4-af7d-4c44-88fa-c374fec4e3d7', 6, '2027-01-04 17:40:49.582804+00', 'Critical', 'Critical', '{missing_files}', '{missing_files,small_files}', '[{"code": "missing_files", "severity": "critical", "message": "The table needs 1 file that is gone from storage, so queries fail. It is lake/db/nested/grows/data/36d86cee-7175-4633-9185-c3835849adc2.parquet.", "evidence": {"missing_file_count": 1, "examples": ["lake/db/nested/grows/data/36d86cee-7175-4633-9185-c3835849adc2.parquet"], "threshold_count": 1}, "muted": false, "muted_until": null, "source": "audit", "observed_at": "2027-01-04T17:40:49.501764+00:00", "table_changed_since": true}, {"code": "small_files", "severity": "warning", "message": "31 small files averaging 1 MiB can be compacted. The target file size is 512 MiB.", "evidence": {"small_file_count": 31, "small_file_pct": 100.0, "compactable_small_file_count": 31, "compactable_small_file_pct": 100.0, "avg_compactable_file_size_bytes": 1048576, "target_file_size_bytes": 536870912, "threshold_count": 20, "threshold_pct": 5}, "muted": false, "muted_until": null, "source": "metadata", "observed_at": null, "table_changed_since": false}]', '2027-01-04 17:40:49.582804+00', false, 'health', NULL, NULL, false, NULL, 0, NULL, false, '[]');
INSERT INTO public.history VALUES (6, 1, '2027-01-04 17:40:49.268316+00', 1048576, 1, 1, 0, 1, 'Critical', '{missing_files}', 1, '2027-01-04 17:40:49.268316+00', 100);
INSERT INTO public.inventory VALUES (true, 'lake (rest)', '2026-12-21 17:40:49.612273+00', '2027-01-04', NULL);
INSERT INTO public.migrations VALUES ('0001_initial.sql', '2027-01-04 17:40:48.956551+00');
INSERT INTO public.migrations VALUES ('0002_reports_and_locations.sql', '2027-01-04 17:40:48.956551+00');
INSERT INTO public.migrations VALUES ('0003_surroundings.sql', '2027-01-04 17:40:48.956551+00');
INSERT INTO public.migrations VALUES ('0004_runs_and_usage.sql', '2027-01-04 17:40:48.956551+00');
INSERT INTO public.migrations VALUES ('0005_catalogs_and_erasure.sql', '2027-01-04 17:40:48.956551+00');
INSERT INTO public.migrations VALUES ('0006_enrolment_and_location_checks.sql', '2027-01-04 17:40:48.956551+00');
INSERT INTO public.migrations VALUES ('0007_catalog_faults.sql', '2027-01-04 17:40:48.956551+00');
INSERT INTO public.migrations VALUES ('0008_late_tables_rows_and_schemas.sql', '2027-01-04 17:40:48.956551+00');
INSERT INTO public.migrations VALUES ('0009_whole_bill_and_tasks.sql', '2027-01-04 17:40:48.956551+00');
INSERT INTO public.outside_folders OVERRIDING SYSTEM VALUE VALUES (1, 'lake/db/dropped/', 'lake/db/dropped/', '2027-01-04 17:40:49.529463+00', 651, NULL, NULL, false, 'unknown', NULL, NULL, 'db', 'dropped', NULL, '9716bcb5-c397-4fd0-8cf1-a04cfe60ba11');
INSERT INTO public.pending_jobs VALUES (3, 1, 0, NULL);
INSERT INTO public.pending_jobs VALUES (3, 3, 0, NULL);
INSERT INTO public.pending_jobs VALUES (3, 4, 0, NULL);
INSERT INTO public.pending_jobs VALUES (3, 5, 0, NULL);
INSERT INTO public.pending_jobs VALUES (3, 6, 0, NULL);
INSERT INTO public.reports VALUES (3, '2027-01-04 17:40:49.529463+00', '4d83f9a2-44ba-4d6e-80a1-8a4f01aa5ba1', false, 'Critical', '{erasure_overdue}', '{}', NULL, 536870912, 1, 536870912, 0, 2, '{"table":{"database":"db","table_name":"erases","location":"lake/db/erases","format_version":2},"collected_at":"2027-01-04T17:40:49.199512+00:00","source":"live","stale":false,"collection":{"scan_mode":"metadata_inspector","exact":true,"capped":false,"warnings":[]},"snapshot":{"current_snapshot_id":1002,"current_snapshot_id_str":"1002","snapshot_count":2,"hours_since_last_snapshot":960.0,"hours_since_last_data_commit":1200.0,"oldest_snapshot_age_hours":1200.0,"expirable_snapshot_count":1},"files":{"data_file_count":1,"delete_file_count":1,"position_delete_file_count":1,"equality_delete_file_count":0,"deletion_vector_count":0,"total_data_size_bytes":536870912,"total_records":100,"avg_file_size_bytes":536870912,"min_file_size_bytes":536870912,"max_file_size_bytes":536870912,"files_per_gb":2.0,"delete_file_ratio":1.0,"file_size_bins":[{"lower_bytes":0,"upper_bytes":1048576,"file_count":0,"total_bytes":0},{"lower_bytes":1048576,"upper_bytes":4194304,"file_count":0,"total_bytes":0},{"lower_bytes":4194304,"upper_bytes":16777216,"file_count":0,"total_bytes":0},{"lower_bytes":16777216,"upper_bytes":67108864,"file_count":0,"total_bytes":0},{"lower_bytes":67108864,"upper_bytes":134217728,"file_count":0,"total_bytes":0},{"lower_bytes":134217728,"upper_bytes":268435456,"file_count":0,"total_bytes":0},{"lower_bytes":268435456,"upper_bytes":402653184,"file_count":0,"total_bytes":0},{"lower_bytes":402653184,"upper_bytes":966367642,"file_count":1,"total_bytes":536870912},{"lower_bytes":966367642,"upper_bytes":null,"file_count":0,"total_bytes":0}]},"derived":{"target_file_size_bytes":536870912,"small_file_count":0,"small_file_pct":0.0,"large_file_count":0,"large_file_pct":0.0,"compactable_small_file_count":0,"compactable_small_file_pct":0.0,"compactable_small_file_bytes":0,"compaction_file_reduction":0,"position_deleted_record_count":1,"dangling_delete_file_count":0},"manifests":{"manifest_count":2,"total_manifest_size_bytes":4690,"removable_manifest_count":0},"partitions":{"partition_count":1,"avg_files_per_partition":1.0,"avg_partition_size_bytes":536870912,"max_files_per_partition":1,"partition_skew_ratio":1.0,"partitions_with_delete_files":1,"largest_partition":"p=a","largest_partition_pct":100.0},"storage":{"metadata_location":"lake/db/erases/metadata/00004-5721ddb6-ca00-4524-9f5b-d2968fae3f27.metadata.json","metadata_size_bytes":1176,"overlapping_tables":[],"same_table_as":[]},"partition_spec":["p"],"sort_order":[],"writers":[{"engine":"unknown","job":null,"user":null,"streaming":false,"run_count":1,"commit_count":1,"commits_per_hour":null,"files_per_commit":null,"mean_file_size_bytes":null,"last_commit_at":"2026-11-25T17:40:49.069000+00:00"}],"last_write":{"at":"2026-11-25T17:40:49.069000+00:00","exact":true,"writer":null},"last_error":null}', '{"table":{"database":"db","table_name":"erases","location":"lake/db/erases","format_version":2},"assessed_at":"2027-01-04T17:40:49.199512+00:00","status_collected_at":"2027-01-04T17:40:49.199512+00:00","health_status":"Critical","issues":[{"code":"erasure_overdue","severity":"critical","message":"Rows deleted at 2026-11-25 17:40 UTC are still in storage, past the deadline of 30 days in icelens.erase_within_days (table property). They are held by deletes that are not yet applied and old snapshots.","evidence":{"held_by":["deletes that are not yet applied","old snapshots"],"threshold_days":30.0},"muted":false,"muted_until":null,"source":"metadata","observed_at":null,"table_changed_since":false}],"collection":{"source":"live","stale":false,"warnings":[]},"error":null}', -2581128981829874855, '2027-01-05 08:47:04.747+00', '2027-01-04 17:40:49.199512+00', 1795628449069, 1794764449069, 0, 1, '2027-01-04 17:40:49.199512+00', 1, 2, 536881598, 758, NULL, 1794764449069, '{"table_uuid":"4d83f9a2-44ba-4d6e-80a1-8a4f01aa5ba1","first_seen_ms":1799084449199,"first_ms":1794764449069,"last_ms":1794764449069,"commit_count":1,"pauses":[[0,1794764449069,1]]}', NULL, 'none', 536871912, 0, 0, 9686, 0, 2, 0, '{"head_id":1002,"head_sequence":2,"head_ms":1795628449069,"last_sequence":2,"merged_sequence":2,"snapshots":[[1,[1795628449069,true]]],"commits":[[2,[1795628449069,true]]]}', '2026-11-25 17:40:49.069+00', '{"placement":["4d83f9a2-44ba-4d6e-80a1-8a4f01aa5ba1","lake/db/erases",[]],"metadata_location":"lake/db/erases/metadata/00004-5721ddb6-ca00-4524-9f5b-d2968fae3f27.metadata.json","checked_at":"2027-01-04T17:40:49.212121Z","other_logs":[],"newer_metadata_file":null,"error":null,"is_outage":false}', false, false, '2027-01-05 14:10:43.609357+00', 100, 2, '{"table_uuid":"4d83f9a2-44ba-4d6e-80a1-8a4f01aa5ba1","recent":[[1002,1795628449069,null,99,0,true,false,null]],"removals":[],"open_losses":[],"reloads":[]}', NULL, -3852469900759900913, '2026-11-25 17:40:49.069+00', true, NULL, false, '{"table_uuid":"4d83f9a2-44ba-4d6e-80a1-8a4f01aa5ba1","at_ms":1795628449069,"is_exact":true,"writer":null,"current_snapshot_id":1002,"last_sequence_number":2,"newest_snapshot_ms":1795628449069}', NULL, NULL, NULL);
INSERT INTO public.reports VALUES (4, '2027-01-04 17:40:49.529463+00', 'ae523c35-28e4-4cc5-a0a6-6560af6ca49c', false, 'Critical', '{missing_files}', '{}', NULL, 1048576, 1, 1048576, 100, 1, '{"table":{"database":"db","table_name":"loses","location":"lake/db/loses","format_version":2},"collected_at":"2027-01-04T17:40:49.232067+00:00","source":"live","stale":false,"collection":{"scan_mode":"metadata_inspector","exact":true,"capped":false,"warnings":[]},"snapshot":{"current_snapshot_id":1001,"current_snapshot_id_str":"1001","snapshot_count":1,"hours_since_last_snapshot":0.0,"hours_since_last_data_commit":0.0,"oldest_snapshot_age_hours":0.0,"expirable_snapshot_count":0},"files":{"data_file_count":1,"delete_file_count":0,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"total_data_size_bytes":1048576,"total_records":100,"avg_file_size_bytes":1048576,"min_file_size_bytes":1048576,"max_file_size_bytes":1048576,"files_per_gb":1024.0,"delete_file_ratio":0.0,"file_size_bins":[{"lower_bytes":0,"upper_bytes":1048576,"file_count":0,"total_bytes":0},{"lower_bytes":1048576,"upper_bytes":4194304,"file_count":1,"total_bytes":1048576},{"lower_bytes":4194304,"upper_bytes":16777216,"file_count":0,"total_bytes":0},{"lower_bytes":16777216,"upper_bytes":67108864,"file_count":0,"total_bytes":0},{"lower_bytes":67108864,"upper_bytes":134217728,"file_count":0,"total_bytes":0},{"lower_bytes":134217728,"upper_bytes":268435456,"file_count":0,"total_bytes":0},{"lower_bytes":268435456,"upper_bytes":402653184,"file_count":0,"total_bytes":0},{"lower_bytes":402653184,"upper_bytes":966367642,"file_count":0,"total_bytes":0},{"lower_bytes":966367642,"upper_bytes":null,"file_count":0,"total_bytes":0}]},"derived":{"target_file_size_bytes":536870912,"small_file_count":1,"small_file_pct":100.0,"large_file_count":0,"large_file_pct":0.0,"compactable_small_file_count":0,"compactable_small_file_pct":0.0,"compactable_small_file_bytes":0,"compaction_file_reduction":0,"position_deleted_record_count":0,"dangling_delete_file_count":0},"manifests":{"manifest_count":1,"total_manifest_size_bytes":2323,"removable_manifest_count":0},"partitions":{"partition_count":1,"avg_files_per_partition":1.0,"avg_partition_size_bytes":1048576,"max_files_per_partition":1,"partition_skew_ratio":1.0,"partitions_with_delete_files":0,"largest_partition":"p=a","largest_partition_pct":100.0},"storage":{"metadata_location":"lake/db/loses/metadata/00002-6457e229-e15f-4267-913c-6b9820496470.metadata.json","metadata_size_bytes":917,"overlapping_tables":[],"same_table_as":[]},"partition_spec":["p"],"sort_order":[],"writers":[{"engine":"flink","job":"job","user":null,"streaming":true,"run_count":1,"commit_count":1,"commits_per_hour":null,"files_per_commit":null,"mean_file_size_bytes":null,"last_commit_at":"2027-01-04T17:40:49.074000+00:00"}],"last_write":{"at":"2027-01-04T17:40:49.074000+00:00","exact":true,"writer":"Flink job job"},"last_error":null}', '{"table":{"database":"db","table_name":"loses","location":"lake/db/loses","format_version":2},"assessed_at":"2027-01-04T17:40:49.232067+00:00","status_collected_at":"2027-01-04T17:40:49.232067+00:00","health_status":"Critical","issues":[{"code":"missing_files","severity":"critical","message":"The table needs 1 file that is gone from storage, so queries fail. It is lake/db/loses/data/5b6857e2-df29-4e83-906b-44588904f79c.parquet.","evidence":{"missing_file_count":1,"examples":["lake/db/loses/data/5b6857e2-df29-4e83-906b-44588904f79c.parquet"],"threshold_count":1},"muted":false,"muted_until":null,"source":"audit","observed_at":"2027-01-04T17:40:49.441975+00:00","table_changed_since":false}],"collection":{"source":"live","stale":false,"warnings":[]},"error":null}', 3015906703139774090, '2027-01-05 12:17:18.899+00', '2027-01-04 17:40:49.232067+00', 1799084449074, 1799084449074, 1, 0, '2027-01-04 17:40:49.232067+00', 1, 2, 1053222, 0, NULL, 1799084449074, '{"table_uuid":"ae523c35-28e4-4cc5-a0a6-6560af6ca49c","first_seen_ms":1799084449232,"first_ms":1799084449074,"last_ms":1799084449074,"commit_count":1,"pauses":[[0,1799084449074,1]]}', NULL, NULL, 1048576, 0, 0, 4646, 0, 1, 0, '{"head_id":1001,"head_sequence":1,"head_ms":1799084449074,"last_sequence":1,"merged_sequence":0,"snapshots":[[1,[253402300799999,true]]],"commits":[]}', '2027-01-04 17:40:49.441+00', '{"placement":["ae523c35-28e4-4cc5-a0a6-6560af6ca49c","lake/db/loses",[]],"metadata_location":"lake/db/loses/metadata/00002-6457e229-e15f-4267-913c-6b9820496470.metadata.json","checked_at":"2027-01-04T17:40:49.235581Z","other_logs":[],"newer_metadata_file":null,"error":null,"is_outage":false}', false, false, '2027-01-05 05:00:41.77853+00', 100, 2, '{"table_uuid":"ae523c35-28e4-4cc5-a0a6-6560af6ca49c","recent":[[1001,1799084449074,null,100,0,true,false,null]],"removals":[],"open_losses":[],"reloads":[]}', NULL, -3852469900759900913, '2027-01-04 17:40:49.074+00', true, 'Flink job job', false, '{"table_uuid":"ae523c35-28e4-4cc5-a0a6-6560af6ca49c","at_ms":1799084449074,"is_exact":true,"writer":"Flink job job","current_snapshot_id":1001,"last_sequence_number":1,"newest_snapshot_ms":1799084449074}', '[{"kind":"remedy","code":"missing_files","severity":"critical","problem":"The table needs 1 file that is gone from storage, so queries fail. It is lake/db/loses/data/5b6857e2-df29-4e83-906b-44588904f79c.parquet.","reason":"Restore the files to the same paths, from S3''s archive storage, the bucket''s earlier versions or a backup. If you cannot, overwrite the affected partitions from their source, or roll back to a snapshot that has all its files. A rollback discards every later commit. Also check that no S3 lifecycle rule covers the table''s location, as that is a common cause.","bytes_freed":null,"files_removed":0}]', 2, 1);
INSERT INTO public.reports VALUES (2, '2027-01-04 17:40:49.182813+00', '9716bcb5-c397-4fd0-8cf1-a04cfe60ba11', true, 'Healthy', '{}', '{}', NULL, 0, 0, NULL, NULL, 0, '{"table":{"database":"db","table_name":"dropped","location":"lake/db/dropped","format_version":2},"collected_at":"2027-01-04T17:40:49.182813+00:00","source":"live","stale":false,"collection":{"scan_mode":"metadata_inspector","exact":true,"capped":false,"warnings":[]},"snapshot":{"current_snapshot_id":null,"current_snapshot_id_str":null,"snapshot_count":0,"hours_since_last_snapshot":null,"hours_since_last_data_commit":null,"oldest_snapshot_age_hours":null,"expirable_snapshot_count":0},"files":{"data_file_count":0,"delete_file_count":0,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"total_data_size_bytes":0,"total_records":0,"avg_file_size_bytes":null,"min_file_size_bytes":null,"max_file_size_bytes":null,"files_per_gb":null,"delete_file_ratio":null,"file_size_bins":[{"lower_bytes":0,"upper_bytes":1048576,"file_count":0,"total_bytes":0},{"lower_bytes":1048576,"upper_bytes":4194304,"file_count":0,"total_bytes":0},{"lower_bytes":4194304,"upper_bytes":16777216,"file_count":0,"total_bytes":0},{"lower_bytes":16777216,"upper_bytes":67108864,"file_count":0,"total_bytes":0},{"lower_bytes":67108864,"upper_bytes":134217728,"file_count":0,"total_bytes":0},{"lower_bytes":134217728,"upper_bytes":268435456,"file_count":0,"total_bytes":0},{"lower_bytes":268435456,"upper_bytes":402653184,"file_count":0,"total_bytes":0},{"lower_bytes":402653184,"upper_bytes":966367642,"file_count":0,"total_bytes":0},{"lower_bytes":966367642,"upper_bytes":null,"file_count":0,"total_bytes":0}]},"derived":{"target_file_size_bytes":536870912,"small_file_count":0,"small_file_pct":null,"large_file_count":0,"large_file_pct":null,"compactable_small_file_count":0,"compactable_small_file_pct":null,"compactable_small_file_bytes":0,"compaction_file_reduction":0,"position_deleted_record_count":0,"dangling_delete_file_count":0},"manifests":{"manifest_count":0,"total_manifest_size_bytes":0,"removable_manifest_count":0},"partitions":{"partition_count":0,"avg_files_per_partition":null,"avg_partition_size_bytes":null,"max_files_per_partition":null,"partition_skew_ratio":null,"partitions_with_delete_files":0,"largest_partition":null,"largest_partition_pct":null},"storage":{"metadata_location":"lake/db/dropped/metadata/00001-797b1c0d-a7be-4bbb-b1a6-c5b7a0fdf3ce.metadata.json","metadata_size_bytes":651,"overlapping_tables":[],"same_table_as":[]},"partition_spec":["p"],"sort_order":[],"writers":[],"last_write":null,"last_error":null}', '{"table":{"database":"db","table_name":"dropped","location":"lake/db/dropped","format_version":2},"assessed_at":"2027-01-04T17:40:49.182813+00:00","status_collected_at":"2027-01-04T17:40:49.182813+00:00","health_status":"Healthy","issues":[],"collection":{"source":"live","stale":false,"warnings":[]},"error":null}', NULL, '2027-01-12 17:40:49.388+00', '2027-01-04 17:40:49.182813+00', NULL, NULL, 0, 0, '2027-01-04 17:40:49.182813+00', 1, 1, NULL, NULL, NULL, NULL, '{"table_uuid":"9716bcb5-c397-4fd0-8cf1-a04cfe60ba11","first_seen_ms":1799084449182,"first_ms":null,"last_ms":null,"commit_count":0,"pauses":[]}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, '2027-01-04 17:40:49.388+00', '{"placement":["9716bcb5-c397-4fd0-8cf1-a04cfe60ba11","lake/db/dropped",[]],"metadata_location":"lake/db/dropped/metadata/00001-797b1c0d-a7be-4bbb-b1a6-c5b7a0fdf3ce.metadata.json","checked_at":"2027-01-04T17:40:49.185930Z","other_logs":[],"newer_metadata_file":null,"error":null,"is_outage":false}', false, false, '2027-01-04 23:20:45.456013+00', 0, 2, '{"table_uuid":"9716bcb5-c397-4fd0-8cf1-a04cfe60ba11","recent":[[null,0,null,0,0,true,true,null]],"removals":[],"open_losses":[],"reloads":[]}', NULL, -3852469900759900913, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL);
INSERT INTO public.reports VALUES (1, '2027-01-04 17:40:49.120165+00', 'b02b6137-59dd-46b1-a38c-67744dbfb2c3', true, 'Critical', '{missing_files}', '{}', NULL, 2097152, 2, 1048576, 100, 1, '{"table":{"database":"db","table_name":"breaks","location":"lake/db/breaks","format_version":2},"collected_at":"2027-01-04T17:40:49.120165+00:00","source":"live","stale":false,"collection":{"scan_mode":"metadata_inspector","exact":true,"capped":false,"warnings":[]},"snapshot":{"current_snapshot_id":1001,"current_snapshot_id_str":"1001","snapshot_count":1,"hours_since_last_snapshot":0.0,"hours_since_last_data_commit":0.0,"oldest_snapshot_age_hours":0.0,"expirable_snapshot_count":0},"files":{"data_file_count":2,"delete_file_count":0,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"total_data_size_bytes":2097152,"total_records":200,"avg_file_size_bytes":1048576,"min_file_size_bytes":1048576,"max_file_size_bytes":1048576,"files_per_gb":1024.0,"delete_file_ratio":0.0,"file_size_bins":[{"lower_bytes":0,"upper_bytes":1048576,"file_count":0,"total_bytes":0},{"lower_bytes":1048576,"upper_bytes":4194304,"file_count":2,"total_bytes":2097152},{"lower_bytes":4194304,"upper_bytes":16777216,"file_count":0,"total_bytes":0},{"lower_bytes":16777216,"upper_bytes":67108864,"file_count":0,"total_bytes":0},{"lower_bytes":67108864,"upper_bytes":134217728,"file_count":0,"total_bytes":0},{"lower_bytes":134217728,"upper_bytes":268435456,"file_count":0,"total_bytes":0},{"lower_bytes":268435456,"upper_bytes":402653184,"file_count":0,"total_bytes":0},{"lower_bytes":402653184,"upper_bytes":966367642,"file_count":0,"total_bytes":0},{"lower_bytes":966367642,"upper_bytes":null,"file_count":0,"total_bytes":0}]},"derived":{"target_file_size_bytes":536870912,"small_file_count":2,"small_file_pct":100.0,"large_file_count":0,"large_file_pct":0.0,"compactable_small_file_count":0,"compactable_small_file_pct":0.0,"compactable_small_file_bytes":0,"compaction_file_reduction":0,"position_deleted_record_count":0,"dangling_delete_file_count":0},"manifests":{"manifest_count":1,"total_manifest_size_bytes":2357,"removable_manifest_count":0},"partitions":{"partition_count":1,"avg_files_per_partition":2.0,"avg_partition_size_bytes":2097152,"max_files_per_partition":2,"partition_skew_ratio":1.0,"partitions_with_delete_files":0,"largest_partition":"p=a","largest_partition_pct":100.0},"storage":{"metadata_location":"lake/db/breaks/metadata/00002-cc6b25bc-c059-4789-99a7-09209eccf72f.metadata.json","metadata_size_bytes":896,"overlapping_tables":[],"same_table_as":[]},"partition_spec":["p"],"sort_order":[],"writers":[{"engine":"unknown","job":null,"user":null,"streaming":false,"run_count":1,"commit_count":1,"commits_per_hour":null,"files_per_commit":null,"mean_file_size_bytes":null,"last_commit_at":"2027-01-04T17:40:49.067000+00:00"}],"last_write":{"at":"2027-01-04T17:40:49.067000+00:00","exact":true,"writer":null},"last_error":null}', '{"table":{"database":"db","table_name":"breaks","location":"lake/db/breaks","format_version":2},"assessed_at":"2027-01-04T17:40:49.120165+00:00","status_collected_at":"2027-01-04T17:40:49.120165+00:00","health_status":"Critical","issues":[{"code":"missing_files","severity":"critical","message":"The table needs 2 files that are gone from storage, so queries fail. One is lake/db/breaks/data/9845be94-5252-4eda-a5b2-28d6353c8f19.parquet.","evidence":{"missing_file_count":2,"examples":["lake/db/breaks/data/9845be94-5252-4eda-a5b2-28d6353c8f19.parquet","lake/db/breaks/data/b7caf489-5bc3-493d-bb8f-47def40713c3.parquet"],"threshold_count":1},"muted":false,"muted_until":null,"source":"audit","observed_at":"2027-01-04T17:40:49.353139+00:00","table_changed_since":false}],"collection":{"source":"live","stale":false,"warnings":[]},"error":null}', -378623036539279825, '2027-01-05 14:58:36.278+00', '2027-01-04 17:40:49.120165+00', 1799084449067, 1799084449067, 2, 0, '2027-01-04 17:40:49.120165+00', 1, 1, 2101814, 0, NULL, 1799084449067, '{"table_uuid":"b02b6137-59dd-46b1-a38c-67744dbfb2c3","first_seen_ms":1799084449120,"first_ms":1799084449067,"last_ms":1799084449067,"commit_count":1,"pauses":[[0,1799084449067,1]]}', NULL, NULL, 2097152, 0, 0, 4662, 0, 1, 0, '{"head_id":1001,"head_sequence":1,"head_ms":1799084449067,"last_sequence":1,"merged_sequence":0,"snapshots":[[1,[253402300799999,true]]],"commits":[]}', '2027-01-04 17:40:49.353+00', '{"placement":["b02b6137-59dd-46b1-a38c-67744dbfb2c3","lake/db/breaks",[]],"metadata_location":"lake/db/breaks/metadata/00002-cc6b25bc-c059-4789-99a7-09209eccf72f.metadata.json","checked_at":"2027-01-04T17:40:49.126760Z","other_logs":[],"newer_metadata_file":null,"error":null,"is_outage":false}', false, false, NULL, 200, 2, '{"table_uuid":"b02b6137-59dd-46b1-a38c-67744dbfb2c3","recent":[[1001,1799084449067,null,200,0,true,false,null]],"removals":[],"open_losses":[],"reloads":[]}', NULL, -3852469900759900913, '2027-01-04 17:40:49.067+00', true, NULL, false, '{"table_uuid":"b02b6137-59dd-46b1-a38c-67744dbfb2c3","at_ms":1799084449067,"is_exact":true,"writer":null,"current_snapshot_id":1001,"last_sequence_number":1,"newest_snapshot_ms":1799084449067}', '[{"kind":"remedy","code":"missing_files","severity":"critical","problem":"The table needs 2 files that are gone from storage, so queries fail. One is lake/db/breaks/data/9845be94-5252-4eda-a5b2-28d6353c8f19.parquet.","reason":"Restore the files to the same paths, from S3''s archive storage, the bucket''s earlier versions or a backup. If you cannot, overwrite the affected partitions from their source, or roll back to a snapshot that has all its files. A rollback discards every later commit. Also check that no S3 lifecycle rule covers the table''s location, as that is a common cause.","bytes_freed":null,"files_removed":0}]', 2, 1);
INSERT INTO public.reports VALUES (5, '2027-01-04 17:40:49.529463+00', '0d2ba07f-ed67-45bc-ac7a-8ae322b7501c', false, 'Warning', '{reclaimable_storage}', '{}', NULL, 537919488, 2, 268959744, 50, 3, '{"table":{"database":"db","table_name":"wastes","location":"lake/db/wastes","format_version":2},"collected_at":"2027-01-04T17:40:49.249829+00:00","source":"live","stale":false,"collection":{"scan_mode":"metadata_inspector","exact":true,"capped":false,"warnings":[]},"snapshot":{"current_snapshot_id":1003,"current_snapshot_id_str":"1003","snapshot_count":3,"hours_since_last_snapshot":4800.0,"hours_since_last_data_commit":4800.0,"oldest_snapshot_age_hours":9600.0,"expirable_snapshot_count":2},"files":{"data_file_count":2,"delete_file_count":0,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"total_data_size_bytes":537919488,"total_records":200,"avg_file_size_bytes":268959744,"min_file_size_bytes":1048576,"max_file_size_bytes":536870912,"files_per_gb":3.99,"delete_file_ratio":0.0,"file_size_bins":[{"lower_bytes":0,"upper_bytes":1048576,"file_count":0,"total_bytes":0},{"lower_bytes":1048576,"upper_bytes":4194304,"file_count":1,"total_bytes":1048576},{"lower_bytes":4194304,"upper_bytes":16777216,"file_count":0,"total_bytes":0},{"lower_bytes":16777216,"upper_bytes":67108864,"file_count":0,"total_bytes":0},{"lower_bytes":67108864,"upper_bytes":134217728,"file_count":0,"total_bytes":0},{"lower_bytes":134217728,"upper_bytes":268435456,"file_count":0,"total_bytes":0},{"lower_bytes":268435456,"upper_bytes":402653184,"file_count":0,"total_bytes":0},{"lower_bytes":402653184,"upper_bytes":966367642,"file_count":1,"total_bytes":536870912},{"lower_bytes":966367642,"upper_bytes":null,"file_count":0,"total_bytes":0}]},"derived":{"target_file_size_bytes":536870912,"small_file_count":1,"small_file_pct":50.0,"large_file_count":0,"large_file_pct":0.0,"compactable_small_file_count":0,"compactable_small_file_pct":0.0,"compactable_small_file_bytes":0,"compaction_file_reduction":0,"position_deleted_record_count":0,"dangling_delete_file_count":0},"manifests":{"manifest_count":2,"total_manifest_size_bytes":4650,"removable_manifest_count":1},"partitions":{"partition_count":1,"avg_files_per_partition":2.0,"avg_partition_size_bytes":537919488,"max_files_per_partition":2,"partition_skew_ratio":1.0,"partitions_with_delete_files":0,"largest_partition":"p=a","largest_partition_pct":100.0},"storage":{"metadata_location":"lake/db/wastes/metadata/00005-8328a862-1372-4824-9c83-a2ab45e6ab7d.metadata.json","metadata_size_bytes":1451,"overlapping_tables":[],"same_table_as":[]},"partition_spec":["p"],"sort_order":[],"writers":[{"engine":"unknown","job":null,"user":null,"streaming":false,"run_count":1,"commit_count":1,"commits_per_hour":null,"files_per_commit":null,"mean_file_size_bytes":null,"last_commit_at":"2026-06-18T17:40:49.072000+00:00"}],"last_write":{"at":"2026-06-18T17:40:49.072000+00:00","exact":true,"writer":null},"last_error":null}', '{"table":{"database":"db","table_name":"wastes","location":"lake/db/wastes","format_version":2},"assessed_at":"2027-01-04T17:40:49.249829+00:00","status_collected_at":"2027-01-04T17:40:49.249829+00:00","health_status":"Warning","issues":[{"code":"reclaimable_storage","severity":"warning","message":"4 GiB in snapshots over two days past the table''s own retention and in orphan files can be freed, which saves $0.09 a month. The table has 513 MiB of live data. The recommended expiry may free more or less, as it also takes snapshots that are under two days past the retention, and follows any retention that is set for IceLens alone.","evidence":{"reclaimable_bytes":4294971225,"overdue_bytes":2147487577,"orphan_bytes":2147483648,"live_bytes":537919488,"threshold_bytes":1073741824,"threshold_ratio":0.5},"muted":false,"muted_until":null,"source":"audit","observed_at":"2027-01-04T17:40:49.469962+00:00","table_changed_since":false}],"collection":{"source":"live","stale":false,"warnings":[]},"error":null}', -7884755201969320304, '2027-01-05 10:46:32.993+00', '2027-01-04 17:40:49.249829+00', 1781804449072, 1764524449071, 1, 0, '2027-01-04 17:40:49.249829+00', 1, 2, 4832901126, 4294971225, 'finance', 1781804449072, '{"table_uuid":"0d2ba07f-ed67-45bc-ac7a-8ae322b7501c","first_seen_ms":1799084449249,"first_ms":1764524449071,"last_ms":1781804449072,"commit_count":3,"pauses":[[8640000001,1773164449072,2],[8640000000,1781804449072,3]]}', NULL, 'none', 537919488, 2147483648, 0, 14342, 2147483648, 2, 0, '{"head_id":1003,"head_sequence":3,"head_ms":1781804449072,"last_sequence":3,"merged_sequence":2,"snapshots":[[1,[1773164449072,true]],[2,[253402300799999,true]]],"commits":[]}', NULL, '{"placement":["0d2ba07f-ed67-45bc-ac7a-8ae322b7501c","lake/db/wastes",["lake/data"]],"metadata_location":"lake/db/wastes/metadata/00005-8328a862-1372-4824-9c83-a2ab45e6ab7d.metadata.json","checked_at":"2027-01-04T17:40:49.253524Z","other_logs":[],"newer_metadata_file":null,"error":null,"is_outage":false}', false, false, '2027-01-04 19:50:39.932916+00', 200, 2, '{"table_uuid":"0d2ba07f-ed67-45bc-ac7a-8ae322b7501c","recent":[[1003,1781804449072,null,200,0,true,false,null]],"removals":[],"open_losses":[],"reloads":[]}', NULL, -3852469900759900913, '2026-06-18 17:40:49.072+00', true, NULL, false, '{"table_uuid":"0d2ba07f-ed67-45bc-ac7a-8ae322b7501c","at_ms":1781804449072,"is_exact":true,"writer":null,"current_snapshot_id":1003,"last_sequence_number":3,"newest_snapshot_ms":1781804449072}', '[{"kind":"remedy","code":"reclaimable_storage","severity":"warning","problem":"4 GiB in snapshots over two days past the table''s own retention and in orphan files can be freed, which saves $0.09 a month. The table has 513 MiB of live data. The recommended expiry may free more or less, as it also takes snapshots that are under two days past the retention, and follows any retention that is set for IceLens alone.","reason":"Snapshots that are over two days past the retention keep 2 GiB. Expire the old snapshots, which also deletes the files that only they keep. Orphan files, which no snapshot needs, take 2 GiB. Read the list that a dry run gives, and then remove them. No scheduler deletes them, as the table does not set icelens.delete_orphans.","bytes_freed":2147483648,"files_removed":0}]', 0, 17);
INSERT INTO public.reports VALUES (6, '2027-01-04 17:40:49.582804+00', '782fd249-75bc-46b2-b460-af179d460731', false, 'Critical', '{missing_files,small_files}', '{}', NULL, 32505856, 31, 1048576, 100, 2, '{"table":{"database":"db.nested","table_name":"grows","location":"lake/db/nested/grows","format_version":2},"collected_at":"2027-01-04T17:40:49.582804+00:00","source":"live","stale":false,"collection":{"scan_mode":"metadata_inspector","exact":true,"capped":false,"warnings":[]},"snapshot":{"current_snapshot_id":9007199254740993,"current_snapshot_id_str":"9007199254740993","snapshot_count":2,"hours_since_last_snapshot":0.0,"hours_since_last_data_commit":0.0,"oldest_snapshot_age_hours":0.0,"expirable_snapshot_count":0},"files":{"data_file_count":31,"delete_file_count":0,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"total_data_size_bytes":32505856,"total_records":3100,"avg_file_size_bytes":1048576,"min_file_size_bytes":1048576,"max_file_size_bytes":1048576,"files_per_gb":1024.0,"delete_file_ratio":0.0,"file_size_bins":[{"lower_bytes":0,"upper_bytes":1048576,"file_count":0,"total_bytes":0},{"lower_bytes":1048576,"upper_bytes":4194304,"file_count":31,"total_bytes":32505856},{"lower_bytes":4194304,"upper_bytes":16777216,"file_count":0,"total_bytes":0},{"lower_bytes":16777216,"upper_bytes":67108864,"file_count":0,"total_bytes":0},{"lower_bytes":67108864,"upper_bytes":134217728,"file_count":0,"total_bytes":0},{"lower_bytes":134217728,"upper_bytes":268435456,"file_count":0,"total_bytes":0},{"lower_bytes":268435456,"upper_bytes":402653184,"file_count":0,"total_bytes":0},{"lower_bytes":402653184,"upper_bytes":966367642,"file_count":0,"total_bytes":0},{"lower_bytes":966367642,"upper_bytes":null,"file_count":0,"total_bytes":0}]},"derived":{"target_file_size_bytes":536870912,"small_file_count":31,"small_file_pct":100.0,"large_file_count":0,"large_file_pct":0.0,"compactable_small_file_count":31,"compactable_small_file_pct":100.0,"compactable_small_file_bytes":32505856,"compaction_file_reduction":30,"position_deleted_record_count":0,"dangling_delete_file_count":0},"manifests":{"manifest_count":2,"total_manifest_size_bytes":5342,"removable_manifest_count":1},"partitions":{"partition_count":1,"avg_files_per_partition":31.0,"avg_partition_size_bytes":32505856,"max_files_per_partition":31,"partition_skew_ratio":1.0,"partitions_with_delete_files":0,"largest_partition":"p=a","largest_partition_pct":100.0},"storage":{"metadata_location":"lake/db/nested/grows/metadata/00003-f126831b-b5b3-4b6b-9428-61adddfd4685.metadata.json","metadata_size_bytes":1185,"overlapping_tables":[],"same_table_as":[]},"partition_spec":["p"],"sort_order":[],"writers":[{"engine":"unknown","job":null,"user":null,"streaming":false,"run_count":1,"commit_count":2,"commits_per_hour":7792.208,"files_per_commit":null,"mean_file_size_bytes":null,"last_commit_at":"2027-01-04T17:40:49.528000+00:00"}],"last_write":{"at":"2027-01-04T17:40:49.528000+00:00","exact":true,"writer":null},"last_error":null}', '{"table":{"database":"db.nested","table_name":"grows","location":"lake/db/nested/grows","format_version":2},"assessed_at":"2027-01-04T17:40:49.582804+00:00","status_collected_at":"2027-01-04T17:40:49.582804+00:00","health_status":"Critical","issues":[{"code":"missing_files","severity":"critical","message":"The table needs 1 file that is gone from storage, so queries fail. It is lake/db/nested/grows/data/36d86cee-7175-4633-9185-c3835849adc2.parquet.","evidence":{"missing_file_count":1,"examples":["lake/db/nested/grows/data/36d86cee-7175-4633-9185-c3835849adc2.parquet"],"threshold_count":1},"muted":false,"muted_until":null,"source":"audit","observed_at":"2027-01-04T17:40:49.501764+00:00","table_changed_since":true},{"code":"small_files","severity":"warning","message":"31 small files averaging 1 MiB can be compacted. The target file size is 512 MiB.","evidence":{"small_file_count":31,"small_file_pct":100.0,"compactable_small_file_count":31,"compactable_small_file_pct":100.0,"avg_compactable_file_size_bytes":1048576,"target_file_size_bytes":536870912,"threshold_count":20,"threshold_pct":5},"muted":false,"muted_until":null,"source":"metadata","observed_at":null,"table_changed_since":false}],"collection":{"source":"live","stale":false,"warnings":[]},"error":null}', 446008833787446243, '2027-01-05 09:01:05.691+00', '2027-01-04 17:40:49.582804+00', 1799084449528, 1799084449066, 31, 0, '2027-01-04 17:40:49.582804+00', 2, 2, 1053234, 0, NULL, 1799084449528, '{"table_uuid":"782fd249-75bc-46b2-b460-af179d460731","first_seen_ms":1799084449268,"first_ms":1799084449066,"last_ms":1799084449528,"commit_count":2,"pauses":[[462,1799084449528,2]]}', NULL, NULL, 1048576, 0, 0, 4658, 0, 2, 100, '{"head_id":9007199254740993,"head_sequence":2,"head_ms":1799084449528,"last_sequence":2,"merged_sequence":0,"snapshots":[[1,[253402300799999,true]]],"commits":[]}', '2027-01-04 17:40:49.501+00', '{"placement":["782fd249-75bc-46b2-b460-af179d460731","lake/db/nested/grows",[]],"metadata_location":"lake/db/nested/grows/metadata/00002-32d0f4fb-cf78-4b29-a273-e96c6e13b839.metadata.json","checked_at":"2027-01-04T17:40:49.271592Z","other_logs":[],"newer_metadata_file":null,"error":null,"is_outage":false}', false, false, '2027-01-05 10:40:38.08803+00', 3100, 2, '{"table_uuid":"782fd249-75bc-46b2-b460-af179d460731","recent":[[9007199254740993,1799084449528,null,3100,0,true,false,null]],"removals":[],"open_losses":[],"reloads":[]}', NULL, -3852469900759900913, '2027-01-04 17:40:49.528+00', true, NULL, false, '{"table_uuid":"782fd249-75bc-46b2-b460-af179d460731","at_ms":1799084449528,"is_exact":true,"writer":null,"current_snapshot_id":9007199254740993,"last_sequence_number":2,"newest_snapshot_ms":1799084449528}', '[{"kind":"remedy","code":"missing_files","severity":"critical","problem":"The table needs 1 file that is gone from storage, so queries fail. It is lake/db/nested/grows/data/36d86cee-7175-4633-9185-c3835849adc2.parquet.","reason":"Restore the files to the same paths, from S3''s archive storage, the bucket''s earlier versions or a backup. If you cannot, overwrite the affected partitions from their source, or roll back to a snapshot that has all its files. A rollback discards every later commit. Also check that no S3 lifecycle rule covers the table''s location, as that is a common cause.","bytes_freed":null,"files_removed":0},{"kind":"blocked","code":"small_files","severity":"warning","problem":"31 small files averaging 1 MiB can be compacted. The target file size is 512 MiB.","reason":"Compact the table, which merges the small files of each partition. That takes rewrite_data_files, which IceLens does not advise yet, for this reason. A live file is missing or damaged, and you may need an older snapshot to recover. Repair the table first: see the remedy for its health issue missing_files.","bytes_freed":null,"files_removed":30}]', 2, 31);
INSERT INTO public.storage VALUES (5, NULL, '2027-01-04 17:40:52.657151+00', 1, 'lake/db/wastes/metadata/00005-8328a862-1372-4824-9c83-a2ab45e6ab7d.metadata.json 0d2ba07f-ed67-45bc-ac7a-8ae322b7501c 0 1451', '2027-01-04 17:40:49.469962+00', NULL, '2027-01-05 17:40:49.48637+00', '2027-01-04 17:40:49.48637+00', NULL, false, '\x28b52ffd6440002d0900f691433850c536072876c980c6e8eda03e0bea1de0b400031bb6a58209636c1091056c91cb9e08914c92428e98190aba3ad6fa8447a2c68ae8776f19350036003200cfc1973d17eff7f9a16275c5353c3dae8b255359180c82f302c5d5c5d4656512a84aa19dc22a0b5b98b61c94702e75cd2f9e9bc722514420e0451052e0174970d381d68027410827be8049da7430be81ca9e35d3084d1e756bb9eb6332792793179a3cceb78cb766bf310ded77abcd20dd4f76a89adbe8b436e540d3a55cbd2295ac7d2abe2d477096d1bdf59e158b106cef77400092146d3af062f005f71d9394b58f91a632732b5ecce746088841e42b08c0517c142791f838afb1acc5fb727ebaf6397d7bb79eee69955776730c0600878029d93394a086486694e40c6498614601be790332', '\x28b52ffd645b0455160006e88945208f9b03401130e2317735807089f046253c901bab7f38fb3906d1983a42c49fecd64644b4b34952314bb6a524522ba012116456b6ddbdb27bc5f2e1e9086801665f609301790077007600262d2d0ca0e0c088914577756b0e57d0fe1002e8df0646a334bdf84e3a5c6264f1806cfd177b2351777ebf90848206ffc3db9ac71f0e25051e0be880af45c5f67a7f83be35896fff5cd0bfb57330f662dec331489ba685598aaade33e998e652b31695d8755f6ab0e996ba134109c3cedfbde6f8fb1c882e020f3636ac5bcd9f28ad323f6545612eafc65269dd27995993d3aa7239cd392786a394e1fe66e3e11cd6ad414e030ad1df79361961e736e85fd51cc98f48c92001f0f8feae5eec8188314a58b978f4070119018d4b8c91a580e7fe48d4bf3bb666df3ed0ab79c33de86944cc8e142b345c5ecb9cae17ff165add644e6bae33e9684002e9f8ad1d5b4f443c6c104960c14105065b8c15161c273ccff91ca298456197fd49a725ed3565e44f8c4accba96a493cd28756524cd64ec352d2dd3349f92fa69a5fd8cca6a9a96cceeb5d5754d59bd66fa53f65a0bb32476af8cbcee4425bd344b4e5366a2322b9354f67451ffeed8ad668e27dab67ff53707724411e52482bf6dafa42400293f08861a8a8aee6ac5fee1750f86b6166ddab1ae8f37da3712d144fed7391c51f1f66754628206ff624f5341230f87e8c75fe7115ef4f86f0e432919a44d0ebd4ec97d0fed372d87a1917ecc69eafd8d777eabf62d44dc39f4023f2060425247740326461192e5af04bf87e3613609168d23fa0019d61b694f071900401738879082c06494b4fc01b8cecd076d023efd80f5c09864786cc399edacdfed1c06e058c46da3f034cb31da996d3909d22778c712119f9ca08e4c44683ec13b4222222a7182333b04224edbf233f7f3ef67a86b5e93c297e031c83fcaa1da977cca81c3323aaae0c1a10e67700e32aedc157a728ad41ec3b61433a8288a432893', NULL, '{}');
INSERT INTO public.storage VALUES (4, NULL, '2027-01-04 17:40:51.982725+00', 1, 'lake/db/loses/metadata/00002-6457e229-e15f-4267-913c-6b9820496470.metadata.json ae523c35-28e4-4cc5-a0a6-6560af6ca49c 0 917', '2027-01-04 17:40:49.441975+00', NULL, '2027-01-05 17:40:49.456799+00', '2027-01-04 17:40:49.456799+00', NULL, true, '\x28b52ffd24fcf50600f28e342e706b73fc2380fc3b6d0c1995d6d027f82d1cb05e3e91c2b74c6259ab774a39f1ffbf0b5dda06ba7d15735d6f2424f3797aaef02263fd513c6973e2a680111b0918ec2952619bff3abb96bbb97a9695eb3dbef976b52dcf2aae625cdf8a1021cbc61ed72d0b67ba155df3a73063f895baa094c4f592b7e3d41454ceb73401021780a61968308ed33840607fe06f3b521319c7c5594acb6519c705fb7d6d46ea2bf5afb89e3ff663b20fa6685b9c01a44e9a142245d22329449fc839e881b820f24412278944ac041a0fd319b2d3ae2a0d010200963b946413cc3346037f7d', '\x28b52ffd648802cd110036617241308d9b032043034cb81c4eab29a9f01d0e4eb335ba0f9d3574d05a2a553a3737b465646c912b64224426919b08cc8880b04a9790889a9a5a4e010e631cd23e221962005f006200254208f08019f15e87df627eadc6918dfc3eebfd78bff5e4ba10078f5de366ea1524c2c7400646058656e243ee383de3ce1fd2f1feb756ae59f18cae1b69492d29da103551906aa8e124a50425af22385de4259abc097c1e64eb9bcbae1cc8802722d222baa0654e129c179dd092a2eab22687160882a0cac5c7633a86dd6abb981f6b74a4e37d6bbb39a9ad65dc5c7c2dc42d70507826349d7b76f62dce7a27bca779090502780068a67fbcf79cb9a2ed8cc3375a4c737c69059756fb38ab679b74c2c82da68abaa64ae79e95031f8ff7ca6dcdc03b5e7dda8ec341e1c16c7733226f7a86f44cda8e73f25e351aa763bdf58cdf1985896cbb2b2366b57f6ddb6c647ac6cc15491260409091e000e26283c6316e39f6be020a65a2a06eead644a90506ef3d67ae2c5acced64b9b9e859c398ce2b2179d8b37c45205478ac63dcc91293df62acad7137c79cfc9decbb7ef48a7d67179e06ebfeb6fb30b919244383c73eeba571e4e4d6ecdd02dc1c455a165482acaa9a24095e1464c14be512b4a229202042a2984476a64711ccf23f09780fe301c608161e97df000dd61bb037270604811079606796e4830004b276a7527e03b72ed23aa061d1b08514386e4d38ef63871d104986a1e3001f730c42d17e99235e91c28fe0a7e40be5d0f60d305a337ce0a0a19cbb7d121d813103db4c3635', NULL, '{}');
INSERT INTO public.storage VALUES (1, NULL, '2027-01-04 17:40:52.747163+00', 1, 'lake/db/breaks/metadata/00002-cc6b25bc-c059-4789-99a7-09209eccf72f.metadata.json b02b6137-59dd-46b1-a38c-67744dbfb2c3 0 896', '2027-01-04 17:40:49.353139+00', NULL, '2027-01-05 17:40:49.372496+00', '2027-01-04 17:40:49.372496+00', NULL, true, '\x28b52ffd24fd1d070002cf3530804b73f3c005e011fcc0b1d97574a206be71e8138848c95bd2da22b2241391940e23d262fb7bb7edb49a81aa586b4d06f57b8abed686077ba41abe3ab5b4489840e8c0685fd1b55efd28b78c5bcabebea9257b9fb146e67ddcf59abc1cd9cb5d9856d3d73ed9310d48756c4acfe35a9bc333dd86a528b2a7cd724e8f61697d0c370070893817e03011888390d05ec123cb49556424176f4a3169cb482eda737c75527fadff45f6d5368513c893ae56663852054e909f278aa0463270b6a140e869980f0a9ac8a140b04200053e22aab7d5d2cacbf2100200963b946813cc33526ec5e3', '\x28b52ffd64cd02cd120096637940506d9a03d0aa928a822d1063c3d41fcbfc0c50ebdabc2f2faa7a773042a9b4615b2223638bdc6a2422242591a831d00cb9e0ddddddddbdad1c13a28aab033b646a0068006900967b49ab6f2029461400513901e187ef647eae4a4c467ea7f572c0ef9a7a9f4784c78e7173e6b5834209024a09130f831421724bea19777e8f8da7b4e3399974e294ae9808836636a924551515312beaf84c4a8a945e53aca2879a90330f944cc8d63bc7ba7a1d062089f67e030b8beaa21044e9e3744645489a66cc9c29456aaa9e38276ab21e278a8fe338cee4a24402754dbbd57e323fe632ccc67bd71684a43697717bf2390fcfa051b10170e9dcb4b37792d66b01c2cb57a0086c045ca873c0f76c99d2f6e6e12badc639be1906c702ed595c4f6661d11451d4822234a78e4d5d8ad0044d51ba7c4e92754d3a379d2428b9bc57afeb07ae815e9dda2fa351b1d1ec772d1f903a05f30db35f86e4bd7299a4ae75d7547e6f172ab2fd2e2635cbfd731d4886a5a9b44c19326081820d850711171d2e5e719b09f03d5be6266de56ab6dc9ef4cce18a068a8440ec5bbe1f190136d631fe309191efa4ac8d713bc799fc9aedbbbef4aa7d6f1a2007ebfef6e318b9b9630384c74eebcd2486e4d6088b9eca9132a79514336bce48a34b8a1136a7785952d65835b37f0e702b203042c2981b3b2646119ce527097f0fe3818e0896c6f5fc008eae37b4772b030a8d3039b095972428010cb3b64b5d8a6074ffd34649c32eb740de27c50aac60e92d1fda240c2320b387a183013ec2310845fb358e7825855f829f932f9043db37e868edf04182862aeee6c97404c60c0c27bca9', NULL, '{}');
INSERT INTO public.storage VALUES (3, NULL, '2027-01-04 17:40:52.631641+00', 1, 'lake/db/erases/metadata/00004-5721ddb6-ca00-4524-9f5b-d2968fae3f27.metadata.json 4d83f9a2-44ba-4d6e-80a1-8a4f01aa5ba1 0 1176', '2027-01-04 17:40:49.412752+00', NULL, '2027-01-05 12:54:40.959318+00', '2027-01-04 17:40:49.429176+00', NULL, false, '\x28b52ffd641d002d0800c6903d32704d731cdea15025b8fcd7213b89b11d383124be27dc654da4f02d726b238a2493245a55d5821e434b3697928195ba204264300031002e0018dcfb73f549d513afb0d490b84a609628d7c4542431858a5ca1a788ab698a0e78e142a07a3208b1d8e9995b2c350c458f21e03e23d0759cd75dde00c075de7b041ae779ddc5f20d33b6a498c506bad36bddac0c097437d0edbe23b4147b8de7076e35dadcc1bd64079a79853e69cf6de3b173a3169c91b38cc4776508c62ab8afde925ef081abfd8c57f23c4e7709f6fd8a93330e8f9e11f30adacbe5c58440018826e27e8868baaf54cea0fd28335cbb94aebd570cf793461bbb19760300023e94ecce289d05330a88f550db', '\x28b52ffd646b032d130026237841308dda062043034cb8d08a6702cc09c81cdfe18635831fa7a4835d4d8253a6404bfbb6d963b2dd5737a114327b60a08ee482d6cc70a925ed3418574c25aa0267ec6600680066002f69754c244589022234279c0bf19acc9f55d9d9c8efb45e0ff75ad3cc0622e1b16bdc6c79fda8b0b220c34d6ca618915b52cfb8f38370bc7f63b74c6af18cae1dd8f3a21b4256ece9c186a6e7171a5fcf185fd494254d342258e9c8d635afba663e0e3813015505499356177ad1cfa3141f0429ea5953cf89b9c4072108822c182b1dd4afeb56bbc9fc38b33a1cef5a5b1193da59c69d919f81f806950a94009cce4d3bbb2669bd189ce3fc050f099c8194011cea1eee3d6fa6b48d65f095f6ca1c5f4bc3eb7042c00200af6c169925a95fad3595df580697ed762b79d9ec3fd34436364de566ca91060f26b8828a0186228504c609c7356e3df4d2107ab42826462f9aa4f92a2a8aef3249f1c10b2441d4a29e84710a314e5150aaa6072d3abde8567c5243d18352041bfa7c91bdefc0c28206ee3d6f2626ade67eb0dc19e939c39a8f231971d8b17c43280840b18ef1569194bc26656d8dab39f6e4ff60dff5a5d7eb1be3e04058f7b79b47c9cd1f1f223c765aaf253b26b772bcd78cd610fce3d5a9dd3c2a152897ddee26847a46e55865378fc97b0d3320502241ea4c0fa6471196e5bf84be87f2003104cbc6e53880e3f5c6f6aa66c0c808130676a224900d609cb5ac7509acd1994afb2ec359da59bfdb048672594424a3d0398320e538fb9d161d2122719de01d2189c8592720b5435d72da959fb99fb1aeef230f4caee3838ce9e40fc8a1d937f068efa0020a0e0dc38d93e908ba19e40d9596', NULL, '{}');
INSERT INTO public.storage VALUES (2, NULL, '2027-01-04 17:40:51.898533+00', 1, 'lake/db/dropped/metadata/00001-797b1c0d-a7be-4bbb-b1a6-c5b7a0fdf3ce.metadata.json 9716bcb5-c397-4fd0-8cf1-a04cfe60ba11 0 651', '2027-01-04 17:40:49.388394+00', NULL, '2027-01-06 08:12:43.327473+00', '2027-01-04 17:40:49.40094+00', NULL, false, '\x28b52ffd24e5050600820d2d2890296dffabeeadee2d62a563d5ce5a6a2091bd3b93ec2b8464a69498999e86da1e7142d8ea7f0014f077b1ce1611d166cd2604d7b2437cc7cb86e0337ea22ef3badff788dfce20534da40b9d6b4ac4e734f0b60f6dbbb6030180edb842cdb23d09af2f11b26188ff56d9173ac8071f227e4133656f1a22bdef39ea89af0c416fde65ff43d475ce9f2a49957524431826d3b2d8a5144b26cc5204c9a24b91301a022a19482a2d184623606201f6b655c9eea11002000039946010cc3330e08d6d', '\x28b52ffd64b7012d0e00e6d9583c506b930e30b3d834be4dddb0f8e7aa3f3c77b71957fc87ab7afea6202ee28688b40fd97bdbb70921696f99b99949a6fd398a827d5fb388aa1a50dc01510046004400139561c0f315b2a13fcc038f0313041d07093e34f46a7bcf6dce54daa749ce06f134884ff67124927d2212875844642112881980441a140199a020c020051ef648482628067834e87878b66fc208581c02aee74eca2e730a6b59b6b76d1f6a7b32c25a168670f1d001c0d27e59fcae1e8d2b4d536a8cdca784269c45c7dade25cdc7860019281dd6c2c0509bddd38d45f3db9397c5705b6f82abe09dbfb74871a248c90aa37dc22eb1487138f8cf41da1e2ddca6bc9284d591924ca3e8981dd45854dbb47a34e394474ea53d8ae48b94364f076d2a7cb851c3f1368bdfd52369a4c88ed43be9db4d4a676964ac79a925c6c54347fc9c14d3d860a8fab642c24f4e7347e27dac7f11af54615d883f47eab2211b636101cfb72721dd70c857e10725202042e214de03a647119ee53712780fe5e14b044be3740cf0d07a437ba019e026a192c04c94b4a60008b2460a920a8d2e2b6d0e86afdb5178571ec34bd6509a0b1d64d08063d31c2f437e3007ba6fdf60ddf0c141431d77fba43a026c063883c610', NULL, '{}');
INSERT INTO public.storage VALUES (6, NULL, '2027-01-04 17:40:52.028737+00', 1, 'lake/db/nested/grows/metadata/00002-32d0f4fb-cf78-4b29-a273-e96c6e13b839.metadata.json 782fd249-75bc-46b2-b460-af179d460731 0 908', '2027-01-04 17:40:49.501764+00', NULL, '2027-01-05 17:40:49.516269+00', '2027-01-04 17:40:49.516269+00', NULL, true, '\x28b52ffd640300350700628f362f804b73f3c0857a062b02bf5dc7e8357ce3d013435b4ade92b626921ac924a9e7229d3ab8d8b89b54e3211ba6da88c8f5bb8abe9746077bb47a82b56a69a140050c5cb6afd0bd60fd28398d5bcac6bea9457b9fb146e685dc159bbc1bdacb5d985753d83ed9b30ca67a3629e8712feee199aec35a14dad366392bd8b0b43ec62b10e800de23781786791113db533cb29c56c507a4f3a634a3b80f48b73d4758a7f5d8fa5f68cf3029c5e1aedfee4cec74652587e4408a44104f2449b54d2482a6e69922a8a12604a999400f574f8264e02151bdafa6566216880200963b948013cc3338384c2f', '\x28b52ffd649d02f51100a6a17340508b9a03908865d447754dacc829bcabe19eb1fd2b1c5c9bd6680a0a81961afb1319615be40a8396ec24720ad384c52b852f2d2d6d6a125aac8e6e06221092016300620063002120dcf09dcccf55098291df69bd1bf0bba6ded7f1e0b15fdc9c79e5d0d818b0c038a04119d121b7a49e71e7efb03ce562cda19edfad8351c72dba8a4ca2eaa1247a5593ace343495884304a8a139baa784910cd20ab2ab08990ad773ebb7a1c04208856c4e625453aaf294e9a4d1d41529c3ccff338159b0cea9a76abfd647ecc652096f7aeed47496d2ee3f6e4731d5ec132a191b8746edad93b49eb9d00e1e525400234012ed437e07bae60d2f6e6e12badc639be99884fcbbda4d5b78f111f0670a00455749f9445a9c8e9dcd449b0c978af5ed70d3ce3d5a9fd3096098d66bf5bf180d42da66fd37e9892f7ca6592bad65d53f9bd5190c8f6bb536a96fbe7ba0f8c4a5359c16488020bc1264283878a0c17a7b8c5d8fb0b28281e8a4d153525a8baa6786157f03d57b04d5acacd6cb93de999c3940c1c0981d8b77c3d2000d058c7f89b2324df4959fbe2768e31f933db777de955fbde2c400cd6fdedb7417233c705078f9dd69b4990925bb37f0c707b14d0a47d49d61459d18c9335b9621451529caa4929202042a2183576a6a308cef22b09780fe3c1c708168e3bb00128ac37662f10063c99f0a9c0ea2c8909012464ad50bf34c7e860a4ad408625740b3748ddc2e3bca01d8e452419868e037ccc310843fb558e7825850fc1cfc817cca1db37f068ddf081828616eef6c97704c60c34d3ccc5', NULL, '{}');
INSERT INTO public.storage_log VALUES (1, 0, '\x28b52ffd64da005d0b00c6965139506bda0630b3aaf7242a4c4433e14fdf9105c6ffb2193fcf90a8835a288ae0975c39956aaa291c7797845a64af75c3004651348959f0c1edef40004a003f00fe95642465fec2a34572279b7d4e11646271b3c92ae97bcfe3f48cce3b229dd79442b01f1771646be422a1d6b222f27de9a7470820aea2c220db7c9fda0a0e02385b138507630d2cd6600f0f0aaeb8368a9ec21b065a806bc3010c130008701c1e48a0647850f05b60b7985ceb1165813106e1aba9be9ce07cad695e90908890e0c9675b2d804c2cf82212be080da8605c97836540080d53a5c0291aa9659dd01da5d2c1a6a9236347a8bd7e6e7e37b1ba8fb3329e9d7a7e89215089808133fe6aaf4b1b8c39284f6dd7753db08c0e8ec6f9a73dfa50f8f48cefeda2f3ba3d24bbb6181be96a537e71011b69e4b712544e5140911aa783cea1b17593d0dbe9bf6eb0c17ed0070c00f098ac0010e7189613ad055274479391b8e2164d7457d95c2141e0863109a1a29e315617');
INSERT INTO public.storage_log VALUES (2, 0, '\x28b52ffd24c5950500928b292990376d7fec0fb1d4be18a89ead601432d1c9aefd260949ae9cf27863207b3363630db2d12c76574606117fef2889f83bc3960b99a4885ffbd79960d02e49910bc88e91a94f52e4fcf83e8eec8d7421a584c0d084dc1c7f59a763381c96c61dfe860814847a4ce9845ea2bd040f6c548d9cfdeb6654108ab16d4c83a15b30bb1874008b7970b11c0f855b8ce65a83391eaa795debf29221ec3606288aa7a1e0fb25bf56380802007633c0590875065c66829a');
INSERT INTO public.storage_log VALUES (3, 0, '\x28b52ffd64be015d0e0076de643a506bd306d4a4ab2db1aee7cc8262300a716e66a5108d202aad2c5a2265498f3657ce751c3da02c8a5d0ad9948456ec0f83ef7abb940a37ec260357005c00520013fe32d597147b256a9a192424222696f217ba38804c44ec5bbfbc4452c92ff028329126e8fa9c22c844a4b974dc1babed909b33c8ff68b3cb6e6e3c560769472614a2a8882b7de5a7470a20ce22f3e042577a0a5d88100ff4f618bb7f67da58b37cb4e1c7aab7d78dc4af53bf5f9120c86060ecb55f21c92b1a6b3d369e42f6529385b5203a40d65a10209bb12c24288ade6235aa878d0a9481078100093414a0c0a1c22160c3fe85f50b8a047964c1b0d60a32b6c78cb984aee7c38199b04afbd1d88c3987e57c92676dcdcdc1c952b63bd0db7d8ac1c52d148ed71a9f7eae6bc3f269e79faeb9fa3b86cc9b864d7a2023a1aa1c0b3300c086e9d2c02958855d9b4d940155553d160602d1288d4fabd5219b0c1d935c7f363b6b911fe8c4ffead58747f559fba1327e7b869045a6af3633ca22c3f6499d36d9e292adc86060ecb55094d19ec81efdf7f81e3f6cc9b46b73140084e1ab802f081c981de5b285fd9a8e08880716216c8f150be584608114ddc16424a770abb9f9aa452b0f7078ffa7059310ea0c8465b13f');
INSERT INTO public.storage_log VALUES (4, 0, '\x28b52ffd64bd00ed0a0046164f37704bd206fc1f2eb3defe9f22aef1f3ac2ddb0923f169abe926d2a1667f73cbc4bc202e2c283891dddd9b10d22c6e2ccddd821768af203b3d0046003f00917540d3f10edc328f1bd5ec32b28d084646e6d2516f5c73edbcf16e52b2660f9f6e4baea7bd338f5925e921df8fbc74aba0b1684542aef9feac182804949f156729baa0082835a1620bb53028b8c1add6be045f30483080c302012b3228f827b04f406e752bc9a094aaf093883e04c1f94a91d40001f1f0c090cf7512a111c1e0c701cfbf061dd40c5428a669511505026c8826105ca289b4135ff30e7bcfd6ebd766ece71cd68e41dfd3fdc9c79dc3b34fcf1f711ca858a0c0193fadd723176a09d3342daaa20380b6e847e731c9e0ebe72cefe5246beaacd90b3e161fd8b4c42f4650ad457ee9c1c42512323eca9a086163ac21d7c45ef059c787ce0e0a00e198a14015d7185613ad0551c84786392c33dc5121336e40390875069c7e775b');
INSERT INTO public.storage_log VALUES (5, 0, '\x28b52ffd6412039d12004667813f408dd2061eff315eacb192318f55ace5225874726eaace61fc877e23ad6d8df437a825574e3ab6e3a168b9cc2ebbbbbbbbb7e113ed169d48d0700603fe6f2478007f006200054a2898d0800322c54866433296ea432a0fe150924f9f0e5114a13c8927bfe5541605f25c0f1c1c1d19b75cf35171de92484c301d99eaadca4d36166f5ec4a7cc07e5912cbf9e09d391b98dc5699d7befb47d5eef6b23ec29f1779eccadc32cf3812510486351dff9eb9303ccab5a4e2cc9a21e4b1b2804ad5f8418becf202d17ae0b230a890010e12129710fd6e9c72a7c4a5bbbd31bb74a7b3606fba1cf6ef47dbc546edcface66414b0a4a65559f25ca3b2b51a4c1f258aa2c904743b48189a2488254a94417c65245a0a469fa4fb59220048611152020e03059503120c00a5562e0c0830b14193e201a2a14f2e1848604c7898994b1ddcbf62a6c1a19525ab7ede1bdd97686d2b6ac1476feecdae5f72a33ad904ef6ce6875fdf4bdf1bcb0f1cdb16fad98de17333042029a85fe77425a9deb06636d9712b69333b66c8fdda5b51e3442e21f8f98adbf7aedb7873bbb5c9b4e0abb4519d7755d5c42042edccde6cf4d67dff595b236a40fbb658f4ddb75f3ca6671c12fc6186766b8dec670d27e50c2b60f73c3b72f3a66afebba44a1151637428f334b0c67ee37596d6c256c1a63ee6a637e6b737f9caa184893ca6dec6209f1c311d7964e613bae011d0004c303082668af0acc23bcb00240002f1e1543fe341130b06002ee2d201f5884b03d562c94138245291a06aca5592c5931190e850118700584aa48ee60d19502260e1ba3b23309a1a2949803fe');
INSERT INTO public.storage_log VALUES (6, 0, '\x28b52ffd64d900150b0066d64f386069da06302d4a0040210002ad22284b0df1e040a47c8a412b6d4cb635163fc9942980a1862207256a915ee9a586debf28501ce3a50f36193f0047003f00f6e912f9f2097a723c689db7659d1a118ee622039f43b149cd0c7c1137117c2c232732f41a979a273a1e3e2debe1d2a75ef674a0e1a809833b2f7d9f131c04d7aa125800c61a4c8bc11407899da0739a3e62335a840b081a04540c0e12fb14b6292074f614a1c0187bf055953e82d84bad2a2b40403c3c2ce4efac2a1a110e5b51ab89c5ff06f071486062715d0abb1800c042ad16b4044331c3f4b7e638f45eb3474db384fef16beff1f3276a32baa56f7bdfa79602130816f6da97266d2a832992f76903d77529ec224343b77b87fe4087103b2736cb27f933d34d23bdc870a4a93530278cfb9682aa23128df486dee3b8c749769e06b173f0b1135be47f190b00553601e30a2c086194e1a262b0008bef38318465b23b6a65c6616015a1cea9bf8e03');
INSERT INTO public.table_schemas VALUES (1, '\x7b2274797065223a2022737472756374222c2022736368656d612d6964223a20302c20226669656c6473223a205b7b227265717569726564223a2066616c73652c20226964223a20312c20226e616d65223a202270222c202274797065223a2022737472696e67227d5d7d');
INSERT INTO public.table_schemas VALUES (2, '\x7b2274797065223a2022737472756374222c2022736368656d612d6964223a20302c20226669656c6473223a205b7b227265717569726564223a2066616c73652c20226964223a20312c20226e616d65223a202270222c202274797065223a2022737472696e67227d5d7d');
INSERT INTO public.table_schemas VALUES (3, '\x7b2274797065223a2022737472756374222c2022736368656d612d6964223a20302c20226669656c6473223a205b7b227265717569726564223a2066616c73652c20226964223a20312c20226e616d65223a202270222c202274797065223a2022737472696e67227d5d7d');
INSERT INTO public.table_schemas VALUES (4, '\x7b2274797065223a2022737472756374222c2022736368656d612d6964223a20302c20226669656c6473223a205b7b227265717569726564223a2066616c73652c20226964223a20312c20226e616d65223a202270222c202274797065223a2022737472696e67227d5d7d');
INSERT INTO public.table_schemas VALUES (5, '\x7b2274797065223a2022737472756374222c2022736368656d612d6964223a20302c20226669656c6473223a205b7b227265717569726564223a2066616c73652c20226964223a20312c20226e616d65223a202270222c202274797065223a2022737472696e67227d5d7d');
INSERT INTO public.table_schemas VALUES (6, '\x7b2274797065223a2022737472756374222c2022736368656d612d6964223a20302c20226669656c6473223a205b7b227265717569726564223a2066616c73652c20226964223a20312c20226e616d65223a202270222c202274797065223a2022737472696e67227d5d7d');
INSERT INTO public.tables OVERRIDING SYSTEM VALUE VALUES (3, 'db', 'erases', '{db}', 'lake/db/erases/', NULL, NULL, NULL, '4d83f9a2-44ba-4d6e-80a1-8a4f01aa5ba1', true, '2027-01-04 17:40:49.074908+00', false, NULL, false, true, '', NULL, false, false);
INSERT INTO public.tables OVERRIDING SYSTEM VALUE VALUES (4, 'db', 'loses', '{db}', 'lake/db/loses/', NULL, NULL, NULL, 'ae523c35-28e4-4cc5-a0a6-6560af6ca49c', true, '2027-01-04 17:40:49.074908+00', false, NULL, false, true, '', NULL, false, false);
INSERT INTO public.tables OVERRIDING SYSTEM VALUE VALUES (5, 'db', 'wastes', '{db}', 'lake/db/wastes/', NULL, NULL, NULL, '0d2ba07f-ed67-45bc-ac7a-8ae322b7501c', true, '2027-01-04 17:40:49.074908+00', false, NULL, false, true, '', NULL, false, false);
INSERT INTO public.tables OVERRIDING SYSTEM VALUE VALUES (6, 'db.nested', 'grows', '{db,nested}', 'lake/db/nested/grows/', NULL, NULL, NULL, '782fd249-75bc-46b2-b460-af179d460731', true, '2027-01-04 17:40:49.074908+00', false, NULL, false, true, '', NULL, false, false);
INSERT INTO public.tables OVERRIDING SYSTEM VALUE VALUES (2, 'db', 'dropped', '{db}', 'lake/db/dropped/', '2027-01-04 17:40:49.529463+00', NULL, NULL, '9716bcb5-c397-4fd0-8cf1-a04cfe60ba11', true, '2027-01-04 17:40:49.074908+00', false, NULL, false, true, '', NULL, false, false);
INSERT INTO public.tables OVERRIDING SYSTEM VALUE VALUES (1, 'db', 'breaks', '{db}', 'lake/db/breaks/', NULL, 'reading metadata lake/db/breaks/metadata/00003-9fe0e839-bfcc-444c-aa9a-2992103046b8.metadata.json: the current snapshot 404 is not among the table''s snapshots; restore the file from a backup, or check the engine that wrote it', '2027-01-04 17:40:49.558973+00', 'b02b6137-59dd-46b1-a38c-67744dbfb2c3', true, '2027-01-04 17:40:49.074908+00', true, NULL, false, true, '', NULL, true, false);
INSERT INTO public.upkeep VALUES (1, NULL, NULL, NULL, '3 days', false, -3778547833319750388, NULL, NULL);
INSERT INTO public.upkeep VALUES (2, NULL, NULL, NULL, '3 days', false, -3778547833319750388, NULL, NULL);
INSERT INTO public.upkeep VALUES (3, '2027-01-04 17:40:49.199512+00', NULL, NULL, '3 days', false, -3778547833319750388, NULL, NULL);
INSERT INTO public.upkeep VALUES (4, NULL, NULL, NULL, '3 days', false, -3778547833319750388, NULL, NULL);
INSERT INTO public.upkeep VALUES (5, '2027-01-04 17:40:49.249829+00', NULL, NULL, '3 days', false, 1440371507897329063, NULL, NULL);
INSERT INTO public.upkeep VALUES (6, NULL, NULL, NULL, '3 days', false, -1709915974774895316, NULL, NULL);
INSERT INTO public.usage VALUES ('2027-01-04', 4, 1078985704, 5373990994, 0, 0, 0, 651);
INSERT INTO public.usage VALUES ('2027-01-04', 5, 537919488, 4832901126, 0, 0, 0, NULL);
INSERT INTO public.usage VALUES ('2027-01-04', 2, 1077937128, 5372937760, 0, 0, 0, 651);
INSERT INTO public.usage VALUES ('2027-01-04', 3, 537919488, 4832901126, 0, 0, 0, NULL);
INSERT INTO public.usage VALUES ('2027-01-04', 1, 1048576, 1053234, 0, 0, 0, NULL);
INSERT INTO public.usage_series OVERRIDING SYSTEM VALUE VALUES (1, 'db.nested', '');
INSERT INTO public.usage_series OVERRIDING SYSTEM VALUE VALUES (2, 'db', '');
INSERT INTO public.usage_series OVERRIDING SYSTEM VALUE VALUES (3, 'db', 'finance');
INSERT INTO public.usage_series OVERRIDING SYSTEM VALUE VALUES (4, '', '');
INSERT INTO public.usage_series OVERRIDING SYSTEM VALUE VALUES (5, '', 'finance');
INSERT INTO public.warehouse_walk VALUES (true, NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.work VALUES (3, 'db', 'erases', NULL, 'spark', 'Critical', '{expire_snapshots,rewrite_data_files,rewrite_position_delete_files}', '{erasure_overdue}', 3, -1798220449069, 1.0000056475400925, 0, 1, 0, 758, 536871912, '{"rewrite_data_files": [1, 1, 536870912], "rewrite_position_delete_files": [1, 0, 1000], "expire_snapshots": [1, 0, 758]}');
INSERT INTO public.work VALUES (5, 'db', 'wastes', 'finance', 'spark', 'Warning', '{expire_snapshots,remove_orphan_files}', '{}', 0, 16.000029273331165, 16.000029273331165, 0, 0, 0, 2147487577, 0, '{"expire_snapshots": [7, 0, 2147487577]}');
INSERT INTO public.write_locations VALUES (5, 'lake/data/', NULL);
SELECT pg_catalog.setval('public.cycles_id_seq', 3, true);
SELECT pg_catalog.setval('public.health_changes_position_seq', 3, true);
SELECT pg_catalog.setval('public.maintained_tables_id_seq', 1, false);
SELECT pg_catalog.setval('public.outside_folders_id_seq', 1, true);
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
    ADD CONSTRAINT maintained_tables_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.managed
    ADD CONSTRAINT managed_pkey PRIMARY KEY (table_id);
ALTER TABLE ONLY public.migrations
    ADD CONSTRAINT migrations_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.outside_folders
    ADD CONSTRAINT outside_folders_pkey PRIMARY KEY (id);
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
ALTER TABLE ONLY public.table_usage
    ADD CONSTRAINT table_usage_pkey PRIMARY KEY (maintained_id, month);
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
ALTER TABLE ONLY public.warehouse_walk
    ADD CONSTRAINT warehouse_walk_pkey PRIMARY KEY (only_row);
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
CREATE INDEX maintained_tables_by_full_name ON public.maintained_tables USING btree (database, table_name);
CREATE INDEX maintained_tables_by_name ON public.maintained_tables USING btree (table_name);
CREATE INDEX maintained_tables_by_owner ON public.maintained_tables USING btree (owner);
CREATE INDEX other_tables_by_folder ON public.other_tables USING btree (folder_key);
CREATE INDEX outside_folders_by_folder ON public.outside_folders USING btree (folder_key);
CREATE INDEX pairs_by_second ON public.pairs USING btree (second_id);
CREATE INDEX reports_by_tasks ON public.reports USING btree (task_severity DESC, task_score DESC, table_id) WHERE (task_severity IS NOT NULL);
CREATE INDEX reports_not_enrolled ON public.reports USING btree (table_id) WHERE (awaits_enrolment OR has_unenrolled_deadline);
CREATE INDEX runs_by_table ON public.runs USING btree (maintained_id);
CREATE INDEX runs_by_time ON public.runs USING btree (finished_at);
CREATE INDEX storage_with_manifest_folders ON public.storage USING btree (table_id) WHERE (manifest_folders <> '{}'::text[]);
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
ALTER TABLE ONLY public.table_usage
    ADD CONSTRAINT table_usage_maintained_id_fkey FOREIGN KEY (maintained_id) REFERENCES public.maintained_tables(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.upkeep
    ADD CONSTRAINT upkeep_table_id_fkey FOREIGN KEY (table_id) REFERENCES public.tables(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.usage
    ADD CONSTRAINT usage_series_id_fkey FOREIGN KEY (series_id) REFERENCES public.usage_series(id);
ALTER TABLE ONLY public.work
    ADD CONSTRAINT work_table_id_fkey FOREIGN KEY (table_id) REFERENCES public.tables(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.write_locations
    ADD CONSTRAINT write_locations_table_id_fkey FOREIGN KEY (table_id) REFERENCES public.tables(id) ON DELETE CASCADE;
