"""Accounts for tables' storage and audits their locations, apart from any cycle."""
