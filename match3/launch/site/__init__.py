"""The workshop as a static JupyterLite site, and a server for a room. docs/site.md describes both."""
