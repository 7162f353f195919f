"""For teachers: handouts and the class report."""
