"""Reads a prediction as people type it, and compares it with what Python gave."""

import ast
import re
import unicodedata
from contextlib import suppress
from typing import Any

from match3.tutor.programs import pieces

MOST_CHARACTERS = 1000

_SIGNS = str.maketrans("“”„‘’´`−–", "\"\"\"''''--")
_WORDS = {"true": True, "false": False, "none": None, "dogru": True, "yanlis": False}
_SOME_ERROR = ("error", "anerror", "hata", "hataverir")
_BRACKETS: dict[type, str] = {list: "[]", tuple: "()", set: "{}", dict: "{}"}
_NO_VALUE = (SyntaxError, ValueError, TypeError, MemoryError, RecursionError)


def tidy(typed: str) -> str:
    signs = unicodedata.normalize("NFKC", typed.translate(_SIGNS))
    return "".join(sign for sign in signs if unicodedata.category(sign) != "Cf").strip()


def is_complete(typed: str) -> bool:
    """An empty answer, or one with a bracket left open, is a slip of the finger and not a prediction."""
    return bool(tidy(typed)) and all(
        typed.count(one) == typed.count(other) for one, other in ("()", "[]", "{}")
    )


def is_the_output(typed: str, printed: str, capitals: bool) -> bool:
    """Lines may be typed side by side, and a fraction with a comma."""
    wanted = _without_brackets(printed, capitals)
    readings = (tidy(typed), re.sub(r"(?<=\d),(?=\d)", ".", tidy(typed)))
    return any(_without_brackets(reading, capitals) == wanted for reading in readings)


def is_the_value(typed: str, written: str, capitals: bool) -> bool:
    """`written` is a value as Python writes it, or the name of an error."""
    typed = tidy(typed)
    try:
        wanted = ast.literal_eval(written)
    except _NO_VALUE:
        said, name = _as_a_name(typed), _as_a_name(written)
        return said == name or (name.endswith("error") and said in _SOME_ERROR)
    if isinstance(wanted, str) and _alike(typed, wanted, capitals):
        return True
    for reading in _readings(typed, wanted):
        with suppress(*_NO_VALUE):
            if _alike(_value(ast.parse(reading, mode="eval").body), wanted, capitals):
                return True
    return False


def _as_a_name(text: str) -> str:
    return "".join(pieces(re.sub(r"<class \W(\w+)\W>", r"\1", text), capitals=False))


def _without_brackets(text: str, capitals: bool) -> list[str]:
    """Those that are inside others stay, for they tell what belongs together."""
    kept, depth = [], 0
    for piece in pieces(text, capitals):
        depth -= piece in ")]}"
        if depth > 0 or piece not in "()[]{}":
            kept.append(piece)
        depth += piece in "([{"
    return kept


def _readings(typed: str, wanted: Any) -> list[str]:
    """The outer brackets may be left out, and spaces or semicolons may stand for commas."""
    typed = " ".join(typed.split()).removesuffix(".")
    if isinstance(wanted, float):
        return [typed.replace(",", ".")]
    if wanted == set() and typed in ("{}", "{ }"):
        return ["set()"]
    with_commas = re.sub(r"(?<=[\w)\]\"'])(?: *; *| +|(?<=\)))(?=[-\w(\[\"'])", ", ", typed)
    if brackets := _BRACKETS.get(type(wanted)):
        inner = [typed, with_commas, *([f"({with_commas})"] if isinstance(wanted, set) else [])]
        return [typed, with_commas, *(f"{brackets[0]}{text}{brackets[1]}" for text in inner)]
    return [typed]


def _value(node: ast.expr) -> Any:
    """A word without quotes is read as text."""

    class Words(ast.NodeTransformer):
        def visit_Name(self, name: ast.Name) -> ast.expr:
            return name if name.id == "set" else ast.Constant(_WORDS.get(_as_a_name(name.id), name.id))

    return ast.literal_eval(Words().visit(node))


def _alike(got: Any, wanted: Any, capitals: bool) -> bool:
    """`4` is not `4.0`, and `1` is not `True`."""
    if type(got) is not type(wanted):
        return False
    if isinstance(wanted, str):
        return got == wanted or _plain(got, capitals) == _plain(wanted, capitals)
    if isinstance(wanted, list | tuple):
        pairs = zip(got, wanted, strict=False)
        return len(got) == len(wanted) and all(_alike(one, other, capitals) for one, other in pairs)
    return bool(got == wanted)


def _plain(text: str, capitals: bool) -> str:
    """A keyboard may have no Turkish letters."""
    plain = text.translate(str.maketrans("çğıöşüÇĞİÖŞÜ", "cgiosuCGIOSU"))
    return plain if capitals else plain.casefold()
