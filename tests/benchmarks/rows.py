"""A row of results has the work, what was measured, the target, and whether that was met."""


def faster(work, ours, theirs, target):
    measured = f"{theirs / ours:.1f}x ({ours:.3g} s against {theirs:.3g} s)"
    return work, measured, f"{target}x faster", theirs / ours >= target


def at_most(work, ours, base, target, unit="s"):
    measured = f"{ours / base:.2f}x ({ours:.3g} {unit} against {base:.3g} {unit})"
    return work, measured, f"at most {target}x", ours / base <= target


def under(work, figure, limit, unit):
    measured = f"{figure:,.0f}" if figure >= 100 else f"{figure:.3g}"
    return work, f"{measured} {unit}", f"under {limit:,} {unit}", figure < limit


def noted(work, measured):
    return work, measured, "", None
