"""Manifests and manifest lists as Avro: their schemas, and a file as an entry."""

import io

import fastavro


def avro_field(name, field_id, avro_type, optional=False):
    return {"name": name, "field-id": field_id, "type": ["null", avro_type] if optional else avro_type}


def record(name, *fields):
    return {"type": "record", "name": name, "fields": list(fields)}


def _id_map(name, field_id, value_type):
    pair = record(
        f"{name}_pair", avro_field("key", field_id + 1000, "int"), avro_field("value", field_id + 2000, value_type)
    )
    return avro_field(name, field_id, {"type": "array", "logicalType": "map", "items": pair}, optional=True)


def entry_schema(partition_type, *extra_fields):
    partition = [avro_field("p", 1000, partition_type, optional=True)] if partition_type else []
    data_file = record(
        "r2",
        avro_field("content", 134, "int"),
        avro_field("file_path", 100, "string"),
        avro_field("file_format", 101, "string"),
        avro_field("partition", 102, record("r102", *partition)),
        *extra_fields,
        avro_field("record_count", 103, "long"),
        avro_field("file_size_in_bytes", 104, "long"),
        _id_map("value_counts", 109, "long"),
        _id_map("null_value_counts", 110, "long"),
        _id_map("lower_bounds", 125, "bytes"),
        _id_map("upper_bounds", 128, "bytes"),
        avro_field("equality_ids", 135, {"type": "array", "items": "int"}, optional=True),
        avro_field("referenced_data_file", 143, "string", optional=True),
        avro_field("content_size_in_bytes", 145, "long", optional=True),
    )
    return record(
        "manifest_entry",
        avro_field("status", 0, "int"),
        avro_field("sequence_number", 3, "long", optional=True),
        avro_field("file_sequence_number", 4, "long", optional=True),
        avro_field("data_file", 2, data_file),
    )


def entry(file, location="s3://lakehouse"):
    def absolute(path):
        return path if ":" in path else f"{location}/{path}"

    def by_column(statistic):
        pairs = [{"key": key.column, "value": statistic(key)} for key in file.keys]
        return [pair for pair in pairs if pair["value"] is not None] or None

    counted_ids = [key.column for key in file.keys] if file.counted_ids is None else file.counted_ids
    bounds = [{"key": 2147483546, "value": absolute(file.target).encode()}] if file.target and not file.vector else None
    return {
        "status": file.status,
        "sequence_number": file.sequence,
        "file_sequence_number": file.file_sequence,
        "data_file": {
            "content": file.content,
            "file_path": absolute(file.path),
            "file_format": "PUFFIN" if file.vector else file.file_format,
            "partition": {"p": file.partition},
            "record_count": file.records,
            "file_size_in_bytes": file.size * (50 if file.vector else 1),
            "value_counts": [{"key": each, "value": file.records} for each in counted_ids] or None,
            "null_value_counts": by_column(lambda key: key.null_count),
            "lower_bounds": bounds or by_column(lambda key: key.lower),
            "upper_bounds": bounds or by_column(lambda key: key.upper),
            "equality_ids": [key.column for key in file.keys] if file.content == 2 else None,
            "referenced_data_file": absolute(file.target) if file.vector else None,
            "content_size_in_bytes": file.size if file.vector else None,
        },
    }


LIST_FIELDS = [
    avro_field("manifest_path", 500, "string"),
    avro_field("manifest_length", 501, "long"),
    avro_field("partition_spec_id", 502, "int"),
    avro_field("added_snapshot_id", 503, "long"),
    avro_field("added_files_count", 504, "int"),
    avro_field("existing_files_count", 505, "int"),
    avro_field("deleted_files_count", 506, "int"),
    avro_field("content", 517, "int"),
    avro_field("sequence_number", 515, "long"),
]


def avro_bytes(schema, rows, **options):
    buffer = io.BytesIO()
    fastavro.writer(buffer, schema, rows, **{"codec": "deflate", **options})
    return buffer.getvalue()
