"""What `--since` compares: where a resource was at the earlier commit, and whether it is replaced."""
