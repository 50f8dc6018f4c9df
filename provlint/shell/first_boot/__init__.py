"""Provisioners beside a machine's first-boot data: what could move there, and what races with it."""
