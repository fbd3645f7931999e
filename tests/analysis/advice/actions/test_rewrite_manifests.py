def test_manifests_are_rewritten_past_a_hundred_whatever_the_health_threshold(table):
    advice = table.with_manifests(102).advice(thresholds={"manifests_warning_count": 500})
    plan = advice.plan.rewrite_manifests
    assert advice.recommended_actions == ["rewrite_manifests"]
    assert advice.remedies == []
    assert plan.input_manifest_count == 102
    assert plan.estimated_output_manifest_count == 1


def test_a_lower_health_threshold_brings_the_rewrite(table):
    assert table.with_manifests(20).actions() == []
    assert table.actions(thresholds={"manifests_warning_count": 10}) == ["rewrite_manifests"]


def test_the_cadence_counts_only_from_a_manifest_rewrite(table):
    assert table.with_manifests(102).rewrite([], []).actions() == ["rewrite_manifests"]
    assert table.commit({"operation": "replace", "manifests-created": "1"}).advice().skip_reasons == ["recent_success"]
