"""Proves the checks by mutating every model answer: python tests/mutation.py [STEP ...]

Each mutant must be rejected by its step's check, or do exactly what the model answer does on WIDER times
as many inputs as the check uses, drawn with another seed. Exits with 1 if any does neither.
"""

import ast
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from copy import deepcopy
from dataclasses import replace

from match3.course.lesson import number_of
from match3.course.loader import COURSE
from match3.course.questions.tasks import exercise_of
from match3.game.board import Move
from match3.runner.kinds import fits
from match3.runner.linking import load
from match3.tutor.task import Seed, same
from match3.tutor.tester import AnswerTester

WIDER = 30
OPERATORS = {
    ast.Eq: [ast.NotEq, ast.LtE, ast.GtE],
    ast.NotEq: [ast.Eq, ast.Lt, ast.Gt],
    ast.Lt: [ast.LtE, ast.Gt, ast.NotEq],
    ast.LtE: [ast.Lt, ast.GtE, ast.Eq],
    ast.Gt: [ast.GtE, ast.Lt, ast.NotEq],
    ast.GtE: [ast.Gt, ast.LtE, ast.Eq],
    ast.In: [ast.NotIn],
    ast.NotIn: [ast.In],
    ast.Add: [ast.Sub, ast.Mult],
    ast.Sub: [ast.Add],
    ast.Mult: [ast.Add, ast.FloorDiv],
    ast.Div: [ast.FloorDiv, ast.Mult],
    ast.Mod: [ast.FloorDiv],
    ast.BitAnd: [ast.BitOr],
    ast.BitOr: [ast.BitAnd, ast.BitXor],
    ast.And: [ast.Or],
    ast.Or: [ast.And],
}
NAMES = {
    "row": "col",
    "rows": "cols",
    "r": "c",
    "dr": "dc",
    "dx": "dy",
    "a": "b",
    "across": "down",
    "max": "min",
}
NAMES |= {other: name for name, other in NAMES.items()}


def changes(node):
    """What may stand in place of one node."""
    if type(node) in OPERATORS:
        yield from (operator() for operator in OPERATORS[type(node)])
    elif isinstance(node, ast.Constant):
        value = node.value
        others = (
            [not value]
            if isinstance(value, bool)
            else [value + 1, value - 1]
            if isinstance(value, int)
            else []
        )
        yield from map(ast.Constant, others or [0 if value is None else f"{value}x"])
    elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load):
        yield from [ast.Name(NAMES[node.id])] if node.id in NAMES else []
        yield from [ast.Constant(0)] if node.id == "EMPTY" else []
    elif isinstance(node, ast.BoolOp | ast.Tuple | ast.List) and not isinstance(
        getattr(node, "ctx", 0), ast.Store
    ):
        field = "values" if isinstance(node, ast.BoolOp) else "elts"
        for index in range(len(getattr(node, field))):
            fewer = deepcopy(node)
            del getattr(fewer, field)[index]
            yield fewer
    elif isinstance(node, ast.UnaryOp):
        yield node.operand
    elif called(node) in ("range", "len", "randrange"):
        yield from off_by_one(node)
    elif isinstance(node, ast.Call) and getattr(node.func, "id", "") in (
        "abs",
        "int",
        "str",
        "list",
        "sorted",
    ):
        yield node.args[0]
    elif (
        isinstance(node, ast.stmt)
        and not hasattr(node, "names")
        and (node.col_offset or not hasattr(node, "name"))
    ):
        yield ast.Pass()
        yield from [ast.Break()] if isinstance(node, ast.Continue) else []
        yield from [ast.If(node.test, node.body, [])] if isinstance(node, ast.While) else []
        yield from (
            [ast.Assign([node.target], node.value, lineno=0)] if isinstance(node, ast.AugAssign) else []
        )


def called(node):
    function = getattr(node, "func", None)
    return getattr(function, "id", None) or getattr(function, "attr", None)


def off_by_one(call):
    for operator in (ast.Add(), ast.Sub()):
        if called(call) == "len":
            yield ast.BinOp(call, operator, ast.Constant(1))
        else:
            yield ast.Call(
                call.func, [ast.BinOp(call.args[0], operator, ast.Constant(1)), *call.args[1:]], []
            )
    if called(call) != "len" and len(call.args) == 1:
        yield ast.Call(call.func, [ast.Constant(1), *call.args], [])


def mutants(text):
    """The text with one change each, without repeats."""
    tree, found = ast.parse(text), {}
    for parent in list(ast.walk(tree)):
        for field, value in ast.iter_fields(parent):
            holder, keys = (value, range(len(value))) if isinstance(value, list) else (vars(parent), [field])
            for key in keys:
                node = holder[key]
                for change in list(changes(node)):
                    holder[key] = change
                    found[ast.unparse(tree)] = None
                    holder[key] = node
    return [mutant for mutant in found if mutant != ast.unparse(tree) and compiles(mutant)]


def compiles(text):
    try:
        return bool(compile(text, "<mutant>", "exec"))
    except SyntaxError:
        return False


def behaviour(run):
    left = [value for name, value in run.after.items() if not isinstance(run.given[name], Seed)]
    result = run.outcome.result
    if fits(list[Move])(result):  # the course leaves the order of moves, and of a move's two cells, free
        result = sorted(map(sorted, result))
    return [run.outcome.status, type(run.outcome.error), result, *left]


def fate(tester, text):
    task = tester.task
    model = task.answer
    loaded, original = load([replace(model, text=text, owner="draft")]), load([model])
    if loaded.broken or tester.first_finding(loaded):
        return "rejected"
    for case in task.all_cases(WIDER * len(tester.cases), seed=1):
        if not all(map(same, behaviour(task.run(loaded, case)), behaviour(task.run(original, case)))):
            return "passes"
    return "equivalent"


def tasks_of(number):
    """The main task's functions, and the code of each practice question."""
    main = COURSE.exercise(number).tasks if number in COURSE.numbers else ()
    lesson, questions = COURSE.lesson(number, "en"), COURSE.questions(number)
    about_code = [question for question in questions if question.kind != "predict"]
    return [*main, *(exercise_of(one, lesson.wording(one.name)).tasks[0] for one in about_code)]


def fates(number):
    found = []
    for task in tasks_of(number):
        tester, text = AnswerTester(task), task.answer.text
        lines = ast.unparse(ast.parse(text)).splitlines()
        for mutant in mutants(text):
            new, old = mutant.splitlines(), lines
            at = next(index for index, pair in enumerate(zip(old, new, strict=False)) if pair[0] != pair[1])
            found.append((fate(tester, mutant), f"{task.name}: {old[at].strip()}  ->  {new[at].strip()}"))
    return found


def main():
    totals = Counter()
    with ProcessPoolExecutor() as pool:
        for found in pool.map(fates, list(map(number_of, sys.argv[1:])) or COURSE.taught):
            totals.update(fate for fate, _ in found)
            print(
                "".join(f"{fate:10} {change}\n" for fate, change in found if fate != "rejected"),
                end="",
                flush=True,
            )
    print(
        f"{totals.total()} mutants: {totals['rejected']} rejected, {totals['equivalent']} behave as the model does, "
        f"{totals['passes']} behave differently and pass"
    )
    return int(totals["passes"] > 0)


if __name__ == "__main__":
    sys.exit(main())
