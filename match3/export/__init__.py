"""A learner's game as one HTML file. docs/own-game.md says what is in it."""
