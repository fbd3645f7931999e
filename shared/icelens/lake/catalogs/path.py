"""Opens a table by its metadata file or its folder, with no catalog."""

import re

from icelens.clock import utc_now
from icelens.errors import ConfigurationError, NotFound, during
from icelens.iceberg.locations import folder_key
from icelens.lake.catalogs.base import OpenedTable, Pointer, open_metadata_file
from icelens.lake.files import Files
from icelens.names import TableName

_METADATA_NAME = re.compile(r"v?(\d{1,18})([-.].*)?\.metadata\.json(\.gz)?")


def open_path(target: str, files: Files) -> OpenedTable:
    location = target if target.endswith((".json", ".gz")) else _newest_metadata_file(folder_key(target), files)
    return open_metadata_file(Pointer(location, location, utc_now()), files)


def name_from_location(location: str) -> TableName:
    """Warehouses lay tables out as `database[.db]/table`."""
    *_, database, name = ["", "", *filter(None, location.split("/"))]
    return TableName((database.removesuffix(".db"),), name)


def _newest_metadata_file(folder: str, files: Files) -> str:
    for candidate in (f"{folder}metadata/", folder):
        with during(f"listing {candidate}"):
            names = files.list_folder(candidate)
        versions = {name: int(match[1]) for name in names if (match := _METADATA_NAME.fullmatch(name))}
        if versions:
            highest = max(versions.values())
            newest = sorted(name for name, version in versions.items() if version == highest)
            if len(newest) > 1:
                raise ConfigurationError(
                    f"{' and '.join(newest)} in {candidate} have the same version; name one of them"
                )
            return candidate + newest[0]
    raise NotFound(f"no Iceberg metadata file in {folder} or its metadata folder")
