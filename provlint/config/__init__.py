"""Settings, and the `.provlint.yaml` file that they come from."""
