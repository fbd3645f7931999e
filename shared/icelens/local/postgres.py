"""A private PostgreSQL cluster, run from the installed server's binaries."""

import fcntl
import os
import pwd
import re
import secrets
import shutil
import socket
import subprocess
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any

from icelens.errors import ConfigurationError

_USER = "icelens"
_WATCH_SECONDS = 2
_LEAST_FREE_BYTES = 16 << 20  # one segment of the write-ahead log
_INSTALL_PATTERNS = (
    "usr/lib/postgresql/*/bin",
    "usr/pgsql-*/bin",
    "opt/homebrew/opt/postgresql*/bin",
    "usr/local/opt/postgresql*/bin",
)


@contextmanager
def private_postgres(folder: Path, say: Callable[[str], None] | None = None) -> Iterator[str]:
    """Start the cluster in `folder`, making it on first use, and yield its URL.

    If `say` is given, a thread restarts the server whenever it stops, and tells the user through `say`.
    """
    with ExitStack() as stack:
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            descriptor = os.open(folder, os.O_RDONLY)
            stack.callback(os.close, descriptor)
            fcntl.flock(stack.enter_context((folder / "lock").open("w")), fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise ConfigurationError(
                f"another IceLens is using {folder}: stop it, or pass another --data-dir"
            ) from None
        except OSError as error:
            raise ConfigurationError(
                f"cannot use the data folder {folder}: {error.strerror}; pass another --data-dir"
            ) from None
        cluster = Cluster(folder, descriptor)
        cluster.stop()  # one left running by a killed IceLens
        stack.callback(cluster.stop)
        url = cluster.start()
        if say:
            stopping = threading.Event()
            watchdog = threading.Thread(target=_keep_running, args=[cluster, stopping, say], daemon=True)
            watchdog.start()
            stack.callback(watchdog.join)
            stack.callback(stopping.set)
        yield url


def _keep_running(cluster: "Cluster", stopping: threading.Event, say: Callable[[str], None]) -> None:
    """Watch the server, and start it again whenever it has stopped."""
    seconds = _WATCH_SECONDS
    while not stopping.wait(seconds):
        if cluster.is_listening():
            continue
        try:
            cluster.start(cluster.port)  # on the same port, which is in every connection's settings
            say("PostgreSQL had stopped, and has been started again.")
            seconds = _WATCH_SECONDS
        except (ConfigurationError, OSError) as error:
            say(f"PostgreSQL has stopped, and cannot be started again: {error}")
            seconds = min(2 * seconds, 60)


class Cluster:
    """The PostgreSQL data folder and its server process. `descriptor` is an open file descriptor of `folder`."""

    def __init__(self, folder: Path, descriptor: int) -> None:
        self._folder = folder
        version_file = folder / "data" / "PG_VERSION"
        self._binaries = find_binaries(version_file.read_text().strip() if version_file.exists() else None)
        self._path = str(folder.resolve())
        self.port = 0
        self._as_owner: dict[str, Any] = {}
        if os.geteuid() == 0:  # PostgreSQL refuses to run as root
            owner = _unprivileged_user()
            os.chown(folder, owner.pw_uid, owner.pw_gid)
            self._as_owner = {"user": owner.pw_uid, "group": owner.pw_gid, "extra_groups": [], "pass_fds": [descriptor]}
            if sys.platform == "linux":
                # Through the open folder, that user needs no right to the folders above it.
                self._path = f"/proc/self/fd/{descriptor}"

    def start(self, port: int = 0) -> str:
        """Start the server on loopback, creating the data folder if need be, and return its URL.

        Port 0 picks a free one.
        """
        if not (self._folder / "data").exists():
            self._create()
        with socket.create_server(("127.0.0.1", port)) as probe:
            port = self.port = probe.getsockname()[1]
        options = f"-p {port} -c listen_addresses=127.0.0.1 -c unix_socket_directories='' -c log_checkpoints=off"
        options += " -c max_connections=200"  # the API alone can take 104 in a burst of requests
        self._run("pg_ctl", "start", "-w", "-D", f"{self._path}/data", "-l", f"{self._path}/server.log", "-o", options)
        return f"postgresql://{_USER}:{(self._folder / 'password').read_text()}@127.0.0.1:{port}/postgres"

    def is_listening(self) -> bool:
        with suppress(OSError):
            socket.create_connection(("127.0.0.1", self.port), timeout=5).close()
            return True
        return False

    def stop(self) -> None:
        # postmaster.pid can outlive its server, and another process may have that pid by now. So first see that the
        # port, which is on the file's fourth line, answers.
        with suppress(IndexError, OSError, ValueError, ConfigurationError):
            self.port = int((self._folder / "data" / "postmaster.pid").read_text().splitlines()[3])
            if self.is_listening():
                self._run("pg_ctl", "stop", "-w", "-m", "fast", "-D", f"{self._path}/data")

    def _create(self) -> None:
        """Make the data folder with `initdb`, and a random password."""
        password_file = self._folder / "password"
        password_file.unlink(missing_ok=True)
        password_file.touch(mode=0o600, exist_ok=False)
        password_file.write_text(secrets.token_hex(24))
        if self._as_owner:
            os.chown(password_file, self._as_owner["user"], self._as_owner["group"])
        # Built aside, so that an interrupted start leaves no half-made cluster.
        shutil.rmtree(self._folder / "data.new", ignore_errors=True)
        self._run(
            "initdb", "-D", f"{self._path}/data.new", "-U", _USER, "--pwfile", f"{self._path}/password",
            "--auth", "scram-sha-256", "--encoding", "UTF8", "--locale", "C",
        )  # fmt: skip
        (self._folder / "data.new").rename(self._folder / "data")

    def _run(self, program: str, *arguments: str) -> None:
        """Run one of PostgreSQL's programs, as an unprivileged user if this process is root."""
        try:
            done = subprocess.run(
                [self._binaries / program, *arguments],
                cwd="/",
                env={"PATH": os.defpath, "LC_ALL": "C"},
                stdin=subprocess.DEVNULL,
                capture_output=True,
                text=True,
                start_new_session=True,
                **self._as_owner,
            )
        except OSError as error:
            raise ConfigurationError(f"cannot run {self._binaries / program}: {error.strerror}") from None
        if done.returncode:
            detail = " ".join(done.stderr.split())
            raise ConfigurationError(f"{program} failed: {self._cause() or detail} (see {self._folder / 'server.log'})")

    def _cause(self) -> str | None:
        """Why the server did not start: a full disk, or else the last fatal line of its log.

        pg_ctl gives no reason, and on a full disk the log cannot either.
        """
        if shutil.disk_usage(self._folder).free < _LEAST_FREE_BYTES:
            return f"no space left on the device that holds {self._folder}"
        with suppress(OSError), (self._folder / "server.log").open("rb") as log:
            log.seek(max(0, log.seek(0, os.SEEK_END) - 2000))
            if causes := re.findall(r"(?:FATAL|PANIC): +(.*)", log.read().decode(errors="replace")):
                return str(causes[-1])
        return None


def find_binaries(major_version: str | None = None) -> Path:
    """The folder with the programs of the given major version of PostgreSQL, or else of the newest one installed."""
    folders = [Path(found).resolve().parent for found in [shutil.which("postgres")] if found]
    folders += [folder for pattern in _INSTALL_PATTERNS for folder in Path("/").glob(pattern)]
    by_version = {}
    for folder in reversed(folders):
        if (folder / "postgres").exists() and (folder / "initdb").exists():
            banner = subprocess.run([folder / "postgres", "--version"], capture_output=True, text=True).stdout
            if match := re.search(r"\d+", banner):
                by_version[match[0]] = folder
    wanted = major_version or max(by_version, key=int, default="")
    if wanted not in by_version:
        raise ConfigurationError(
            f"no PostgreSQL {f'{wanted} ' if wanted else ''}server is installed: "
            "install one (apt install postgresql, brew install postgresql@17) or set ICELENS_DATABASE_URL"
        )
    return by_version[wanted]


def _unprivileged_user() -> pwd.struct_passwd:
    with suppress(KeyError):
        return pwd.getpwnam("postgres")
    return pwd.getpwnam("nobody")
