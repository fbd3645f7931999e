SELECT pg_catalog.set_config('search_path', '', false);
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
    summarized boolean DEFAULT false NOT NULL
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
    recreated_at timestamp with time zone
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
    rhythm text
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
    attempts integer DEFAULT 0 NOT NULL
);
CREATE VIEW public.snapshots AS
 SELECT reports.table_id,
    reports.collected_at,
    reports.table_uuid,
    reports.is_first,
    reports.health_status,
    reports.issue_codes,
    reports.overlapping_tables,
    reports.enrolled,
    reports.total_data_size_bytes,
    reports.data_file_count,
    reports.avg_file_size_bytes,
    reports.small_file_pct,
    reports.snapshot_count,
    reports.status,
    reports.health
   FROM public.reports;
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
ALTER TABLE public.tables ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.tables_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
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
    bytes_rewritten bigint NOT NULL
);
INSERT INTO public.cycles OVERRIDING SYSTEM VALUE VALUES (1, '2027-01-01 07:58:57.620982+00', '2027-01-01 07:58:57.621017+00', '2027-01-01 07:58:57.683618+00', true, 'rest', 3, 3, 0, 0, 0);
INSERT INTO public.cycles OVERRIDING SYSTEM VALUE VALUES (2, '2027-01-01 07:58:57.739747+00', '2027-01-01 07:58:57.739759+00', '2027-01-01 07:58:57.779986+00', true, 'rest', 2, 1, 1, 0, 0);
INSERT INTO public.cycles OVERRIDING SYSTEM VALUE VALUES (3, '2027-01-01 07:58:57.785542+00', '2027-01-01 07:58:57.785552+00', NULL, true, 'rest', 2, 0, 0, 0, 0);
INSERT INTO public.digests VALUES (1, '\xbae6949f21110f3d4f6608c9ab37d4cb', '\x28b52ffd24dced02000404020001000200c80002001000100064006400800080008000805c572d4b09aa435a1b1a3c9919a5c17400020020000600620100000061737472696e670040090012100067c87f70c004cb61b4d18676dab4d0868634d1701b6d6803f094453b');
INSERT INTO public.digests VALUES (3, '\xe73c75292ec2ce8593fa736f8ef05ea3', '\x28b52ffd24b44502000403010001000100640001001000640080008032bb48a7a39d916c00010010000600620100000061737472696e67002409000e100067c87f70c0046734e0c30146b0c0180f3c600169ad0ee2');
INSERT INTO public.digests VALUES (3, '\x10f9cde86139baad443648d30de8f19d', '\x28b52ffd643c04d50e00f61f6a43a098ae748465c7161d28c38b3c59e40ff8aea1cf0575c5d33b46fcce73e78e63121bb0477f70d805f3a7127254276fa6d1f49f50e5395d89d53c54007996203c80b71433002d008300799ee7799ee7799ee7799ee7799ee7799ee7799ee7398ee3388ee3388ee3388ee3388ee3388ee3388ee3388ee3a65d8d5b362e226ab4522b40efbdf7de7befbdf7de7befbdf7de7befbdf7de7befbdf7de7befbdf7de7befbdf7de7befbde701316257bc80b4f08dd5b82c54d1e8244de5a418cbfab2b2a97ab970c400ed81918f0e4abf5ccb4f4f26a88a4ccb528921ac5c0cac2f23103e5e56614f3f33241d85ae75504219245cc92230a0ca02a313820957ef468f1702b28892729a764f2f076c16ec608ae2c4c36910863323538282401186261a32606cb61943606ccd80dda00249fe0f454124908e7ebf0c68d6356e979b9dd3002226131c8a9cb81dd578b8e031eae5d8a182467a10b84829601a12aa49b0a3355580caca0fcbd01428523c20ddce03841a604f74d06e36c46a489426f8d8784b5152b658f89aa870b264c5d60d4d4c90dd8fa4791c4469a830bb1df97a365075e57010190140488082a81120f0b2c7fe19f0a5dd112008b9d428b4df0117a5ff27b9aa227dc0a03535e40e5fd8b44bd894835487ef6d33fef662');
INSERT INTO public.facts VALUES (1, 2, '/lake/db/breaks/metadata/00002-9c0ebda9-5875-4f79-a19a-f13062c46401.metadata.json be65e704-4262-4b93-b6b3-e1e4b1373e6f None 752', '{"metadata":{"placement":["be65e704-4262-4b93-b6b3-e1e4b1373e6f","/lake/db/breaks",[]],"metadata_location":"/lake/db/breaks/metadata/00002-9c0ebda9-5875-4f79-a19a-f13062c46401.metadata.json","format_version":2,"properties":{},"defaults":{},"tree":{"commits":[[1001,1798790337620,-1,0,0,null,false]],"current":0,"refs":[{"name":"main","type":"branch","head":0,"min_snapshots_to_keep":null,"max_snapshot_age_ms":null,"max_ref_age_ms":null}],"sinks":[]},"writers":[{"engine":"unknown","is_streaming":false,"job":null,"last_ms":1798790337620,"first_ms":1798790337620,"commit_count":1,"run_count":1,"counted_commit_count":0,"file_count":0,"size_bytes":0,"partition_count":0}],"has_main_without_snapshot":false,"size_bytes":752,"property_bytes":0,"log_bytes":4,"current_schema_bytes":88,"old_schema_bytes":{},"partition_columns":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"spec_count":2,"unpartitioned_spec_count":1,"dropped_source_count":0,"column_types":["string"],"is_sorted":false,"columns":[],"mirror_keys":[],"has_name_mapping":false,"has_statistics":false,"outside_manifest_list_count":0},"counts":{"files":{"data_file_count":2,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"record_count":200,"position_deleted_record_count":0,"dangling_delete_file_count":0,"misfiled_delete_file_count":0,"duplicate_data_file_count":0,"outside_file_count":0,"uncounted_file_count":0,"wrong_totals":[],"is_capped":false},"sizes":{"target_bytes":536870912,"least_bytes":1048576,"greatest_bytes":1048576,"bins":[[0,0,0],[1048576,2,2097152],[4194304,0,0],[16777216,0,0],[67108864,0,0],[134217728,0,0],[268435456,0,0],[402653184,0,0],[966367642,0,0]],"small_count":2,"compactable_count":0,"compactable_bytes":0,"file_reduction":0},"partitions":{"count":1,"file_count":2,"size_bytes":2097152,"max_file_count":2,"with_deletes_count":0,"current_spec_count":1,"current_spec_bytes":2097152,"distinct_value_counts":[1]},"manifests":{"count":1,"size_bytes":2368,"rewrite_input_count":0,"rewrite_output_count":0,"miscounted_count":0,"miscounted_example":null},"decay":{"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"large_file_count":0,"deletes":{"file_count":0,"record_count":0},"removable_manifest_count":0,"compaction_id":null},"older_decay":null,"compaction":{"input_file_count":0,"input_bytes":0,"output_file_count":0,"group_count":0,"is_exact":true,"top_partitions":[],"small_file_count":2,"large_file_count":0,"max_file_size":966367641,"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"merges_by_size":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"own_output_file_count":0,"older_spec_file_count":0,"is_split_unknown":false,"selected_by_deletes_count":0,"over_ratio_count":0,"over_file_threshold_count":0},"optimizations":{"trino":{"whole":{"values":[],"partition_count":0,"gaining_count":0,"input_file_count":0,"input_bytes":0,"output_file_count":0},"filter_field":null,"batches":[]},"athena":{"whole":{"values":[],"partition_count":0,"gaining_count":0,"input_file_count":0,"input_bytes":0,"output_file_count":0},"filter_field":null,"batches":[]}},"position_deletes":{"today":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_compaction":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_dangling_removal":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0}}}}', NULL);
INSERT INTO public.facts VALUES (2, 2, '/lake/db/dropped/metadata/00001-06dff0e9-9bb7-4bd3-ac56-0bee8c81fc56.metadata.json 90e9cf9e-2dcc-4894-8389-c89df168cfb8 None 467', '{"metadata":{"placement":["90e9cf9e-2dcc-4894-8389-c89df168cfb8","/lake/db/dropped",[]],"metadata_location":"/lake/db/dropped/metadata/00001-06dff0e9-9bb7-4bd3-ac56-0bee8c81fc56.metadata.json","format_version":2,"properties":{},"defaults":{},"tree":{"commits":[],"current":null,"refs":[],"sinks":[]},"writers":[],"has_main_without_snapshot":false,"size_bytes":467,"property_bytes":0,"log_bytes":4,"current_schema_bytes":88,"old_schema_bytes":{},"partition_columns":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"spec_count":2,"unpartitioned_spec_count":1,"dropped_source_count":0,"column_types":["string"],"is_sorted":false,"columns":[],"mirror_keys":[],"has_name_mapping":false,"has_statistics":false,"outside_manifest_list_count":0},"counts":{"files":{"data_file_count":0,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"record_count":0,"position_deleted_record_count":0,"dangling_delete_file_count":0,"misfiled_delete_file_count":0,"duplicate_data_file_count":0,"outside_file_count":0,"uncounted_file_count":0,"wrong_totals":[],"is_capped":false},"sizes":{"target_bytes":536870912,"least_bytes":null,"greatest_bytes":null,"bins":[[0,0,0],[1048576,0,0],[4194304,0,0],[16777216,0,0],[67108864,0,0],[134217728,0,0],[268435456,0,0],[402653184,0,0],[966367642,0,0]],"small_count":0,"compactable_count":0,"compactable_bytes":0,"file_reduction":0},"partitions":{"count":0,"file_count":0,"size_bytes":0,"max_file_count":0,"with_deletes_count":0,"current_spec_count":0,"current_spec_bytes":0,"distinct_value_counts":[]},"manifests":{"count":0,"size_bytes":0,"rewrite_input_count":0,"rewrite_output_count":0,"miscounted_count":0,"miscounted_example":null},"decay":{"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"large_file_count":0,"deletes":{"file_count":0,"record_count":0},"removable_manifest_count":0,"compaction_id":null},"older_decay":null,"compaction":{"input_file_count":0,"input_bytes":0,"output_file_count":0,"group_count":0,"is_exact":true,"top_partitions":[],"small_file_count":0,"large_file_count":0,"max_file_size":966367641,"merges":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"merges_by_size":{"input_count":0,"removed_count":0,"small_count":0,"small_bytes":0,"added_count":0},"own_output_file_count":0,"older_spec_file_count":0,"is_split_unknown":false,"selected_by_deletes_count":0,"over_ratio_count":0,"over_file_threshold_count":0},"optimizations":{"trino":{"whole":{"values":[],"partition_count":0,"gaining_count":0,"input_file_count":0,"input_bytes":0,"output_file_count":0},"filter_field":null,"batches":[]},"athena":{"whole":{"values":[],"partition_count":0,"gaining_count":0,"input_file_count":0,"input_bytes":0,"output_file_count":0},"filter_field":null,"batches":[]}},"position_deletes":{"today":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_compaction":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_dangling_removal":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0}}}}', NULL);
INSERT INTO public.facts VALUES (3, 2, '/lake/db/nested/grows/metadata/00003-d3ab8099-e3f1-4e7e-864f-4245c5b9f5d7.metadata.json d5c9e17d-2003-4a30-8ebe-7f35dca8e441 None 1053', '{"metadata":{"placement":["d5c9e17d-2003-4a30-8ebe-7f35dca8e441","/lake/db/nested/grows",[]],"metadata_location":"/lake/db/nested/grows/metadata/00003-d3ab8099-e3f1-4e7e-864f-4245c5b9f5d7.metadata.json","format_version":2,"properties":{},"defaults":{},"tree":{"commits":[[1001,1798790337619,-1,0,0,null,false],[9007199254740993,1798790337739,0,0,0,null,false]],"current":1,"refs":[{"name":"main","type":"branch","head":1,"min_snapshots_to_keep":null,"max_snapshot_age_ms":null,"max_ref_age_ms":null}],"sinks":[]},"writers":[{"engine":"unknown","is_streaming":false,"job":null,"last_ms":1798790337739,"first_ms":1798790337619,"commit_count":2,"run_count":1,"counted_commit_count":0,"file_count":0,"size_bytes":0,"partition_count":0}],"has_main_without_snapshot":false,"size_bytes":1053,"property_bytes":0,"log_bytes":4,"current_schema_bytes":88,"old_schema_bytes":{},"partition_columns":[{"name":"p","transform":"identity","source":[["p"],"string",false]}],"spec_count":2,"unpartitioned_spec_count":1,"dropped_source_count":0,"column_types":["string"],"is_sorted":false,"columns":[],"mirror_keys":[],"has_name_mapping":false,"has_statistics":false,"outside_manifest_list_count":0},"counts":{"files":{"data_file_count":31,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"record_count":3100,"position_deleted_record_count":0,"dangling_delete_file_count":0,"misfiled_delete_file_count":0,"duplicate_data_file_count":0,"outside_file_count":0,"uncounted_file_count":0,"wrong_totals":[],"is_capped":false},"sizes":{"target_bytes":536870912,"least_bytes":1048576,"greatest_bytes":1048576,"bins":[[0,0,0],[1048576,31,32505856],[4194304,0,0],[16777216,0,0],[67108864,0,0],[134217728,0,0],[268435456,0,0],[402653184,0,0],[966367642,0,0]],"small_count":31,"compactable_count":31,"compactable_bytes":32505856,"file_reduction":30},"partitions":{"count":1,"file_count":31,"size_bytes":32505856,"max_file_count":31,"with_deletes_count":0,"current_spec_count":1,"current_spec_bytes":32505856,"distinct_value_counts":[1]},"manifests":{"count":2,"size_bytes":5366,"rewrite_input_count":2,"rewrite_output_count":1,"miscounted_count":0,"miscounted_example":null},"decay":{"merges":{"input_count":31,"removed_count":30,"small_count":31,"small_bytes":32505856,"added_count":0},"large_file_count":0,"deletes":{"file_count":0,"record_count":0},"removable_manifest_count":1,"compaction_id":null},"older_decay":null,"compaction":{"input_file_count":31,"input_bytes":32505856,"output_file_count":1,"group_count":1,"is_exact":true,"top_partitions":[["p=a",31,32505856,1]],"small_file_count":31,"large_file_count":0,"max_file_size":966367641,"merges":{"input_count":31,"removed_count":30,"small_count":31,"small_bytes":32505856,"added_count":0},"merges_by_size":{"input_count":31,"removed_count":30,"small_count":31,"small_bytes":32505856,"added_count":0},"own_output_file_count":0,"older_spec_file_count":0,"is_split_unknown":false,"selected_by_deletes_count":0,"over_ratio_count":0,"over_file_threshold_count":0},"optimizations":{"trino":{"whole":{"values":[],"partition_count":1,"gaining_count":1,"input_file_count":31,"input_bytes":32505856,"output_file_count":1},"filter_field":null,"batches":[]},"athena":{"whole":{"values":[],"partition_count":1,"gaining_count":1,"input_file_count":31,"input_bytes":32505856,"output_file_count":1},"filter_field":null,"batches":[]}},"position_deletes":{"today":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_compaction":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0},"after_dangling_removal":{"by_size":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"rewrite_all":{"input_file_count":0,"input_bytes":0,"output_file_count":0},"passed_over_count":0,"dangling_count":0}}}}', NULL);
INSERT INTO public.failures VALUES (2, 'db', 'breaks', 'reading metadata /lake/db/breaks/metadata/00003-6156e474-aeb0-4542-af15-994491098a8f.metadata.json: the current snapshot 404 is not among the table''s snapshots', '2027-01-01 07:58:57.762236+00');
INSERT INTO public.health_changes OVERRIDING SYSTEM VALUE VALUES (1, 'a594d518-8fe6-4ae9-99fb-3fb874ef0953', 2, '2027-01-01 07:58:57.739759+00', 'Healthy', 'Healthy', '{}', '{}', '[]', '2027-01-01 07:58:57.739759+00', false, 'dropped', NULL, NULL, false);
INSERT INTO public.health_changes OVERRIDING SYSTEM VALUE VALUES (2, '77a83fc7-9ba3-4180-b533-f62c49c1fbce', 1, '2027-01-01 07:58:57.756035+00', 'Healthy', 'Healthy', '{}', '{}', '[]', '2027-01-01 07:58:57.756035+00', false, 'failing', NULL, 'reading metadata /lake/db/breaks/metadata/00003-6156e474-aeb0-4542-af15-994491098a8f.metadata.json: the current snapshot 404 is not among the table''s snapshots', false);
INSERT INTO public.health_changes OVERRIDING SYSTEM VALUE VALUES (3, '79e7e7a4-5f63-4ba1-9ae3-584acaabdef7', 3, '2027-01-01 07:58:57.765266+00', 'Healthy', 'Warning', '{}', '{small_files}', '[{"code": "small_files", "severity": "warning", "message": "31 small files averaging 1 MiB can be compacted, against a target of 512 MiB.", "evidence": {"small_file_count": 31, "small_file_pct": 100.0, "compactable_small_file_count": 31, "compactable_small_file_pct": 100.0, "avg_compactable_file_size_bytes": 1048576, "target_file_size_bytes": 536870912, "threshold_count": 20, "threshold_pct": 5}, "muted": false, "muted_until": null}]', '2027-01-01 07:58:57.765266+00', false, 'health', NULL, NULL, false);
INSERT INTO public.history VALUES (3, 1, '2027-01-01 07:58:57.674485+00', 1048576, 1, 1, 0, 1, 'Healthy', '{}', 1, '2027-01-01 07:58:57.674485+00');
INSERT INTO public.inventory VALUES (true, 'lake (rest)', '2027-01-01 07:58:57.785552+00', NULL, '2027-01-01 07:58:57.785552+00', 0, '2026-12-18 07:58:57.785552+00', '2027-01-01 07:58:57.621017+00');
INSERT INTO public.migrations VALUES ('0001_initial.sql', '2027-01-01 07:58:57.571761+00');
INSERT INTO public.migrations VALUES ('0002_reports_and_locations.sql', '2027-01-01 07:58:57.571761+00');
INSERT INTO public.pending_jobs VALUES (3, 1, 0);
INSERT INTO public.pending_jobs VALUES (3, 3, 0);
INSERT INTO public.reports VALUES (1, '2027-01-01 07:58:57.644851+00', 'be65e704-4262-4b93-b6b3-e1e4b1373e6f', true, 'Healthy', '{}', '{}', NULL, 2097152, 2, 1048576, 100, 1, '{"table":{"database":"db","table_name":"breaks","location":"/lake/db/breaks","format_version":2},"collected_at":"2027-01-01T07:58:57.644851+00:00","source":"live","stale":false,"collection":{"scan_mode":"metadata_inspector","exact":true,"capped":false,"warnings":[]},"snapshot":{"current_snapshot_id":1001,"current_snapshot_id_str":"1001","snapshot_count":1,"hours_since_last_snapshot":0.0,"hours_since_last_data_commit":0.0,"oldest_snapshot_age_hours":0.0,"expirable_snapshot_count":0},"files":{"data_file_count":2,"delete_file_count":0,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"total_data_size_bytes":2097152,"total_records":200,"avg_file_size_bytes":1048576,"min_file_size_bytes":1048576,"max_file_size_bytes":1048576,"files_per_gb":1024.0,"delete_file_ratio":0.0,"file_size_bins":[{"lower_bytes":0,"upper_bytes":1048576,"file_count":0,"total_bytes":0},{"lower_bytes":1048576,"upper_bytes":4194304,"file_count":2,"total_bytes":2097152},{"lower_bytes":4194304,"upper_bytes":16777216,"file_count":0,"total_bytes":0},{"lower_bytes":16777216,"upper_bytes":67108864,"file_count":0,"total_bytes":0},{"lower_bytes":67108864,"upper_bytes":134217728,"file_count":0,"total_bytes":0},{"lower_bytes":134217728,"upper_bytes":268435456,"file_count":0,"total_bytes":0},{"lower_bytes":268435456,"upper_bytes":402653184,"file_count":0,"total_bytes":0},{"lower_bytes":402653184,"upper_bytes":966367642,"file_count":0,"total_bytes":0},{"lower_bytes":966367642,"upper_bytes":null,"file_count":0,"total_bytes":0}]},"derived":{"target_file_size_bytes":536870912,"small_file_count":2,"small_file_pct":100.0,"large_file_count":0,"large_file_pct":0.0,"compactable_small_file_count":0,"compactable_small_file_bytes":0,"compaction_file_reduction":0,"position_deleted_record_count":0,"dangling_delete_file_count":0},"manifests":{"manifest_count":1,"total_manifest_size_bytes":2368,"removable_manifest_count":0},"partitions":{"partition_count":1,"avg_files_per_partition":2.0,"avg_partition_size_bytes":2097152,"max_files_per_partition":2,"partition_skew_ratio":1.0,"partitions_with_delete_files":0},"storage":{"metadata_location":"/lake/db/breaks/metadata/00002-9c0ebda9-5875-4f79-a19a-f13062c46401.metadata.json","metadata_size_bytes":752,"overlapping_tables":[]},"writers":[{"engine":"unknown","job":null,"streaming":false,"run_count":1,"commit_count":1,"commits_per_hour":null,"files_per_commit":null,"mean_file_size_bytes":null,"last_commit_at":"2027-01-01T07:58:57.620000+00:00"}],"last_error":null}', '{"table":{"database":"db","table_name":"breaks","location":"/lake/db/breaks","format_version":2},"assessed_at":"2027-01-01T07:58:57.644851+00:00","status_collected_at":"2027-01-01T07:58:57.644851+00:00","health_status":"Healthy","issues":[],"collection":{"source":"live","stale":false,"warnings":[]},"error":null}', 4763082919759029222, '2027-01-31 07:58:57.62+00', '2027-01-01 07:58:57.644851+00', 1798790337620, 1798790337620, 2, 0, '2027-01-01 07:58:57.644851+00', 1, 1, NULL, NULL, NULL, 1798790337620, '{"table_uuid":"be65e704-4262-4b93-b6b3-e1e4b1373e6f","first_seen_ms":1798790337644,"first_ms":1798790337620,"last_ms":1798790337620,"commit_count":1,"longest_gap_ms":0,"writes_on_weekends":false}');
INSERT INTO public.reports VALUES (2, '2027-01-01 07:58:57.665559+00', '90e9cf9e-2dcc-4894-8389-c89df168cfb8', true, 'Healthy', '{}', '{}', NULL, 0, 0, NULL, NULL, 0, '{"table":{"database":"db","table_name":"dropped","location":"/lake/db/dropped","format_version":2},"collected_at":"2027-01-01T07:58:57.665559+00:00","source":"live","stale":false,"collection":{"scan_mode":"metadata_inspector","exact":true,"capped":false,"warnings":[]},"snapshot":{"current_snapshot_id":null,"current_snapshot_id_str":null,"snapshot_count":0,"hours_since_last_snapshot":null,"hours_since_last_data_commit":null,"oldest_snapshot_age_hours":null,"expirable_snapshot_count":0},"files":{"data_file_count":0,"delete_file_count":0,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"total_data_size_bytes":0,"total_records":0,"avg_file_size_bytes":null,"min_file_size_bytes":null,"max_file_size_bytes":null,"files_per_gb":null,"delete_file_ratio":null,"file_size_bins":[{"lower_bytes":0,"upper_bytes":1048576,"file_count":0,"total_bytes":0},{"lower_bytes":1048576,"upper_bytes":4194304,"file_count":0,"total_bytes":0},{"lower_bytes":4194304,"upper_bytes":16777216,"file_count":0,"total_bytes":0},{"lower_bytes":16777216,"upper_bytes":67108864,"file_count":0,"total_bytes":0},{"lower_bytes":67108864,"upper_bytes":134217728,"file_count":0,"total_bytes":0},{"lower_bytes":134217728,"upper_bytes":268435456,"file_count":0,"total_bytes":0},{"lower_bytes":268435456,"upper_bytes":402653184,"file_count":0,"total_bytes":0},{"lower_bytes":402653184,"upper_bytes":966367642,"file_count":0,"total_bytes":0},{"lower_bytes":966367642,"upper_bytes":null,"file_count":0,"total_bytes":0}]},"derived":{"target_file_size_bytes":536870912,"small_file_count":0,"small_file_pct":null,"large_file_count":0,"large_file_pct":null,"compactable_small_file_count":0,"compactable_small_file_bytes":0,"compaction_file_reduction":0,"position_deleted_record_count":0,"dangling_delete_file_count":0},"manifests":{"manifest_count":0,"total_manifest_size_bytes":0,"removable_manifest_count":0},"partitions":{"partition_count":0,"avg_files_per_partition":null,"avg_partition_size_bytes":null,"max_files_per_partition":null,"partition_skew_ratio":null,"partitions_with_delete_files":0},"storage":{"metadata_location":"/lake/db/dropped/metadata/00001-06dff0e9-9bb7-4bd3-ac56-0bee8c81fc56.metadata.json","metadata_size_bytes":467,"overlapping_tables":[]},"writers":[],"last_error":null}', '{"table":{"database":"db","table_name":"dropped","location":"/lake/db/dropped","format_version":2},"assessed_at":"2027-01-01T07:58:57.665559+00:00","status_collected_at":"2027-01-01T07:58:57.665559+00:00","health_status":"Healthy","issues":[],"collection":{"source":"live","stale":false,"warnings":[]},"error":null}', -8358571789103763174, NULL, '2027-01-01 07:58:57.665559+00', NULL, NULL, 0, 0, '2027-01-01 07:58:57.665559+00', 1, 1, NULL, NULL, NULL, NULL, '{"table_uuid":"90e9cf9e-2dcc-4894-8389-c89df168cfb8","first_seen_ms":1798790337665,"first_ms":null,"last_ms":null,"commit_count":0,"longest_gap_ms":0,"writes_on_weekends":false}');
INSERT INTO public.reports VALUES (3, '2027-01-01 07:58:57.765266+00', 'd5c9e17d-2003-4a30-8ebe-7f35dca8e441', false, 'Warning', '{small_files}', '{}', NULL, 32505856, 31, 1048576, 100, 2, '{"table":{"database":"db.nested","table_name":"grows","location":"/lake/db/nested/grows","format_version":2},"collected_at":"2027-01-01T07:58:57.765266+00:00","source":"live","stale":false,"collection":{"scan_mode":"metadata_inspector","exact":true,"capped":false,"warnings":[]},"snapshot":{"current_snapshot_id":9007199254740993,"current_snapshot_id_str":"9007199254740993","snapshot_count":2,"hours_since_last_snapshot":0.0,"hours_since_last_data_commit":0.0,"oldest_snapshot_age_hours":0.0,"expirable_snapshot_count":0},"files":{"data_file_count":31,"delete_file_count":0,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"total_data_size_bytes":32505856,"total_records":3100,"avg_file_size_bytes":1048576,"min_file_size_bytes":1048576,"max_file_size_bytes":1048576,"files_per_gb":1024.0,"delete_file_ratio":0.0,"file_size_bins":[{"lower_bytes":0,"upper_bytes":1048576,"file_count":0,"total_bytes":0},{"lower_bytes":1048576,"upper_bytes":4194304,"file_count":31,"total_bytes":32505856},{"lower_bytes":4194304,"upper_bytes":16777216,"file_count":0,"total_bytes":0},{"lower_bytes":16777216,"upper_bytes":67108864,"file_count":0,"total_bytes":0},{"lower_bytes":67108864,"upper_bytes":134217728,"file_count":0,"total_bytes":0},{"lower_bytes":134217728,"upper_bytes":268435456,"file_count":0,"total_bytes":0},{"lower_bytes":268435456,"upper_bytes":402653184,"file_count":0,"total_bytes":0},{"lower_bytes":402653184,"upper_bytes":966367642,"file_count":0,"total_bytes":0},{"lower_bytes":966367642,"upper_bytes":null,"file_count":0,"total_bytes":0}]},"derived":{"target_file_size_bytes":536870912,"small_file_count":31,"small_file_pct":100.0,"large_file_count":0,"large_file_pct":0.0,"compactable_small_file_count":31,"compactable_small_file_bytes":32505856,"compaction_file_reduction":30,"position_deleted_record_count":0,"dangling_delete_file_count":0},"manifests":{"manifest_count":2,"total_manifest_size_bytes":5366,"removable_manifest_count":1},"partitions":{"partition_count":1,"avg_files_per_partition":31.0,"avg_partition_size_bytes":32505856,"max_files_per_partition":31,"partition_skew_ratio":1.0,"partitions_with_delete_files":0},"storage":{"metadata_location":"/lake/db/nested/grows/metadata/00003-d3ab8099-e3f1-4e7e-864f-4245c5b9f5d7.metadata.json","metadata_size_bytes":1053,"overlapping_tables":[]},"writers":[{"engine":"unknown","job":null,"streaming":false,"run_count":1,"commit_count":2,"commits_per_hour":30000.0,"files_per_commit":null,"mean_file_size_bytes":null,"last_commit_at":"2027-01-01T07:58:57.739000+00:00"}],"last_error":null}', '{"table":{"database":"db.nested","table_name":"grows","location":"/lake/db/nested/grows","format_version":2},"assessed_at":"2027-01-01T07:58:57.765266+00:00","status_collected_at":"2027-01-01T07:58:57.765266+00:00","health_status":"Warning","issues":[{"code":"small_files","severity":"warning","message":"31 small files averaging 1 MiB can be compacted, against a target of 512 MiB.","evidence":{"small_file_count":31,"small_file_pct":100.0,"compactable_small_file_count":31,"compactable_small_file_pct":100.0,"avg_compactable_file_size_bytes":1048576,"target_file_size_bytes":536870912,"threshold_count":20,"threshold_pct":5},"muted":false,"muted_until":null}],"collection":{"source":"live","stale":false,"warnings":[]},"error":null}', 3253744999140076738, '2027-01-06 07:58:57.619+00', '2027-01-01 07:58:57.765266+00', 1798790337739, 1798790337619, 31, 0, '2027-01-01 07:58:57.765266+00', 2, 2, NULL, NULL, NULL, 1798790337739, '{"table_uuid":"d5c9e17d-2003-4a30-8ebe-7f35dca8e441","first_seen_ms":1798790337674,"first_ms":1798790337619,"last_ms":1798790337739,"commit_count":2,"longest_gap_ms":120,"writes_on_weekends":false}');
INSERT INTO public.tables OVERRIDING SYSTEM VALUE VALUES (3, 'db.nested', 'grows', '{db,nested}', '/lake/db/nested/grows/', NULL, NULL, NULL, 'd5c9e17d-2003-4a30-8ebe-7f35dca8e441', true, '2027-01-01 07:58:57.621017+00', false, NULL);
INSERT INTO public.tables OVERRIDING SYSTEM VALUE VALUES (2, 'db', 'dropped', '{db}', '/lake/db/dropped/', '2027-01-01 07:58:57.739759+00', NULL, NULL, '90e9cf9e-2dcc-4894-8389-c89df168cfb8', true, '2027-01-01 07:58:57.621017+00', false, NULL);
INSERT INTO public.tables OVERRIDING SYSTEM VALUE VALUES (1, 'db', 'breaks', '{db}', '/lake/db/breaks/', NULL, 'reading metadata /lake/db/breaks/metadata/00003-6156e474-aeb0-4542-af15-994491098a8f.metadata.json: the current snapshot 404 is not among the table''s snapshots', '2027-01-01 07:58:57.756035+00', 'be65e704-4262-4b93-b6b3-e1e4b1373e6f', true, '2027-01-01 07:58:57.621017+00', true, NULL);
INSERT INTO public.work VALUES (3, 'db.nested', 'grows', NULL, 'spark', 'Warning', '{expire_snapshots,remove_orphan_files,rewrite_data_files}', '{small_files}', 1, 29.118483412322274, 30, 30, 0, 0, NULL, 32505856);
SELECT pg_catalog.setval('public.cycles_id_seq', 3, true);
SELECT pg_catalog.setval('public.health_changes_position_seq', 3, true);
SELECT pg_catalog.setval('public.tables_id_seq', 3, true);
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
ALTER TABLE ONLY public.tables
    ADD CONSTRAINT tables_database_table_name_key UNIQUE (database, table_name);
