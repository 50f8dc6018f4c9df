"""Fixes of one argument of a provisioner or a connection."""
