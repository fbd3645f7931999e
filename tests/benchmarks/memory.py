import resource
from pathlib import Path


def peak_mib():
    status = Path("/proc/self/status")  # on Linux, ru_maxrss carries over from the parent
    if status.exists():
        return int(status.read_text().partition("VmHWM:")[2].split()[0]) / 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**20
