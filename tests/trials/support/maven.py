"""Java packages, fetched by name with Maven."""

import fcntl
import hashlib
import os
import subprocess
from pathlib import Path

_FOLDER = Path(__file__).parents[3] / ".build/maven"
_POM = """<project>
<modelVersion>4.0.0</modelVersion><groupId>icelens</groupId><artifactId>trial</artifactId><version>1</version>
<dependencyManagement><dependencies>{managed}</dependencies></dependencyManagement>
<dependencies>{dependencies}</dependencies>
</project>"""


def _dependency(coordinates, extra=""):
    tags = zip(("groupId", "artifactId", "version", "classifier"), coordinates.split(":"), strict=False)
    return f"<dependency>{''.join(f'<{tag}>{value}</{tag}>' for tag, value in tags)}{extra}</dependency>"


def jars(*packages, versions_from=None):
    """The jars of some packages, each given as `group:artifact:version[:classifier]`, and of their dependencies.

    `versions_from` names a parent POM, so that the dependencies have the versions that their project was built with.
    """
    managed = _dependency(versions_from, "<type>pom</type><scope>import</scope>") if versions_from else ""
    pom = _POM.format(managed=managed, dependencies="".join(map(_dependency, packages)))
    folder = _FOLDER / hashlib.sha256(pom.encode()).hexdigest()[:16]
    folder.mkdir(parents=True, exist_ok=True)
    listing = folder / "classpath"
    with (_FOLDER / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)  # Maven 3.8 does not lock its own repository
        if not listing.exists() or not all(map(Path.exists, _read(listing))):
            (folder / "pom.xml").write_text(pom)
            command = ["mvn", "--batch-mode", "--quiet", "dependency:build-classpath", f"-Dmdep.outputFile={listing}"]
            done = subprocess.run([*command, "-DincludeScope=runtime"], cwd=folder, capture_output=True, text=True)
            assert not done.returncode, done.stdout + done.stderr
    return _read(listing)


def _read(listing):
    return [Path(jar) for jar in listing.read_text().split(os.pathsep)]
