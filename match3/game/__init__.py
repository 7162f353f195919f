"""The game and nothing else: no widget, plot or translation."""
