"""The built bundle under awslambdaric, wired as the dev template says."""

import json
import os
import platform
import subprocess
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path
from urllib.parse import quote, urlsplit

import psycopg
import pytest

from icelens.local.postgres import private_postgres
from layers.bundle import Target, build_bundle
from tests.infra.lambda_runtime import AwsRecorder, Function
from tests.infra.templates import HANDLERS
from tests.support import spark_tables
from tests.support.fleet import counts
from tests.support.lake import Table, files
from tests.support.lambdas import api_event, drain, register_in_glue, sample

pytestmark = [
    pytest.mark.xdist_group("cdk"),
    pytest.mark.skipif(sys.platform != "linux", reason="the bundle is for Linux"),
]
BUCKET = "example-dev-lakehouse"
NAMES = ["manifests_snappy", "manifests_zstd", "v3_variant", "skewed"]


@pytest.fixture
def rds():
    """A TLS server whose owner, as in RDS, is not a superuser. Yields its admin URL and its certificate."""
    with tempfile.TemporaryDirectory() as scratch, private_postgres(folder := Path(scratch) / "pg") as url:
        certificate = folder / "data/server.crt"
        key = folder / "data/server.key"
        request = [
            "req",
            "-x509",
            "-nodes",
            "-newkey",
            "rsa:2048",
            "-subj",
            "/CN=localhost",
            "-out",
            certificate,
            "-keyout",
            key,
        ]
        subprocess.run(["openssl", *request], check=True, capture_output=True)
        key.chmod(0o600)
        subprocess.run(["chown", f"--reference={folder}", key], check=True)
        with psycopg.connect(url, autocommit=True) as admin:
            admin.execute("CREATE ROLE icelens_owner LOGIN CREATEROLE PASSWORD 'owner'")
            admin.execute("CREATE DATABASE icelens OWNER icelens_owner")
            admin.execute("ALTER SYSTEM SET ssl = on")
            admin.execute("SELECT pg_reload_conf()")
        yield url, certificate


