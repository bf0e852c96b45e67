"""Corrections, vetoes and flags that every source passes through."""
