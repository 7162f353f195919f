"""Reads a PDF back, and works a printed task out as someone would who types it in."""

import io
import re
from ast import literal_eval
from contextlib import chdir, redirect_stdout
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from pypdf import PdfReader

from match3.paper.pdf import new_compiler
from match3.runner.guard import Guard
from match3.runner.source import Source

compiler = cache(new_compiler)


def pages(pdf):
    return PdfReader(pdf if isinstance(pdf, Path) else io.BytesIO(pdf)).pages


def squeezed(text):
    return re.sub(r"[\s`\u200b]", "", text)


def text_of(pdf):
    return squeezed("".join(page.extract_text() for page in pages(pdf)))


def words_on(page):
    """Each piece of text with letters in it: its size and its start's place from the bottom left, in points."""
    found = []

    def visit(text, outer, inner, font, size):
        if re.search("[a-z]{3}", text):
            x, y = inner[4] * outer[0] + outer[4], inner[5] * outer[3] + outer[5]
            found.append((size * abs(inner[0] * outer[0]), x, y, text))

    page.extract_text(visitor_text=visit)
    return found


def gives(lines, case):
    """What a case, as it is printed, gives with these lines: the text on screen and a value, or an error's name."""
    typed = re.fullmatch(r"(?:Input|Girdi): (.*)", case, re.S)
    *before, last = ["None"] if typed else case.splitlines()
    answers, screen, guard = iter(typed[1].split(", ") if typed else ()), io.StringIO(), Guard()
    source = Source("typed", "\n".join([*lines, *before, f"value = {last}"]))

    def run():
        with redirect_stdout(screen), TemporaryDirectory() as scratch, chdir(scratch):
            return guard.load(source, input=lambda prompt="": next(answers))["value"]

    outcome = guard.run(run, steps=5000)
    if outcome.status != "done":
        return type(outcome.error).__name__ if outcome.error else "endless"
    value = outcome.result
    return screen.getvalue().rstrip(), value.tolist() if hasattr(value, "tolist") else value


def agrees(printed, got):
    """Whether a result on paper is what `gives` found."""
    if isinstance(got, str):
        said = {"endless": ("never ends", "hiç bitmez"), "StopIteration": ("asks again", "yine soruyor")}
        return printed in said.get(got, [got])
    screen, value = got
    if not screen and value is None and printed in ("nothing", "hiçbir şey"):
        return True
    if screen and value is None:
        return printed == screen
    rest = printed.removeprefix(screen).strip()
    return printed.startswith(screen) and (rest == repr(value) or literal_eval(rest) == value)


def check_key(task):
    """From what the pupil sees and the key alone."""
    key, code, evidence = task["key"], task["code"], task["evidence"]
    if task["kind"] == "read":
        assert all(
            agrees(answer, gives(code, case)) for case, answer in zip(task["ask"], key["ask"], strict=True)
        )
        return
    if task["kind"] == "bug":
        line = key["bug"]["line"] - 1
        assert (
            all(agrees(does, gives(code, case)) for case, _, does in evidence)
            and evidence[0][1] != evidence[0][2]
        )
        indent = " " * key["bug"]["indent"]
        answers = [[*code[:line], indent + key["bug"]["right"], *code[line + 1 :]]]
    elif task["kind"] == "order":
        orders = [key["order"], *key["other_orders"]]
        answers = [[line for _, line in sorted(zip(order, code, strict=True))] for order in orders]
        assert code not in answers
    else:
        answers = [key["model"].splitlines()]
    assert evidence and all(agrees(row[1], gives(lines, row[0])) for lines in answers for row in evidence)