ALTER TABLE ONLY public.tables
    ADD CONSTRAINT tables_pkey PRIMARY KEY (id);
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
CREATE INDEX other_tables_by_folder ON public.other_tables USING btree (folder_key);
CREATE INDEX tables_by_drop ON public.tables USING btree (dropped_at) WHERE (dropped_at IS NOT NULL);
CREATE INDEX tables_by_folder ON public.tables USING btree (folder_key);
CREATE INDEX tables_by_uuid ON public.tables USING btree (table_uuid);
CREATE INDEX tables_not_located ON public.tables USING btree (database, table_name) WHERE ((NOT is_located) AND (dropped_at IS NULL));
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
ALTER TABLE ONLY public.reports
    ADD CONSTRAINT snapshots_table_id_fkey FOREIGN KEY (table_id) REFERENCES public.tables(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.storage_log
    ADD CONSTRAINT storage_log_table_id_fkey FOREIGN KEY (table_id) REFERENCES public.storage(table_id) ON DELETE CASCADE;
ALTER TABLE ONLY public.storage
    ADD CONSTRAINT storage_table_id_fkey FOREIGN KEY (table_id) REFERENCES public.tables(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.work
    ADD CONSTRAINT work_table_id_fkey FOREIGN KEY (table_id) REFERENCES public.tables(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.write_locations
    ADD CONSTRAINT write_locations_table_id_fkey FOREIGN KEY (table_id) REFERENCES public.tables(id) ON DELETE CASCADE;
