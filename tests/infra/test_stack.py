import json

import pytest

from icelens.errors import ConfigurationError
from layers.bundle import build_bundle
from tests.infra.templates import CONTEXT, HANDLERS, ROOT, assert_nothing_is_replaced

pytestmark = pytest.mark.xdist_group("cdk")
GLUE = {"catalog": {"type": "glue"}, "warehouse_buckets": ["lake"]}
OWN_WRITES = {
    "sqs:SendMessage",
    "sqs:DeleteMessage",
    "sqs:ChangeMessageVisibility",
    "sqs:ReceiveMessage",
    "events:PutEvents",
}


@pytest.fixture(params=["dev", "prod"])
def template(request, synthesized):
    return synthesized(request.param)


def test_no_role_can_write_to_a_catalog_or_warehouse(template):
    for handler in HANDLERS:
        for action in template.actions(handler) - OWN_WRITES:
            service, name = action.split(":")
            assert service in ("ec2", "logs") or name.startswith(("Get", "BatchGet", "List", "Decrypt")), action
    assert not template.actions("api") & OWN_WRITES
    assert template.actions("storage") <= template.actions("worker") | {"glue:GetDatabases", "glue:GetTables"}
    assert "s3:GetObject" not in template.actions("fanout") | template.actions("migrate")
    assert not template.allows("worker", "s3:GetObject", "arn:aws:s3:::another-bucket/key")


def test_the_walk_gets_the_buckets_and_may_list_the_catalog_only_for_excluded_databases(synthesized):
    dev = synthesized("dev")
    for handler in ("fanout", "storage"):
        assert dev.function(handler)["Environment"]["Variables"]["ICELENS_WAREHOUSE_BUCKETS"] == "example-dev-lakehouse"
    assert dev.allows("storage", "s3:ListBucket", "arn:aws:s3:::example-dev-lakehouse")
    assert "glue:GetTables" in dev.actions("storage") - dev.actions("worker")
    assert synthesized("prod").actions("storage") <= synthesized("prod").actions("worker")


def test_the_api_gets_the_readers_login_and_no_other(template):
    logins = {
        name: template.id_of("SecretsManager::SecretTargetAttachment", name) for name in ("Reader", "Writer", "Owner")
    }
    readable = [name for name, arn in logins.items() if template.allows("api", "secretsmanager:GetSecretValue", arn)]
    assert readable == ["Reader"]


def test_every_method_is_a_signed_get(template):
    assert {(m["HttpMethod"], m["AuthorizationType"]) for m in template.all("ApiGateway::Method")} == {
        ("GET", "AWS_IAM")
    }
    assert template.all("ApiGateway::Stage")[0]["MethodSettings"][0]["ThrottlingBurstLimit"] <= int(
        template.function("migrate")["Environment"]["Variables"]["ICELENS_READER_CONNECTION_LIMIT"]
    )


def test_the_database_is_private_encrypted_and_verified(template):
    [instance] = template.all("RDS::DBInstance")
    assert instance["StorageEncrypted"] is True
    assert instance["PubliclyAccessible"] is False
    assert not [rule for rule in template.all("EC2::SecurityGroupIngress") if "SourceSecurityGroupId" not in rule]
    assert not [group for group in template.all("EC2::SecurityGroup") if "SecurityGroupIngress" in group]
    assert len(template.all("SecretsManager::RotationSchedule")) == 3
    for handler in HANDLERS:
        assert "sslmode=verify-full" in template.function(handler)["Environment"]["Variables"]["ICELENS_DATABASE_URL"]


def test_prod_keeps_its_data_and_its_credential_out_of_the_template(synthesized):
    prod = synthesized("prod")
    [resource] = prod.of_type("RDS::DBInstance").values()
    instance = resource["Properties"]
    assert resource["DeletionPolicy"] == "RetainExceptOnCreate"
    assert resource["UpdateReplacePolicy"] == "Retain"
    assert instance["MultiAZ"] is True
    assert instance["DeletionProtection"] is True
    assert instance["BackupRetentionPeriod"] == 14
    variables = prod.function("worker")["Environment"]["Variables"]
    assert "Proxy" in variables["ICELENS_DATABASE_URL"] and prod.all("RDS::DBProxy")[0]["RequireTLS"]
    assert "resolve:secretsmanager" not in str(variables) and not [name for name in variables if "CREDENTIAL" in name]
    [secret] = [value for name, value in variables.items() if name.endswith("__ICELENS__SECRET_ARN")]
    assert prod.allows("worker", "secretsmanager:GetSecretValue", secret)
    assert prod.reaches("worker", "the internet")


