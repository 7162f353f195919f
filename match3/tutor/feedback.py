"""Puts what went wrong into words and pictures."""

import reprlib
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any
from warnings import catch_warnings

from match3.draw.card import Block, Code, SideBySide
from match3.draw.still import StillBoard
from match3.game.board import Board, Cell, Move, all_cells, as_board
from match3.game.errors import BadInput
from match3.game.parts import REPLACEABLE
from match3.runner.guard import AskedForInput, Outcome
from match3.runner.kinds import fits, kind_name, returned_by
from match3.runner.linking import LoadedParts, Unusable
from match3.runner.source import Source
from match3.text import Texts
from match3.tutor.explain import explain
from match3.tutor.shrink import board_in
from match3.tutor.task import Problem, Run, same
from match3.tutor.tester import Finding

_BRIEF = reprlib.Repr()
_BRIEF.maxlist = _BRIEF.maxset = _BRIEF.maxtuple = _BRIEF.maxdict = 12
_BRIEF.maxstring = _BRIEF.maxother = 200


def brief(value: object) -> str:
    """A value as Python shows it, sets in order, cut short if long."""
    with suppress(ValueError):  # a number with more digits than Python will write
        return _BRIEF.repr(value)
    return "..."


def names(parts: Iterable[str]) -> str:
    return ", ".join(f"`{name}`" for name in parts)


def failure(outcome: Outcome, texts: Texts, advise: bool = True) -> list[Block]:
    """A crash or an endless loop: the learner's line, never the library's."""
    error, place, blocks = outcome.error, outcome.place, list[Block]()
    if isinstance(error, Unusable):
        details = {"kind": kind_name(returned_by(REPLACEABLE[error.name]))}
        problem = Problem("no_return" if error.value is None else "wrong_type", details)
        return [_sentence(problem, error.name, error.value, {}, texts)]
    if place:
        where = "check.line_in_file" if place.source.owner == "saved" else "check.line"
        if place.source.is_program and place.function == place.source.name:
            where = "check.program_line"
        blocks += [
            texts(where, function=place.function, line=place.number, part=place.source.name),
            Code(place.text.strip()),
        ]
    if error is None:
        return [*blocks, texts(f"limits.{outcome.reason or 'steps'}")]
    if isinstance(error, AskedForInput | SystemExit):
        return [
            *blocks,
            texts("check.asked_for_input" if isinstance(error, AskedForInput) else "check.exited"),
        ]
    blocks.append(Code(f"{type(error).__name__}: {str(error)[:300]}"))
    meaning = explain(error, texts, place.text if place else "", place.names if place else ())
    return [*blocks, meaning] if meaning and advise else blocks


def unreadable(source: Source, texts: Texts) -> list[Block]:
    """Why Python cannot read a source, if it cannot."""
    try:
        with catch_warnings(action="ignore"):
            compile(source.text, source.name, "exec", dont_inherit=True)
    except SyntaxError as error:
        number, line = source.line(min(error.lineno or 1, source.text.rstrip().count("\n") + 1))
        blocks: list[Block] = [
            texts("check.unreadable", line=number),
            Code(line),
            Code(f"{type(error).__name__}: {error.msg}"),
        ]
        return [*blocks, explain(error, texts, line, source=source.text) or ""]
    except (ValueError, RecursionError, MemoryError) as error:
        return [Code(f"{type(error).__name__}: {error}")]
    return []


def failure_in_game(outcome: Outcome, loaded: LoadedParts, texts: Texts) -> list[Block]:
    """Where no line of the learner's is at fault, one of their parts gave the library something unusable."""
    suspects = loaded.owned_by("draft", "house") or loaded.owned_by("saved")
    if outcome.place or not suspects or isinstance(outcome.error, Unusable | OSError):
        return failure(outcome, texts)
    return [texts("board.suspects", names=names(suspects)), *failure(outcome, texts)]


def printed(outcome: Outcome, texts: Texts) -> list[Block]:
    return [texts("check.printed"), Code(_first_lines(outcome.printed, 12))] if outcome.printed else []


def counterexample(
    finding: Finding, messages: Mapping[str, str], texts: Texts, advise: bool = True
) -> list[Block]:
    """The call, what was wrong with it, and what was expected beside what came back."""
    wrong = what_went_wrong(finding, messages, texts, advise)
    if finding.got.task.answer.is_program:
        typed = ", ".join(f"`{line or ' '}`" for line in finding.got.case[0])
        return [texts("check.typed", typed=typed), *wrong] if typed else wrong
    return [texts("check.tried"), Code(call_text(finding.got)), *wrong]


