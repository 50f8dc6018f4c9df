"""Fixes and advice that make a provisioner run again when its inputs change."""
