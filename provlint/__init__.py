"""A linter for provisioner misuse in Terraform and OpenTofu."""
