from icelens.clock import parse_time, to_millis, to_the_minute


def test_a_time_can_be_pasted_from_a_message():
    assert to_millis(parse_time("--as-of", to_the_minute(1_800_000_000_000))) == 1_800_000_000_000
