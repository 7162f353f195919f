"""Repairs for the slips of Python itself: code that reads like one thing and means another."""

import ast
from collections.abc import Iterator

from match3.tutor.repairs.code import (
    AnswerCode,
    Edit,
    Repair,
    called,
    changed,
    each_and_all,
    instead,
    parameters,
)

_DRAWS = ("randrange", "randint", "choice")
_SINGLE_AND_MANY = {"append": "extend", "add": "update"}
_MANY_AND_SINGLE = {"extend": "append", "update": "add"}
_NEW_AND_IN_PLACE = {"union": "update", "difference": "difference_update"}


def randomness(code: AnswerCode) -> Iterator[Repair]:
    tops, modules = [], []
    rng = next((name for name in code.given if code.answer and name == parameters(code.answer)[-1]), "rng")
    for node in code.expressions:
        match node:
            case ast.Call(ast.Attribute(_, "randint") | ast.Name("randint"), [low, top]):
                tops.append(
                    instead("randint_top", node, changed(node, args=[low, f"{code.operand(top)} - 1"]))
                )
            case ast.Attribute(ast.Name("random"), method) if method != "Random":
                modules.append(instead("random_module", node, f"{rng}.{method}", name=rng))
            case ast.BinOp(ast.List([ast.Call() as draw]), ast.Mult(), count):
                yield instead("drawn_once", node, f"[{code.text(draw)} for _ in range({code.text(count)})]")
            case ast.Name(name) if (drawn := code.value_of(name, node)) and called(drawn) in _DRAWS:
                if code.depth(node) > code.depth(drawn) and called(code.parents[node]) in ("", "append"):
                    yield instead("drawn_once", node, code.text(drawn))
    yield from each_and_all(tops)
    yield from each_and_all(modules)


def lost_results(code: AnswerCode) -> Iterator[Repair]:
    """A value that is worked out and goes nowhere, or a `None` that takes a list's place."""
    questions, dropped = [], []
    for node in code.statements:
        match node:
            case ast.Expr(
                ast.Compare(ast.Name() | ast.Subscript() | ast.Attribute() as left, [ast.Eq()], [right])
            ):
                if _can_be_set(code, left):
                    questions.append(instead("two_equals", node, f"{code.text(left)} = {code.text(right)}"))
            case ast.Expr(ast.Call(ast.Name("print"), [value])):
                yield instead("prints", node, f"return {code.text(value)}")
            case ast.Expr(value) if not isinstance(value, ast.Constant):
                yield instead("not_returned", node, f"return {code.text(value)}", part=code.text(value))
                for name in _homes_for(code, value):
                    dropped.append(
                        instead("not_kept", node, f"{name} = {code.text(value)}", part=code.text(value))
                    )
            case ast.Return(ast.Call() as value) if called(value).endswith("Error"):
                yield instead("returns_error", node, f"raise {code.text(value)}")
            case ast.Assign(_, ast.Call() as value):
                dropped.append(instead("gives_none", node, code.text(value), name=called(value)))
    yield from each_and_all(questions)
    for kind in ("not_kept", "gives_none"):
        yield from (repair for repair in dropped if repair.kind == kind)
    for function in code.nodes:
        if isinstance(function, ast.FunctionDef) and not isinstance(last := function.body[-1], ast.Return):
            for result in (*code.variables_at(last), "False", "True", "0"):
                edit = Edit(last, f"return {result}", "after")
                yield Repair("no_last_return", (function,), (edit,), {"name": function.name})


