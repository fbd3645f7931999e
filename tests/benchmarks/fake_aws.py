"""S3, Glue, SQS and a REST catalog on loopback, in another process. moto is too slow to measure against.

A key is a local path. The bucket `slow` answers after 20 ms. A table's metadata is one file with its name put in.
"""

import asyncio
import json
import multiprocessing
import os
import socket
from contextlib import contextmanager
from pathlib import Path

import requests

from tests.benchmarks import fake_lake
from tests.benchmarks.processes import ROOT
from tests.support.lake import Table, files, write_file

LATENCY_SECONDS = 0.02
COLUMNS = [
    {
        "Name": f"column_{n}",
        "Type": "string",
        "Parameters": {"iceberg.field.current": "true", "iceberg.field.id": str(n), "iceberg.field.optional": "true"},
    }
    for n in range(30)
]
state = {"requests": 0, "tables": 0, "tables_a_database": 250, "pointers": [], "changed_every": 0}
state |= {"latency": 0, "vends": False, "messages": [], "is_a_warehouse": False}


def write_pointers(manifest_count, file_count):
    """One table before and after an append. It is served under every table's name."""
    table = Table(
        f"s3://fast{ROOT}/.build/bench/fleet", lambda path, data: write_file(path.removeprefix("s3://fast"), data)
    )
    pointers = []
    for n in range(manifest_count + 1):
        table.append(files(file_count, partition=str(n)))
        pointers.append(table.save({"location": "s3://fast/TABLE_NAME", "table-uuid": "TABLE_NAME"}).metadata_location)
    return pointers[-2:]


def databases():
    return [f"db{n}" for n in range(-(-state["tables"] // state["tables_a_database"]))]


def table_numbers(database):
    first = int(database[2:]) * state["tables_a_database"]
    return range(first, min(first + state["tables_a_database"], state["tables"]))


def pointer(n):
    is_changed = bool(state["changed_every"]) and n % state["changed_every"] == 0
    return f"{state['pointers'][is_changed]}@t{n}"


def glue_entry(n):
    if state["is_a_warehouse"]:
        return fake_lake.glue_entry(n)
    return {
        "Name": f"t{n}",
        "Parameters": {"table_type": "ICEBERG", "metadata_location": pointer(n)},
        "StorageDescriptor": {"Location": f"s3://fast/t{n}", "Columns": COLUMNS},
    }


def aws_call(operation, request):
    if operation == "SendMessageBatch":
        state["messages"] += [entry["MessageBody"] for entry in request["Entries"]]
        return {"Successful": [], "Failed": []}
    if operation == "BatchGetTableOptimizer":
        return {}
    if operation == "GetTable":
        return {"Table": glue_entry(int(request["Name"][1:]))}
    if operation == "PutEvents":
        return {"FailedEntryCount": 0, "Entries": [{"EventId": "id"} for _ in request["Entries"]]}
    start = int(request.get("NextToken", 0))
    if operation == "GetDatabases":
        items = databases()
        page = {"DatabaseList": [{"Name": name} for name in items[start : start + 100]]}
    else:
        items = table_numbers(request["DatabaseName"])
        page = {"TableList": [glue_entry(n) for n in items[start : start + 100]]}
    return page | ({"NextToken": str(start + 100)} if start + 100 < len(items) else {})


def rest_call(path):
    match path.split("/")[2:]:
        case ["namespaces"]:
            return {"namespaces": [[name] for name in databases()]}
        case ["namespaces", database, "tables"]:
            return {"identifiers": [{"namespace": [database], "name": f"t{n}"} for n in table_numbers(database)]}
        case ["namespaces", _, "tables", name]:
            location = pointer(int(name[1:]))
            keys = {"s3.access-key-id": name, "s3.secret-access-key": name, "s3.session-token": name}
            metadata = json.loads(read_object(location.removeprefix("s3://fast/").replace("@", "%40")))
            return {"metadata-location": location, "metadata": metadata, "config": keys if state["vends"] else {}}
    return {}


def read_object(key):
    key, _, name = key.partition("%40")
    data = Path("/", key).read_bytes()
    return data.replace(b"TABLE_NAME", name.encode()) if name else data


async def answer(path, headers, body):
    if path == "/state":
        before = json.dumps({"requests": state["requests"]}).encode()
        state.update(json.loads(body))
        if state["is_a_warehouse"]:
            fake_lake.keys(state["tables"])  # so that making them is not timed
        return before
    if path == "/messages":
        messages = state["messages"]
        state["messages"] = []
        return json.dumps(messages).encode()
    state["requests"] += 1
    if delay := LATENCY_SECONDS if path.startswith("/slow/") else state["latency"]:
        await asyncio.sleep(delay)
    if target := headers.get("x-amz-target"):
        return json.dumps(aws_call(target.split(".")[1], json.loads(body))).encode()
    if path.startswith("/v1/"):
        return json.dumps(rest_call(path)).encode()
    if path.startswith(f"/{fake_lake.BUCKET}"):
        return fake_lake.answer(path, state["tables"])
    if "list-type=2" in path:  # the fleet's tables share their manifests, which calls for the look at other formats
        return b"<ListBucketResult/>"
    return read_object(path.split("/", 2)[2])


async def converse(reader, writer):
    writer.get_extra_info("socket").setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    try:
        while True:
            first, *lines = (await reader.readuntil(b"\r\n\r\n")).decode().strip().split("\r\n")
            headers = {name.lower(): value for name, _, value in (line.partition(": ") for line in lines)}
            payload = await answer(
                first.split()[1], headers, await reader.readexactly(int(headers.get("content-length", 0)))
            )
            writer.write(b"HTTP/1.1 200 OK\r\nContent-Length: %d\r\n\r\n%s" % (len(payload), payload))
    except (asyncio.IncompleteReadError, ConnectionError):
        writer.close()


def serve(listener):
    async def forever():
        await (await asyncio.start_server(converse, sock=listener)).serve_forever()

    asyncio.run(forever())


@contextmanager
def fake_aws():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        process = multiprocessing.Process(target=serve, args=[listener], daemon=True)
        process.start()
        os.environ.update(
            AWS_ENDPOINT_URL=f"http://127.0.0.1:{listener.getsockname()[1]}",
            AWS_ACCESS_KEY_ID="testing",
            AWS_SECRET_ACCESS_KEY="testing",
            AWS_DEFAULT_REGION="us-east-1",
            AWS_EC2_METADATA_DISABLED="true",
        )
        try:
            yield
        finally:
            process.terminate()


def set_state(**changes):
    """Returns the count of requests so far."""
    return requests.post(f"{os.environ['AWS_ENDPOINT_URL']}/state", json=changes).json()
