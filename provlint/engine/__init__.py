"""Running the checks: which modules, which rules, and what is then reported."""
