"""Explains a syntax error by the small repair that lets Python read on, whatever its version calls the error."""

import ast
import re
import warnings
from collections.abc import Iterator
from itertools import islice

from match3.tutor.explain.repairs import NAME, WORD, Repair, gap_repairs, masked, repairs
from match3.tutor.explain.sentence import Diagnosis, Sentence, say

LONGEST_CELL = 20_000  # characters; in a longer one only the failing line is tried
LONGEST_LINE = 300
MOST_TRIES = 150
CLOSERS = {"(": ")", "[": "]", "{": "}"}
# Lines in which a missing bracket need not belong at the end.
CLOSES_ELSEWHERE = [
    r"[])]\s*[-+*/,<>=%]",
    r"[,(\[{]\s*$",
    r"[(\[][^])]*[^=<>!]==? ",
    r"\w(?<!print)\([^()]*([<>]| and | or )",
    r"\[[^]]*[\[*]",
]

# Where Python's own words leave no doubt: a text's key and a pattern for "Kind: message".
CERTAIN = [
    ("tabs", r"^TabError"),
    ("indent_missing", r"expected an indented block"),
    ("indent_extra", r"unexpected indent"),
    ("indent_uneven", r"unindent does not match|unexpected unindent"),
    ("outside_function", r"'return' outside function"),
    ("outside_loop", r"'(?P<name>break|continue)' (outside|not properly in) loop"),
    ("keyword_order", r"positional argument follows keyword"),
    ("backslash", r"unicodeescape"),
    ("default_order", r"non-default argument follows|without a default follows"),
    ("twice", r"(duplicate \w+|keyword argument repeated:) '?(?P<name>\w+)"),
    ("global_late", r"name '(?P<name>\w+)' is .* global declaration"),
    ("global_parameter", r"name '(?P<name>\w+)' is parameter and global"),
    ("open_triple", r"unterminated triple-quoted"),
]
# Where no repair helps: a key, a pattern for the message, and one for the line with its strings hidden.
OTHERWISE = [
    ("curly_quote", r"invalid character '(?P<sign>[“”„‘’´])'", ""),
    ("odd_character", r"invalid character '(?P<sign>.)'", ""),
    ("invisible_character", r"invalid non-printable", ""),
    ("open_string", r"unterminated .*string", ""),
    ("f_string", r"f-string", ""),
    ("extra_bracket", r"unmatched '(?P<sign>[])}])'", ""),
    ("wrong_bracket", r"closing parenthesis '(?P<close>.)' does not match .* '(?P<open>.)'", ""),
    ("open_bracket", r"'(?P<sign>.)' was never closed", ""),
    ("try_alone", r"expected 'except' or 'finally'", ""),
    ("else_missing", r"expected 'else' after 'if'", ""),
    ("dict_colon", r"':' expected after dictionary key|expression expected after dictionary key", ""),
    ("lone_else", "", r"^\s*(?P<name>else(?=\s*:)|elif(?=.*:))"),
    ("lone_except", "", r"^\s*(?P<name>except|finally)\b[\w\s]*:"),
    ("no_condition", "", r"^\s*(?P<name>if|while)\s*:"),
    ("def_name", "", r"^\s*def\s*[(:]"),
    ("unknown_block", "", r"^\s*(?P<name>do|repeat|loop|until|switch|forever|tekrarla)\b[^=]*:\s*$"),
    ("for_in", r"cannot assign to", r"^\s*for\b"),
    ("comprehension", "", r"\[\s*for\b"),
    ("empty_index", "", r"\w\[\s*\]"),
    ("def_values", "", r"""^\s*def \w+\((.*,)?\s*[\d"'].*"""),
    ("for_in", "", r"^\s*for\b(?!.*\bin\b).*"),
    ("import_plain", "", r"^\s*(from \S+( import)?|import)\s*$"),
    ("no_value", "", r"(?P<sign>[-+*/%<>=!]*[-+*/%<>=]|\b(and|or|not|in)\b)\s*(:?\s*$|[]),])"),
    ("no_value", "", r"[^\W\d](?P<sign>\.)\s*$"),
    ("two_signs", "", r"(?P<first>[-+*/%=])\s*(?!\1)(?P<second>[*/%])"),
    ("assign_target", r"cannot assign to|illegal expression for augmented", r"^\s*(?!for\b|if\b|while\b)\S"),
    ("odd_character", "", r"(?P<sign>[$?])"),
    ("prose", "", rf"^\s*{WORD}( +\w+[,.!:]?){{2,}}\s*$"),
    ("side_by_side", "", rf"""(?P<first>{WORD}|\b\d+) +(?P<second>{WORD}|\d+)"""),
    (
        "no_value_before",
        "",
        r"(^\s*|\b(if|elif|while|return|and|or) +|[=(,] *)(?P<sign>[<>=!]=|(?<= )=|[<>/%]|\*(?= ))",
    ),
    ("no_operator", "", rf"""[])] +({WORD}|[\d"'])"""),
    ("no_operator", "", rf"""({WORD}|\d|\))\s*["']§|§["']\s*({WORD}|\d)"""),
]


def diagnose(error: SyntaxError, source: str, line: str, names: set[str]) -> Diagnosis:
    """`source` is the whole text that failed, if that is known."""
    line = (line or error.text or "").rstrip("\n")
    whole = 0 < len(source) <= LONGEST_CELL
    if not whole:
        source = _in_context(line[:LONGEST_CELL])
    fault = _fault(source)
    if whole and fault:
        error = fault  # of a fault at the cell's end, IPython says only "incomplete input"
    said = f"{type(error).__name__}: {error.msg}"
    for key, pattern in CERTAIN:
        if found := re.search(pattern, said):
            return say(key, **found.groupdict())
    if fault and (whole or _may_be_alone(line)):
        lines = source.split("\n")
        index = min(fault.lineno or 1, len(lines)) - 1
        if diagnosis := _by_repair(lines, index, names | _given_values(source)):
            return diagnosis
        if whole:
            line = lines[index]
    return _by_looks(said, masked(line[:LONGEST_LINE]), error)


