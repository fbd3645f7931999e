"""Status, health and maintenance rules. They are pure: `now` is an argument."""
