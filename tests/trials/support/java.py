"""A Java process of its own, whose classes a trial calls from Python."""

import os
import re
import shutil
from contextlib import contextmanager
from pathlib import Path

from py4j.java_gateway import GatewayParameters, JavaGateway, launch_gateway

from tests.trials.support.maven import jars

# A trial is too short for the optimising compiler to pay.
QUICK_START = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:ReservedCodeCacheSize=400m"]
_OPEN_PACKAGES = (
    "java.lang",
    "java.lang.invoke",
    "java.net",
    "java.nio",
    "java.util",
    "sun.nio.ch",
    "sun.util.calendar",
)


def java_of_at_least(version):
    """The oldest installed `java` that is new enough."""
    homes = [Path(shutil.which("java")).resolve().parents[1], *Path("/usr/lib/jvm").glob("*")]
    homes += Path("/Library/Java/JavaVirtualMachines").glob("*/Contents/Home")
    installed = {
        int(re.search(r'JAVA_VERSION="(\d+)', (home / "release").read_text())[1]): home / "bin/java"
        for home in homes
        if (home / "release").exists()
    }
    new_enough = [each for each in installed if each >= version]
    assert new_enough, f"Install Java {version} for this engine."
    return installed[min(new_enough)]


@contextmanager
def running_java(classpath, folder, *options, version=17):
    """Yields a py4j gateway, on loopback. What the process prints is in the file `log` of the folder."""
    [py4j] = jars("net.sf.py4j:py4j:0.10.9.7")
    opened = [f"--add-opens=java.base/{package}=ALL-UNNAMED" for package in _OPEN_PACKAGES]
    with (folder / "log").open("w", buffering=1) as log:
        port, token, process = launch_gateway(
            jarpath=str(py4j),
            classpath=os.pathsep.join(map(str, classpath)),
            javaopts=["-Xmx2g", *QUICK_START, *opened, f"-Djava.io.tmpdir={folder}", *options],
            java_path=str(java_of_at_least(version)),
            cwd=folder,
            redirect_stdout=log,
            redirect_stderr=log,
            die_on_exit=True,
            enable_auth=True,
            return_proc=True,
        )
        gateway = JavaGateway(gateway_parameters=GatewayParameters(port=port, auth_token=token, auto_convert=True))
        try:
            yield gateway
        finally:
            gateway.close()
            process.kill()
            process.wait()
