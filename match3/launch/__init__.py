"""Sets a workshop up, starts JupyterLab on it, and builds the notebooks."""
