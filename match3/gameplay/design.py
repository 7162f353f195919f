"""How a learner's game looks and sounds, and its levels. docs/own-game.md describes the stored form."""

import re
import unicodedata
from base64 import b64decode, b64encode
from dataclasses import asdict, dataclass
from reprlib import repr as brief
from typing import Any

from match3.draw.gems import GEMS
from match3.game.errors import BadInput
from match3.game.level import Level
from match3.game.parts import REPLACEABLE
from match3.text import Texts

MOST_TITLE, MOST_AUTHOR, MOST_LEVELS = 60, 80, 12
MOST_PICTURE = 100_000  # bytes
SOUNDS = ("bells", "arcade", "bubbles")

_KINDS = {"png": rb"\x89PNG\r\n", "jpeg": rb"\xff\xd8\xff", "gif": rb"GIF8[79]a", "webp": rb"RIFF....WEBP"}
# A flag or any one sign, with its variants, skin tones and the signs that are joined to it.
_ONE_SIGN = (
    r"(?:[\U0001F1E6-\U0001F1FF]{2}|[^\s\x00-\x1f\ud800-\udfff])"
    r"(?:[\ufe0e\ufe0f\u20e3\U0001F3FB-\U0001F3FF\U000E0020-\U000E007F]|\u200d[^\s\ud800-\udfff]){0,9}"
)


@dataclass(frozen=True)
class GemDesign:
    """What is empty stays as in the classic gem."""

    color: str = ""
    emoji: str = ""
    picture: str = ""  # a data: address


@dataclass(frozen=True)
class Design:
    title: str = ""
    author: str = ""
    color: str = ""  # of the board
    sound: str = ""
    gems: tuple[GemDesign, ...] = (GemDesign(),) * len(GEMS)
    levels: tuple[str, ...] = ()  # their codes
    rules_off: tuple[str, ...] = ()

    @classmethod
    def from_data(cls, data: Any) -> "Design":
        """From parsed JSON or a form, tidied. Raises BadInput."""
        if not isinstance(data, dict):
            raise BadInput("not_a_design", value=brief(data))
        sound = _text(data, "sound", MOST_TITLE).lower()
        if sound not in ("", *SOUNDS):
            raise BadInput("choice", name="sound", value=repr(sound), choices=", ".join(map(repr, SOUNDS)))
        return cls(
            _text(data, "title", MOST_TITLE),
            _text(data, "author", MOST_AUTHOR),
            _color(data),
            sound,
            _gems(_items(data, "gems", len(GEMS))),
            tuple(Level.from_code(code).code for code in _items(data, "levels", MOST_LEVELS)),
            tuple(name for name in REPLACEABLE if name in _items(data, "rules_off", len(REPLACEABLE))),
        )

    def changed(self, **entries: Any) -> "Design":
        return self.from_data(asdict(self) | entries)

    def for_board(self, texts: Texts) -> dict[str, Any]:
        """What a grid draws from."""
        gems = []
        for number, (classic, own) in enumerate(zip(GEMS, self.gems, strict=True)):
            gem = asdict(classic) | {"label": texts(f"gems.{classic.name}")}
            if own != GemDesign():
                gem |= {"emoji": own.emoji, "picture": own.picture}
                gem["label"] = f"{texts('gems.own', number=number)} {own.emoji}".strip()
            if own.color:
                gem |= {"color": own.color, "ink": _ink_on(own.color)}
            gems.append(gem)
        byline = texts("grid.byline", author=self.author) if self.author else ""
        return {"title": self.title, "byline": byline, "color": self.color, "sound": self.sound, "gems": gems}


def picture_address(content: bytes, number: int) -> str:
    """Only these kinds, known by their first bytes: an SVG could hold a script."""
    if len(content) > MOST_PICTURE:
        raise BadInput("picture_too_big", number=number, most=MOST_PICTURE // 1000)
    for kind, start in _KINDS.items():
        if re.match(start, content, re.S):
            return f"data:image/{kind};base64,{b64encode(content).decode()}"
    raise BadInput("not_a_picture", number=number)


def _text(data: dict[str, Any], name: str, most: int) -> str:
    value = data.get(name) or ""
    if not isinstance(value, str):
        raise BadInput("not_in_quotes", name=name, value=brief(value))
    words = " ".join(unicodedata.normalize("NFC", value[: 20 * most]).split())
    tidy = "".join(sign for sign in words if unicodedata.category(sign) not in ("Cc", "Cs")).strip("\ufeff")
    if len(tidy) > most:
        raise BadInput("too_long", name=name, most=most)
    return tidy


def _items(data: dict[str, Any], name: str, most: int) -> list[Any]:
    items = data.get(name) or []
    if not isinstance(items, list | tuple) or len(items) > most:
        raise BadInput("too_many", name=name, most=most)
    return list(items)


def _color(data: dict[str, Any]) -> str:
    typed = _text(data, "color", MOST_TITLE).lower()
    if typed and not re.fullmatch(r"#?([0-9a-f]{3}){1,2}", typed):
        raise BadInput("color", value=repr(typed))
    digits = typed.lstrip("#")
    return digits and "#" + (digits if len(digits) == 6 else "".join(digit * 2 for digit in digits))


def _gems(given: list[Any]) -> tuple[GemDesign, ...]:
    gems: list[GemDesign] = []
    faces: dict[str, int] = {}
    for number in range(len(GEMS)):
        gems.append(gem := _gem(given[number], number) if number < len(given) else GemDesign())
        face = gem.picture or gem.emoji.replace("\ufe0f", "")
        if face and faces.setdefault(face, number) != number:
            raise BadInput("same_gems", first=faces[face], second=number)
    return tuple(gems)


def _gem(data: Any, number: int) -> GemDesign:
    if not isinstance(data, dict):
        raise BadInput("not_a_design", value=brief(data))
    if address := data.get("picture"):
        try:
            content = b64decode(str(address).partition(",")[2][: 2 * MOST_PICTURE])
        except ValueError:
            content = b""
        return GemDesign(_color(data), picture=picture_address(content, number))
    emoji = str(data.get("emoji") or "").strip()
    if emoji and not re.fullmatch(_ONE_SIGN, emoji):
        raise BadInput("not_one_sign", number=number, value=brief(emoji))
    return GemDesign(_color(data), emoji)


def _ink_on(color: str) -> str:
    red, green, blue = bytes.fromhex(color[1:])
    return "#000" if 0.3 * red + 0.59 * green + 0.11 * blue > 128 else "#fff"