def conditions(code: AnswerCode) -> Iterator[Repair]:
    shared, identities = list[Repair](), list[Repair]()
    for node in code.expressions:
        match node:
            case ast.BoolOp(_, values) if any(isinstance(value, ast.Compare) for value in values):
                for compare in (value for value in values if isinstance(value, ast.Compare)):
                    shared += _compared_each(code, node, compare)
            case ast.Compare(left, [ast.Eq()], [ast.BoolOp(_, values) as group]):
                each = [f"{code.operand(left)} == {code.operand(value)}" for value in values]
                shared.append(instead("one_comparison", node, changed(group, values=each)))
            case ast.Call(ast.Name(), [*others, ast.BoolOp(_, values) as group]):
                each = [changed(node, args=[*others, value]) for value in values]
                yield instead("two_for_one_call", node, changed(group, values=each), part=code.text(group))
            case ast.Compare(left, [ast.Is() | ast.IsNot() as sign], [right]) if not isinstance(
                right, ast.Constant
            ):
                equal = ast.Eq() if isinstance(sign, ast.Is) else ast.NotEq()
                identities.append(instead("is_for_equals", node, changed(node, ops=[equal])))
            case ast.Compare(left, [ast.Eq() | ast.NotEq() | ast.Is() | ast.IsNot() as sign], [right]):
                if code.text(right) in ("None", "[]", "{}", "0", "()", "False", "True"):
                    asks_if_empty = isinstance(sign, ast.Eq | ast.Is) != (code.text(right) == "True")
                    test = f"len({code.text(left)}) {'==' if asks_if_empty else '>'} 0"
                    yield instead("empty_test", node, test, part=code.text(left), other=code.text(right))
    yield from each_and_all(shared)
    yield from each_and_all(identities)


def grouping(code: AnswerCode) -> Iterator[Repair]:
    """Brackets that are missing, or round the wrong part."""
    for node in code.expressions:
        regrouped = None
        match node:
            case ast.BinOp(a, ast.Add() | ast.Sub(), ast.BinOp(b, _, _) as inner):
                regrouped = changed(inner, left=changed(node, left=a, right=b))
            case ast.BinOp(ast.BinOp(_, _, b) as inner, ast.Add() | ast.Sub(), _):
                regrouped = changed(inner, right=changed(node, left=b))
            case ast.BoolOp(ast.Or(), [ast.BoolOp(ast.And(), [*firsts, b]) as inner, *rest]):
                regrouped = changed(inner, values=[*firsts, changed(node, values=[b, *rest])])
            case ast.BoolOp(ast.Or(), [*firsts, ast.BoolOp(ast.And(), [b, *rest]) as inner]):
                regrouped = changed(inner, values=[changed(node, values=[*firsts, b]), *rest])
            case ast.BoolOp(_, [ast.UnaryOp(ast.Not(), first), *rest]):
                yield instead("not_reach", node, f"not ({changed(node, values=[first, *rest])})")
            case ast.Call(ast.Name("abs"), [ast.BinOp(left, ast.Add(), right)]):
                yield instead("one_abs", node, f"abs({code.text(left)}) + abs({code.text(right)})")
        if regrouped:
            yield instead("brackets", node, regrouped, part=code.text(node))


def calls(code: AnswerCode) -> Iterator[Repair]:
    """A call that is missing, or that is the wrong one of a pair."""
    signless, methods = [], []
    for node in code.expressions:
        text, parent = code.text(node), code.parents[node]
        match node:
            case ast.Attribute(owner, method) if getattr(parent, "func", None) is node:
                for kind, pairs in (
                    ("one_for_many", _SINGLE_AND_MANY),
                    ("many_for_one", _MANY_AND_SINGLE),
                    ("not_in_place", _NEW_AND_IN_PLACE),
                ):
                    if other := pairs.get(method):
                        mended = f"{code.operand(owner)}.{other}"
                        methods.append(instead(kind, node, mended, name=method, other=other))
            case ast.Name() | ast.Attribute() if code.is_condition(node) or isinstance(parent, ast.Expr):
                for arguments in ("", *code.given, ", ".join(code.given)):
                    yield instead("not_called", node, f"{text}({arguments})", name=text)
            case ast.BinOp(_, ast.Sub()) if called(parent) != "abs" and not isinstance(parent, ast.Subscript):
                signless.append(instead("no_abs", node, f"abs({text})", part=text))
            case ast.Name(name) if isinstance(parent, ast.Compare) and type(code.given.get(name)) in (
                int,
                float,
            ):
                signless.append(instead("no_abs", node, f"abs({text})", part=text))
    yield from methods
    for kind in dict.fromkeys(repair.kind for repair in methods):
        for name in dict.fromkeys(repair.details["name"] for repair in methods if repair.kind == kind):
            same = [repair for repair in methods if (repair.kind, repair.details["name"]) == (kind, name)]
            yield from list(each_and_all(same))[len(same) :]
    yield from each_and_all(signless)


