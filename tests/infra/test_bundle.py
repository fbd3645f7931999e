"""The built bundle, run as the dev template says."""

import json
import os
import subprocess
import sys
from urllib.parse import urlsplit

import psycopg
import pytest

from tests.infra.deployment import Deployment, bundle_for_this_machine
from tests.support import spark_tables
from tests.support.fleet import counts
from tests.support.lake import Table, files
from tests.support.lambdas import api_event, register_in_glue, sample

pytestmark = [
    pytest.mark.xdist_group("cdk"),
    pytest.mark.skipif(sys.platform != "linux", reason="the bundle is for Linux"),
]
NAMES = ["manifests_snappy", "manifests_zstd", "v3_variant", "skewed"]


def test_a_whole_cycle_with_only_the_calls_that_the_template_allows(synthesized, aws, moto_url, tmp_path):
    s3 = aws("s3")
    for name in NAMES:
        register_in_glue(aws("glue"), "analytics", name, spark_tables.upload(s3, name))
    growing = Table("s3://lakehouse/t", lambda path, data: s3.put_object(Bucket="lakehouse", Key=path[15:], Body=data))
    register_in_glue(aws("glue"), "analytics", "page_views", growing.metadata_location)

    with Deployment(synthesized("dev"), aws, moto_url, tmp_path) as stack:
        get = stack.get
        assert stack.migrate.invoke(sample("migrate"))["applied"]
        assert stack.migrate.invoke(sample("migrate")) == {"applied": []}
        assert stack.fanout.invoke(sample("fanout")) == {"cycle_id": 1}
        stack.run_table_jobs()
        assert counts(get("/cycles")["cycles"][0]) == (True, 5, 5, 0)
        for name in NAMES:
            assert spark_tables.mismatches(get(f"/tables/analytics/{name}/status/cached"), name) == {}
        assert "<title>" in stack.api.invoke(api_event("/"))["body"]
        assert "icelens.store" in (imports := stack.api.log.read_text())
        assert "pyiceberg" not in imports
        assert "icelens.lake" not in imports
        assert "icelens.analysis.health" not in imports
        assert get("/tables/analytics/skewed/maintenance/recommendation")["recommended_actions"]
        assert spark_tables.mismatches(get("/tables/analytics/skewed/status"), "skewed") == {}

        # A failover and a rotation at once: every connection dies, and the old password with it.
        with psycopg.connect(stack.admin_url, autocommit=True) as admin:
            admin.execute("ALTER ROLE icelens_writer PASSWORD 'rotated'")
            admin.execute("SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = 'icelens'")
        aws("secretsmanager").put_secret_value(
            SecretId="writer", SecretString=json.dumps({"username": "icelens_writer", "password": "rotated"})
        )
        aws("glue").delete_table(DatabaseName="analytics", Name="page_views")
        register_in_glue(aws("glue"), "analytics", "page_views", growing.append(files(30)).metadata_location)
        assert stack.worker.invoke(sample("worker-manual"))["health"]["health_status"] == "Warning"
        assert len(get("/health/changes")["changes"]) == 1

        assert stack.fanout.invoke({}) == {"cycle_id": 2}
        stack.run_storage_jobs()
        found = get("/tables/analytics/page_views/storage")
        assert found["live"]["file_count"] == found["audit"]["missing"]["file_count"] == 30
        assert stack.storage.invoke(sample("storage")) == {"error": None}

        distrustful = stack.launch("api", "distrustful", stack.bundle.layer / "database-roots.pem")
        assert distrustful.invoke(api_event("/cycles"))["statusCode"] == 503
        assert "certificate verify failed" in distrustful.log.read_text()

        reader_url = f"postgresql://icelens_reader:reader@localhost:{urlsplit(stack.admin_url).port}/icelens"
        with psycopg.connect(reader_url) as reader, pytest.raises(psycopg.errors.InsufficientPrivilege):
            reader.execute("DELETE FROM history")

    lines = [json.loads(line) for line in stack.worker.log.read_text().splitlines() if line.startswith("{")]
    assert any(line.get("cycle_id") == 1 and line.get("table_name") for line in lines)
    assert stack.check_calls() >= {
        *(("fanout", "glue:GetTables"), ("fanout", "sqs:SendMessage"), ("worker", "s3:GetObject")),
        *(("worker", "events:PutEvents"), ("api", "glue:GetTable"), ("migrate", "secretsmanager:GetSecretValue")),
        *(("fanout", "glue:GetTableOptimizer"), ("api", "s3:ListBucket"), ("storage", "s3:ListBucket")),
    }
    assert not stack.template.reaches("worker", "the internet")


@pytest.mark.parametrize("service", ["events", "glue", "s3", "s3tables", "secretsmanager", "sqs", "sts"])
def test_the_bundle_can_make_each_aws_client(service):
    bundle = bundle_for_this_machine()
    program = f"from icelens.aws import aws_client; print(aws_client('{service}').meta.service_model.service_name)"
    environment = os.environ | {"PYTHONPATH": f"{bundle.code}:{bundle.layer}/python"}
    done = subprocess.run([sys.executable, "-S", "-B", "-c", program], env=environment, capture_output=True, text=True)
    assert done.stdout.strip() == service, done.stderr
