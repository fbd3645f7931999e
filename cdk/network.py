"""The VPC, and the functions' way out of it."""

from aws_cdk import Fn
from aws_cdk import aws_ec2 as ec2
from constructs import Construct

from cdk.environment import Environment


class Network(Construct):
    """The VPC, with the endpoints or the NAT gateway that its functions need to reach anything.

    S3 always goes through free gateway endpoints. For Glue, four interface endpoints cost a little less than a NAT
    gateway, and open no way to the internet.
    """

    def __init__(self, scope: Construct, environment: Environment) -> None:
        super().__init__(scope, "Network")
        config = environment.network
        gateways = {"S3": ec2.GatewayVpcEndpointAwsService.S3}
        if environment.directory_buckets:
            gateways["S3Express"] = ec2.GatewayVpcEndpointAwsService.S3_EXPRESS
        self.vpc: ec2.IVpc
        if config.vpc_id:
            self.vpc = ec2.Vpc.from_vpc_attributes(
                self, "Vpc", vpc_id=config.vpc_id, availability_zones=[Fn.select(0, Fn.get_azs())]
            )
            subnets = [
                ec2.Subnet.from_subnet_id(self, subnet_id, subnet_id) for subnet_id in dict.fromkeys(config.subnet_ids)
            ]
            self.database_subnets = self.function_subnets = ec2.SubnetSelection(subnets=subnets)
            if config.s3_endpoint_route_table_ids:
                for name, service in gateways.items():
                    ec2.CfnVPCEndpoint(
                        self,
                        name,
                        vpc_id=config.vpc_id,
                        service_name=service.name,
                        vpc_endpoint_type="Gateway",
                        route_table_ids=config.s3_endpoint_route_table_ids,
                    )
        else:
            self.vpc = self._new_vpc(str(config.cidr), nat_gateways=config.zones if environment.uses_nat else 0)
            for name, service in gateways.items():
                self.vpc.add_gateway_endpoint(name, service=service)
            # RDS wants subnets in two zones even for one instance; endpoints are paid for by the zone.
            subnets = self.vpc.select_subnets(subnet_group_name="Private").subnets
            self.database_subnets = ec2.SubnetSelection(subnets=subnets)
            self.function_subnets = ec2.SubnetSelection(subnets=subnets[: config.zones])
        self.function_group = ec2.SecurityGroup(self, "Functions", vpc=self.vpc, description="IceLens functions")
        if environment.endpoint_services:
            self._add_interface_endpoints(environment.endpoint_services)

    def _new_vpc(self, cidr: str, nat_gateways: int) -> ec2.Vpc:
        private_type = ec2.SubnetType.PRIVATE_WITH_EGRESS if nat_gateways else ec2.SubnetType.PRIVATE_ISOLATED
        subnets = [ec2.SubnetConfiguration(name="Private", subnet_type=private_type, cidr_mask=24)]
        if nat_gateways:
            public = ec2.SubnetType.PUBLIC
            subnets.append(
                ec2.SubnetConfiguration(name="Nat", subnet_type=public, cidr_mask=28, map_public_ip_on_launch=False)
            )
        return ec2.Vpc(
            self,
            "Vpc",
            ip_addresses=ec2.IpAddresses.cidr(cidr),
            max_azs=2,
            nat_gateways=nat_gateways,
            subnet_configuration=subnets,
        )

    def _add_interface_endpoints(self, services: dict[str, str]) -> None:
        group = ec2.SecurityGroup(
            self, "Endpoints", vpc=self.vpc, description="IceLens endpoints", allow_all_outbound=False
        )
        group.add_ingress_rule(self.function_group, ec2.Port.HTTPS)
        for name, service_name in services.items():
            service = ec2.InterfaceVpcEndpointAwsService(service_name)
            self.vpc.add_interface_endpoint(
                name, service=service, subnets=self.function_subnets, security_groups=[group], open=False
            )
