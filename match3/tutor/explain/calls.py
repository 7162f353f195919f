"""Errors in calls: round brackets after what is no function, and arguments that do not fit."""

import ast
import inspect
from types import FunctionType, ModuleType

from match3.tutor.explain.attributes import misspelt_init
from match3.tutor.explain.failure import Failure, called_name
from match3.tutor.explain.sentence import Diagnosis, say
from match3.tutor.explain.spelling import closest
from match3.tutor.explain.values import UNKNOWN, kind


def not_callable(failure: Failure) -> Diagnosis:
    if not (found := failure.says(r"^TypeError: '(\S+)' object is not callable")):
        return []
    if not (isinstance(failure.node, ast.Call) and failure.direct):
        return say("call_value", kind=kind(found[1]))
    called, arguments = failure.node.func, failure.node.args
    value, facts, code = failure.value(called), failure.facts(called), ast.unparse(called)
    if value is not UNKNOWN and callable(value):
        return say("call_argument", kind=kind(found[1]))
    if type(value) is ModuleType:
        return say("call_module", name=code)
    if isinstance(called, ast.Tuple | ast.List | ast.Constant) and found[1] not in ("int", "float"):
        return say("call_literal")
    if not arguments:
        return facts + say("call_needless", code=code)
    if found[1] in ("int", "float"):
        return facts + say("times")
    if found[1] in ("list", "tuple", "dict", "str", "numpy.ndarray"):
        return facts + say("call_list", right=f"{code}[{ast.unparse(arguments[0])}]")
    return facts + say("call_value", kind=kind(found[1]))


def wrong_arguments(failure: Failure) -> Diagnosis:
    if not isinstance(failure.error, TypeError):
        return []
    call = failure.node if isinstance(failure.node, ast.Call) and failure.direct else None
    called = failure.value(call.func if call else None)
    if found := failure.says(r"(?<![\w.])(\w+)\(\) takes no arguments$"):
        return (type(called) is type and misspelt_init(called)) or say("no_init", name=found[1])
    if found := failure.says(
        r"(\w+)\(\) got an unexpected keyword argument '(\w+)'|'(\w+)' is an invalid keyw"
    ):
        name = found[2] or found[3]
        likely = closest(name, ["sep", "end", "key", "reverse", *_parameters(called)])
        hint = say("misspelt", name=name, likely=likely) if likely else []
        return say("no_parameter", name=name, function=found[1] or called_name(call) or "…") + hint
    if call and ast.unparse(call.func).startswith("super."):
        return say("other_word", typed="super.", meant="super().")
    if found := failure.says(r"got multiple values for argument '(\w+)'"):
        return say("twice", name=found[1])
    if found := failure.says(r"(\w+)\(\) missing \d+ required .*?: (.*)"):
        owner = call.func.value if call and isinstance(call.func, ast.Attribute) else None
        needs_object = _parameters(called)[:1] == ["self"] and found[1] != "__init__"
        if owner and needs_object and type(failure.value(owner)) is type:
            return say("class_not_object", name=ast.unparse(owner))
        missing = found[2].replace("'", "").replace(", and ", ", ").replace(" and ", ", ")
        return say("few_arguments", name=called_name(call) or found[1], missing=missing)
    if found := failure.says(r"(\w+\.)?(\w+)\(\) takes (?:from \d+ to )?(\d+) positional .* but (\d+)"):
        return _too_many(failure, call, found[2], int(found[3]), int(found[4]))
    if found := failure.says(r"\.(add|append)\(\) takes exactly one argument \([2-9]"):
        return say("one_argument", name=found[1])
    if found := failure.says(r"\b(input|write)(\(\) takes exactly one| expected at most 1) argument.*[2-9]"):
        return say("one_text", name=found[1])
    if (
        failure.says(
            r"\(\) takes .*argument|expected .*\d arguments?, got|\(\) missing required|needs an arg"
        )
        and call
    ):
        return say("argument_count", name=called_name(call), count=len(call.args))
    return []


def _too_many(failure: Failure, call: ast.Call | None, name: str, most: int, given: int) -> Diagnosis:
    """Python counts the object of a method as a value, and the learner does not."""
    if not call:
        return say("argument_count", name=name, count=given)
    called = failure.value(call.func)
    if any(isinstance(argument, ast.Starred) for argument in call.args) or given == len(call.args):
        return say("many_arguments", name=name, most=most, given=given)
    function = inspect.getattr_static(called, "__init__") if type(called) is type else called
    first = _parameters(function)[:1]
    if written := [other for other in failure.definitions() if other.name == name and function is UNKNOWN]:
        first = [parameter.arg for parameter in written[0].args.args[:1]]
    if most == 0 or first not in (["self"], []):
        return say("self", name=name)
    return say("many_arguments", name=called_name(call), most=most - 1, given=given - 1)


def _parameters(function: object) -> list[str]:
    if type(function) is not FunctionType:
        return []
    code = function.__code__
    return list(code.co_varnames[: code.co_argcount + code.co_kwonlyargcount])
