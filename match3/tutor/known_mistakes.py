"""Tells whether a wrong answer has made one of its step's known mistakes."""

import ast
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import pairwise

from match3.game.board import Move
from match3.runner.kinds import fits
from match3.runner.source import Source
from match3.tutor.task import Case, Seed, same
from match3.tutor.tester import SHORT, AnswerTester, Finding

_COMPARED = 40  # random cases, beside the fixed ones
_ENOUGH = 8  # cases that both get wrong alike, where the code is alike too
_LIKENESS = 0.7  # of the cases that either gets wrong
_SHARED_CODE = 0.4  # of the pieces of code that either has
_MOST_OF = 0.6  # of the pieces that set a mistake apart from the model


def by_code(
    tester: AnswerTester, source: Source, finding: Finding, known: Mapping[str, Source]
) -> str | None:
    """The known mistake that the answer is written like, and that goes wrong as it does."""
    model = tester.task.answer.text
    likeness = {label: _likeness(source.text, sample.text, model) for label, sample in known.items()}
    for label in sorted(filter(likeness.get, known), key=lambda label: -likeness[label]):
        agreed = differed = 0
        for alike in _agreements(tester, finding, known[label]):
            agreed, differed = agreed + alike, differed + (not alike)
            if (
                not agreed
                or agreed + differed >= _ENOUGH
                or finding.status == "endless"
                or likeness[label] == 1
            ):
                break
        if agreed and agreed >= _LIKENESS * (agreed + differed):
            return label
    return None


def by_results(tester: AnswerTester, finding: Finding, known: Mapping[str, Source]) -> str | None:
    """The known mistake that goes wrong on the very same cases, in the very same way."""
    if finding.status == "endless":
        return None
    return next((label for label, sample in known.items() if all(_agreements(tester, finding, sample))), None)


def sentences_that_apply(say: str, source: Source, sample: Source) -> str:
    """Without those that speak of a name which the sample has and the answer has not."""
    absent = set(re.findall(r"\w+", sample.text)) - set(re.findall(r"\w+", source.text))
    sentences = re.split(r"(?<=[.?])\s+(?=[^a-z])", say)
    quoted = (re.findall(r"\w+", " ".join(re.findall("`(.*?)`", sentence))) for sentence in sentences)
    return " ".join(text for text, names in zip(sentences, quoted, strict=True) if absent.isdisjoint(names))


def _agreements(tester: AnswerTester, finding: Finding, sample: Source) -> Iterator[bool]:
    """For the failing case, then each case that either gets wrong: whether both go wrong alike."""
    theirs = tester.load(sample)
    tries = 20 if finding.problem.key == "own_random" else 1  # unseeded draws can agree by luck
    steps = SHORT // 10 if finding.status == "endless" else SHORT  # all of them will be spent
    yield any(_alike(finding, tester.attempt(theirs, finding.got.case, steps)) for _ in range(tries))
    cases: Sequence[Case] = tester.cases[: len(tester.task.cases) + _COMPARED]
    for case in cases:
        pair = [tester.attempt(loaded, case, SHORT) for loaded in (finding.got.loaded, theirs)]
        if any(pair):
            yield _alike(*pair)


def _alike(a: Finding | None, b: Finding | None) -> bool:
    if not a or not b or a.signature != b.signature:
        return False
    if a.status == "crashed":  # the same complaint, whatever the learner called things
        names = r"name '\w+'|variable '\w+'|\S+\(\)|\d+|(?<=depth exceeded).*"
        return len({re.sub(names, "", str(finding.got.outcome.error)) for finding in (a, b)}) == 1
    if a.status != "wrong" or any(isinstance(item, Seed) for item in a.got.case):
        return True
    values = [
        sorted(map(repr, f.got.value)) if fits(list[Move])(f.got.value) else f.got.value for f in (a, b)
    ]
    return same(*values) and all(same(a.got.after[name], b.got.after[name]) for name in a.got.after)


def _likeness(answer: str, sample: str, model: str) -> float:
    """How much code the answer shares with the sample; 0 unless it differs from the model as the sample does."""
    named = _pieces(sample, False) == _pieces(model, False)  # only its names set the sample apart
    mine, wrong, right = (_pieces(text, named) for text in (answer, sample, model))
    added = [mine[piece] > right[piece] for piece in wrong - right]
    lacking = [mine[piece] < right[piece] for piece in right - wrong]
    shared = (mine & wrong).total() / max(1, (mine | wrong).total())
    differs_alike = all(sum(found) >= _MOST_OF * len(found) for found in (added, lacking))
    return shared if differs_alike and shared >= _SHARED_CODE else 0


@lru_cache(maxsize=128)
def _pieces(text: str, named: bool) -> Counter[object]:
    """Every expression, every statement with its depth, and every two statements that follow each other."""
    tree, pieces = ast.parse(text), Counter[object]()
    variables = {
        node.id for node in ast.walk(tree) if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)
    }
    renamed = {} if named else dict.fromkeys(variables, "")
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef):
            renamed |= {argument.arg: str(place) for place, argument in enumerate(node.args.args)}

    def shape(node: object, depth: int) -> object:
        if isinstance(node, list):
            shapes = tuple(
                shape(item, depth) for item in node if not isinstance(item, ast.Import | ast.ImportFrom)
            )
            if node and isinstance(node[0], ast.stmt):
                pieces.update(pairwise(shapes))
                return None
            return shapes
        if isinstance(node, ast.Name | ast.arg):
            name = node.id if isinstance(node, ast.Name) else node.arg
            return renamed.get(name, name)
        if not isinstance(node, ast.AST):
            return repr(node)
        inner = depth + isinstance(node, ast.stmt)
        whole = (type(node), *(shape(value, inner) for _, value in ast.iter_fields(node)))
        if isinstance(node, ast.stmt):
            pieces[whole, depth] += 1
        elif isinstance(node, ast.expr) and not isinstance(node, ast.Constant):
            pieces[whole] += 1
        return whole

    shape(tree.body, 0)
    return pieces
