from icelens.analysis.policy.mutes import parse_mutes
from icelens.clock import parse_time, to_millis, to_the_minute


def test_a_time_can_be_pasted_from_a_message():
    assert to_millis(parse_time("--as-of", to_the_minute(1_800_000_000_000))) == 1_800_000_000_000


def test_a_mute_can_end_at_such_a_time():
    mutes = parse_mutes(f"small_files until {to_the_minute(1_800_000_000_000)}, manifests")
    assert mutes == {"small_files": 1_800_000_000_000, "manifests": None}
