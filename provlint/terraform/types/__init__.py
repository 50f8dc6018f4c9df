"""Types: what a variable declares, and what is certain about an expression."""
