"""A real Trino server of one node, on loopback, with the Iceberg catalog `lake` on a local disk."""

import json
import shutil
import socket
import subprocess
import time
import zipfile
from contextlib import contextmanager, suppress
from pathlib import Path

import trino

from tests.trials.support.java import running_java
from tests.trials.support.maven import jars

_CONDA_RELEASE = "434"  # the only one that conda-forge has
_CONDA_PREFIX = Path(__file__).parents[3] / ".build/trino"
_CATALOG = """connector.name=iceberg
iceberg.catalog.type=TESTING_FILE_METASTORE
hive.metastore.catalog.dir=file://{folder}/metastore
iceberg.register-table-procedure.enabled=true
fs.hadoop.enabled=true
"""
_CONFIG = """node.environment=trial
node.bind-ip=127.0.0.1
node.internal-address=127.0.0.1
http-server.http.port={port}
discovery.uri=http://127.0.0.1:{port}
"""


def _install_from_conda(plugin):
    """Puts the Iceberg plugin in its folder, and returns the server's jars."""
    home = _CONDA_PREFIX / "opt/trino-server"
    if not home.exists():
        search = ["micromamba", "search", "--json", "--override-channels", "--channel", "conda-forge"]
        found = json.loads(subprocess.check_output([*search, f"trino-server={_CONDA_RELEASE}"]))
        # By the package's address, so that it runs on the system's Java: not every platform has a package of that.
        package = found["result"]["pkgs"][0]["url"]
        subprocess.run(["micromamba", "create", "--quiet", "--yes", "--prefix", _CONDA_PREFIX, package], check=True)
    plugin.symlink_to(home / "plugin/iceberg")
    return list(home.glob("lib/*.jar"))


def _install_from_maven(release, plugin):
    """Lays out the Iceberg plugin as Trino's own archive does, and returns the server's jars."""

    def module(name):
        return jars(f"io.trino:trino-{name}:{release}", versions_from=f"io.trino:trino-root:{release}")

    for name, folder in (("iceberg", plugin), ("hdfs", plugin / "hdfs")):
        folder.mkdir()
        for jar in module(name):
            shutil.copy(jar, folder)
    with zipfile.ZipFile(plugin / "services.jar", "w") as services:
        services.writestr("META-INF/services/io.trino.spi.Plugin", "io.trino.plugin.iceberg.IcebergPlugin")
    return module("main")


def _can_scan_a_table(cursor):
    """The server answers some seconds before its node has announced the catalog."""
    with suppress(trino.exceptions.Error):
        cursor.execute("CREATE SCHEMA IF NOT EXISTS lake.probe").fetchall()
        cursor.execute("CREATE TABLE IF NOT EXISTS lake.probe.one AS SELECT 1 AS n").fetchall()
        return cursor.execute("SELECT n FROM lake.probe.one").fetchall() == [[1]]
    return False


@contextmanager
def running_trino(release, folder):
    """Yields the server's address."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    for name in ("etc/catalog", "plugin"):
        (folder / name).mkdir(parents=True)
    (folder / "etc/config.properties").write_text(_CONFIG.format(port=port))
    (folder / "etc/catalog/lake.properties").write_text(_CATALOG.format(folder=folder))
    plugin = folder / "plugin/iceberg"
    if release == _CONDA_RELEASE:
        classpath, java_version = _install_from_conda(plugin), 17
    else:
        classpath, java_version = _install_from_maven(release, plugin), 25
    options = ["-Dconfig=etc/config.properties", "-Dfile.encoding=UTF-8", "--add-modules=jdk.incubator.vector"]
    cursor = trino.dbapi.connect(host="127.0.0.1", port=port, user="trial").cursor()
    with running_java(classpath, folder, *options, version=java_version) as java:
        java.jvm.io.trino.server.Server().start(release)
        gives_up_at = time.monotonic() + 180
        while not _can_scan_a_table(cursor):
            assert time.monotonic() < gives_up_at, (folder / "log").read_text()[-2000:]
            time.sleep(0.5)
        yield f"http://127.0.0.1:{port}"
