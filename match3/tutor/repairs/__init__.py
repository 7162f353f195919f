"""Finds the slip in a wrong answer by trying small repairs, until one makes every case come right."""
