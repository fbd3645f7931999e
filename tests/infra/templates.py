"""Reads a synthesised template as CloudFormation and IAM would."""

import json
import subprocess
from fnmatch import fnmatchcase
from pathlib import Path

ROOT = Path(__file__).parents[2]
CONTEXT = json.loads((ROOT / "cdk.json").read_text())["context"]
HANDLERS = ("fanout", "worker", "api", "migrate", "storage")
PSEUDO = {
    "AWS::Partition": "aws",
    "AWS::Region": "us-east-1",
    "AWS::AccountId": "123456789012",
    "AWS::URLSuffix": "amazonaws.com",
}


def as_list(value):
    return value if isinstance(value, list) else [value]


def synthesize(name, out):
    """An example environment through the real CDK command line, which also runs cdk-nag, then cfn-lint."""
    # The target `python` would take the trials' own packages out of the environment that they run in.
    command = ["make", "--old-file=python", "synth", f"ENV={name}", f"OUT={out}"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return Template.read(out / f"IceLens-{name}.template.json")


def assert_nothing_is_replaced(template, name):
    """The files hold those resources as the first release made them from the example environments."""
    released = json.loads((ROOT / f"tests/infra/released/{name}.json").read_text())
    assert {"AWS::RDS::DBInstance", "AWS::EC2::Subnet", "AWS::IAM::Role"} <= {r["Type"] for r in released.values()}
    for logical_id, before in released.items():
        after = template.resources[logical_id]
        assert after["Type"] == before["Type"]
        # Tags change in place.
        assert after["Properties"] | {"Tags": None} == before["Properties"] | {"Tags": None}, logical_id


class Template:
    def __init__(self, document):
        self.document = document
        self.resources = document["Resources"]
        self.values = dict(PSEUDO)  # what each Ref and GetAtt would be once deployed

    @classmethod
    def read(cls, path):
        return cls(json.loads(path.read_text()))

    def of_type(self, kind):
        return {name: resource for name, resource in self.resources.items() if resource["Type"] == f"AWS::{kind}"}

    def all(self, kind):
        return [self.resolve(resource.get("Properties", {})) for resource in self.of_type(kind).values()]

    def id_of(self, kind, fragment):
        [name] = [name for name in self.of_type(kind) if fragment in name]
        return name

    def function(self, handler):
        return self.resolve(self.resources[self.id_of("Lambda::Function", f"Functions{handler.title()}")]["Properties"])

    def statements(self, handler):
        role = self.function(handler)["Role"].removesuffix(".Arn")
        assert "ManagedPolicyArns" not in self.resources[role]["Properties"]
        return [
            s
            for policy in self.all("IAM::Policy")
            if role in policy["Roles"]
            for s in policy["PolicyDocument"]["Statement"]
        ]

    def actions(self, handler):
        return {action for statement in self.statements(handler) for action in as_list(statement["Action"])}

    def allows(self, handler, action, resource):
        return any(
            statement["Effect"] == "Allow"
            and "Condition" not in statement
            and action in as_list(statement["Action"])
            and any(fnmatchcase(resource, pattern) for pattern in as_list(statement["Resource"]))
            for statement in self.statements(handler)
        )

    def reaches(self, handler, service):
        """Whether each of the function's subnets has a way to the service."""
        config = self.function(handler)["VpcConfig"]
        tables = [
            a["RouteTableId"]
            for a in self.all("EC2::SubnetRouteTableAssociation")
            if a["SubnetId"] in config["SubnetIds"]
        ]
        for endpoint in self.all("EC2::VPCEndpoint"):
            if endpoint["ServiceName"] != f"com.amazonaws.us-east-1.{service}":
                continue
            if endpoint["VpcEndpointType"] == "Gateway":
                return set(tables) <= set(endpoint["RouteTableIds"])
            rules = [
                rule
                for rule in self.all("EC2::SecurityGroupIngress")
                if rule["GroupId"] in endpoint["SecurityGroupIds"]
            ]
            admitted = any(
                rule["SourceSecurityGroupId"] in config["SecurityGroupIds"] and rule["ToPort"] == 443 for rule in rules
            )
            return admitted and endpoint["PrivateDnsEnabled"]
        return set(tables) <= {route["RouteTableId"] for route in self.all("EC2::Route") if "NatGatewayId" in route}

    def resolve(self, value):
        match value:
            case {"Ref": name}:
                return self.values.get(name, name)
            case {"Fn::GetAtt": parts}:
                return self.values.get(".".join(parts), ".".join(parts))
            case {"Fn::Join": [separator, parts]}:
                return separator.join(map(str, self.resolve(parts)))
            case dict():
                return {key: self.resolve(item) for key, item in value.items()}
            case list():
                return [self.resolve(item) for item in value]
        return value