def test_time_outs_fit_one_another_and_the_cycle(template):
    [queue] = [queue for queue in template.all("SQS::Queue") if "RedrivePolicy" in queue]
    [mapping] = [each for each in template.all("Lambda::EventSourceMapping") if "Worker" in each["FunctionName"]]
    [schedule] = template.all("Scheduler::Schedule")
    visibility = queue["VisibilityTimeout"]
    receives = queue["RedrivePolicy"]["maxReceiveCount"]
    assert 6 * template.function("worker")["Timeout"] <= visibility <= 900 / 3 and receives >= 5
    assert (
        int(template.function("fanout")["Environment"]["Variables"]["ICELENS_CYCLE_TIMEOUT_SECONDS"])
        > receives * visibility
    )
    assert mapping["BatchSize"] == 1
    assert mapping["FunctionResponseTypes"] == ["ReportBatchItemFailures"]
    assert mapping["ScalingConfig"]["MaximumConcurrency"] >= 2 and template.function("api")["Timeout"] < 29
    assert schedule["ScheduleExpression"] == "rate(15 minutes)"
    assert json.loads(schedule["Target"]["Input"])["time"] == "<aws.scheduler.scheduled-time>"


def test_the_migration_runs_before_new_code_serves(template):
    [trigger] = [name for name, resource in template.resources.items() if resource["Type"] == "Custom::Trigger"]
    assert template.id_of("RDS::DBInstance", "") in template.resources[trigger]["DependsOn"]
    for handler in ("Fanout", "Worker", "Storage", "Api"):
        assert trigger in template.resources[template.id_of("Lambda::Function", f"Functions{handler}")]["DependsOn"]


def test_the_proxy_waits_for_the_roles_and_a_retained_database_keeps_its_network(synthesized):
    prod = synthesized("prod")
    [trigger] = [name for name, resource in prod.resources.items() if resource["Type"] == "Custom::Trigger"]
    target_group = prod.id_of("RDS::DBProxyTargetGroup", "")
    assert trigger in prod.resources[target_group]["DependsOn"]
    assert target_group in prod.resources[prod.id_of("Lambda::Function", "FunctionsApi")]["DependsOn"]
    [instance] = prod.all("RDS::DBInstance")
    [subnet_group] = prod.all("RDS::DBSubnetGroup")
    used = [
        instance["DBParameterGroupName"],
        instance["DBSubnetGroupName"],
        *instance["VPCSecurityGroups"],
        *subnet_group["SubnetIds"],
        prod.id_of("EC2::VPC", ""),
    ]
    assert {prod.resources[name.removesuffix(".GroupId")]["DeletionPolicy"] for name in used} == {
        "RetainExceptOnCreate"
    }


def test_the_alarms_go_to_the_topic(template):
    alarms = {alarm["AlarmName"].split("-", 2)[2]: alarm for alarm in template.all("CloudWatch::Alarm")}
    assert set(alarms) == {"no-completed-cycle", "failing-tables", "dead-letters", "api-errors", "rotation-failed"}
    assert all(alarm["AlarmActions"] == [template.id_of("SNS::Topic", "")] for alarm in alarms.values())
    assert "cloudwatch.amazonaws.com" in str(template.all("SNS::TopicPolicy"))
    assert all(f"### {name}" in (ROOT / "docs/operating.md").read_text() for name in alarms)
    assert {"ApiUrl", "CollectTableFunction"} <= set(template.document["Outputs"])


def test_dev_and_prod_can_share_an_account(synthesized):
    def fixed_names(template):
        keys = ("AlarmName", "DashboardName", "DBProxyName", "FunctionName", "Name", "QueueName", "RoleName")
        return {
            value
            for r in template.resources.values()
            for key in keys
            if isinstance(value := r.get("Properties", {}).get(key), str)
        }

    assert not fixed_names(synthesized("dev")) & fixed_names(synthesized("prod"))
    assert not synthesized("dev").all("ApiGateway::Account")


def test_the_bundle_is_small_arm64_and_shared(template):
    bundle = build_bundle()
    assert bundle.size < 160 << 20 and not list(bundle.layer.glob("python/pyarrow*"))
    libraries = [path for folder in bundle for path in folder.rglob("*.so")]
    assert {path.read_bytes()[18] for path in libraries} == {0xB7}  # ELF's number for AArch64
    roots = (bundle.layer / "database-roots.pem").read_text()
    assert "Amazon Root CA 1" in roots and roots.count("BEGIN CERTIFICATE") > 30
    assert len({str((f["Code"], f["Layers"], f["Architectures"])) for f in map(template.function, HANDLERS)}) == 1


def test_an_oversized_bundle_fails_the_synth(variant):
    with pytest.raises(ConfigurationError, match="252 MiB unzipped"):
        variant(GLUE, bundle_size=126 << 20)


