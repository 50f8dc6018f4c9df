"""Modules, resources, provisioners and their values, read only as far as a rule asks."""
