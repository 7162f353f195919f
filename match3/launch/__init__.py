"""Sets a workshop up, starts JupyterLab on it, and builds the notebooks."""

import sys

# jsonschema, which Jupyter imports, would spend seconds building this optional checker of a format that
# no notebook has. None makes its import fail at once, which jsonschema expects.
sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]
