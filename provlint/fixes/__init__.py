"""Fixes as text edits: building them, and applying them safely."""
