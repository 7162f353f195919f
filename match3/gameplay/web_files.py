"""The scripts, styles and texts from which a browser draws a board, in a notebook or in an exported page."""

from pathlib import Path

from match3.text import subject

# They are joined into one module, so each may use those before it.
LIVE_BOARD = (
    "keys.js", "live_art.js", "live_sound.js", "live_board.js", "live_motion.js", "live_input.js", "live.js",
)  # fmt: skip


def joined(*names: str) -> str:
    """Files from the `web` folder of any package."""
    paths = (next(Path(__file__).parents[1].glob(f"*/web/{name}")) for name in names)
    return "\n".join(path.read_text(encoding="utf-8") for path in paths)


def texts(lang: str) -> dict[str, str]:
    return subject(lang, "gems") | subject(lang, "grid")