def _by_looks(said: str, code: str, error: SyntaxError) -> Diagnosis:
    """What is seen in the line counts only at the place where Python stopped."""
    start = (error.offset or 1) - 1
    end = max(start, (error.end_offset or 1) - 1)
    for key, in_message, in_line in OTHERWISE:
        if found := re.search(in_message, said):
            for seen in re.finditer(in_line, code):
                if in_message or (seen.start() <= end and start <= seen.end()):
                    return say(key, **found.groupdict(), **seen.groupdict())
    return say("syntax")


def _by_repair(lines: list[str], failed: int, known: set[str]) -> Diagnosis:
    """The first repair after which the cell is read to its end; else the first that gets Python past the line."""
    partial: Diagnosis = []
    for index, causes, mended in islice(_candidates(lines, failed, known), MOST_TRIES):
        fault = _fault("\n".join([*lines[:index], mended, *lines[index + 1 :]]))
        shown = [] if causes[0].key in ("two_statements", "invisible_character") else _show(mended)
        if not fault:
            return causes + shown
        further = (fault.lineno or 0) - 1 > max(index, failed)
        if further and index == failed and not partial and not _broke_next_line(fault, lines, index):
            partial = causes + shown
    return partial


def _show(mended: str) -> Diagnosis:
    return say("mended", line=mended.strip())


def _broke_next_line(fault: SyntaxError, lines: list[str], index: int) -> bool:
    """A repair that leaves the next line indented under nothing has only moved the fault."""
    between = lines[index + 1 : (fault.lineno or 1) - 1]
    return (
        isinstance(fault, IndentationError) and not any(map(str.strip, between)) and "unexpected" in fault.msg
    )


def _candidates(lines: list[str], failed: int, known: set[str]) -> Iterator[tuple[int, Diagnosis, str]]:
    """A line's index, what was wrong with it, and the line mended: single repairs first, then pairs."""
    if len(lines[failed]) > LONGEST_LINE:
        return
    code = masked("\n".join(lines)).split("\n")
    single = [repair for repair in repairs(lines[failed], known) if repair.line != lines[failed]]
    for repair in single:
        yield failed, [repair.cause], repair.line
    if unclosed := _open_brackets("\n".join(code)):
        for repair in _closings(lines[failed], code[failed], unclosed):
            yield failed, [repair.cause], repair.line
        return
    for index in range(max(failed - 1, 0), min(failed + 8, len(lines))):
        inside = _open_brackets("\n".join(code[:index])) or re.search(r"[(\[{]", code[index])
        if inside and len(lines[index]) <= LONGEST_LINE:
            for repair in gap_repairs(lines[index]):
                if _adds_inside_brackets("\n".join([*code[:index], ""]), lines[index], repair.line):
                    yield index, [repair.cause], repair.line
    for first in single:
        for second in repairs(first.line, known):
            if second.cause.key in ("colon", "equals", "capitals", "letter", "other_word", "print_brackets"):
                same = second.cause.key == first.cause.key
                yield failed, [first.cause] if same else [first.cause, second.cause], second.line


def _closings(line: str, code: str, unclosed: str) -> Iterator[Repair]:
    """The missing brackets at the line's end, unless there is another place where they could belong."""
    end = len(code.rstrip().removesuffix(":"))
    if not any(re.search(pattern, code) for pattern in CLOSES_ELSEWHERE):
        closers = "".join(CLOSERS[sign] for sign in reversed(unclosed))
        yield Repair(Sentence("open_bracket", sign=unclosed[-1]), line[:end] + closers + line[end:])


def _adds_inside_brackets(before: str, line: str, mended: str) -> bool:
    place = next(
        (n for n, pair in enumerate(zip(line, mended, strict=False)) if pair[0] != pair[1]), len(line)
    )
    code = before + masked(line)[:place]
    in_index = re.search(r"[\w\]]\[[^][()]*$", code)  # where a comma is no likelier than any other sign
    return bool(_open_brackets(code)) and not in_index


def _open_brackets(code: str) -> str:
    opened: list[str] = []
    for sign in re.findall(r"[][(){}]", code):
        if sign in CLOSERS:
            opened.append(sign)
        elif opened and CLOSERS[opened.pop()] != sign:
            return ""
    return "".join(opened)


def _given_values(source: str) -> set[str]:
    """Names that the cell seems to give a value. It cannot be parsed, so this goes by looks."""
    targets = re.findall(
        r"(?m)^[ \t]*(\w+(?:, *\w+)*) *=|\bfor ([\w, ]+) in\b|\bdef (\w+\([^()]*)", masked(source)
    )
    return set(re.findall(NAME, " ".join(" ".join(target) for target in targets)))


def _in_context(line: str) -> str:
    """One line as a whole program."""
    line = line.strip()
    if re.match(r"(?i)el|es", line):
        return f"if 0: pass\n{line}\npass"
    return f"try: pass\n{line}\npass" if line.startswith(("except", "finally")) else f"{line}\npass"


def _may_be_alone(line: str) -> bool:
    """Whether a line can be judged without its neighbours."""
    return not re.search(r"[,(\[{:]\s*$", masked(line)) or not _open_brackets(masked(line))


def _fault(source: str) -> SyntaxError | None:
    with warnings.catch_warnings(action="ignore"):
        try:
            ast.parse(source)
        except SyntaxError as error:
            return error
    return None