def test_a_whole_cycle_with_only_the_calls_that_the_template_allows(synthesized, aws, moto_url, rds, tmp_path):
    template = synthesized("dev")
    (admin_url, certificate) = rds
    bundle = build_bundle(Target("{}.{}".format(*sys.version_info), platform.machine()))
    s3 = aws("s3")
    sqs = aws("sqs")
    secrets = aws("secretsmanager")
    queue_url = sqs.create_queue(QueueName="jobs")["QueueUrl"]
    queue = template.id_of("SQS::Queue", "PipelineJobs")
    storage_url = sqs.create_queue(QueueName="storage")["QueueUrl"]
    storage_queue = template.id_of("SQS::Queue", "Storage")
    template.values |= {
        storage_queue: storage_url,
        f"{storage_queue}.Arn": "arn:aws:sqs:us-east-1:123456789012:storage",
    }
    template.values |= {queue: queue_url, f"{queue}.Arn": "arn:aws:sqs:us-east-1:123456789012:jobs"}
    template.values[f"{template.id_of('RDS::DBInstance', '')}.Endpoint.Address"] = "localhost"
    for login in ("owner", "reader", "writer"):
        secret = secrets.create_secret(
            Name=login, SecretString=json.dumps({"username": f"icelens_{login}", "password": login})
        )
        template.values[template.id_of("SecretsManager::SecretTargetAttachment", login.title())] = secret["ARN"]
    # Spark's tables record their own bucket, so it stands in for the example's.
    template.resources = json.loads(json.dumps(template.resources).replace(BUCKET, "lakehouse"))
    for name in NAMES:
        register_in_glue(aws("glue"), "analytics", name, spark_tables.upload(s3, name))
    growing = Table("s3://lakehouse/t", lambda path, data: s3.put_object(Bucket="lakehouse", Key=path[15:], Body=data))
    register_in_glue(aws("glue"), "analytics", "page_views", growing.metadata_location)

    with ExitStack() as stack:
        recorder = stack.enter_context(AwsRecorder(moto_url))

        def launch(handler, name, roots=certificate):
            config = template.function(handler)
            variables = config["Environment"]["Variables"]
            url = variables["ICELENS_DATABASE_URL"].replace(":5432", f":{urlsplit(admin_url).port}")
            variables["ICELENS_DATABASE_URL"] = url.replace("/opt/database-roots.pem", quote(str(roots)))
            variables |= {"AWS_ACCESS_KEY_ID": handler, "AWS_SECRET_ACCESS_KEY": "x", "AWS_DEFAULT_REGION": "us-east-1"}
            variables |= {"AWS_ENDPOINT_URL": recorder.url, "AWS_EC2_METADATA_DISABLED": "true"}
            return stack.enter_context(Function(bundle, tmp_path / name, config["Handler"], variables))

        fanout, worker, api, migrate, storage = (launch(handler, handler) for handler in HANDLERS)

        def get(url):
            reply = api.invoke(api_event(url))
            assert reply.get("statusCode") == 200, reply
            return json.loads(reply["body"])

        assert migrate.invoke(sample("migrate"))["applied"] and migrate.invoke(sample("migrate")) == {"applied": []}
        assert fanout.invoke(sample("fanout")) == {"cycle_id": 1}
        drain(sqs, queue_url, worker.invoke)
        assert counts(get("/cycles")["cycles"][0]) == (True, 5, 5, 0)
        for name in NAMES:
            assert spark_tables.mismatches(get(f"/tables/analytics/{name}/status/cached"), name) == {}
        assert "<title>" in api.invoke(api_event("/"))["body"]
        assert "icelens.store" in (imports := api.log.read_text())
        assert "pyiceberg" not in imports
        assert "icelens.lake" not in imports
        assert "icelens.analysis.health" not in imports
        assert get("/tables/analytics/skewed/maintenance/recommendation")["recommended_actions"]
        assert spark_tables.mismatches(get("/tables/analytics/skewed/status"), "skewed") == {}

        # A failover and a rotation at once: every connection dies, and the old password with it.
        with psycopg.connect(admin_url, autocommit=True) as admin:
            admin.execute("ALTER ROLE icelens_writer PASSWORD 'rotated'")
            admin.execute("SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = 'icelens'")
        secrets.put_secret_value(
            SecretId="writer", SecretString=json.dumps({"username": "icelens_writer", "password": "rotated"})
        )
        aws("glue").delete_table(DatabaseName="analytics", Name="page_views")
        register_in_glue(aws("glue"), "analytics", "page_views", growing.append(files(30)).metadata_location)
        assert worker.invoke(sample("worker-manual"))["health"]["health_status"] == "Warning"
        assert len(get("/health/changes")["changes"]) == 1

        assert fanout.invoke({}) == {"cycle_id": 2}
        drain(sqs, storage_url, lambda event: storage.invoke(event) and {"batchItemFailures": []})
        found = get("/tables/analytics/page_views/storage")
        assert found["live"]["file_count"] == found["audit"]["missing"]["file_count"] == 30
        assert storage.invoke(sample("storage")) == {"error": None}

        distrustful = launch("api", "distrustful", bundle.layer / "database-roots.pem")
        assert distrustful.invoke(api_event("/cycles"))["statusCode"] == 503
        assert "certificate verify failed" in distrustful.log.read_text()

    lines = [json.loads(line) for line in worker.log.read_text().splitlines() if line.startswith("{")]
    assert any(line.get("cycle_id") == 1 and line.get("table_name") for line in lines)
    reader_url = f"postgresql://icelens_reader:reader@localhost:{urlsplit(admin_url).port}/icelens"
    with psycopg.connect(reader_url) as reader, pytest.raises(psycopg.errors.InsufficientPrivilege):
        reader.execute("DELETE FROM history")

    calls = set(recorder.calls())
    assert {(caller, action) for caller, action, _ in calls} >= {
        *(("fanout", "glue:GetTables"), ("fanout", "sqs:SendMessage"), ("worker", "s3:GetObject")),
        *(("worker", "events:PutEvents"), ("api", "glue:GetTable"), ("migrate", "secretsmanager:GetSecretValue")),
    }
    assert [call for call in calls if not template.allows(*call)] == []
    assert [call for call in calls if not template.reaches(call[0], call[1].split(":")[0])] == []
    assert not template.reaches("worker", "the internet")


@pytest.mark.parametrize("service", ["events", "glue", "s3", "s3tables", "secretsmanager", "sqs", "sts"])
def test_the_bundle_can_make_each_aws_client(service):
    bundle = build_bundle(Target("{}.{}".format(*sys.version_info), platform.machine()))
    program = f"from icelens.aws import aws_client; print(aws_client('{service}').meta.service_model.service_name)"
    environment = os.environ | {"PYTHONPATH": f"{bundle.code}:{bundle.layer}/python"}
    done = subprocess.run([sys.executable, "-S", "-B", "-c", program], env=environment, capture_output=True, text=True)
    assert done.stdout.strip() == service, done.stderr
