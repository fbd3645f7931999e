"""Decides whether a statement may run. Each safety rule is a *guard*, which withholds some actions and says why."""
