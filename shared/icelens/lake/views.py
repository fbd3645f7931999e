"""Makes sure that a table which two catalogs were seen to share is still one table."""

from icelens.analysis.surroundings.neighbours import Neighbours, with_unasked_catalogs
from icelens.clock import Deadline
from icelens.errors import ConfigurationError, IceLensError, NotFound
from icelens.lake.catalogs.opening import Catalogs
from icelens.names import TableName


def confirm_views(catalogs: Catalogs, name: TableName, neighbours: Neighbours, deadline: Deadline) -> Neighbours:
    """A view whose pointer has gone its own way is a twin. One that cannot be asked holds the deletions back."""
    views = []
    unasked = {}
    for view in neighbours.views:
        try:
            if catalogs.of(view.name).key != view.catalog_key and view.is_listed:
                raise ConfigurationError("only the store knows of the catalog")
            if not view.is_listed or catalogs.find_common_pointer(name, view.name, deadline):
                views.append(view)
        except NotFound:
            views.append(view._replace(is_listed=False))
        except IceLensError:
            views.append(view)
            unasked[view.catalog_key] = (
                f"catalog {view.catalog_key or catalogs.main.name} cannot be asked about {view.name}"
            )
    return neighbours._replace(views=views, gap=with_unasked_catalogs(neighbours.gap, unasked))
