"""A learner's folder: settings, saved parts, progress and best scores."""
