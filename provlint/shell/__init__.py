"""From a provisioner's text to commands. Only this package uses tree-sitter."""
