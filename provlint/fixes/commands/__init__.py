"""Fixes that change a provisioner's shell commands."""
