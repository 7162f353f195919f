"""Captures a learner's code, links it with the other parts by name, and runs it under a guard."""
