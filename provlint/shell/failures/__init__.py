"""How a script fails, hangs or hides a failure."""
