"""A real Ray cluster on loopback, with usage statistics and the dashboard off."""

import os
import secrets
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

import pytest

SETTINGS = {
    "RAY_USAGE_STATS_ENABLED": "0",
    # Single-machine mode, in which Ray binds to loopback and does not look for another address.
    "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0",
    # Otherwise Ray would write a token into the user's home.
    "RAY_AUTH_TOKEN": secrets.token_hex(32),
    # So that workers can import the tests' own functions.
    "PYTHONPATH": str(Path(__file__).parents[2]),
}


@contextmanager
def ray_cluster(gpus=0):
    """Yields the address. Its `gpus` are only counted, and need not exist."""
    with patch.dict(os.environ, SETTINGS):
        cluster = pytest.importorskip("ray.cluster_utils").Cluster()
        # Even when switched off, the dashboard's process starts and asks cloud metadata servers
        # where it is running. Tasks do not need it.
        with (
            patch("ray._private.node.Node.start_api_server"),
            patch("ray._private.ray_constants.ENABLE_RAY_CLUSTER", False),
        ):
            try:
                cluster.add_node(
                    num_cpus=2,
                    num_gpus=gpus,
                    node_ip_address="127.0.0.1",
                    include_dashboard=False,
                    object_store_memory=100 * 2**20,
                )
                yield cluster.address
            finally:
                cluster.shutdown()
