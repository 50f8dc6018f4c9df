"""Where secrets and outside text reach a script or a file."""
