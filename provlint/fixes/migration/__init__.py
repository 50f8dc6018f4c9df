"""The move from `null_resource` to `terraform_data`."""
