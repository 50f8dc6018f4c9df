"""Finding files, asking git, and reading source text."""