def kinds_of_value(code: AnswerCode) -> Iterator[Repair]:
    """A value of the wrong kind: a text for a number, a list for a tuple, a set for its size."""
    fractions, quoted, lists, truths = [], [], [], []
    for node in code.expressions:
        text, parent = code.text(node), code.parents[node]
        match node:
            case ast.BinOp(_, ast.Div()):
                fractions.append(instead("fraction", node, changed(node, op=ast.FloorDiv())))
            case ast.BinOp(_, ast.FloorDiv()):
                yield instead("whole_division", node, changed(node, op=ast.Div()))
            case ast.Constant(str(word)) if word in ("None", "True", "False", *code.variables_at(node)):
                quoted.append(instead("in_quotes", node, word, name=word))
            case ast.Compare(ast.Name(name), [ast.Eq()], [ast.Constant(str())]):
                truths.append(instead("already_true_or_false", node, f"({name} is True)", part=name))
            case ast.Compare(left, [_], [right]):
                sizes = changed(
                    node, left=f"len({code.text(left)})", comparators=[f"len({code.text(right)})"]
                )
                yield instead("needs_len", node, sizes, part=code.text(left))
            case ast.Call(ast.Name("int" | "round"), [ast.BinOp() as number]):
                yield instead("rounds_down", node, f"-int(-{code.operand(number)} // 1)", part=text)
            case ast.Call(ast.Attribute(_, "read" | "readline" | "read_text")):
                yield instead("not_stripped", node, f"{text}.strip()", part=text)
            case ast.Call(ast.Attribute(_, "sample" | "choices")):
                yield instead("list_of_one", node, f"{text}[0]", name=called(node))
            case ast.Call(ast.Name("max" | "min" | "sorted"), [ast.Name(scores)], []):
                yield instead(
                    "no_key", node, f"{text[:-1]}, key={scores}.get)", name=called(node), part=scores
                )
            case ast.Call(ast.Name("open"), [ast.Name(path), ast.Constant("a" | "r+" | "a+"), *_]) if (
                path in code.given
            ):
                yield instead("file_mode", node.args[1], "'w'", part=code.text(node.args[1]))
            case ast.List([_, _]):
                lists.append(instead("list_for_tuple", node, f"tuple({text})", part=text))
            case ast.Name() | ast.Call() if isinstance(parent, ast.Compare | ast.Return | ast.Call):
                if getattr(parent, "func", None) is not node and called(parent) not in ("open", "load_best"):
                    for function in ("len", "int", "str"):
                        yield instead(f"needs_{function}", node, f"{function}({text})", part=text)
    for repairs in (fractions, quoted, lists, truths):
        yield from each_and_all(repairs)


def sums(code: AnswerCode) -> Iterator[Repair]:
    """`=` where the value should build up, and the other way round."""
    unions = []
    has_masks = any(isinstance(getattr(node, "op", None), ast.BitOr | ast.BitAnd) for node in code.nodes)
    for node in code.statements:
        match node:
            case ast.Assign([ast.Name() | ast.Subscript() | ast.Attribute() as target], value):
                name, new = code.text(target), code.text(value)
                if not isinstance(value, ast.Constant):
                    unions.append(instead("replaces", node, f"{name} |= {new}", name=name, sign="|="))
                    if has_masks:  # `+=` would work too, but is not how masks are joined
                        yield unions[-1]
                sign = "-=" if isinstance(value, ast.UnaryOp) and isinstance(value.op, ast.USub) else "+="
                yield instead("replaces", node, f"{name} += {new}", name=name, sign=sign)
                if isinstance(value, ast.BinOp) and code.text(value.left) == name:
                    yield instead("joins_for_adds", node, f"{name}.append({code.text(value.right)})")
            case ast.AugAssign(target, _, value):
                name = code.text(target)
                yield instead("joins_for_adds", node, f"{name}.append({code.text(value)})")
                yield instead("builds_up", node, f"{name} = {code.text(value)}", name=name)
    yield from each_and_all(unions)
    marks = [
        repair for repair in unions if "[" in repair.details["name"] and "False" not in str(repair.edits)
    ]
    yield from list(each_and_all(marks))[len(marks) :]


def exchanges(code: AnswerCode) -> Iterator[Repair]:
    """Two assignments in a row, of which the second reads what the first has overwritten."""
    for first in code.statements:
        block = code.block_of(first)
        match block[block.index(first) :]:
            case [ast.Assign([a], new_a), ast.Assign([b], new_b) as second, *_]:
                if code.text(a) in code.text(new_b):
                    both = (
                        f"{code.operand(a)}, {code.operand(b)} = {code.operand(new_a)}, {code.operand(new_b)}"
                    )
                    edits = (Edit(first, both), Edit(second, "pass"))
                    yield Repair("overwritten", (first, second), edits, {"part": code.text(a)})


