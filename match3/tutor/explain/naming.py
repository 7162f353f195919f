"""Errors about names: unknown, mistyped, out of reach, or taken by something else."""

import ast
import builtins
import sys
from types import ModuleType

from match3.game.parts import LIBRARY
from match3.tutor.explain.failure import Failure, names_set_in, statements
from match3.tutor.explain.modules import ALIASES, USUAL_MODULES, import_line
from match3.tutor.explain.sentence import Diagnosis, say
from match3.tutor.explain.spelling import closest, kind_of_slip, plain
from match3.tutor.explain.values import COLLECTIONS, FUNCTIONS, NUMBERS, UNKNOWN, attributes

SET_UP_NAMES = {"match3", "step"}
HOMES = {
    "math": "sqrt pi floor ceil sin cos tan factorial",
    "random": "randint choice shuffle randrange sample uniform",
    "time": "sleep perf_counter",
    "numpy": "array zeros ones arange",
    "match3": "EMPTY show parse_board Game",
}
# Python's word for what other languages, or Turkish, call something else.
OTHER_NAMES = {
    "None": "null nil",
    "True": "dogru",
    "False": "yanlis",
    "print": "printf println echo yazdir yaz",
    "input": "raw_input scanf",
    "len": "length lenght size uzunluk",
    "range": "xrange",
    "str": "string",
    "int": "integer",
}


def unknown_name(failure: Failure) -> Diagnosis:
    if unset := failure.says(r"^(UnboundLocal|Name)Error: cannot access \w+ variable '(\w+)'"):
        outside = failure.frame and unset[2] in failure.frame.f_globals
        return say("unset_global" if outside else "unset", name=unset[2])
    if not (found := failure.says(r"^NameError: name '(\w+)' is not defined")):
        return []
    name = found[1]
    return _out_of_reach(failure, name) or _not_loaded(failure, name) or _never_set(failure, name)


def _out_of_reach(failure: Failure, name: str) -> Diagnosis:
    """The learner does set the name, but elsewhere or later."""
    own = failure.scope.get("self", UNKNOWN)
    if own is not UNKNOWN and name in attributes(own):
        return say("self_dot", name=name)
    if name == "self":
        return say("self_unknown")
    if isinstance(failure.parent, ast.AugAssign) and failure.parent.target is failure.node:
        return _misspelt(name, failure.names) or say("start_value", name=name)
    line = getattr(failure.node, "lineno", 0)
    for setter in statements(failure.tree):
        if name in names_set_in(ast.Module([setter], [])) and failure.scope_of() is failure.tree:
            if setter.lineno > line:
                return say("set_later", name=name)
            if isinstance(setter, ast.Assign) and setter.lineno == line:
                return _misspelt(name, failure.names) or say("start_value", name=name)
            if setter in failure.around():
                continue
            return say("set_skipped", name=name)
    if name in SET_UP_NAMES or name in LIBRARY or _misspelt(name, failure.names & set(failure.scope)):
        return []
    for function in failure.definitions():
        if function.name == name and isinstance(failure.scope_of(function), ast.ClassDef):
            return say("method_alone", name=name)
        parameters = {parameter.arg for parameter in function.args.args}
        if name in names_set_in(function) | parameters and function not in failure.around():
            if any(isinstance(line, ast.Global) and name in line.names for line in statements(function)):
                return []
            return say("only_inside", name=name, function=function.name)
    return []


def _not_loaded(failure: Failure, name: str) -> Diagnosis:
    dotted = isinstance(failure.parent, ast.Attribute) or not failure.node
    if name in SET_UP_NAMES and dotted:
        return say("set_up", name=name)
    if name in LIBRARY and (_is_called(failure) or not failure.node):
        return say("part", name=name)
    if dotted and (name in ALIASES or name in USUAL_MODULES or name in sys.stdlib_module_names):
        if closest(name, failure.names):
            return []
        for alias in failure.names:
            if failure.scope.get(alias) is sys.modules.get(name, UNKNOWN):
                return say("imported_as", name=name, alias=alias)
        return say("not_imported", name=name, line=import_line(name))
    for module, members in HOMES.items():
        if name in members.split() and (_is_called(failure) or name in ("pi", "EMPTY")):
            return say("in_module", name=name, module=module)
    return []


