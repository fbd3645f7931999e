"""The cdk-nag findings that the stack accepts, and why. Any other finding fails the synth."""

from aws_cdk import Acknowledgment, Stack, Validations

from cdk.environment import Environment

# The reasons that hold in every environment, by the id of the cdk-nag rule.
_ALWAYS = {
    "APIG1": "Access logs need a role that is set once for the whole account, which two environments would fight over.",
    "APIG6": "Execution logs need the same account-wide role.",
    "APIG2": "The API takes no request bodies, and the function validates every parameter.",
    "APIG3": "Only IAM principals, or one VPC endpoint, can reach the API.",
    "COG4": "Callers are IAM principals or hosts in a VPC, not Cognito users.",
    "L1": "The runtime is pinned, because the layer's wheels and bytecode are built for one Python version.",
    "RDS11": "A security group admits only the functions; another port would add nothing.",
    "SQS3": "A storage job that dies is recorded in the store and queued again, so it needs no dead letters.",
    "VPC7": "The VPC holds only IceLens, and flow logs would cost more than its functions.",
    "IAM5[Resource::*]": "The network actions and GetDataAccess take no resource; the CDK's log helper names none.",
    "IAM4[Policy::arn:<AWS::Partition>:iam::aws:policy/service-role/AWSLambdaBasicExecutionRole]": (
        "The CDK's helper that sets log retention brings its own role."
    ),
}


def acknowledge_findings(stack: Stack, environment: Environment) -> None:
    """Tell cdk-nag which of its findings this environment accepts, each with its reason."""
    reasons = dict(_ALWAYS)
    if not environment.database.multi_az:
        reasons["RDS3"] = "This environment chose one zone to halve the database's cost."
    if not environment.database.protected:
        reasons["RDS10"] = "This environment chose to be disposable."
    if not environment.database.backup_days:
        reasons["RDS13"] = "This environment chose to keep no backups."
    if environment.database.restore_from:
        reasons["RDS2"] = "A restored database is encrypted as its snapshot is."
    if environment.api.access == "private":
        reasons["APIG4"] = "The resource policy admits one VPC endpoint and nothing else."
    for resource, reason in _wildcards(stack, environment).items():
        reasons[f"IAM5[Resource::{resource}]"] = reason
    for rule, reason in reasons.items():
        Validations.of(stack).acknowledge(Acknowledgment(id=f"AwsSolutions::AwsSolutions-{rule}", reason=reason))


def _wildcards(stack: Stack, environment: Environment) -> dict[str, str]:
    """The reason for each wildcard resource in the stack's policies, by the name that cdk-nag gives it."""
    wildcards = {"<FunctionsFanout9613AF54.Arn>:*": "The schedule may invoke any version of the fan-out."}
    for path in environment.general_bucket_paths:
        wildcards[f"arn:<AWS::Partition>:s3:::{path}/*"] = "Table metadata can be anywhere under a warehouse path."
    for name in environment.directory_buckets:
        wildcards[f"arn:<AWS::Partition>:s3express:*:*:bucket/{name}"] = "Only one bucket can have this name."
    for catalog in environment.catalogs:
        for statement in catalog.read_statements(stack, loads_tables=True):
            for resource in statement.resources:
                if resource.endswith("/*"):
                    wildcards[_spell(stack, resource)] = "IceLens reads every table of the catalog."
    return wildcards


def _spell(stack: Stack, arn: str) -> str:
    """An ARN as cdk-nag writes it, with each CloudFormation reference in angle brackets."""
    resolved = stack.resolve(arn)
    parts = [resolved] if isinstance(resolved, str) else resolved["Fn::Join"][1]
    return "".join(part if isinstance(part, str) else f"<{part['Ref']}>" for part in parts)
