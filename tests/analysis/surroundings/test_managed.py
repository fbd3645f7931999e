from icelens.analysis.surroundings.managed import Managed
from icelens.models.maintenance import Action


def test_an_outage_does_not_end_a_denial():
    compacts = Managed("glue", actions=[Action.REWRITE_DATA_FILES])
    outage = Managed("glue", error="timed out", is_outage=True)
    denied = Managed("glue", error="denied", is_denied=True).after(compacts)
    assert not outage.after(compacts).may_hide_a_retention
    assert outage.after(denied).may_hide_a_retention
    assert not compacts.after(outage.after(denied)).may_hide_a_retention
