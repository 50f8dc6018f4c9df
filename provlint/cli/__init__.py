"""The command line: thin wiring around the engine and the reports."""
