"""Scripts whose job Terraform can do without a provisioner."""
