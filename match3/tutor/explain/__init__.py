"""The cause and the remedy of a beginner's error, in the learner's language.

A syntax error is explained by a repair that lets Python read the code, any other by the values in the failing
line. Without such evidence a text says only what was seen. None of the learner's functions is called.
"""

import ast
import linecache
from collections.abc import Callable, Iterable, Sequence

from match3.game.errors import BadInput
from match3.text import Texts
from match3.tutor.explain import attributes, calls, items, messages, modules, naming, operations, syntax
from match3.tutor.explain.failure import Failure
from match3.tutor.explain.sentence import Diagnosis

# The first rule that has something to say wins.
_RULES: list[Callable[[Failure], Diagnosis]] = [
    messages.dots,
    modules.own_file,
    naming.taken_name,
    naming.unknown_name,
    modules.failed_import,
    operations.none_value,
    attributes.unknown_attribute,
    messages.brackets_after_list,
    messages.separate_values,
    messages.missing_file,
    messages.odd_argument,
    messages.by_message,
    calls.not_callable,
    calls.wrong_arguments,
    operations.wrong_operands,
    items.wrong_index,
    items.out_of_range,
    items.missing_key,
    items.no_items,
    operations.not_a_number,
    operations.by_zero,
]


def explain(
    error: BaseException,
    texts: Texts,
    line: str = "",
    names: Iterable[str] = (),
    *,
    source: str = "",
    earlier: Sequence[str] = (),
) -> str | None:
    """What `error` means, or None. It never raises.

    `line` is the line that failed and `names` are those in scope. `source` is the whole text that failed, for
    where the error does not lead to it, and `earlier` holds the code cells that ran before, oldest first.
    """
    try:
        if isinstance(error, BadInput):
            cause = texts.cause(error)
            return None if cause == str(error) else cause
        if isinstance(error, SyntaxError):
            source = source or "".join(linecache.getlines(error.filename or ""))
            return _in_language(syntax.diagnose(error, source, line, set(names)), texts)
        return _in_language(_diagnose(Failure(error, source, set(names), earlier)), texts)
    except Exception:  # A learner's objects can fail in any way, and a second traceback would help nobody.
        return None


def explain_warning(message: str, texts: Texts) -> str | None:
    """What a warning of Python's compiler means, or None."""
    return _in_language(messages.warning(message), texts)


def _diagnose(failure: Failure) -> Diagnosis:
    if isinstance(failure.node, ast.Raise) and failure.direct and not failure.says("exceptions must derive"):
        return []  # the learner's own error, in the learner's own words
    return next(filter(None, (rule(failure) for rule in _RULES)), [])


def _in_language(diagnosis: Diagnosis, texts: Texts) -> str | None:
    return " ".join(sentence.in_language(texts) for sentence in diagnosis) or None
