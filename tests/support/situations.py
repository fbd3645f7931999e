"""Tables for which some statement must be withheld or added. Each function turns an empty table into one."""

from tests.support.lake import FULL, File, Key, files, position_deletes

NAME_MAPPING = "schema.name-mapping.default"


def neglected(table):
    """It has small files and old snapshots."""
    return table.aged(60, 50).append(files(30), 40)


def overdue(table):
    """It has 120 snapshots that are long past the retention."""
    return table.repeat_snapshot(120, days_ago=60, days_apart=0.01).aged(50, 40)


def with_a_delta_log(table):
    neglected(table).place("_delta_log/00000.json", 2)
    return table


def with_a_newer_metadata_file(table):
    neglected(table).write_newer_metadata()
    return table


def with_equality_deletes_on(table, column_type, key_id=2, engine="trino"):
    neglected(table.add_column("key", column_type).set({"icelens.engine": engine}))
    return table.append([File(content=2, keys=(Key(key_id, None, None),))], 30, {"operation": "overwrite"})


def with_a_binary_key(table):
    return with_equality_deletes_on(table, "binary")


def with_a_nested_key(table):
    return with_equality_deletes_on(table, {"type": "struct", "fields": [{"id": 9, "name": "id", "type": "int"}]}, 9)


def of_format_3(table, file_format="PARQUET"):
    return table.save({"format-version": 3}).append(files(30, file_format=file_format), 40)


def of_format_3_with_orc_files(table):
    return of_format_3(table, "ORC")


def of_format_3_with_many_manifests(table):
    return table.save({"format-version": 3}).with_manifests(105)


def imported_without(table, counted_ids=(2,)):
    """Its columns are p, id and userid, and its files have value counts only for those ids."""
    table.add_column("id", "long").add_column("userid", "long").set({NAME_MAPPING: "[]"})
    return table.append(files(30, keys=tuple(Key(each, None, None) for each in counted_ids)), 40)


def upserted_under_the_old_spec(table, days_ago=0.1):
    neglected(table).save({"default-spec-id": 1})
    return table.append([File(content=2, keys=(Key(1, None, None),))], days_ago, {"operation": "overwrite"})


def with_a_reserved_column(table):
    return neglected(table.add_column("_deleted", "boolean"))


def with_columns_alike(table):
    return neglected(table.add_column("userid", "int").add_column("userId", "int"))


def zordered_by_a_boolean(table, null_count=3):
    table.add_column("id", "long").add_column("paid", "boolean").set({"icelens.sort_order": "zorder(id, PAID)"})
    return table.append(files(30, keys=(Key(3, b"\0", b"\1", null_count),)), 40)


def of_a_materialized_view(table):
    return table.append(files(30), 1, {"trino_query_id": "q", "dependsOnTables": "shop.base=7"})


def loaded_through_a_branch(table):
    return neglected(table).publish_twice("audit")


def loaded_through_a_branch_in_trino(table):
    return loaded_through_a_branch(table.set({"icelens.engine": "trino"}))


def with_a_rejected_overwrite(table):
    head = neglected(table).snapshot["snapshot-id"]
    return table.commit({"operation": "overwrite", "replace-partitions": "true", "wap.id": "bad"}, 30).roll_to(head)


def upserted_just_now(table, summary=None):
    """A sink that no key names has deleted a row of its own new file by position, and an older one by equality."""
    new = File()
    neglected(table).add_manifest([new])
    table.add_manifest([position_deletes(new), File(content=2, keys=(Key(1, None, None),))])
    return table.commit({"operation": "overwrite", **(summary or {"added-equality-delete-files": "1"})}, 0.001)


def imported_and_compacted(table):
    table.append([File(FULL, path="s3://landing/part-0.parquet")], 70)
    table.overwrite([File(FULL)], 65)
    for n in range(105):
        table.commit(days_ago=60 - n / 100)
    return table.aged(40)


def with_orphans_beside_checkpoints(table):
    table.aged(3).with_files_on_disk().place("data/left.parquet", 4 * FULL, days_ago=30)
    table.place("_checkpoints/offsets/0", 10, days_ago=30)
    return table
