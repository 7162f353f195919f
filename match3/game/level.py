"""A level, and the code that shares it. docs/rules.md describes the format."""

import re
import unicodedata
from dataclasses import dataclass
from itertools import takewhile
from random import Random
from reprlib import repr as brief

from match3.game.board import check_range
from match3.game.errors import BadInput
from match3.game.game import Game
from match3.game.settings import GameSettings

VERSION = 1
MOST_SEED = 999_999
MOST_TARGET = 999_999_999

_SIGNS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOKALIKES = str.maketrans("OILİ", "0111")
_PRIME = 32_749  # the largest that fits in the three check signs
# Each setting's least value and number of values. Shared codes depend on it: a change needs a new VERSION.
_FIELDS = {
    "rows": (1, 20),
    "cols": (1, 20),
    "colors": (3, 6),
    "moves": (1, 999),
    "specials": (0, 2),
    "seed": (0, 1_000_000),
}


@dataclass(frozen=True)
class Level(GameSettings):
    """The settings of a game, the seed of its gems, and the score that wins it."""

    target: int = 1000
    seed: int = 0

    def __post_init__(self) -> None:
        self.check()
        check_range("target", self.target, 1, MOST_TARGET)
        check_range("seed", self.seed, 0, MOST_SEED)
        for name, value in vars(self).items():  # numpy's numbers become plain ones
            object.__setattr__(self, name, bool(value) if name == "specials" else int(value))

    @property
    def code(self) -> str:
        """The level in signs that can be read aloud and typed, in groups of four."""
        number = self.target
        for name, (least, count) in reversed(_FIELDS.items()):
            number = number * count + getattr(self, name) - least
        signs = _SIGNS[VERSION] + _write(number, 12)
        signs += _write((1 - _read(signs + "000")) % _PRIME, 3)
        return "-".join(re.findall(".{1,4}", signs))

    @classmethod
    def from_code(cls, code: str) -> "Level":
        """Read a code in any case and spacing, alone or in a message; O counts as 0, and I and L as 1."""
        text = unicodedata.normalize("NFKC", str(code))
        found = _codes_in(text)
        if not found:
            raise BadInput("code_mistyped", value=brief(code))
        if len(found) > 1:
            raise BadInput("several_codes", value=", ".join(sorted(found)))
        signs = found.pop()
        if _read(signs[0]) > VERSION:
            raise BadInput("code_newer", value=brief(code))
        number, settings = _read(signs[1:-3]), {}
        for name, (least, count) in _FIELDS.items():
            number, digit = divmod(number, count)
            settings[name] = least + digit
        return cls(specials=bool(settings.pop("specials")), target=number, **settings)

    def game(self) -> Game:
        """The same deal, and for the same moves the same new gems, for everyone and on every try."""
        return _LevelGame.of(self, self.seed)


class _SteadyRandom(Random):
    """Python promises the same `random()` from a seed in every version, but not the same `randrange`."""

    def randrange(self, *bounds: int) -> int:  # type: ignore[override]
        numbers = range(*bounds)
        return numbers[int(self.random() * len(numbers))]


class _LevelGame(Game):
    def reset(self) -> None:
        self.rng = _SteadyRandom(self.seed)
        super().reset()


def _codes_in(text: str) -> set[str]:
    """The signs of the whole text if it is a code, else of each word, or row of short words, that is one."""
    if whole := _checked_signs(text, shortest=8):
        return {whole}
    words = re.findall(r"[^\W_]+(?:[-‐–—][^\W_]+)*", text)
    tried = set(words)
    for start in range(len(words)):
        groups = list(takewhile(lambda word: len(word) <= 4, words[start : start + 5]))
        tried |= {"".join(groups[:4]), "".join(groups)}
    return {signs for word in tried if (signs := _checked_signs(word, shortest=16))}


def _checked_signs(text: str, shortest: int) -> str | None:
    signs = re.sub(r"[\W_]", "", text).upper().translate(_LOOKALIKES)
    well_formed = shortest <= len(signs) <= 64 and re.fullmatch(f"[{_SIGNS[1:]}][{_SIGNS}]*", signs)
    return signs if well_formed and _read(signs) % _PRIME == 1 else None


def _write(number: int, width: int) -> str:
    return _write(number // 32, width - 1) + _SIGNS[number % 32] if number or width > 0 else ""


def _read(signs: str) -> int:
    return sum(_SIGNS.index(sign) * 32**place for place, sign in enumerate(reversed(signs)))
