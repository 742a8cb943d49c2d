"""Hypothesis compares the core with `reference`, and checks the rules that hold for any text."""
