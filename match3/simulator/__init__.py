"""Many games played by a bot, and their plots."""
