"""The table in docs/baselines.md: the scripts in it, and what measures and prints it."""
