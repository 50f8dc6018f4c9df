"""The keys and passwords that a configuration gives away."""
