"""The bank of questions: what they are, how they are judged, and which to ask again."""