def what_went_wrong(
    finding: Finding, messages: Mapping[str, str], texts: Texts, advise: bool = True
) -> list[Block]:
    got, problem = finding.got, finding.problem
    given = _given(got, texts)
    if finding.status != "wrong":
        return [SideBySide(given), *failure(got.outcome, texts, advise), *printed(got.outcome, texts)]
    blocks: list[Block] = [_sentence(problem, got.task.name, got.outcome.result, messages, texts)]
    if not got.task.drawn:
        return [*blocks, *_as_text(finding, texts)]
    if problem.key in ("changed", "left_differently"):
        name = str(problem.details["argument"])
        wanted = finding.model.after[name]
        expected, (_, left_as) = _pair(wanted, got.after[name], None, texts)
        pictures = [*given * problem.compare, expected, (texts("check.afterwards", argument=name), left_as)]
    elif problem.compare:
        board = board_in(got.given)
        pictures = _pair(finding.model.value, got.value, board, texts)
        if got.task.picture:
            with suppress(ValueError, TypeError, IndexError, KeyError):  # a result too odd to draw stays text
                drawn = map(got.task.picture, (finding.model, got))
                pictures = [*zip((texts("check.expected"), texts("check.got")), drawn, strict=True)]
        pictures = given * (not fits(set[Cell])(got.value)) + pictures
    elif problem.key in ("no_return", "wrong_type", "returned_new"):
        pictures = [*given, (texts("check.got"), Code(brief(got.outcome.result)))]
    else:
        pictures = [*given, (texts("check.got"), _draw(got.value, dict.fromkeys(problem.cells, "extra")))]
    blocks.append(SideBySide(pictures))
    if problem.compare and fits(set[Cell])(got.value):
        for key, cells in (
            ("missed", finding.model.value - got.value),
            ("extra", got.value - finding.model.value),
        ):
            blocks += [texts(f"check.{key}", cells=brief(set(cells))[1:-1])] * bool(cells)
    return blocks + printed(got.outcome, texts)


def call_text(run: Run) -> str:
    """The case as code. A board is drawn, so it goes by its name."""
    if run.task.shown:
        return run.task.shown(*run.case)
    shown = [
        name if run.task.drawn and board_in({name: value}) else brief(value)
        for name, value in run.given.items()
    ]
    return f"{run.task.name}({', '.join(shown)})"


def _sentence(problem: Problem, name: str, result: Any, messages: Mapping[str, str], texts: Texts) -> str:
    details = {"name": name, "value": brief(result), **problem.details}
    if problem.key in messages:
        return messages[problem.key].format(**details)
    if "kind" in details:
        details["kind"] = texts(f"check.kind_{details['kind']}")
    return texts(f"check.{problem.key}", **details)


def _as_text(finding: Finding, texts: Texts) -> list[Block]:
    """What was expected beside what came, where that is not gems."""
    runs, argument = (finding.model, finding.got), finding.problem.details.get("argument")
    if finding.got.task.answer.is_program:
        wanted, got = (Code(_first_lines(run.value.screen, 24)) for run in runs)
        return [SideBySide([(texts("check.expected"), wanted), (texts("check.your_program"), got)])]
    wanted, got = (Code(brief(run.after[str(argument)] if argument else run.value)) for run in runs)
    caption = texts("check.afterwards", argument=argument) if argument else texts("check.got")
    pair = SideBySide([(texts("check.expected"), wanted), (caption, got)])
    return [*([] if finding.model.outcome.error else [pair]), *printed(finding.got.outcome, texts)]


def _first_lines(text: str, count: int) -> str:
    lines = text.splitlines()
    return "\n".join(lines if len(lines) <= count else [*lines[:count], "..."])


def _given(run: Run, texts: Texts) -> list[tuple[str, StillBoard | Code]]:
    board = board_in(run.given)
    if not board or not run.task.drawn:
        return []
    values: list[Any] = [*run.given.values(), (run.given.get("row"), run.given.get("col"))]
    cells = [
        cell
        for value in values
        for cell in (value if isinstance(value, set) else [value])
        if fits(Cell)(cell)
    ]
    return [(texts("check.given"), _draw(board, dict.fromkeys(cells, "lit")))]


def _pair(wanted: Any, got: Any, board: Board | None, texts: Texts) -> list[tuple[str, StillBoard | Code]]:
    left, right = _draw(wanted, {}), _draw(got, {})
    if board and fits(set[Cell])(wanted):
        marks = {
            cell: "extra" if cell not in wanted else "lit" if cell in got else "missed"
            for cell in wanted | got
        }
        left, right = _draw(board, dict.fromkeys(wanted, "lit")), _draw(board, marks)
    elif board and fits(Move)(wanted) and fits(Move)(got):
        left, right = _draw(board, dict.fromkeys(wanted, "lit")), _draw(board, dict.fromkeys(got, "extra"))
    elif isinstance(left, StillBoard) and isinstance(right, StillBoard):
        right_gems = {(row, col): left.board[row][col] for row, col in all_cells(left.board)}
        wrong = [
            (r, c) for r, c in all_cells(right.board) if not same(right_gems.get((r, c)), right.board[r][c])
        ]
        right = StillBoard(right.board, dict.fromkeys(wrong, "extra"))
    return [(texts("check.expected"), left), (texts("check.got"), right)]


def _draw(value: Any, marks: Mapping[Cell, str]) -> StillBoard | Code:
    """A board or a row of gems as a picture, anything else as text."""
    if isinstance(value, list) and not fits(list[Cell])(value):
        with suppress(BadInput):
            return StillBoard(as_board([value] if fits(list[int])(value) else value), marks)
    return Code(brief(value))
