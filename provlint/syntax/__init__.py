"""Text to small frozen nodes with spans. Only this package uses python-hcl2 and lark."""
