"""The files and folders that a provisioner needs, and may not have."""