def test_a_private_api_in_an_existing_vpc(variant):
    network = {
        "vpc_id": "vpc-0123abcd",
        "subnet_ids": "subnet-0123abcd, subnet-4567abcd",
        "s3_endpoint_route_table_ids": ["rtb-0123abcd"],
    }
    access = {"access": "Private", "client_cidrs": ["10.0.0.0/16"]}
    template = variant(GLUE | {"network": network, "api": access, "warehouse_buckets": ["fast--use1-az4--x-s3"]})
    gateways = [each for each in template.all("EC2::VPCEndpoint") if each.get("RouteTableIds") == ["rtb-0123abcd"]]
    assert [each["ServiceName"].rpartition(".")[2] for each in gateways] == ["s3", "s3express"]
    [api] = template.all("ApiGateway::RestApi")
    endpoint = template.id_of("EC2::VPCEndpoint", "Api")
    assert template.all("EC2::VPC") == []
    assert api["EndpointConfiguration"] == {"Types": ["PRIVATE"], "VpcEndpointIds": [endpoint]}
    assert [(s["Effect"], s["Condition"]) for s in api["Policy"]["Statement"]] == [
        ("Allow", {"StringEquals": {"aws:SourceVpce": endpoint}}),
        ("Deny", {"StringNotEquals": {"aws:SourceVpce": endpoint}}),
    ]
    assert {method["AuthorizationType"] for method in template.all("ApiGateway::Method")} == {"NONE"}


def test_s3_tables(variant):
    bucket = "arn:aws:s3tables:us-east-1:123456789012:bucket/lake"
    catalog = {
        "type": "rest",
        "uri": "https://s3tables.us-east-1.amazonaws.com/iceberg",
        "sigv4": "s3tables",
        "warehouse": bucket,
    }
    template = variant({"catalog": catalog, "database": {"backup_days": 0}})
    assert template.allows("worker", "s3tables:GetTableData", f"{bucket}/table/1") and template.reaches(
        "worker", "s3tables"
    )
    assert (
        template.function("api")["Environment"]["Variables"]["PYICEBERG_CATALOG__LAKE__REST__SIGNING_NAME"]
        == "s3tables"
    )


def test_glues_rest_endpoint_over_a_nested_catalog(variant):
    catalog = {
        "type": "rest",
        "uri": "https://glue.us-east-1.amazonaws.com/iceberg",
        "sigv4": "glue",
        "vended_credentials": True,
    }
    template = variant({"catalog": catalog | {"warehouse": "111122223333:s3tablescatalog/lake"}})
    assert template.allows(
        "worker", "glue:GetCatalog", "arn:aws:glue:us-east-1:111122223333:catalog/s3tablescatalog/lake"
    )


def test_discovery_in_polaris_and_loading_from_glue(variant):
    template = variant(
        GLUE
        | {
            "discovery_catalog": CONTEXT["environments"]["prod"]["catalog"],
            "api": {"access": "private", "vpc_endpoint_id": "vpce-0123abcd"},
        }
    )
    assert "glue:GetTable" in template.actions("worker")
    # Glue checks the right to read a table before it tells of the table's optimizers.
    assert {"glue:GetTableOptimizer", "glue:GetTable"} <= set(template.actions("fanout"))


def test_a_further_catalog_brings_its_own_rights_and_replaces_nothing(variant):
    secret = "arn:aws:secretsmanager:us-east-1:123456789012:secret:staging-AbCdEf"
    others = [
        {"name": "staging", "type": "rest", "uri": "https://polaris.example.com", "credential_secret_arn": secret},
        {"name": "partner", "type": "glue", "catalog_id": "111122223333", "spark_catalog": "theirs"},
    ]
    template = variant(
        CONTEXT["environments"]["dev"] | {"other_catalogs": others, "api": {"explain": True}}, name="dev"
    )
    variables = template.function("worker")["Environment"]["Variables"]
    assert variables["ICELENS_OTHER_CATALOGS"] == "staging,partner"
    assert [name for name, value in variables.items() if value == secret] == [
        "PYICEBERG_CATALOG__STAGING__ICELENS__SECRET_ARN"
    ]
    assert variables["PYICEBERG_CATALOG__PARTNER__ICELENS__SPARK_CATALOG"] == "theirs"
    assert template.allows("fanout", "secretsmanager:GetSecretValue", secret)
    assert template.allows("worker", "glue:GetTable", "arn:aws:glue:us-east-1:111122223333:table/db/t")
    assert not template.allows("worker", "glue:GetTable", "arn:aws:glue:us-east-1:444455556666:table/db/t")
    assert template.reaches("worker", "the internet")
    assert template.function("api")["Environment"]["Variables"]["ICELENS_API_EXPLAIN"] == "true"
    assert_nothing_is_replaced(template, "dev")


