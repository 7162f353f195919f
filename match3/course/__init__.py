"""The steps as data, their loader, and checking, helping and playing one of them."""
