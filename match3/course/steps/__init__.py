"""One folder a step. docs/authoring.md says what goes in it."""
