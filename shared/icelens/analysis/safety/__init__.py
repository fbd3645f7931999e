"""Decides whether a maintenance action is safe. Each rule is a *guard*, which withholds some actions and says why."""
