"""How the API tells of an error, as an HTTP status and a `detail` text, and how a client reads that back."""

from icelens import errors

# For each kind of error: its HTTP status, and the text that goes before its message. The first match wins.
# Clients, the dashboard among them, go by these prefixes.
_REPLIES: tuple[tuple[type[errors.IceLensError], int, str], ...] = (
    (errors.InvalidFilter, 400, "invalid where: "),
    (errors.InvalidArgument, 400, ""),
    (errors.NotFound, 404, ""),
    (errors.UnsupportedTable, 422, "unsupported table: "),
    (errors.InvalidIdentifier, 422, ""),
    (errors.InternalError, 500, "internal error: "),
    (errors.StoreUnavailable, 503, ""),
    (errors.ConfigurationError, 503, "live reads not configured: "),
    (errors.OutOfTime, 503, "inspection timed out: "),
    (errors.CatalogUnavailable, 503, ""),
    (errors.IceLensError, 503, "inspection failed: "),
)
# The errors that are about the request or the table, and so read the same wherever they were raised.
_SELF_EXPLAINING = (*errors.BAD_ARGUMENTS, errors.NotFound, errors.UnsupportedTable, errors.IceLensError)


def status_and_detail(error: Exception) -> tuple[int, str]:
    """The HTTP status and the `detail` text for one of IceLens's own errors."""
    return next((status, f"{lead}{error}") for kind, status, lead in _REPLIES if isinstance(error, kind))


def error_of_reply(status: int, detail: str) -> errors.IceLensError:
    """The error that an API's reply stands for. It is `Unavailable` if the same request may soon succeed."""
    matches = [(kind, lead) for kind, each, lead in _REPLIES if each == status and detail.startswith(lead)]
    kind, lead = max(matches, key=lambda match: len(match[1]), default=(None, ""))
    if kind in _SELF_EXPLAINING:
        return kind(detail.removeprefix(lead))
    message = f"the API answered HTTP {status}: {detail}"
    may_pass = status in (429, 502, 503, 504) and not lead
    return errors.Unavailable(message) if may_pass else errors.IceLensError(message)
