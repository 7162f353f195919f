"""Finds the word that a mistyped one stands for."""

import re
import unicodedata
from collections.abc import Iterable

LONGEST_WORD = 40


def plain(word: str) -> str:
    """A word in small English letters: prınt and PRİNT are both print."""
    return re.sub(r"[\u0300-\u036f]", "", unicodedata.normalize("NFD", word.replace("ı", "i"))).lower()


def closest(word: str, known: Iterable[str]) -> str | None:
    """The known word that is a slip or, in a long word, two slips away. `a1` and `a2` are no slip apart."""
    typed = plain(word)[:LONGEST_WORD]
    allowed = 0 if len(typed) < 3 else 1 if len(typed) < 7 else 2
    found = []
    for other in known:
        if other == word or abs(len(other) - len(typed)) > allowed or _digits(other) != _digits(word):
            continue
        if (slips := _slips(typed, plain(other))) <= allowed:
            same_letters = sorted(typed) == sorted(plain(other))
            found.append((slips, not same_letters, other))
    return min(found)[-1] if found else None


def kind_of_slip(word: str, meant: str) -> str:
    """The key of the text that tells how the two differ."""
    if plain(word) != plain(meant):
        return "misspelt"
    return "capitals" if word.lower() == meant.lower() else "letter"


def _digits(word: str) -> list[str]:
    return re.findall(r"\d+$", word)


def _slips(typed: str, meant: str) -> int:
    """How many letters are missing, extra, wrong or swapped with the next one. Three stands for more."""

    def within(left: str, right: str, spare: int) -> bool:
        while left and right and left[0] == right[0]:
            left, right = left[1:], right[1:]
        if left == right or not spare:
            return left == right
        rests = [(left[1:], right), (left, right[1:]), (left[1:], right[1:])]
        if left[:2] == right[:2][::-1]:
            rests.append((left[2:], right[2:]))
        return any(within(*rest, spare - 1) for rest in rests)

    return next((count for count in range(3) if within(typed, meant, count)), 3)
