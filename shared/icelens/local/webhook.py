"""Posts the alerts that are due to a webhook, at least once, as one message.

An alert tells of a change to a table, such as a new health status or a failing collection.
"""

from typing import Any

import requests

from icelens.clock import Deadline
from icelens.collection.alerts.filters import passes
from icelens.collection.alerts.summaries import claiming_due_changes, summarize, worst_first
from icelens.collection.collector import Collector
from icelens.errors import OutOfTime, Unavailable, explain
from icelens.local.background import Background
from icelens.models.changes import HealthChange
from icelens.settings import Settings
from icelens.store.write.outbox import mark_summarized

_TIMEOUT_SECONDS = 30  # generous, because a receiver that answers later than this gets the message again
_FIRST_RETRY_SECONDS = 60
_LONGEST_RETRY_SECONDS = 3600
_MAX_DETAILED_CHANGES = 100


def post_due_alerts(collector: Collector) -> None:
    """Post the due alerts that pass the webhook's filters, and mark all the due ones as sent.

    If the post fails, this raises `Unavailable`, and the alerts stay due for as long as the changes are kept.
    """
    settings = collector.settings
    if settings.webhook_url is None:
        return
    with claiming_due_changes(collector.database) as due:
        wanted = [change for change in due if _is_wanted(change, settings)]
        if wanted:
            _post(settings.webhook_url.get_secret_value(), wanted, settings.environment)
        with collector.database.transaction() as tx:
            mark_summarized(tx, due)


def _is_wanted(change: HealthChange, settings: Settings) -> bool:
    """Whether a change passes the webhook's filters on owner, issue code and health."""
    return settings.posts_for(change.owner) and passes(change, settings.alert_codes, settings.webhook_health)


def _post(url: str, changes: list[HealthChange], environment: str) -> None:
    """Post the changes. If the receiver refuses them, try without the details, and then with the first line alone."""
    text = summarize(changes, environment)
    worst_ids = {change.id for change in sorted(changes, key=worst_first)[:_MAX_DETAILED_CHANGES]}
    details = [change.model_dump(mode="json") for change in changes if change.id in worst_ids]  # still oldest first
    headline = f"{text.splitlines()[0]}. They are at /health/changes?kind=all."
    common = {"mrkdwn": False, "unfurl_links": False, "change_count": len(changes)}
    for body in ({"text": text, "changes": details}, {"text": text, "changes": []}, {"text": headline, "changes": []}):
        status = _send(url, {**common, **body})
        if not 400 <= status < 500 or status == 429:  # any other 4xx may mean that the message was too large
            break
    if not 200 <= status < 300:
        raise Unavailable(f"the webhook answered HTTP {status}")


def _send(url: str, body: dict[str, Any]) -> int:
    """Post one JSON body, and return the HTTP status."""

    def post() -> int:
        with requests.post(url, json=body, timeout=_TIMEOUT_SECONDS, allow_redirects=False, stream=True) as reply:
            return reply.status_code

    try:
        # The time-out of `requests` applies to each read alone, so it would never end a reply that drips.
        return Deadline(_TIMEOUT_SECONDS).wait_for(post, "posting alerts")
    except (OutOfTime, requests.Timeout):
        raise Unavailable(f"the webhook gave no answer within {_TIMEOUT_SECONDS} seconds") from None
    except (OSError, ValueError) as error:  # its text is left out, as it holds the secret URL
        raise Unavailable(f"the webhook cannot be reached: {type(error).__name__}; check ICELENS_WEBHOOK_URL") from None


class WebhookPoster(Background):
    """Posts the alerts each time it is woken. After a failure it tries again, with growing waits."""

    def post(self) -> bool:
        """Post the alerts that are due, and return whether that worked."""
        try:
            post_due_alerts(self._collector)
        except Exception as error:
            if not self._stopping.is_set():
                self._say(f"The alerts will be posted later: {explain(error)}")
            return False
        return True

    def run_when_woken(self) -> None:
        wait_seconds: int | None = None
        while True:
            self._wanted.wait(wait_seconds)
            self._wanted.clear()
            if self._stopping.is_set():
                return
            longer = min(2 * wait_seconds, _LONGEST_RETRY_SECONDS) if wait_seconds else _FIRST_RETRY_SECONDS
            wait_seconds = None if self.post() else longer
