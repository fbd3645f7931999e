"""Builds the files that Lambda runs, for any Python version and CPU, from any machine and without Docker."""

import hashlib
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

from uv import find_uv_bin

ROOT = Path(__file__).parents[1]
RDS_ROOTS = ROOT / "layers" / "rds-roots.pem"  # RDS's root certificates
DATABASE_ROOTS_NAME = "database-roots.pem"
LAMBDA_LIMIT_BYTES = 250 << 20  # for the code and its layers together, unzipped

# These serve the command line, the reading of rows, and catalogs that the stack does not offer.
_LEFT_OUT_PACKAGES = ("click", "fsspec", "pyroaring", "rich", "sqlalchemy", "typer", "uvicorn")
_AWS_SERVICES = ("events", "glue", "s3", "s3tables", "secretsmanager", "sqs", "sts")  # the APIs that botocore keeps
_UNUSED_FILES = (
    *("bin", ".lock", "zstandard/_cffi*", "hive_metastore", "fb303"),
    *("numpy/distutils", "numpy/f2py", "numpy/random", "numpy/**/tests"),
    *("**/*.pyi", "**/*.c", "**/*.cpp", "**/*.pyx"),
)
# Finds, in certifi's bundle, the root certificates that RDS Proxy's certificate chains to.
_PROXY_ROOTS = re.compile(
    r'# Label: "(?:Amazon Root CA|Starfield Services Root).*?-----END CERTIFICATE-----\n', re.DOTALL
)


class Target(NamedTuple):
    """The Python version and the CPU that a bundle is built for."""

    python: str = "3.13"
    machine: str = "aarch64"


LAMBDA = Target()


class Bundle(NamedTuple):
    """The two built folders: the layer with the dependencies, and IceLens's own code."""

    layer: Path
    code: Path

    @property
    def size(self) -> int:
        return sum(file.stat().st_size for folder in self for file in _files(folder))


def build_bundle(target: Target = LAMBDA) -> Bundle:
    """Build the layer and the code. Each is reused for as long as its inputs have not changed."""
    interpreter = _find_interpreter(target.python)
    recipe = [Path(__file__)]
    sources = [file for folder in ("functions", "shared/icelens") for file in _files(ROOT / folder)]
    sources = [file for file in sources if file.suffix not in (".pyc", ".so")]

    def cached(name: str, inputs: list[Path], fill: Callable[[Path, Target], None]) -> Path:
        """The built folder for these inputs. `fill` writes its contents, unless an earlier build already has."""
        parent = ROOT / ".build" / "bundle" / f"{name}-{target.machine}-{target.python}"
        folder = parent / _fingerprint(inputs, str(bool(interpreter)))
        if not folder.exists():
            shutil.rmtree(parent, ignore_errors=True)
            parent.mkdir(parents=True)
            draft = Path(tempfile.mkdtemp(dir=parent))
            fill(draft, target)
            if interpreter:
                _compile_bytecode(interpreter, draft, "/opt" if name == "layer" else "/var/task")
            for path in (draft, *draft.rglob("*")):
                path.chmod(0o755 if path.is_dir() else 0o644)  # Lambda's user must read them, whatever the umask
            draft.rename(folder)
        return folder

    layer = cached("layer", [*recipe, ROOT / "uv.lock", RDS_ROOTS], _fill_layer)
    return Bundle(layer, cached("code", recipe + sources, _fill_code))


def _fill_layer(folder: Path, target: Target) -> None:
    """Install the locked dependencies, less what Lambda never uses, and add the database's root certificates."""
    packages = folder / "python"
    export = ["export", "--color=never", "--frozen", "--no-dev", "--group", "lambda", "--no-emit-project"]
    requirements = _run(find_uv_bin(), *export, *(f"--prune={name}" for name in _LEFT_OUT_PACKAGES))
    _run(
        *(find_uv_bin(), "pip", "install", "--requirement", "-", "--no-deps", "--target", str(packages)),
        *("--python", sys.executable, "--python-version", target.python, "--link-mode", "copy"),
        # An older platform tag would silently pick old wheels.
        *("--python-platform", f"{target.machine}-manylinux_2_28", "--only-binary", ":all:"),
        stdin=requirements,
    )
    unused = [path for pattern in _UNUSED_FILES for path in packages.glob(pattern)]
    unused += [path for path in packages.glob("botocore/data/*/") if path.name not in _AWS_SERVICES]
    for path in unused:
        if path.is_dir():
            shutil.rmtree(path)
        else:
            path.unlink(missing_ok=True)
    # An instance's certificate chains to RDS's own roots, and RDS Proxy's to Amazon Trust Services.
    proxy_roots = _PROXY_ROOTS.findall((packages / "certifi" / "cacert.pem").read_text(encoding="utf-8"))
    (folder / DATABASE_ROOTS_NAME).write_text("\n".join([RDS_ROOTS.read_text(), *proxy_roots]))


def _fill_code(folder: Path, target: Target) -> None:
    """Copy the handlers and the package, and cross-compile the C library that scans Avro manifests."""
    ignore = shutil.ignore_patterns("__pycache__", "*.so", "*.[ch]", "cli", "local")
    shutil.copytree(ROOT / "functions", folder / "functions", ignore=ignore)
    shutil.copytree(ROOT / "shared" / "icelens", folder / "icelens", ignore=ignore)
    _run(
        *(sys.executable, "-m", "ziglang", "cc", "-shared", "-fPIC", "-O2", "-s", "-std=c11"),
        *("-target", f"{target.machine}-linux-gnu.2.28"),
        *sorted(map(str, (ROOT / "shared" / "icelens" / "iceberg" / "avro").glob("*.c"))),
        *("-o", str(folder / "icelens" / "iceberg" / "avro" / "_scanner.abi3.so")),
    )


def _find_interpreter(version: str) -> str | None:
    """The path of a Python of this version, which bytecode needs. None if the machine has none."""
    if version == "{}.{}".format(*sys.version_info):
        return sys.executable
    command = [find_uv_bin(), "python", "find", "--color=never", "--no-project", "--no-python-downloads", version]
    return subprocess.run(command, capture_output=True, text=True).stdout.strip() or None


def _compile_bytecode(interpreter: str, folder: Path, installed_at: str) -> None:
    """Compile the folder's Python files. `installed_at` is the folder's path in Lambda, for tracebacks."""
    # The zip resets every file's date, so bytecode that checked its source's date would be thrown away.
    options = ["-q", "-j", "0", "--invalidation-mode", "unchecked-hash", "-s", str(folder), "-p", installed_at]
    _run(interpreter, "-m", "compileall", *options, str(folder))


def _files(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.is_file())


def _fingerprint(files: Iterable[Path], salt: str) -> str:
    """A short hash of `salt`, and of the files' paths and contents."""
    digest = hashlib.sha256(salt.encode())
    for file in files:
        digest.update(os.fsencode(file.relative_to(ROOT)) + file.read_bytes())
    return digest.hexdigest()[:16]


def _run(*command: str, stdin: str = "") -> str:
    done = subprocess.run(command, cwd=ROOT, input=stdin, capture_output=True, text=True)
    if done.returncode:
        raise RuntimeError(f"{' '.join(command[:4])} failed:\n{done.stdout}{done.stderr}")
    return done.stdout
