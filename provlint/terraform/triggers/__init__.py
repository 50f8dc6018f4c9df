"""A carrier's triggers, the inputs that they should hold, and what a replacement reaches."""
