"""The move of a machine's provisioners into its first-boot data."""
