"""What the `match3` command does for a teacher, and how its arguments are read."""
