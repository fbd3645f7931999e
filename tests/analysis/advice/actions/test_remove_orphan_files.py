from tests.support.lake import among


def test_orphan_removal_follows_an_expiry_as_a_dry_run(table):
    assert "only after an expiry" in table.aged(0).advice().plan.remove_orphan_files.reason
    assert "dry_run => true" in table.roll_to(1001).aged(20, 10, 0).sql("remove_orphan_files")


def test_the_overlap_is_checked_only_by_a_complete_search(table):
    table.aged(20, 10, 0)
    for neighbours, is_checked in ((among(), True), (among(gap="a gap"), False), (None, False)):
        advice = table.advice(around={"neighbours": neighbours})
        assert advice.evidence["remove_orphan_files"]["location_overlap_checked"] is is_checked
        assert bool(advice.caveats) is not is_checked
