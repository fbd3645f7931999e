"""A bucket with many tables and many objects outside them, which `fake_aws` serves as S3 and Glue.

One table in two lies where dbt would put it, in a folder of its own beside that of its last build.
"""

import json
from bisect import bisect_left, bisect_right
from functools import cache
from urllib.parse import parse_qsl, unquote

from tests.support.lake import Table, files

BUCKET = "warehouse"
TABLES_A_DATABASE = 250
_PAGE_SIZE = 1000
_OWN_FILES = 100  # of each watched table
_OBJECT = (
    "<Contents><Key>{}</Key><LastModified>2026-01-01T00:00:00.000Z</LastModified>"
    "<ETag>&quot;9bb58f26192e4ba00f01e2e7b136bbd8&quot;</ETag><Size>1000</Size>"
    "<StorageClass>STANDARD</StorageClass></Contents>"
)


def folder_of(n):
    return f"db{n // TABLES_A_DATABASE}/t{n}" + "/current" * (n % 2)


def _table_keys(folder, count):
    metadata = [f"{folder}/metadata/00001-a.metadata.json", f"{folder}/metadata/snap-1.avro"]
    return [*metadata, *(f"{folder}/data/day={n % 10}/{n:05}-0-8f2c1d7e.parquet" for n in range(count - 2))]


@cache
def keys(table_count):
    """A hundred objects lie outside for each table: half in former builds, and half in one folder of logs."""
    found = [key for n in range(table_count) for key in _table_keys(folder_of(n), _OWN_FILES)]
    found += [key for n in range(1, table_count, 2) for key in _table_keys(f"{folder_of(n)}_old", 100)]
    return sorted([*found, *(f"logs/{n // 5:07}/{n}.json" for n in range(50 * table_count))])


@cache
def _template():
    """One table's files, by name. They are served in every table's folder."""
    objects = {}
    table = Table(f"s3://{BUCKET}/FOLDER", objects.__setitem__)
    table.append(files(_OWN_FILES - 2))
    return table, {path.rpartition("/")[2]: data for path, data in objects.items()}


def glue_entry(n):
    location = f"s3://{BUCKET}/{folder_of(n)}/metadata/00001-a.metadata.json"
    return {"Name": f"t{n}", "Parameters": {"table_type": "ICEBERG", "metadata_location": location}}


def answer(path, table_count):
    key, _, query = path.removeprefix(f"/{BUCKET}").lstrip("/").partition("?")
    if query:
        return _list(keys(table_count), dict(parse_qsl(query)))
    folder, _, name = unquote(key).rpartition("/metadata/")
    table, objects = _template()
    if not name.endswith(".json"):
        return objects[name]
    return json.dumps(json.loads(table.document) | {"table-uuid": folder}).replace("FOLDER", folder).encode()


def _list(all_keys, query):
    prefix = query.get("prefix", "")
    index = max(bisect_left(all_keys, prefix), bisect_right(all_keys, query.get("start-after", "")))
    index = int(query.get("continuation-token", index))
    end = bisect_left(all_keys, f"{prefix}\x7f")
    entries = []
    while index < end and len(entries) < _PAGE_SIZE:
        key = all_keys[index]
        if "delimiter" in query and (slash := key.find("/", len(prefix))) >= 0:
            entries.append(f"<CommonPrefixes><Prefix>{key[: slash + 1]}</Prefix></CommonPrefixes>")
            index = bisect_left(all_keys, f"{key[:slash]}0")
        else:
            entries.append(_OBJECT.format(key))
            index += 1
    token = f"<NextContinuationToken>{index}</NextContinuationToken>" if index < end else ""
    return f"<ListBucketResult><EncodingType>url</EncodingType>{token}{''.join(entries)}</ListBucketResult>".encode()
