import subprocess
from copy import deepcopy
from functools import cache

import pytest

from layers.bundle import Bundle
from tests.infra.templates import CONTEXT, ROOT, Template, synthesize


@pytest.fixture(scope="session")
def synthesized(tmp_path_factory):
    """The template of an example environment. Each is synthesised once."""
    synthesize_once = cache(lambda name: synthesize(name, tmp_path_factory.mktemp("cdk.out")))
    return lambda name: Template(deepcopy(synthesize_once(name).document))


@pytest.fixture
def variant(tmp_path):
    """Synthesise another environment in this process, with a token bundle, under cdk-nag and cfn-lint."""
    from aws_cdk import App, Validations
    from cdk_nag import AwsSolutionsChecks

    from cdk.environment import load_environment
    from cdk.stack import IceLensStack

    def synthesize(config, bundle_size=1, name="x"):
        (tmp_path / "code").mkdir()
        with (tmp_path / "code" / "file").open("wb") as file:
            file.truncate(bundle_size)
        app = App(outdir=str(tmp_path / "out"), context=CONTEXT)
        IceLensStack(app, name, load_environment(name, {name: config}), Bundle(tmp_path / "code", tmp_path / "code"))
        Validations.of(app).add_plugins(AwsSolutionsChecks(app))
        app.synth()
        path = tmp_path / "out" / f"IceLens-{name}.template.json"
        done = subprocess.run(
            [ROOT / ".venv/bin/cfn-lint", "-i", "W3005", "W3010", "-t", path], capture_output=True, text=True
        )
        assert done.returncode == 0, done.stdout
        return Template.read(path)

    return synthesize
