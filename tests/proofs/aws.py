"""A moto server on loopback, standing in for AWS."""

import contextlib
import importlib.util
import textwrap
from typing import NamedTuple

import pytest

from tests.skips import skip_without

INSTANCE_ADDRESSES = ("public_ip_address", "private_ip_address", "public_dns_name", "private_dns_name")


class Moto(NamedTuple):
    endpoint: str
    ami: str = "ami-12c6146b"

    @property
    def provider(self):
        return textwrap.dedent(f"""\
            provider "aws" {{
              region                      = "us-east-1"
              access_key                  = "testing"
              secret_key                  = "testing"
              max_retries                 = 1
              skip_credentials_validation = true
              skip_metadata_api_check     = true
              skip_requesting_account_id  = true

              endpoints {{
                ec2 = "{self.endpoint}"
                iam = "{self.endpoint}"
                sts = "{self.endpoint}"
              }}
            }}
            """)


@contextlib.contextmanager
def running_moto():
    if not importlib.util.find_spec("moto"):
        skip_without("moto")
    from moto.ec2.models.instances import Instance
    from moto.server import ThreadedMotoServer

    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("AWS_EC2_METADATA_DISABLED", "true")
        # moto invents routable addresses, which `host = self.public_ip` would then dial.
        for address in INSTANCE_ADDRESSES:
            patch.setattr(Instance, address, "127.0.0.1")
        server = ThreadedMotoServer("127.0.0.1", port=0, verbose=False)
        server.start()
        try:
            yield Moto("http://{}:{}".format(*server.get_host_and_port()))
        finally:
            server.stop()
