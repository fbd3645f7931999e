import pytest

from icelens.lake.error_text import without_repeated_status


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("HTTP 500 500", "HTTP 500"),
        ("HTTP 500 ", "HTTP 500"),
        ("HTTP 404 HTTP 404 Not Found", "HTTP 404 Not Found"),
        ("HTTP 502 502: Bad Gateway", "HTTP 502 Bad Gateway"),
        ("HTTP 503 SlowDown", "HTTP 503 SlowDown"),
        ("HTTP 500 5001", "HTTP 500 5001"),
        ("HTTP 502 500", "HTTP 502 500"),
    ],
)
def test_a_status_is_shown_once(text, shown):
    assert without_repeated_status(text) == shown