def test_explain_is_off_until_it_is_asked_for(template):
    assert template.function("api")["Environment"]["Variables"].get("ICELENS_API_EXPLAIN", "false") == "false"


def test_a_region_without_a_shipped_root_fails_the_synth():
    from cdk.app import check_database_roots

    check_database_roots("eu-west-1")
    with pytest.raises(ConfigurationError, match="no root for xx-north-9"):
        check_database_roots("xx-north-9")


def test_the_policy_file_ships_with_the_stack_and_a_mistake_stops_the_synth(variant, tmp_path):
    from cdk.environment import load_environment

    (path := tmp_path / "mine.yaml").write_text("rules: [{tables: a.*, properties: {icelens.owner: ops}}]")
    config = {"catalog": {"type": "glue"}, "warehouse_buckets": ["lake"], "policy_file": str(path)}
    worker = variant(config).function("worker")
    assert len(worker["Layers"]) == 2
    assert worker["Environment"]["Variables"]["ICELENS_POLICY_FILE"] == "/opt/policy.yaml"
    assert [file.read_text() for file in tmp_path.glob("out/asset.*/policy.yaml")] == [path.read_text()]
    path.write_text("rules: [{tables: a.*, properties: {icelens.engine: hive}}]")
    with pytest.raises(ConfigurationError, match=r"policy_file.*rule 1: icelens\.engine"):
        load_environment("x", {"x": config})


@pytest.mark.parametrize("name", ["dev", "prod"])
def test_an_upgrade_replaces_nothing_that_holds_data_or_grants(synthesized, name):
    assert_nothing_is_replaced(synthesized(name), name)


def test_a_restore_into_chosen_zones_with_s3_tables_through_glue(variant):
    template = variant(
        {
            "catalog": {
                "type": "glue",
                "catalog_id": "111122223333:s3tablescatalog/lake",
                "linked_regions": "eu-west-1",
            },
            "network": {"availability_zones": "us-east-1d, US-EAST-1F"},
            "database": {"restore_from": "rds:icelens-2027-01-01-03-10", "extended_support": False},
        }
    )
    [instance] = template.all("RDS::DBInstance")
    assert instance["DBSnapshotIdentifier"] == "rds:icelens-2027-01-01-03-10" and "MasterUserPassword" in instance
    assert instance["EngineLifecycleSupport"].endswith("disabled")
    assert not instance.keys() & {"DBName", "MasterUsername", "StorageEncrypted"}
    assert template.function("migrate")["Environment"]["Variables"]["DATABASE_RESTORED_FROM"]
    assert {subnet["AvailabilityZone"] for subnet in template.all("EC2::Subnet")} == {"us-east-1d", "us-east-1f"}
    assert template.allows(
        "worker", "s3tables:GetTableData", "arn:aws:s3tables:us-east-1:111122223333:bucket/lake/table/1"
    )
    assert template.allows("worker", "glue:GetTable", "arn:aws:glue:eu-west-1:111122223333:table/db/t")
    assert template.reaches("worker", "the internet")


def test_awss_own_rest_endpoint_can_do_without_nat(variant):
    catalog = {"type": "rest", "uri": "https://glue.us-east-1.amazonaws.com/iceberg", "sigv4": "glue"}
    tables = {"name": "tables", "type": "glue", "catalog_id": "111122223333:s3tablescatalog/lake"}
    network = {"egress": "endpoints"}
    template = variant(
        {"region": "us-east-1", "catalog": catalog, "other_catalogs": [tables], "network": network}
        | {"warehouse_buckets": ["lake", "fast--use1-az4--x-s3"]}
    )
    assert all(template.reaches("worker", service) for service in ("glue", "s3tables", "s3express"))
    assert not template.all("EC2::NatGateway")


def test_the_proxy_leaves_connections_and_every_log_expires(synthesized):
    prod = synthesized("prod")
    assert prod.all("RDS::DBProxy")[0]["IdleClientTimeout"] < 300
    assert prod.all("RDS::DBProxyTargetGroup")[0]["ConnectionPoolConfigurationInfo"]["MaxConnectionsPercent"] == 94
    groups = [
        prod.resolve(r["Properties"]["LogGroupName"])
        for r in prod.resources.values()
        if r["Type"] == "Custom::LogRetention"
    ]
    assert sum("-rotate-" in group for group in groups) == 3 and sum("Trigger" in group for group in groups) == 1


def test_the_manuals_command_waits_for_the_longest_cycle_and_starts_only_one(template):
    [command] = [line for line in (ROOT / "docs/deploying.md").read_text().splitlines() if "lambda invoke" in line]
    words = command.split()
    assert int(words[words.index("--cli-read-timeout") + 1]) > template.function("fanout")["Timeout"]
    assert words[0] == "AWS_MAX_ATTEMPTS=1"
