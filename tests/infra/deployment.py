"""The built bundle under awslambdaric, wired as the dev template says, with moto for AWS and a Postgres for RDS."""

import json
import platform
import subprocess
import sys
import tempfile
from contextlib import ExitStack, contextmanager
from pathlib import Path
from urllib.parse import quote, urlsplit

import psycopg

from icelens.local.postgres import private_postgres
from layers.bundle import Target, build_bundle
from tests.infra.lambda_runtime import AwsRecorder, Function
from tests.infra.templates import HANDLERS
from tests.support.lambdas import api_event, drain

_EXAMPLE_BUCKET = "example-dev-lakehouse"


def bundle_for_this_machine():
    return build_bundle(Target("{}.{}".format(*sys.version_info), platform.machine()))


@contextmanager
def _imitation_of_rds():
    """A TLS server whose owner, as in RDS, is not a superuser. Yields its admin URL and its certificate."""
    with tempfile.TemporaryDirectory() as scratch, private_postgres(folder := Path(scratch) / "pg") as url:
        certificate = folder / "data/server.crt"
        key = folder / "data/server.key"
        request = ["req", "-x509", "-nodes", "-newkey", "rsa:2048", "-subj", "/CN=localhost"]
        subprocess.run(["openssl", *request, "-out", certificate, "-keyout", key], check=True, capture_output=True)
        key.chmod(0o600)
        subprocess.run(["chown", f"--reference={folder}", key], check=True)
        with psycopg.connect(url, autocommit=True) as admin:
            admin.execute("CREATE ROLE icelens_owner LOGIN CREATEROLE PASSWORD 'owner'")
            admin.execute("CREATE DATABASE icelens OWNER icelens_owner")
            admin.execute("ALTER SYSTEM SET ssl = on")
            admin.execute("SELECT pg_reload_conf()")
        yield url, certificate


class Deployment(ExitStack):
    """Its warehouse is the bucket `lakehouse`. `settings` stand for more `settings` of the environment."""

    def __init__(self, template, aws, moto_url, folder, settings=None):
        super().__init__()
        self.template = template
        self.bundle = bundle_for_this_machine()
        self._folder = folder
        self._settings = settings or {}
        self._sqs = aws("sqs")
        self._jobs_url = self._create_queue("PipelineJobs", "jobs")
        self._storage_url = self._create_queue("Storage", "storage")
        template.values[f"{template.id_of('RDS::DBInstance', '')}.Endpoint.Address"] = "localhost"
        for login in ("owner", "reader", "writer"):
            password = json.dumps({"username": f"icelens_{login}", "password": login})
            secret = aws("secretsmanager").create_secret(Name=login, SecretString=password)
            template.values[template.id_of("SecretsManager::SecretTargetAttachment", login.title())] = secret["ARN"]
        template.resources = json.loads(json.dumps(template.resources).replace(_EXAMPLE_BUCKET, "lakehouse"))
        self._recorder = AwsRecorder(moto_url)

    def __enter__(self):
        self.admin_url, certificate = self.enter_context(_imitation_of_rds())
        self.enter_context(self._recorder)
        functions = [self.launch(handler, handler, certificate) for handler in HANDLERS]
        self.fanout, self.worker, self.api, self.migrate, self.storage = functions
        return self

    def _create_queue(self, fragment, name):
        url = self._sqs.create_queue(QueueName=name)["QueueUrl"]
        queue = self.template.id_of("SQS::Queue", fragment)
        self.template.values |= {queue: url, f"{queue}.Arn": f"arn:aws:sqs:us-east-1:123456789012:{name}"}
        return url

    def launch(self, handler, name, database_roots):
        config = self.template.function(handler)
        variables = config["Environment"]["Variables"] | self._settings
        url = variables["ICELENS_DATABASE_URL"].replace(":5432", f":{urlsplit(self.admin_url).port}")
        variables["ICELENS_DATABASE_URL"] = url.replace("/opt/database-roots.pem", quote(str(database_roots)))
        variables |= {"AWS_ACCESS_KEY_ID": handler, "AWS_SECRET_ACCESS_KEY": "x", "AWS_DEFAULT_REGION": "us-east-1"}
        variables |= {"AWS_ENDPOINT_URL": self._recorder.url, "AWS_EC2_METADATA_DISABLED": "true"}
        return self.enter_context(Function(self.bundle, self._folder / name, config["Handler"], variables))

    def get(self, url):
        reply = self.api.invoke(api_event(url))
        assert reply.get("statusCode") == 200, reply
        return json.loads(reply["body"])

    def run_table_jobs(self):
        drain(self._sqs, self._jobs_url, self.worker.invoke)

    def run_storage_jobs(self):
        drain(self._sqs, self._storage_url, lambda event: self.storage.invoke(event) and {"batchItemFailures": []})

    def check_calls(self):
        """Each function's role must allow every call that it has made, and its network must reach the service.

        Returns the callers and IAM actions of those calls.
        """
        calls = set(self._recorder.calls())
        assert [call for call in calls if not self.template.allows(*call)] == []
        assert [call for call in calls if not self.template.reaches(call[0], call[1].split(":")[0])] == []
        return {(caller, action) for caller, action, _ in calls}
