"""What a provisioner reads, and so what should make it run again."""
