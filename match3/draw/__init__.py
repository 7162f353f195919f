"""Still pictures: gems, boards and cards."""
