"""The S3 addresses that a process remembers, which must go when a test changes the AWS environment."""

from icelens.lake import s3_address


def forget_addresses():
    for cached in (s3_address._find_address, s3_address._address_client, s3_address._ca_file):
        cached.cache_clear()
    s3_address._bucket_regions.clear()
