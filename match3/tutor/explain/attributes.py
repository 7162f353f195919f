"""Errors about what follows a dot."""

import ast
import io
from types import ModuleType

from match3.tutor.explain.failure import Failure, called_name, names_set_in
from match3.tutor.explain.sentence import Diagnosis, say
from match3.tutor.explain.spelling import closest, kind_of_slip, plain
from match3.tutor.explain.values import COLLECTIONS, FUNCTIONS, NUMBERS, attributes, kind

# For each kind of value, its own way to do what other kinds or languages have these methods for.
OTHER_METHODS = [
    ((list,), "add push ekle", "{}.append(…)"),
    ((set,), "append push", "{}.add(…)"),
    ((set,), "extend", "{}.update(…)"),
    ((dict,), "append push insert", "{}[key] = value"),
    ((dict,), "remove delete", "{}.pop(key)"),
    ((dict,), "has_key", "key in {}"),
    ((list,), "delete", "{}.remove(…)"),
    ((list,), "find indexOf", "{}.index(…)"),
    ((list,), "join", '" ".join({})'),
    ((str,), "append add", "{} + …"),
    ((str,), "remove delete", '{}.replace(…, "")'),
    ((str,), "read readline readlines", "open({}).{name}()"),
    ((str,), "reverse", "{}[::-1]"),
    ((str,), "toUpperCase uppercase", "{}.upper()"),
    ((str,), "toLowerCase lowercase", "{}.lower()"),
    ((str,), "trim", "{}.strip()"),
    ((str,), "int toInt", "int({})"),
    (COLLECTIONS, "len length lenght size", "len({})"),
    (COLLECTIONS, "sort sorted", "sorted({})"),
    (COLLECTIONS, "contains includes", "… in {}"),
    (COLLECTIONS, "sum", "sum({})"),
    (COLLECTIONS, "max", "max({})"),
    (COLLECTIONS, "min", "min({})"),
    ((list,), "shape mean", "np.array({})"),
    ((io.TextIOWrapper,), "split strip splitlines", "{}.read().{name}()"),
    (NUMBERS, "round", "round({})"),
    (NUMBERS, "str toString", "str({})"),
]


def unknown_attribute(failure: Failure) -> Diagnosis:
    error = failure.error
    if not (isinstance(error, AttributeError) and error.name and failure.says("has no attribute")):
        return []
    name, value = error.name, error.obj
    owner = failure.node.value if isinstance(failure.node, ast.Attribute) and failure.direct else None
    code, facts = ast.unparse(owner) if owner else "x", failure.facts(owner)
    if type(value) in FUNCTIONS:
        return facts + say("not_called")
    if type(value) is dict and name == "add":
        return facts + say("dict_add")
    if type(value) is dict and name in value:
        return facts + say("other_method", name=name, right=f"{code}[{name!r}]")
    if type(value) is tuple and hasattr(list, name) and name != "sort":
        return facts + say("tuple_change")
    if type(value).__name__ == "ndarray" and name == "append":
        return facts + say("other_method", name=name, right=f"{code} = np.append({code}, …)")
    for kinds, others, right in OTHER_METHODS:
        if type(value) in kinds and name in others.split():
            return facts + say("other_method", name=name, right=right.format(code, name=name))
    if type(value) is ModuleType and (inner := vars(value).get(value.__name__)) and name in attributes(inner):
        return say("other_method", name=name, right=f"{code}.{value.__name__}.{name}")
    if likely := closest(name, (other for other in attributes(value) if not other.startswith("__"))):
        slip = kind_of_slip(name, likely)
        return say("attribute_likely" if slip == "misspelt" else slip, name=name, likely=likely)
    if type(value) is ModuleType:
        return say("not_in_module", name=name, module=value.__name__)
    if type(value) in (*NUMBERS, *COLLECTIONS):
        for other in (str, list, dict, set):
            if hasattr(other, name):
                return facts + say("method_of", name=name, kind=kind(other.__name__))
    elif in_class := _missing_from_object(failure, name, value):
        return in_class
    return facts + say("attribute", name=name)


def _missing_from_object(failure: Failure, name: str, value: object) -> Diagnosis:
    own_class = value if isinstance(value, type) else type(value)
    classes = (node for tree in failure.trees for node in ast.walk(tree) if isinstance(node, ast.ClassDef))
    if not (written := next((node for node in classes if node.name == own_class.__name__), None)):
        return []
    if misspelt := misspelt_init(own_class):
        return misspelt
    methods = [line for line in written.body if isinstance(line, ast.FunctionDef)]
    if f"_{own_class.__name__}{name}" in attributes(value):
        return say("attribute_private", name=name)
    for method in methods:
        if any(isinstance(line, ast.FunctionDef) and line.name == name for line in method.body):
            return say("method_nested", name=name, function=method.name)
        stored = [part for part in ast.walk(method) if isinstance(getattr(part, "ctx", None), ast.Store)]
        if any(isinstance(part, ast.Attribute) and part.attr == name for part in stored):
            if value is own_class:
                return say("class_not_object", name=own_class.__name__)
            return say("attribute_late", name=name, function=method.name)
    for method in methods:
        if name in names_set_in(method) | {parameter.arg for parameter in method.args.args}:
            return say("attribute_not_stored", name=name, function=method.name)
    init = next((method for method in methods if method.name == "__init__"), None)
    if init and written.bases and not any(called_name(part) == "__init__" for part in ast.walk(init)):
        return say("attribute", name=name) + say("no_super")
    return say("attribute_own", name=name, owner=own_class.__name__)


def misspelt_init(own_class: type) -> Diagnosis:
    if "__init__" not in vars(own_class):
        for name in vars(own_class):
            typed = name.removeprefix(f"_{own_class.__name__}")  # Python renames `__init`
            if plain(typed).strip("_") == "init" or closest(typed, ["__init__"]):
                return say("init", name=typed)
    return []
