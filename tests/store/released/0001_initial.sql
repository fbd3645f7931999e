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
    document text NOT NULL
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
    previous_health_status text NOT NULL,
    health_status text NOT NULL,
    previous_issue_codes text[] NOT NULL,
    issue_codes text[] NOT NULL,
    issues json NOT NULL,
    due_at timestamp with time zone,
    published boolean DEFAULT false NOT NULL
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
    issue_codes text[] NOT NULL
);
CREATE TABLE public.inventory (
    only_row boolean DEFAULT true NOT NULL,
    catalog text,
    last_synced timestamp with time zone,
    CONSTRAINT inventory_only_row_check CHECK (only_row)
);
CREATE TABLE public.migrations (
    name text NOT NULL,
    applied_at timestamp with time zone DEFAULT now()
);
CREATE TABLE public.pending_jobs (
    cycle_id bigint NOT NULL,
    table_id bigint NOT NULL,
    attempts integer DEFAULT 0 NOT NULL
);
CREATE TABLE public.snapshots (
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
    health json NOT NULL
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
    last_error_at timestamp with time zone
);
ALTER TABLE public.tables ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.tables_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
INSERT INTO public.cycles OVERRIDING SYSTEM VALUE VALUES (1, '2027-01-01 03:22:28.458423+00', '2027-01-01 03:22:28.45845+00', '2027-01-01 03:22:28.55311+00', true, 'rest', 3, 3, 0, 0);
INSERT INTO public.cycles OVERRIDING SYSTEM VALUE VALUES (2, '2027-01-01 03:22:28.687392+00', '2027-01-01 03:22:28.687402+00', '2027-01-01 03:22:28.751955+00', true, 'rest', 2, 1, 1, 0);
INSERT INTO public.cycles OVERRIDING SYSTEM VALUE VALUES (3, '2027-01-01 03:22:28.759538+00', '2027-01-01 03:22:28.759545+00', NULL, true, 'rest', 2, 0, 0, 0);
INSERT INTO public.digests VALUES (1, '\x4bb1ba6c0f83069a663151bd61c9c6e4', '\x28b52ffd24ccd50200f403020001000200c8000200100010006400640080008000800080a7bc4c0f3ffa9d24dfcef39634023b1b00020020000600620100000061737472696e67ba0700111000a74e0b8d34d98e36dad04e9b16dad090a6da68a30d6dadce0c34');
INSERT INTO public.digests VALUES (3, '\x6dac8d68ad23b9b302d6f3da7beffac0', '\x28b52ffd24a42d0200f40201000100010064000100100064008000807fff9ee36a7e5b5a00010010000600620100000061737472696e679807000d1000a74e0b8db4dc077c38c0085678e081072c74879678');
INSERT INTO public.digests VALUES (3, '\xb709ae2842c32fb7b03a258dbcf5fe85', '\x28b52ffd642c04a50e0066e06944c096b1745cb8e7b4102116a80550887deabff6fe4d980faa8136f41cc22cd175fbf0b32c04341163ad98105eca2129473d4037725dd00dbb7bcbc26b9eeaa90c7d6fd8a6340030008100799ee7799ee7799ee7799ee7799ee7799ee7799ee7798ee3388ee3388ee3388ee3388ee3388ee3388ee3388ee3b05d9686cd1a1645461082c8f2850484a0f7de7befbdf7de7befbdf7de7befbdf7de7befbdf7de7befbdf7de7befbdf7de7befbdf7de03bd23494f1e767e22aa521045e916f8ac5a58b028656872a2d373e56bb002ca07921f142b2dcca919b9acd8f49049d889696a61089acdc850112551fac1758819803da8f1bb30e235e3f0e2474fe03840c5d29aa20fb1231e4f94594be76909aa87e9ca049c682a2c013204b561ca46bb71c351b1fb55e16a36665639de2bc00e29ffffb7d07c78bb124241207e56aea564d8bc1a5fee098f890b85083e0547ba2a1bcccdc5749383428603dfcb101e558a1899d96102c0001dbd1f9d90a1221f2931ac97a4044e4db7262d48ec2c68606093e16e68f4a814b8c1480988bae1d02648b988f1c00821444344a6064435e36aca548c9e4d0e578081a81120f4f6637f03f0a5dd112008bad4583603265755640af8b352855caa6ade9ebdbbbdaa3cef4ee7f7b1ce');
INSERT INTO public.facts VALUES (1, 1, '6dc85cd09f36e258990ff58d685473753d7cc938b435193a81afc4518130f1de /lake/db/breaks/metadata/00002-08320f49-9bcf-466b-b55c-0f6decc6e674.metadata.json', '{"uuid":"77f22703-db3a-4edf-ac10-1ab9bedf191e","location":"/lake/db/breaks","format_version":2,"properties":{},"collection":{"scan_mode":"metadata_inspector","exact":true,"capped":false,"warnings":[]},"files":{"data_file_count":2,"delete_file_count":0,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"total_data_size_bytes":2097152,"total_records":200,"avg_file_size_bytes":1048576,"min_file_size_bytes":1048576,"max_file_size_bytes":1048576,"files_per_gb":1024.0,"delete_file_ratio":0.0,"file_size_bins":[{"lower_bytes":0,"upper_bytes":1048576,"file_count":0,"total_bytes":0},{"lower_bytes":1048576,"upper_bytes":4194304,"file_count":2,"total_bytes":2097152},{"lower_bytes":4194304,"upper_bytes":16777216,"file_count":0,"total_bytes":0},{"lower_bytes":16777216,"upper_bytes":67108864,"file_count":0,"total_bytes":0},{"lower_bytes":67108864,"upper_bytes":134217728,"file_count":0,"total_bytes":0},{"lower_bytes":134217728,"upper_bytes":268435456,"file_count":0,"total_bytes":0},{"lower_bytes":268435456,"upper_bytes":402653184,"file_count":0,"total_bytes":0},{"lower_bytes":402653184,"upper_bytes":966367642,"file_count":0,"total_bytes":0},{"lower_bytes":966367642,"upper_bytes":null,"file_count":0,"total_bytes":0}]},"derived":{"target_file_size_bytes":536870912,"small_file_count":2,"small_file_pct":100.0,"large_file_count":0,"large_file_pct":0.0,"compactable_small_file_count":0,"compactable_small_file_bytes":0,"compaction_file_reduction":0,"position_deleted_record_count":0,"dangling_delete_file_count":0},"manifests":{"manifest_count":1,"total_manifest_size_bytes":1978,"removable_manifest_count":0},"partitions":{"partition_count":1,"avg_files_per_partition":2.0,"avg_partition_size_bytes":2097152,"max_files_per_partition":2,"partition_skew_ratio":1.0,"partitions_with_delete_files":0},"storage":{"metadata_location":"/lake/db/breaks/metadata/00002-08320f49-9bcf-466b-b55c-0f6decc6e674.metadata.json","metadata_size_bytes":712,"overlapping_tables":null},"snapshots":{"timestamps_ms":[1798773748458],"parents":[-1],"refs":[{"name":"main","type":"branch","snapshot":0,"min_snapshots_to_keep":null,"max_snapshot_age_ms":null,"max_ref_age_ms":null}],"current_snapshot_id":1001,"current_timestamp_ms":1798773748458,"last_replace_ms":null},"compaction":{"reason":"2 small files, but no partition has 5.","input_file_count":0,"input_bytes":0,"estimated_output_file_count":0,"exact":true,"files_over_delete_threshold":0,"top_partitions":[],"options":{"target-file-size-bytes":"536870912","min-input-files":"5","delete-file-threshold":"2","delete-ratio-threshold":"0.1"}},"position_deletes":{"reason":"The table has no position delete files.","input_file_count":0,"input_bytes":0,"estimated_output_file_count":0},"rewritable_manifest_count":0,"rewritten_manifest_count":0}');
INSERT INTO public.facts VALUES (2, 1, '29ccee51969d9b022f92085180c715771747079e33bac14f7c378b5c9a888e1e /lake/db/dropped/metadata/00001-03b6abf4-6f76-42da-967a-9fb7f22fe605.metadata.json', '{"uuid":"188effbc-6e72-48af-a91b-a1a137a4cb88","location":"/lake/db/dropped","format_version":2,"properties":{},"collection":{"scan_mode":"metadata_inspector","exact":true,"capped":false,"warnings":[]},"files":{"data_file_count":0,"delete_file_count":0,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"total_data_size_bytes":0,"total_records":0,"avg_file_size_bytes":null,"min_file_size_bytes":null,"max_file_size_bytes":null,"files_per_gb":null,"delete_file_ratio":null,"file_size_bins":[{"lower_bytes":0,"upper_bytes":1048576,"file_count":0,"total_bytes":0},{"lower_bytes":1048576,"upper_bytes":4194304,"file_count":0,"total_bytes":0},{"lower_bytes":4194304,"upper_bytes":16777216,"file_count":0,"total_bytes":0},{"lower_bytes":16777216,"upper_bytes":67108864,"file_count":0,"total_bytes":0},{"lower_bytes":67108864,"upper_bytes":134217728,"file_count":0,"total_bytes":0},{"lower_bytes":134217728,"upper_bytes":268435456,"file_count":0,"total_bytes":0},{"lower_bytes":268435456,"upper_bytes":402653184,"file_count":0,"total_bytes":0},{"lower_bytes":402653184,"upper_bytes":966367642,"file_count":0,"total_bytes":0},{"lower_bytes":966367642,"upper_bytes":null,"file_count":0,"total_bytes":0}]},"derived":{"target_file_size_bytes":536870912,"small_file_count":0,"small_file_pct":null,"large_file_count":0,"large_file_pct":null,"compactable_small_file_count":0,"compactable_small_file_bytes":0,"compaction_file_reduction":0,"position_deleted_record_count":0,"dangling_delete_file_count":0},"manifests":{"manifest_count":0,"total_manifest_size_bytes":0,"removable_manifest_count":0},"partitions":{"partition_count":0,"avg_files_per_partition":null,"avg_partition_size_bytes":null,"max_files_per_partition":null,"partition_skew_ratio":null,"partitions_with_delete_files":0},"storage":{"metadata_location":"/lake/db/dropped/metadata/00001-03b6abf4-6f76-42da-967a-9fb7f22fe605.metadata.json","metadata_size_bytes":443,"overlapping_tables":null},"snapshots":{"timestamps_ms":[],"parents":[],"refs":[],"current_snapshot_id":null,"current_timestamp_ms":null,"last_replace_ms":null},"compaction":{"reason":"The table has no data files.","input_file_count":0,"input_bytes":0,"estimated_output_file_count":0,"exact":true,"files_over_delete_threshold":0,"top_partitions":[],"options":{"target-file-size-bytes":"536870912","min-input-files":"5","delete-file-threshold":"2","delete-ratio-threshold":"0.1"}},"position_deletes":{"reason":"The table has no position delete files.","input_file_count":0,"input_bytes":0,"estimated_output_file_count":0},"rewritable_manifest_count":0,"rewritten_manifest_count":0}');
INSERT INTO public.facts VALUES (3, 1, 'f813f0b9be657d642ecdf0221632a74b597bdef159c8115a3ef983ebdc9f0608 /lake/db/nested/grows/metadata/00003-45a323cf-9e0a-435f-b813-45281dce2df7.metadata.json', '{"uuid":"3da5c393-84fe-4d52-940d-088b1df740ea","location":"/lake/db/nested/grows","format_version":2,"properties":{},"collection":{"scan_mode":"metadata_inspector","exact":true,"capped":false,"warnings":[]},"files":{"data_file_count":31,"delete_file_count":0,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"total_data_size_bytes":32505856,"total_records":3100,"avg_file_size_bytes":1048576,"min_file_size_bytes":1048576,"max_file_size_bytes":1048576,"files_per_gb":1024.0,"delete_file_ratio":0.0,"file_size_bins":[{"lower_bytes":0,"upper_bytes":1048576,"file_count":0,"total_bytes":0},{"lower_bytes":1048576,"upper_bytes":4194304,"file_count":31,"total_bytes":32505856},{"lower_bytes":4194304,"upper_bytes":16777216,"file_count":0,"total_bytes":0},{"lower_bytes":16777216,"upper_bytes":67108864,"file_count":0,"total_bytes":0},{"lower_bytes":67108864,"upper_bytes":134217728,"file_count":0,"total_bytes":0},{"lower_bytes":134217728,"upper_bytes":268435456,"file_count":0,"total_bytes":0},{"lower_bytes":268435456,"upper_bytes":402653184,"file_count":0,"total_bytes":0},{"lower_bytes":402653184,"upper_bytes":966367642,"file_count":0,"total_bytes":0},{"lower_bytes":966367642,"upper_bytes":null,"file_count":0,"total_bytes":0}]},"derived":{"target_file_size_bytes":536870912,"small_file_count":31,"small_file_pct":100.0,"large_file_count":0,"large_file_pct":0.0,"compactable_small_file_count":31,"compactable_small_file_bytes":32505856,"compaction_file_reduction":30,"position_deleted_record_count":0,"dangling_delete_file_count":0},"manifests":{"manifest_count":2,"total_manifest_size_bytes":4566,"removable_manifest_count":1},"partitions":{"partition_count":1,"avg_files_per_partition":31.0,"avg_partition_size_bytes":32505856,"max_files_per_partition":31,"partition_skew_ratio":1.0,"partitions_with_delete_files":0},"storage":{"metadata_location":"/lake/db/nested/grows/metadata/00003-45a323cf-9e0a-435f-b813-45281dce2df7.metadata.json","metadata_size_bytes":997,"overlapping_tables":null},"snapshots":{"timestamps_ms":[1798773748457,1798773748686],"parents":[-1,0],"refs":[{"name":"main","type":"branch","snapshot":1,"min_snapshots_to_keep":null,"max_snapshot_age_ms":null,"max_ref_age_ms":null}],"current_snapshot_id":9007199254740993,"current_timestamp_ms":1798773748686,"last_replace_ms":null},"compaction":{"reason":null,"input_file_count":31,"input_bytes":32505856,"estimated_output_file_count":1,"exact":true,"files_over_delete_threshold":0,"top_partitions":[{"partition":"p=a","input_file_count":31,"input_bytes":32505856,"estimated_output_file_count":1}],"options":{"target-file-size-bytes":"536870912","min-input-files":"5","delete-file-threshold":"2","delete-ratio-threshold":"0.1"}},"position_deletes":{"reason":"The table has no position delete files.","input_file_count":0,"input_bytes":0,"estimated_output_file_count":0},"rewritable_manifest_count":2,"rewritten_manifest_count":1}');
INSERT INTO public.failures VALUES (2, 'db', 'breaks', 'reading metadata /lake/db/breaks/metadata/00003-76a20e30-a39b-4eab-906f-45fb90f1b62a.metadata.json: the current snapshot 404 is not among the table''s snapshots', '2027-01-01 03:22:28.720279+00');
INSERT INTO public.health_changes OVERRIDING SYSTEM VALUE VALUES (1, '497fc0d7-ab19-4e5c-9f4f-80ec5530247b', 3, '2027-01-01 03:22:28.736027+00', 'Healthy', 'Warning', '{}', '{small_files}', '[{"code": "small_files", "severity": "warning", "message": "31 small files averaging 1 MiB can be compacted, against a target of 512 MiB.", "evidence": {"small_file_count": 31, "small_file_pct": 100.0, "compactable_small_file_count": 31, "compactable_small_file_pct": 100.0, "avg_compactable_file_size_bytes": 1048576, "target_file_size_bytes": 536870912, "threshold_count": 20, "threshold_pct": 5}}]', '2027-01-01 03:22:28.736027+00', false);
INSERT INTO public.history VALUES (1, 1, '2027-01-01 03:22:28.496537+00', 2097152, 2, 2, 0, 1, 'Healthy', '{}');
INSERT INTO public.history VALUES (2, 1, '2027-01-01 03:22:28.523833+00', 0, 0, 0, 0, 0, 'Healthy', '{}');
INSERT INTO public.history VALUES (3, 1, '2027-01-01 03:22:28.535859+00', 1048576, 1, 1, 0, 1, 'Healthy', '{}');
INSERT INTO public.history VALUES (3, 2, '2027-01-01 03:22:28.736027+00', 32505856, 31, 31, 0, 2, 'Warning', '{small_files}');
INSERT INTO public.inventory VALUES (true, 'lake (rest)', '2027-01-01 03:22:28.759545+00');
INSERT INTO public.migrations VALUES ('0001_initial.sql', '2027-01-01 03:22:28.329287+00');
INSERT INTO public.pending_jobs VALUES (3, 1, 0);
INSERT INTO public.pending_jobs VALUES (3, 3, 0);
INSERT INTO public.snapshots VALUES (1, '2027-01-01 03:22:28.496537+00', '77f22703-db3a-4edf-ac10-1ab9bedf191e', true, 'Healthy', '{}', '{}', NULL, 2097152, 2, 1048576, 100, 1, '{"table":{"database":"db","table_name":"breaks","location":"/lake/db/breaks","format_version":2},"collected_at":"2027-01-01T03:22:28.496537+00:00","source":"live","stale":false,"collection":{"scan_mode":"metadata_inspector","exact":true,"capped":false,"warnings":[]},"snapshot":{"current_snapshot_id":1001,"current_snapshot_id_str":"1001","snapshot_count":1,"hours_since_last_snapshot":0.0,"oldest_snapshot_age_hours":0.0,"expirable_snapshot_count":0},"files":{"data_file_count":2,"delete_file_count":0,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"total_data_size_bytes":2097152,"total_records":200,"avg_file_size_bytes":1048576,"min_file_size_bytes":1048576,"max_file_size_bytes":1048576,"files_per_gb":1024.0,"delete_file_ratio":0.0,"file_size_bins":[{"lower_bytes":0,"upper_bytes":1048576,"file_count":0,"total_bytes":0},{"lower_bytes":1048576,"upper_bytes":4194304,"file_count":2,"total_bytes":2097152},{"lower_bytes":4194304,"upper_bytes":16777216,"file_count":0,"total_bytes":0},{"lower_bytes":16777216,"upper_bytes":67108864,"file_count":0,"total_bytes":0},{"lower_bytes":67108864,"upper_bytes":134217728,"file_count":0,"total_bytes":0},{"lower_bytes":134217728,"upper_bytes":268435456,"file_count":0,"total_bytes":0},{"lower_bytes":268435456,"upper_bytes":402653184,"file_count":0,"total_bytes":0},{"lower_bytes":402653184,"upper_bytes":966367642,"file_count":0,"total_bytes":0},{"lower_bytes":966367642,"upper_bytes":null,"file_count":0,"total_bytes":0}]},"derived":{"target_file_size_bytes":536870912,"small_file_count":2,"small_file_pct":100.0,"large_file_count":0,"large_file_pct":0.0,"compactable_small_file_count":0,"compactable_small_file_bytes":0,"compaction_file_reduction":0,"position_deleted_record_count":0,"dangling_delete_file_count":0},"manifests":{"manifest_count":1,"total_manifest_size_bytes":1978,"removable_manifest_count":0},"partitions":{"partition_count":1,"avg_files_per_partition":2.0,"avg_partition_size_bytes":2097152,"max_files_per_partition":2,"partition_skew_ratio":1.0,"partitions_with_delete_files":0},"storage":{"metadata_location":"/lake/db/breaks/metadata/00002-08320f49-9bcf-466b-b55c-0f6decc6e674.metadata.json","metadata_size_bytes":712,"overlapping_tables":[]},"last_error":null}', '{"table":{"database":"db","table_name":"breaks","location":"/lake/db/breaks","format_version":2},"assessed_at":"2027-01-01T03:22:28.496537+00:00","status_collected_at":"2027-01-01T03:22:28.496537+00:00","health_status":"Healthy","issues":[],"collection":{"source":"live","stale":false,"warnings":[]},"error":null}');
INSERT INTO public.snapshots VALUES (2, '2027-01-01 03:22:28.523833+00', '188effbc-6e72-48af-a91b-a1a137a4cb88', true, 'Healthy', '{}', '{}', NULL, 0, 0, NULL, NULL, 0, '{"table":{"database":"db","table_name":"dropped","location":"/lake/db/dropped","format_version":2},"collected_at":"2027-01-01T03:22:28.523833+00:00","source":"live","stale":false,"collection":{"scan_mode":"metadata_inspector","exact":true,"capped":false,"warnings":[]},"snapshot":{"current_snapshot_id":null,"current_snapshot_id_str":null,"snapshot_count":0,"hours_since_last_snapshot":null,"oldest_snapshot_age_hours":null,"expirable_snapshot_count":0},"files":{"data_file_count":0,"delete_file_count":0,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"total_data_size_bytes":0,"total_records":0,"avg_file_size_bytes":null,"min_file_size_bytes":null,"max_file_size_bytes":null,"files_per_gb":null,"delete_file_ratio":null,"file_size_bins":[{"lower_bytes":0,"upper_bytes":1048576,"file_count":0,"total_bytes":0},{"lower_bytes":1048576,"upper_bytes":4194304,"file_count":0,"total_bytes":0},{"lower_bytes":4194304,"upper_bytes":16777216,"file_count":0,"total_bytes":0},{"lower_bytes":16777216,"upper_bytes":67108864,"file_count":0,"total_bytes":0},{"lower_bytes":67108864,"upper_bytes":134217728,"file_count":0,"total_bytes":0},{"lower_bytes":134217728,"upper_bytes":268435456,"file_count":0,"total_bytes":0},{"lower_bytes":268435456,"upper_bytes":402653184,"file_count":0,"total_bytes":0},{"lower_bytes":402653184,"upper_bytes":966367642,"file_count":0,"total_bytes":0},{"lower_bytes":966367642,"upper_bytes":null,"file_count":0,"total_bytes":0}]},"derived":{"target_file_size_bytes":536870912,"small_file_count":0,"small_file_pct":null,"large_file_count":0,"large_file_pct":null,"compactable_small_file_count":0,"compactable_small_file_bytes":0,"compaction_file_reduction":0,"position_deleted_record_count":0,"dangling_delete_file_count":0},"manifests":{"manifest_count":0,"total_manifest_size_bytes":0,"removable_manifest_count":0},"partitions":{"partition_count":0,"avg_files_per_partition":null,"avg_partition_size_bytes":null,"max_files_per_partition":null,"partition_skew_ratio":null,"partitions_with_delete_files":0},"storage":{"metadata_location":"/lake/db/dropped/metadata/00001-03b6abf4-6f76-42da-967a-9fb7f22fe605.metadata.json","metadata_size_bytes":443,"overlapping_tables":[]},"last_error":null}', '{"table":{"database":"db","table_name":"dropped","location":"/lake/db/dropped","format_version":2},"assessed_at":"2027-01-01T03:22:28.523833+00:00","status_collected_at":"2027-01-01T03:22:28.523833+00:00","health_status":"Healthy","issues":[],"collection":{"source":"live","stale":false,"warnings":[]},"error":null}');
INSERT INTO public.snapshots VALUES (3, '2027-01-01 03:22:28.736027+00', '3da5c393-84fe-4d52-940d-088b1df740ea', false, 'Warning', '{small_files}', '{}', NULL, 32505856, 31, 1048576, 100, 2, '{"table":{"database":"db.nested","table_name":"grows","location":"/lake/db/nested/grows","format_version":2},"collected_at":"2027-01-01T03:22:28.736027+00:00","source":"live","stale":false,"collection":{"scan_mode":"metadata_inspector","exact":true,"capped":false,"warnings":[]},"snapshot":{"current_snapshot_id":9007199254740993,"current_snapshot_id_str":"9007199254740993","snapshot_count":2,"hours_since_last_snapshot":0.0,"oldest_snapshot_age_hours":0.0,"expirable_snapshot_count":0},"files":{"data_file_count":31,"delete_file_count":0,"position_delete_file_count":0,"equality_delete_file_count":0,"deletion_vector_count":0,"total_data_size_bytes":32505856,"total_records":3100,"avg_file_size_bytes":1048576,"min_file_size_bytes":1048576,"max_file_size_bytes":1048576,"files_per_gb":1024.0,"delete_file_ratio":0.0,"file_size_bins":[{"lower_bytes":0,"upper_bytes":1048576,"file_count":0,"total_bytes":0},{"lower_bytes":1048576,"upper_bytes":4194304,"file_count":31,"total_bytes":32505856},{"lower_bytes":4194304,"upper_bytes":16777216,"file_count":0,"total_bytes":0},{"lower_bytes":16777216,"upper_bytes":67108864,"file_count":0,"total_bytes":0},{"lower_bytes":67108864,"upper_bytes":134217728,"file_count":0,"total_bytes":0},{"lower_bytes":134217728,"upper_bytes":268435456,"file_count":0,"total_bytes":0},{"lower_bytes":268435456,"upper_bytes":402653184,"file_count":0,"total_bytes":0},{"lower_bytes":402653184,"upper_bytes":966367642,"file_count":0,"total_bytes":0},{"lower_bytes":966367642,"upper_bytes":null,"file_count":0,"total_bytes":0}]},"derived":{"target_file_size_bytes":536870912,"small_file_count":31,"small_file_pct":100.0,"large_file_count":0,"large_file_pct":0.0,"compactable_small_file_count":31,"compactable_small_file_bytes":32505856,"compaction_file_reduction":30,"position_deleted_record_count":0,"dangling_delete_file_count":0},"manifests":{"manifest_count":2,"total_manifest_size_bytes":4566,"removable_manifest_count":1},"partitions":{"partition_count":1,"avg_files_per_partition":31.0,"avg_partition_size_bytes":32505856,"max_files_per_partition":31,"partition_skew_ratio":1.0,"partitions_with_delete_files":0},"storage":{"metadata_location":"/lake/db/nested/grows/metadata/00003-45a323cf-9e0a-435f-b813-45281dce2df7.metadata.json","metadata_size_bytes":997,"overlapping_tables":[]},"last_error":null}', '{"table":{"database":"db.nested","table_name":"grows","location":"/lake/db/nested/grows","format_version":2},"assessed_at":"2027-01-01T03:22:28.736027+00:00","status_collected_at":"2027-01-01T03:22:28.736027+00:00","health_status":"Warning","issues":[{"code":"small_files","severity":"warning","message":"31 small files averaging 1 MiB can be compacted, against a target of 512 MiB.","evidence":{"small_file_count":31,"small_file_pct":100.0,"compactable_small_file_count":31,"compactable_small_file_pct":100.0,"avg_compactable_file_size_bytes":1048576,"target_file_size_bytes":536870912,"threshold_count":20,"threshold_pct":5}}],"collection":{"source":"live","stale":false,"warnings":[]},"error":null}');
INSERT INTO public.tables OVERRIDING SYSTEM VALUE VALUES (3, 'db.nested', 'grows', '{db,nested}', '/lake/db/nested/grows/', NULL, NULL, NULL);
INSERT INTO public.tables OVERRIDING SYSTEM VALUE VALUES (2, 'db', 'dropped', '{db}', '/lake/db/dropped/', '2027-01-01 03:22:28.687402+00', NULL, NULL);
INSERT INTO public.tables OVERRIDING SYSTEM VALUE VALUES (1, 'db', 'breaks', '{db}', '/lake/db/breaks/', NULL, 'reading metadata /lake/db/breaks/metadata/00003-76a20e30-a39b-4eab-906f-45fb90f1b62a.metadata.json: the current snapshot 404 is not among the table''s snapshots', '2027-01-01 03:22:28.717019+00');
SELECT pg_catalog.setval('public.cycles_id_seq', 3, true);
SELECT pg_catalog.setval('public.health_changes_position_seq', 1, true);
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
ALTER TABLE ONLY public.migrations
    ADD CONSTRAINT migrations_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.pending_jobs
    ADD CONSTRAINT pending_jobs_pkey PRIMARY KEY (cycle_id, table_id);
