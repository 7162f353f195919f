"""Hand-ins and the class report."""
