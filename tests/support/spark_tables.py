import json
from pathlib import Path

from icelens.inspection.targets import inspect_target
from icelens.models.inspection import Needs
from icelens.startup import load_settings

FOLDER = Path(__file__).parents[1] / "tables"
NAMES = sorted(path.parent.name for path in FOLDER.glob("*/expected.json"))


def expected(name):
    return json.loads((FOLDER / name / "expected.json").read_text())


def path_map(name):
    return f"s3://lakehouse/spark/{name}={FOLDER / name}"


def report(name, *assignments, now=None):
    needs = Needs(allows_accounting=False, as_of=now)
    return inspect_target(str(FOLDER / name), load_settings(), needs, [path_map(name)], assignments)


def upload(s3, name):
    """Put a table where it says it is, and return its metadata location."""
    for path in (FOLDER / name / "metadata").iterdir():
        s3.put_object(Bucket="lakehouse", Key=f"spark/{name}/metadata/{path.name}", Body=path.read_bytes())
    return f"s3://lakehouse/spark/{name}/{expected(name)['metadata_file']}"


def mismatches(status, name):
    """The fields of a status body that differ from Java's answers."""
    answers = expected(name)
    sections = ("table", "snapshot", "files", "derived", "manifests", "partitions")
    shared = {key: value for section in sections for key, value in status[section].items() if key in answers}
    assert len(shared) == 20
    return {key: (value, answers[key]) for key, value in shared.items() if value != answers[key]}
