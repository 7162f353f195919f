"""Tries an answer on cases, shrinks and explains a failure, and traces a run. It knows no step."""
