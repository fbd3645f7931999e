"""Writes the OpenAPI file from the code, and the client from that file: `make client`."""

import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from icelens.api.app import create_app
from icelens.api.services import Services
from icelens.settings import Settings

ROOT = Path(__file__).parents[2]
CLIENT = ROOT / "shared" / "icelens-client"
HAND_WRITTEN = ("maintenance.py", "signing.py")


def generate(folder):
    document = create_app(Services.from_settings(Settings(database_url=None))).openapi()
    (folder / "openapi.json").write_text(json.dumps(document, indent=2) + "\n")
    package = folder / "icelens_client"
    tools = Path(sys.executable).parent
    with tempfile.TemporaryDirectory() as scratch:
        config = Path(scratch, "config.json")
        config.write_text(json.dumps({"post_hooks": [], "literal_enums": True}))
        fresh = Path(scratch, package.name)
        options = ["--meta", "none", "--fail-on-warning", "--config", config, "--output-path", fresh]
        subprocess.run(
            [tools / "openapi-python-client", "generate", "--path", folder / "openapi.json", *options], check=True
        )
        for name in HAND_WRITTEN:
            shutil.copy(package / name, fresh)
        shutil.rmtree(package)
        shutil.move(fresh, package)
    (package / "py.typed").touch()
    style = ["--quiet", "--no-cache", "--config", CLIENT / "pyproject.toml", package]
    subprocess.run([tools / "ruff", "check", "--fix-only", *style], check=True, cwd=folder)
    subprocess.run([tools / "ruff", "format", *style], check=True, cwd=folder)


if __name__ == "__main__":
    generate(CLIENT)
