"""Estimates every table in rust/core/models. See docs/training.md."""
