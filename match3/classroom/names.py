"""Pupils' names, compared and sorted the Turkish way: İ goes with i, I with ı, and ç comes after c."""

import re
import unicodedata
from difflib import get_close_matches

from match3.text import ascii_words

MOST_LETTERS = 80
_ALPHABET = "abcçdefgğhıijklmnoöpqrsştuüvwxyz"


def tidy(name: str) -> str:
    printable = "".join(filter(str.isprintable, " ".join(name.split())))
    return unicodedata.normalize("NFC", printable)[:MOST_LETTERS].strip()


def fold(name: str) -> str:
    """The same for every way of capitalising a name."""
    return tidy(name).replace("I", "ı").replace("İ", "i").lower().replace("i\u0307", "i")


def plain_words(name: str) -> list[str]:
    return [word.lower() for word in ascii_words(name)]


def alike(a: str, b: str) -> bool:
    """Whether one name may be a correction of the other: Turkish letters, a slip of the keys, a surname more."""
    fewer, more = sorted((plain_words(name) or fold(name).split() for name in (a, b)), key=len)
    return all(get_close_matches(word, more, cutoff=0.8) for word in fewer)


def order(name: str) -> list[tuple[int, int]]:
    """A sort key. Numbers go by their value, and a letter such as â goes with its plain form."""

    def rank(sign: str) -> tuple[int, int]:
        if sign.isdecimal():
            return 1, int(sign)
        letter = sign if sign in _ALPHABET else unicodedata.normalize("NFD", sign)[0]
        return (2, _ALPHABET.index(letter)) if letter in _ALPHABET else (3 * sign.isalpha(), ord(sign))

    return [rank(sign) for sign in re.findall(r"\d+|.", fold(name))]


def for_file(name: str) -> str:
    return "_".join(ascii_words(name))[:40]


def printable(path: object) -> str:
    """A file's name need not be valid Unicode."""
    return str(path).encode("utf-8", "replace").decode()
