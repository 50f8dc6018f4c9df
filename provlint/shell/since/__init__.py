"""Whether a provisioner does something else than at the commit of `--since`."""
