"""Both papers' methods in plain, slow Python, written from the formulas in docs/methods.md.

It never imports xulase. It starts from words that are already split and stemmed, so it checks everything after that.
"""
