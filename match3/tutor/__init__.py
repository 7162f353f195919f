"""Running, checking and keeping a learner's code. Nothing here knows a particular step."""
