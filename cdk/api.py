"""API Gateway, which is never open to the internet."""

from aws_cdk import Stack
from aws_cdk import aws_apigateway as apigateway
from aws_cdk import aws_ec2 as ec2
from aws_cdk import aws_iam as iam
from aws_cdk import aws_lambda as lambda_
from constructs import Construct

from cdk.environment import ApiConfig
from cdk.network import Network


class Api(Construct):
    """The API Gateway in front of the API function. Callers sign their requests, or come through one VPC endpoint.

    It is a REST API, because an HTTP API cannot be private.
    """

    def __init__(
        self, scope: Construct, stage: str, config: ApiConfig, network: Network, handler: lambda_.IFunction
    ) -> None:
        super().__init__(scope, "Api")
        stack = Stack.of(self)
        endpoint = self._endpoint(config, network) if config.access == "private" else None
        self.gateway = apigateway.RestApi(
            self,
            "Gateway",
            rest_api_name=stack.stack_name,
            endpoint_configuration=apigateway.EndpointConfiguration(
                types=[apigateway.EndpointType.PRIVATE if endpoint else apigateway.EndpointType.REGIONAL],
                vpc_endpoints=[endpoint] if endpoint else None,
            ),
            policy=_only_through(endpoint) if endpoint else None,
            binary_media_types=["*/*"],  # for gzip
            cloud_watch_role=False,
            deploy_options=apigateway.StageOptions(
                stage_name=stage, throttling_rate_limit=config.requests_per_second, throttling_burst_limit=config.burst
            ),
        )
        self.gateway.node.try_remove_child("Endpoint")  # the stack has its own output
        integration = apigateway.LambdaIntegration(handler, allow_test_invoke=False)
        authorization = apigateway.AuthorizationType.NONE if endpoint else apigateway.AuthorizationType.IAM
        for resource in (self.gateway.root, self.gateway.root.add_resource("{proxy+}")):
            resource.add_method("GET", integration, authorization_type=authorization)
        # This host name needs no private DNS, which would cut the VPC off from every public API Gateway.
        host = self.gateway.rest_api_id + (f"-{endpoint.vpc_endpoint_id}" if endpoint else "")
        self.url = f"https://{host}.execute-api.{stack.region}.{stack.url_suffix}/{stage}"

    def _endpoint(self, config: ApiConfig, network: Network) -> ec2.IInterfaceVpcEndpoint:
        """The VPC endpoint that a private API is called through: the user's own, or a new one."""
        if config.vpc_endpoint_id:
            return ec2.InterfaceVpcEndpoint.from_interface_vpc_endpoint_attributes(
                self, "Endpoint", vpc_endpoint_id=config.vpc_endpoint_id, port=443
            )
        endpoint = ec2.InterfaceVpcEndpoint(
            self,
            "Endpoint",
            vpc=network.vpc,
            service=ec2.InterfaceVpcEndpointAwsService.APIGATEWAY,
            subnets=network.function_subnets,
            private_dns_enabled=False,
            open=False,
        )
        for cidr in config.client_cidrs:
            endpoint.connections.allow_default_port_from(ec2.Peer.ipv4(str(cidr)))
        return endpoint


def _only_through(endpoint: ec2.IInterfaceVpcEndpoint) -> iam.PolicyDocument:
    """A resource policy that admits one VPC endpoint, and denies all other callers."""
    return iam.PolicyDocument(
        statements=[
            iam.PolicyStatement(
                effect=effect,
                principals=[iam.AnyPrincipal()],
                actions=["execute-api:Invoke"],
                resources=["execute-api:/*"],
                conditions={test: {"aws:SourceVpce": endpoint.vpc_endpoint_id}},
            )
            for effect, test in ((iam.Effect.ALLOW, "StringEquals"), (iam.Effect.DENY, "StringNotEquals"))
        ]
    )