ALTER TABLE ONLY public.snapshots
    ADD CONSTRAINT snapshots_pkey PRIMARY KEY (table_id);
ALTER TABLE ONLY public.tables
    ADD CONSTRAINT tables_database_table_name_key UNIQUE (database, table_name);
ALTER TABLE ONLY public.tables
    ADD CONSTRAINT tables_pkey PRIMARY KEY (id);
CREATE INDEX cycles_by_start ON public.cycles USING btree (started_at, id);
CREATE INDEX failures_by_cycle ON public.failures USING btree (cycle_id);
CREATE INDEX health_changes_by_age ON public.health_changes USING btree (changed_at, "position");
CREATE INDEX health_changes_by_table ON public.health_changes USING btree (table_id, "position");
CREATE INDEX health_changes_due ON public.health_changes USING btree (due_at) WHERE (NOT published);
CREATE INDEX history_by_age ON public.history USING btree (assessed_at);
CREATE INDEX history_by_table ON public.history USING btree (table_id, assessed_at);
CREATE INDEX tables_by_folder ON public.tables USING btree (folder_key);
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
ALTER TABLE ONLY public.pending_jobs
    ADD CONSTRAINT pending_jobs_cycle_id_fkey FOREIGN KEY (cycle_id) REFERENCES public.cycles(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.pending_jobs
    ADD CONSTRAINT pending_jobs_table_id_fkey FOREIGN KEY (table_id) REFERENCES public.tables(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.snapshots
    ADD CONSTRAINT snapshots_table_id_fkey FOREIGN KEY (table_id) REFERENCES public.tables(id) ON DELETE CASCADE;
