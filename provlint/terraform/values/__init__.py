"""What an expression may be before any plan: literal text, with holes for what is unknown."""
