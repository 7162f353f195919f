"""Everything the library says, in each language: a folder of YAML files a language, a file a subject."""

import re
import unicodedata
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from match3.game.errors import BadInput

FOLDER = Path(__file__).parent
FALLBACK = "en"
READ: dict[tuple[str, str], dict[str, Any]] = {}  # by language and subject; an exported page brings its own


def languages() -> list[str]:
    return sorted(path.parent.name for path in FOLDER.glob("*/language.yaml"))


def language_code(typed: str) -> str:
    """The code for a language as people type it: tr, TR, tr_TR.UTF-8, Türkçe, Turkish_Türkiye."""
    first = re.split(r"[-_. ]", str(typed).strip().replace("İ", "I").casefold())[0]
    for code in languages():
        if first == code or first in subject(code, "language")["names"]:
            return code
    causes = (
        Texts(code)("language.unknown", value=typed, known=", ".join(languages())) for code in languages()
    )
    raise ValueError(" / ".join(causes))


def subject(lang: str, name: str) -> dict[str, Any]:
    """One file's texts; English stands in for what a language lacks."""
    if (lang, name) not in READ:
        READ[lang, name] = _read(lang, name)
    return READ[lang, name]


def _read(lang: str, name: str) -> dict[str, Any]:
    import yaml

    path = FOLDER / lang / f"{name}.yaml"
    own = yaml.safe_load(path.read_text(encoding="utf-8-sig")) if path.exists() else None
    return (subject(FALLBACK, name) if lang != FALLBACK else {}) | (own or {})


@dataclass(frozen=True)
class Texts:
    """The texts of one language. `texts("check.passed", name="swap")` is `passed` in `check.yaml`, filled in."""

    lang: str

    def __call__(self, key: str, /, **details: object) -> str:
        name, entry = key.split(".", 1)
        return str(subject(self.lang, name)[entry]).format(**details)

    def cause(self, error: BaseException) -> str:
        """An error's message, translated where it is one of the game's own."""
        if isinstance(error, BadInput) and error.key in subject(self.lang, "input"):
            return self(f"input.{error.key}", **error.details)
        return str(error)


def inline_html(text: str) -> str:
    """Text as HTML. Nothing in it is markup except `code` in backticks."""
    from html import escape  # an exported page starts sooner without it

    return re.sub(r"`([^`]+)`", r"<code>\1</code>", escape(text, quote=False))


def ascii_words(text: str) -> list[str]:
    """The words of a text in letters that any file system takes: Çağrı becomes Cagri."""
    plain = unicodedata.normalize("NFKD", text.replace("ı", "i")).encode("ascii", "ignore").decode()
    return re.findall("[A-Za-z0-9]+", plain)
