"""Sets a problem as a task of one kind, for each group of pupils. Only a task's "key" holds answers."""

from collections.abc import Callable
from random import Random

from match3.course.loader import COURSE
from match3.course.questions.orders import working_orders
from match3.course.questions.problems import ASKS_AGAIN, ENDLESS, Problem, Run, Snippet, result, turns
from match3.course.questions.reading import BLANK_TASK, Data, scrambled
from match3.text import Texts

NEIGHBOURS = 3  # a group's answers differ from those of this many groups before it
_DEALS = 300


class Unfit(ValueError):
    """The problem does not make such a task, or not enough different ones."""


def for_groups(
    number: int, problem: Problem, kind: str, groups: int, rng: Random, texts: Texts
) -> list[Data]:
    """Equally long tasks. What each shows, and what it wants written, differ from its neighbours'."""
    wording, tasks = COURSE.problem_wording(number, problem.name, texts.lang), list[Data]()
    for attempt in range(_DEALS):
        snippet = problem.deal(rng).translated(wording)
        task = _MAKERS[kind](snippet, rng, texts)
        told = wording.filled(wording.text, snippet) if kind != "trace" else ""
        task |= {"name": problem.name, "varies": True, "told": told, "size": _size(snippet, task)}
        task["text"] = f"{told} {texts(f'paper.do_{kind}' + '_table' * bool(task['trace']))}".strip()
        task["key"]["criteria"] = [wording.filled(one, snippet) for one in wording.criteria]
        differs = all(_differ(task, other) for other in tasks[-NEIGHBOURS:])
        if kind == "bug" and attempt < _DEALS // 10:  # the line's number too, where the slips allow it
            differs &= all(
                task["key"]["bug"]["line"] != one["key"]["bug"]["line"] for one in tasks[-NEIGHBOURS:]
            )
        if differs and all(task["size"] == other["size"] for other in tasks):
            tasks.append(task)
        if len(tasks) == groups:
            return tasks
    raise Unfit(f"{problem.deal.__module__}.{problem.name} gives too few different tasks to {kind}")


def shown(run: Run, texts: Texts) -> str:
    return run.strip("\n") if isinstance(run, str) else texts("paper.input", typed=", ".join(map(str, run)))


def evidence(snippet: Snippet, wrong: list[str], texts: Texts) -> list[list[str]]:
    """Two runs with what they should give and do. The slip shows on the first, and if it can be, not on the second."""
    rows = [[shown(run, texts), result(snippet.lines, run), result(wrong, run)] for run in snippet.runs]
    rows.sort(key=lambda row: row[1] == row[2])
    same = [row for row in rows if row[1] == row[2]]
    chosen = [rows[0], next(iter(same), rows[1])]
    words = {ENDLESS: "endless", ASKS_AGAIN: "asks_again", "": "nothing"}
    return [[texts(f"paper.{words[one]}") if one in words else one for one in row] for row in chosen]


def with_slip(snippet: Snippet, slip: tuple[str, str]) -> tuple[int, list[str]]:
    """The place of the line that it changes, and all the lines."""
    lines = snippet.lines
    (place,) = (at for at, line in enumerate(lines) if slip[0] in line)
    lines[place] = lines[place].replace(*slip, 1)
    return place, lines


def _task(kind: str, code: list[str], key: Data, **more: object) -> Data:
    return BLANK_TASK | {"kind": kind, "code": code, "key": BLANK_TASK["key"] | key, **more}


def traced(snippet: Snippet, rng: Random, texts: Texts) -> Data:
    rows = turns(snippet, snippet.runs[0])
    runs = snippet.runs[: 2 if rows else 3]
    table = {"columns": list(snippet.trace), "first": rows[0], "more": len(rows) - 1} if rows else None
    key = {"ask": [result(snippet.lines, run) for run in runs], "trace": rows[1:]}
    return _task("read", snippet.lines, key, ask=[shown(run, texts) for run in runs], trace=table)


def _bug(snippet: Snippet, rng: Random, texts: Texts) -> Data:
    place, wrong = with_slip(snippet, rng.choice(snippet.slips))
    right = snippet.lines[place]
    indent = {"indent": len(right) - len(right.lstrip()), "moved": right.strip() == wrong[place].strip()}
    key = {"bug": {"line": place + 1, "right": right.strip(), **indent}}
    return _task("bug", wrong, key, evidence=evidence(snippet, wrong, texts))


def _order(snippet: Snippet, rng: Random, texts: Texts) -> Data:
    if not (orders := working_orders(snippet)):
        raise Unfit("Its lines make no puzzle")
    shuffles = (scrambled(list(orders[0]), rng)[0] for _ in range(_DEALS))
    lines = next((one for one in shuffles if not any(_is_nearly(one, order) for order in orders)), [])
    if not lines:
        raise Unfit("Its lines are always nearly in order")
    first, *others = ([order.index(line) + 1 for line in lines] for order in orders)
    return _task("order", lines, {"order": first, "other_orders": others}, evidence=_examples(snippet, texts))


def _is_nearly(lines: list[str], order: tuple[str, ...]) -> bool:
    """Whether numbering them as they stand would earn points: two moves, or one of only four lines, put them right."""
    kept: list[int] = []  # for each line, the longest row of lines in order that ends in it
    for at, line in enumerate(lines):
        before = (kept[other] for other in range(at) if order.index(lines[other]) < order.index(line))
        kept.append(1 + max(before, default=0))
    return max(kept) >= max(3, len(lines) - 2)


def _write(snippet: Snippet, rng: Random, texts: Texts) -> Data:
    key = {"model": "\n".join(snippet.lines)}
    return _task("write", [], key, evidence=_examples(snippet, texts), room=max(8, len(snippet.lines) + 2))


def _examples(snippet: Snippet, texts: Texts) -> list[list[str]]:
    return [[shown(run, texts), result(snippet.lines, run)] for run in snippet.runs[:2]]


def _size(snippet: Snippet, task: Data) -> list[int]:
    return [len(snippet.lines), len(task["key"]["trace"])]


def _differ(task: Data, other: Data) -> bool:
    """Copying a neighbour's answer must not give the right one."""
    key, theirs = task["key"], other["key"]
    if task["kind"] == "read":
        return bool(
            key["ask"][0] != theirs["ask"][0] and (not task["trace"] or key["trace"] != theirs["trace"])
        )
    if task["kind"] == "order":
        is_copied = theirs["order"] in [key["order"], *key["other_orders"]]
        return not is_copied and sorted(task["code"]) != sorted(other["code"])
    if task["kind"] == "bug":
        return bool(key["bug"]["right"] != theirs["bug"]["right"] and task["code"] != other["code"])
    return bool(key["model"] != theirs["model"] and task["told"] != other["told"])


_MAKERS: dict[str, Callable[[Snippet, Random, Texts], Data]] = {
    "trace": traced,
    "bug": _bug,
    "order": _order,
    "write": _write,
}