def _never_set(failure: Failure, name: str) -> Diagnosis:
    node, parent = failure.node, failure.parent
    match list(failure.around())[1:3]:
        case [ast.Compare(left, [ast.Eq()]), ast.Expr()] if left is node and not closest(name, failure.names):
            return say("compares_only", name=name)
    known = failure.names | {"True", "False", "None"}
    if _is_called(failure) or isinstance(parent, ast.Subscript) or not node:
        known |= {other for other in vars(builtins) if other.islower()} | {"return"}
    if isinstance(parent, ast.Expr):
        known |= {"break", "continue", "pass", "return"}
    if isinstance(parent, ast.Attribute):
        known |= USUAL_MODULES
    if isinstance(parent, ast.Raise | ast.ExceptHandler) or name.endswith(("rror", "ror", "tion")):
        known |= set(vars(builtins))
    if misspelt := _misspelt(name, known):
        return misspelt
    for meant, others in OTHER_NAMES.items():
        if plain(name) in others.split() and _is_called(failure) == meant.islower():
            return say("other_word", typed=name, meant=meant)
    if _is_called(failure):
        return say("unknown_function", name=name)
    if isinstance(parent, ast.Attribute) and parent.attr in ("txt", "csv", "json"):
        return say("name_or_text", name=f"{name}.{parent.attr}")
    is_index = isinstance(parent, ast.Subscript) and parent.slice is node
    if is_index or isinstance(parent, ast.Call | ast.Assign | ast.Compare | ast.List | ast.Dict):
        return say("name_or_text", name=name)
    return say("name", name=name)


def _is_called(failure: Failure) -> bool:
    return isinstance(failure.parent, ast.Call) and failure.parent.func is failure.node


def _misspelt(name: str, known: set[str]) -> Diagnosis:
    likely = closest(name, (other for other in known if not other.startswith("_")))
    if not likely:
        return []
    slip = kind_of_slip(name, likely)
    return say("name_likely" if slip == "misspelt" else slip, name=name, likely=likely)


def taken_name(failure: Failure) -> Diagnosis:
    """A variable of the learner's has the name of the function, module or step that the line needs."""
    match failure.node:
        case ast.Call(ast.Name(name) as node) if failure.says("not callable") and failure.direct:
            if callable(failure.value(node)) or type(failure.value(node)) is ModuleType:
                return []
            if failure.is_local(name) and (name in vars(builtins) or name in LIBRARY):
                return failure.facts(node) + say("took_local", name=name)
            if name in vars(builtins):
                return failure.facts(node) + say("took_builtin", name=name)
            if name in LIBRARY or any(function.name == name for function in failure.definitions()):
                return failure.facts(node) + say("took_function", name=name)
        case ast.Call(ast.Attribute(owner, name) as node) if failure.says("not callable") and failure.direct:
            if name in attributes(type(failure.value(owner))) and _is_data(failure, node):
                return failure.facts(node) + say("took_function", name=name)
        case ast.Attribute(ast.Name(name) as node, wanted) if isinstance(failure.error, AttributeError):
            value = failure.value(node)
            if type(value) not in (*NUMBERS, *COLLECTIONS, *FUNCTIONS, type(None), type):
                return []
            module = sys.modules.get(ALIASES.get(name, name))
            if name in SET_UP_NAMES and not any(hasattr(plain_kind, wanted) for plain_kind in COLLECTIONS):
                key = "took_local" if failure.is_local(name) else "took_set_up"
                return failure.facts(node) + say(key, name=name)
            if module and wanted in attributes(module):
                return failure.facts(node) + say("took_module", name=name, line=import_line(name))
    return []


def _is_data(failure: Failure, node: ast.AST) -> bool:
    return type(failure.value(node)) in (*NUMBERS, *COLLECTIONS)
