"""Errors in reaching the items of something: indexes, keys and loops."""

import ast

from match3.tutor.explain.failure import Failure, called_name
from match3.tutor.explain.origins import looped_over, not_whole, operands, where_from
from match3.tutor.explain.sentence import Diagnosis, say
from match3.tutor.explain.spelling import closest
from match3.tutor.explain.values import SEQUENCES, UNKNOWN, kind, shown


def wrong_index(failure: Failure) -> Diagnosis:
    """A position that is no whole number, in square brackets or in a call such as `range`."""
    pattern = r"^TypeError: (.*indices must be integers|'\S+' object cannot be interpreted as an int)"
    if not failure.says(
        pattern + r"|^IndexError: only integers|^ValueError: non-integer|or a single integer"
    ):
        return []
    nodes = operands(failure)
    if isinstance(failure.node, ast.Subscript):
        whole, index = nodes
        nodes = [part for part in ast.iter_child_nodes(index) if isinstance(part, ast.expr)]
        nodes = nodes if isinstance(index, ast.Slice) else [index]
        if cause := _item_as_index(failure, whole, index):
            return failure.facts(index) + cause
        if type(failure.value(index)) is str and not where_from(failure, index):
            return failure.facts(whole, index) + say("text_index")
    nodes = [node for node in nodes if type(failure.value(node)) is not int]
    facts = failure.facts(*nodes)
    if failure.says("float") or any(type(failure.value(node)) is float for node in nodes):
        return facts + not_whole(failure, nodes)
    if cause := where_from(failure, *nodes):
        return facts + cause
    if called_name(failure.node) == "sleep":
        return facts + say("text_in_sum")
    if called_name(failure.node) == "range" and failure.says("'(list|tuple|dict)'"):
        return facts + say("range_list")
    if failure.says("string indices .*tuple"):
        return say("slice_colon")
    if failure.says("indices .*not '?(tuple|list)"):
        return facts + say("tuple_index")
    return facts + say("whole_number")


def _item_as_index(failure: Failure, whole: ast.expr, index: ast.expr) -> Diagnosis:
    match failure.origin(index):
        case ast.For(ast.Name(name), items) if ast.unparse(items) == ast.unparse(whole):
            return say("already_item", name=name, whole=ast.unparse(whole))
    return []


def out_of_range(failure: Failure) -> Diagnosis:
    if array := failure.says(r"^IndexError: index (\S+) is out of bounds for axis (\d+) with size (\d+)"):
        return say("array_index", index=array[1], axis=array[2], size=array[3])
    if not failure.says(r"^IndexError: .*index out of range"):
        return []
    match failure.node if failure.direct else None:
        case ast.Subscript(whole, index) | ast.Call(ast.Attribute(whole, "pop"), [index]):
            items, position = failure.value(whole), failure.value(index)
        case _:
            return say("index")
    if type(items) not in SEQUENCES or (type(position) is int and -len(items) <= position < len(items)):
        return say("index")
    code = ast.unparse(whole)
    found = say("last_index", code=code, count=len(items), last=len(items) - 1) if items else []
    found = found or say("no_index", code=code)
    if not isinstance(index, ast.Constant | ast.UnaryOp):
        found += failure.facts(index)
    if cause := _item_as_index(failure, whole, index):
        return found + cause
    if failure.says("assignment") and type(position) is int and position >= len(items):
        return found + say("index_grow", code=code)
    return found + say("index_keep" if items else "empty")


def missing_key(failure: Failure) -> Diagnosis:
    if not (isinstance(failure.error, KeyError) and failure.error.args) or failure.says("empty"):
        return []
    key = failure.error.args[0]
    if not isinstance(failure.node, ast.Subscript | ast.AugAssign):
        return say("key", key=shown(key)) if called_name(failure.node) in ("", "pop", "remove") else []
    target = failure.node.target if isinstance(failure.node, ast.AugAssign) else failure.node
    table = failure.value(target.value) if isinstance(target, ast.Subscript) else UNKNOWN
    if type(table) is not dict or len(table) > 2000 or not isinstance(target, ast.Subscript):
        return say("key", key=shown(key))
    found = say("no_key", key=shown(key), code=ast.unparse(target.value), value=shown(table))
    if type(key) in (str, int):
        written = {str(other): other for other in table if type(other) in (str, int)}
        if str(key) in written:
            return found + say("key_kind", key=shown(key), likely=shown(written[str(key)]))
        if type(key) is str and (likely := closest(key, written)):
            return found + say("key_likely", likely=shown(likely))
    if isinstance(failure.parent, ast.AugAssign) and failure.parent.target is target:
        return found + say("key_start", code=ast.unparse(target.value), key=ast.unparse(target.slice))
    return found + say("key_ask")


def no_items(failure: Failure) -> Diagnosis:
    """Square brackets, a loop or `len` met a value that holds nothing."""
    pattern = (
        r"^TypeError: (?:\w+ of )?(?:type )?'(\S+)' .*?(not subscriptable|support item|not .*iterable|no len)"
    )
    if failure.says(r"^TypeError: type '\w+' is not subscriptable"):
        return say("index_function")
    if not (found := failure.says(pattern)):
        return []
    name, nodes = found[1], operands(failure)
    is_function = kind(name).key == "kind_function"
    if found[2] in ("not subscriptable", "support item"):
        keys = {"set": "index_set", "str": "text_change", "tuple": "tuple_change", "type": "index_function"}
        key = "index_number" if name in ("int", "float", "bool") else keys.get(name, "index_other")
        if name.startswith(("dict_", "_io.")) or name in ("map", "zip", "filter", "enumerate", "generator"):
            key = "index_view"
        return failure.facts(*nodes[:1]) + say("index_function" if is_function else key)
    facts = failure.facts(*(node for node in nodes if type(failure.value(node)).__name__ == name))
    if is_function or name == "type":
        return facts + say("not_called")
    if name == "int" and found[2] != "no len" and (source := looped_over(failure)):
        return facts + say("loop_number", code=ast.unparse(source))
    if isinstance(failure.node, ast.AugAssign):
        return facts + say("list_plus")
    if name == "int" and found[2] == "no len" and failure.direct:
        return facts + say("len_number")
    return facts + say("not_collection", kind=kind(name))
