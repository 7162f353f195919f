"""Finds every order in which a snippet's lines work, so that a key can list them."""

import re
from collections.abc import Iterator
from functools import lru_cache

from match3.course.questions.problems import Run, Snippet, result

LEAST_LINES, MOST_LINES, MOST_ORDERS = 4, 8, 3

_PLAIN_STRING = re.compile(r"""(?<![f\w])("[^"]*"|'[^']*')""")
_BINDS = re.compile(r"^\s*([\w, ]+?) = |\bfor ([\w, ]+?) in |^\s*def \w+\((.*)\)|\bas (\w+)")


def working_orders(snippet: Snippet) -> list[tuple[str, ...]]:
    """The snippet's own first. None at all if it makes a poor puzzle: too short, too long, or too free."""
    lines = tuple(filter(str.strip, snippet.lines))
    if not LEAST_LINES <= len(lines) == len(set(lines)) <= MOST_LINES:
        return []
    return _working(lines, tuple(run if isinstance(run, str) else tuple(run) for run in snippet.runs))


@lru_cache(maxsize=256)
def _working(lines: tuple[str, ...], runs: tuple[Run, ...]) -> list[tuple[str, ...]]:
    wanted, found = [result(lines, run) for run in runs], [lines]
    for order in _readable((), lines, {name for line in lines for name in _bound(line)}):
        if order != lines and all(result(order, run) == one for run, one in zip(runs, wanted, strict=True)):
            found.append(order)
            if len(found) > MOST_ORDERS:
                return []
    return found


def _readable(placed: tuple[str, ...], left: tuple[str, ...], unbound: set[str]) -> Iterator[tuple[str, ...]]:
    """Orders whose indentation fits, and in which no variable is read above all the lines that set it."""
    if not left:
        yield placed
    for line in left:
        if _may_follow(placed, line) and not _read(line) & unbound:
            rest = tuple(other for other in left if other != line)
            yield from _readable((*placed, line), rest, unbound - _bound(line))


def _may_follow(placed: tuple[str, ...], line: str) -> bool:
    if not placed:
        return _depth(line) == 0
    if placed[-1].endswith(":"):
        return _depth(line) == _depth(placed[-1]) + 4
    return _depth(line) <= _depth(placed[-1])


def _depth(line: str) -> int:
    return len(line) - len(line.lstrip())


def _bound(line: str) -> set[str]:
    return {name for found in _BINDS.findall(line) for name in re.findall(r"\w+", " ".join(found))}


def _read(line: str) -> set[str]:
    code = _PLAIN_STRING.sub("", line)
    if "for " in code and not code.endswith(":"):  # a comprehension reads names of its own
        return set()
    code = re.sub(r'f"(.*?)"', lambda text: " ".join(re.findall(r"\{(.*?)\}", text[1])), code)
    return set(re.findall(r"(?<![.\w])\w+\b(?!=[^=])", _BINDS.sub(" ", code)))
