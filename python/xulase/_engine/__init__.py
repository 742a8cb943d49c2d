"""Checks options, turns them into jobs for the core, and runs those. Not public API."""
