"""A small Iceberg REST catalog on loopback, with the quirks of real ones as switches."""

import gzip
import hashlib
import json
import threading
import uuid
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace
from urllib.parse import parse_qsl, unquote, urlsplit


class StubServer:
    """Answers each request with `answer(request)`: a status, a body and perhaps headers."""

    def __init__(self):
        self.requests = []
        stub = self

        class Handler(BaseHTTPRequestHandler):
            protocol_version = "HTTP/1.1"
            disable_nagle_algorithm = True

            def do_GET(self):
                url = urlsplit(self.path)
                request = SimpleNamespace(
                    method=self.command,
                    url=stub.url + self.path,
                    path=url.path,
                    query=dict(parse_qsl(url.query, keep_blank_values=True)),
                    headers=self.headers,
                    body=self.rfile.read(int(self.headers.get("content-length", 0))),
                )
                stub.requests.append(request)
                status, body, *headers = stub.answer(request)
                payload = body if isinstance(body, bytes) else json.dumps(body).encode()
                self.send_response(status)
                for name, value in {"Content-Length": len(payload), **(headers[0] if headers else {})}.items():
                    self.send_header(name, value)
                self.end_headers()
                self.wfile.write(payload)

            do_POST = do_GET

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self._server.handle_error = lambda *_: None
        self.url = f"http://127.0.0.1:{self._server.server_port}"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()


def error(status, message="refused"):
    return status, {"error": {"message": message, "type": "Refusal", "code": status}}


class RestServer(StubServer):
    def __init__(self):
        super().__init__()
        self.tables = {}  # (levels..., name) to anything with `metadata_location` and `document`
        self.staged = {}
        self.hidden = set()  # from listings
        self.page_size = None
        self.etags = False
        self.bare_names = False
        self.secret = None
        self.tokens = set()
        self.expired_status = 401
        self.table_extras = {}
        self.intercept = lambda request: None

    def register(self, identifier, metadata_location, document):
        document = gzip.decompress(document) if document.startswith(b"\x1f\x8b") else document
        self.tables[identifier] = SimpleNamespace(metadata_location=metadata_location, document=document)

    def answer(self, request):
        if reply := self.intercept(request):
            return reply
        if request.path.endswith("/tokens"):
            if self.secret.encode() not in request.body and "Basic" not in request.headers.get("authorization", ""):
                return 401, {"error": f"invalid_client {request.body.decode()}"}
            self.tokens.add(token := uuid.uuid4().hex)
            return 200, {"access_token": token, "expires_in": 3600}
        if self.secret and request.headers.get("authorization", "").removeprefix("Bearer ") not in self.tokens:
            return error(self.expired_status)
        parts = [unquote(part) for part in request.path.partition("/v1/")[2].split("/")]
        match request.method, parts:
            case "GET", ["config"]:
                return 200, {"defaults": {}, "overrides": {"prefix": "main%2Fhouse"}}
            case "GET", ["main/house", "namespaces"]:
                parent = tuple(filter(None, request.query.get("parent", "").split("\x1f")))
                depth = len(parent) + 1
                children = {key[:depth] for key in self.tables if key[: depth - 1] == parent and len(key) > depth}
                return self._page(request, "namespaces", sorted(children))
            case "GET", ["main/house", "namespaces", namespace, "tables"]:
                levels = tuple(namespace.split("\x1f"))
                names = sorted(key[-1] for key in self.tables.keys() - self.hidden if key[:-1] == levels)
                if self.bare_names:
                    return 200, {"tables": names}
                return self._page(request, "identifiers", [{"namespace": levels, "name": name} for name in names])
            case "GET", ["main/house", "namespaces", namespace, "tables", name]:
                return self._load(request, self.tables.get((*namespace.split("\x1f"), name)))
            case "POST", ["main/house", "namespaces", namespace, "tables"]:
                return self._create(request, tuple(namespace.split("\x1f")), json.loads(request.body))
            case "POST", ["main/house", "namespaces", namespace, "tables", name]:
                key = (*namespace.split("\x1f"), name)
                self.tables[key] = self.staged.pop(key)
                return self._load(request, self.tables[key])
        return error(404)

    def _page(self, request, key, items):
        start = int(request.query.get("pageToken") or 0)
        end = start + (self.page_size or len(items))
        return 200, {key: items[start:end], "next-page-token": str(end) if end < len(items) else None}

    def _load(self, request, table):
        if table is None:
            return error(404, "no such table")
        etag = f'W/"{hashlib.sha1(table.metadata_location.encode()).hexdigest()}"'
        if self.etags and request.headers.get("if-none-match") == etag:
            return 304, b""
        head = json.dumps({"metadata-location": table.metadata_location, **self.table_extras})[:-1].encode()
        return 200, head + b', "metadata": ' + table.document + b"}", {"ETag": etag} if self.etags else {}

    def _create(self, request, namespace, body):
        location = f"s3://lakehouse/{'/'.join(namespace)}/{body['name']}"
        metadata = {
            "format-version": 2,
            "table-uuid": str(uuid.uuid4()),
            "location": location,
            "last-column-id": len(body["schema"]["fields"]),
            "schemas": [body["schema"]],
            "partition-specs": [{"spec-id": 0, "fields": []}],
        }
        table = SimpleNamespace(
            metadata_location=f"{location}/metadata/0.metadata.json", document=json.dumps(metadata).encode()
        )
        (self.staged if body.get("stage-create") else self.tables)[(*namespace, body["name"])] = table
        return self._load(request, table)