def changing_lists(code: AnswerCode) -> Iterator[Repair]:
    for node in code.statements:
        if isinstance(node, ast.For) and isinstance(node.iter, ast.Name | ast.Subscript):
            name = code.text(node.iter)
            yield instead("changed_in_loop", node.iter, f"list({name})", name=name)


def ends(code: AnswerCode) -> Iterator[Repair]:
    """The front of a list for its back, or the other way round."""
    for node in code.expressions:
        match node:
            case ast.Call(ast.Attribute(items, "append"), [item]):
                yield instead("wrong_end", node, f"{code.operand(items)}.insert(0, {code.text(item)})")
            case ast.Call(ast.Attribute(items, "insert"), [ast.Constant(0), item]):
                yield instead("wrong_end", node, f"{code.operand(items)}.append({code.text(item)})")
            case ast.Call(ast.Attribute(_, "pop"), [] | [ast.Constant(0)]):
                yield instead("wrong_end", node, changed(node, args=[] if node.args else ["0"]))
            case ast.BinOp(left, ast.Add(), right) if "[" in code.text(node):
                yield instead("wrong_end", node, changed(node, left=right, right=left))
            case ast.Call(
                ast.Name("enumerate") | ast.Attribute(_, "count") | ast.Name("count"), arguments, []
            ):
                yield instead(
                    "counts_from_zero", node, changed(node, args=[*arguments, "1"]), name=called(node)
                )


def chained_arrays(code: AnswerCode) -> Iterator[Repair]:
    repairs = []
    for node in code.expressions:
        match node:
            case ast.Compare(first, [ast.Eq(), ast.Eq()], [second, third]):
                a, b, c = map(code.operand, (first, second, third))
                repairs.append(instead("chained_arrays", node, f"({a} == {b}) & ({b} == {c})"))
    yield from each_and_all(repairs)


def attributes(code: AnswerCode) -> Iterator[Repair]:
    """In a class: a plain variable where `self.` belongs."""
    repairs = []
    for node in code.statements:
        match node:
            case ast.Assign([ast.Name(name)]) | ast.AugAssign(ast.Name(name)):
                if "self" in code.variables_at(node):
                    repairs.append(instead("not_on_self", node, f"self.{code.text(node)}", name=name))
    for use in code.expressions:
        names = code.variables_at(use)
        if isinstance(use, ast.Name) and "self" in names and use.id not in names:
            repairs.append(instead("not_on_self", use, f"self.{use.id}", name=use.id))
    yield from each_and_all(repairs)
    classes = [node.name for node in code.tree.body if isinstance(node, ast.ClassDef)]
    shared = [
        node for node in code.expressions if code.text(node) in classes and "self" in code.variables_at(node)
    ]
    yield from each_and_all([instead("on_the_class", node, "self", name=code.text(node)) for node in shared])


def _can_be_set(code: AnswerCode, target: ast.expr) -> bool:
    return not isinstance(target, ast.Name) or target.id in code.locals_at(target)


def _homes_for(code: AnswerCode, value: ast.expr) -> list[str]:
    """Where a value may have been meant to go: into what it was made from, or into a variable."""
    first = value.left if isinstance(value, ast.BinOp) else None
    places = [code.text(first)] if isinstance(first, ast.Subscript | ast.Attribute) else []
    return [*places, *code.locals_at(value)]


def _compared_each(code: AnswerCode, node: ast.BoolOp, compare: ast.Compare) -> Iterator[Repair]:
    """`a and b == c` as `a == c and b == c`, and `a == b or c` as `a == b or a == c`."""
    place, values = node.values.index(compare), list[ast.expr | str](node.values)
    for step, side in ((-1, "left"), (1, "comparators")):
        index = place + step
        while 0 <= index < len(values) and not isinstance(node.values[index], ast.Compare | ast.BoolOp):
            bare = node.values[index]
            values[index] = changed(compare, **{side: bare if side == "left" else [bare]})
            index += step
    if values != node.values:
        yield instead("one_comparison", node, changed(node, values=values))
