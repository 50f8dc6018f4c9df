"""What Terraform rejects in a provisioner or a connection."""
