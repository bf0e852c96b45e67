"""Matching by meaning: notes against a rubric, and free text against a code table."""
