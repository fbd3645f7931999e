from copy import deepcopy
from functools import cache

import pytest

from tests.infra.templates import Template, synthesize


@pytest.fixture(scope="session")
def synthesized(tmp_path_factory):
    """The template of an example environment. Each is synthesised once."""
    synthesize_once = cache(lambda name: synthesize(name, tmp_path_factory.mktemp("cdk.out")))
    return lambda name: Template(deepcopy(synthesize_once(name).document))
