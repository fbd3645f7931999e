"""Lambda's side of the Runtime API, and a recording front for moto."""

import importlib.util
import json
import queue
import subprocess
import sys
import time
from itertools import product
from pathlib import Path
from urllib.parse import unquote

import requests

from tests.support.rest_server import StubServer

# The operations that need other IAM actions than the one of their name, by AWS's authorization reference.
_ACTIONS = {
    "SendMessageBatch": ["SendMessage"],
    "BatchGetTableOptimizer": ["BatchGetTableOptimizer", "GetTableOptimizer", "GetTable"],
}


class Function(StubServer):
    """One execution environment: awslambdaric, with the bundle and nothing else on its path."""

    def __init__(self, bundle, folder, handler, variables):
        super().__init__()
        self._events = queue.Queue()
        self._results = queue.Queue()
        folder.mkdir()
        for name in ("awslambdaric", "runtime_client", "simplejson", "snapshot_restore_py"):
            spec = importlib.util.find_spec(name)
            source = Path(spec.origin).parent if spec.submodule_search_locations else Path(spec.origin)
            (folder / source.name).symlink_to(source)
        self.log = folder / "log"
        self._command = [sys.executable, "-S", "-B", "-X", "importtime", "-m", "awslambdaric", handler]
        self._folder = bundle.code
        self._variables = variables | {
            "PYTHONPATH": f"{bundle.code}:{bundle.layer}/python:{folder}",
            "AWS_LAMBDA_RUNTIME_API": self.url.removeprefix("http://"),
            "AWS_LAMBDA_FUNCTION_NAME": handler,
            "HOME": str(folder),
        }

    def __enter__(self):
        super().__enter__()
        with self.log.open("w") as log:
            self._process = subprocess.Popen(
                self._command, cwd=self._folder, env=self._variables, stdout=log, stderr=log
            )
        return self

    def __exit__(self, *details):
        self._process.kill()
        self._process.wait()
        super().__exit__(*details)

    def answer(self, request):
        if request.method == "POST":
            self._results.put(json.loads(request.body))
            return 202, {}
        event = self._events.get()
        return (
            200,
            event,
            {
                "Content-Type": "application/json",
                "Lambda-Runtime-Aws-Request-Id": "request",
                "Lambda-Runtime-Deadline-Ms": int(time.time() * 1000) + 45_000,
                "Lambda-Runtime-Invoked-Function-Arn": "arn:aws:lambda:us-east-1:123456789012:function:f",
            },
        )

    def invoke(self, event):
        self._events.put(event)
        return self._results.get(timeout=60)


class AwsRecorder(StubServer):
    """Forwards to moto. A caller's access key is its name."""

    def __init__(self, moto_url):
        super().__init__()
        self._moto_url = moto_url

    def answer(self, request):
        url = request.url.replace(self.url, self._moto_url)
        reply = requests.request(request.method, url, data=request.body, headers=dict(request.headers))
        return reply.status_code, reply.content, {"Content-Type": reply.headers.get("content-type", "")}

    def calls(self):
        """Each call as a caller, an IAM action, and a resource that the action must be allowed on."""
        for request in self.requests:
            caller, _, region, service, _ = request.headers["authorization"].split("=")[1].split(",")[0].split("/")
            if service == "s3" and "list-type" in request.query:
                yield caller, "s3:ListBucket", f"arn:aws:s3:::{request.path.strip('/')}"
                continue
            if service == "s3":
                assert request.method == "GET"
                assert request.query == {}
                yield caller, "s3:GetObject", f"arn:aws:s3:::{unquote(request.path[1:])}"
                continue
            operation = request.headers["x-amz-target"].split(".")[1]
            body = json.loads(request.body)
            if service == "glue":
                asked = [(body.get("DatabaseName", "any"), body.get("Name", "any"))]
                asked = [(entry["databaseName"], entry["tableName"]) for entry in body.get("Entries", [])] or asked
                names = ["catalog"]
                for database, table in asked:
                    names += [f"database/{database}", f"table/{database}/{table}"]
            elif service == "events":
                names = [f"event-bus/{entry['EventBusName']}" for entry in body["Entries"]]
            elif service == "sqs":
                names = [body["QueueUrl"].rpartition("/")[2]]
            else:
                names = [body["SecretId"].split(":", 5)[5]]
            for action, name in product(_ACTIONS.get(operation, [operation]), names):
                yield caller, f"{service}:{action}", f"arn:aws:{service}:{region}:123456789012:{name}"
