"""The steps, the object a notebook talks to, and the notebook builder."""
