"""Finding private keys in text, and hiding secrets before text is shown."""
