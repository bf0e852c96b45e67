"""Scoring predictions against labels, and reporting the result."""
