"""Concepts, observations and their validation."""
