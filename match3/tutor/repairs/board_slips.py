"""Repairs for the slips that come with a board: its size, its edges, its holes and its rows."""

import ast
import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import islice, permutations, product

from match3.game.board import EMPTY, MOST_SIDE
from match3.tutor.repairs.code import (
    AnswerCode,
    Edit,
    Repair,
    called,
    changed,
    each_and_all,
    instead,
    is_value,
)

_LEAST_SIZE = 4  # smaller numbers are the game's own: two neighbours, three in a line
_MOST_CHOICES = 128
_TAKE_A_GEM = {"append": 0, "count": 0, "index": 0, "remove": 0, "make_row": 0, "insert": -1}  # and where
_NO_GEM = 'float("nan")'  # equal to nothing, not even to itself


def fixed_numbers(code: AnswerCode) -> Iterator[Repair]:
    """8 for the size of the board, or 6 for `colors`. A size comes with its neighbours, as in `range(6)` for 8 - 2."""
    sites = {node: value for node in code.expressions if (value := _size_in(code, node))}
    tried = set()
    for reach, extra in ((0, 0), (2, 0), (2, 1), (2, 2)):
        for size in sorted({value + extra for value in sites.values()}):
            group = tuple(node for node, value in sites.items() if size - reach <= value <= size)
            if (size, group) in tried:
                continue
            tried.add((size, group))
            options = [_measures_at(code, node) for node in group]
            for choice in islice(product(*options), _MOST_CHOICES):
                edits = [
                    Edit(node, f"{it} - {size - sites[node]}") for node, it in zip(group, choice, strict=True)
                ]
                kind = "fixed_size" if choice[0].startswith("len(") else "fixed_number"
                yield Repair(kind, group, tuple(edits), {"number": code.text(group[0]), "name": choice[0]})


def holes(code: AnswerCode) -> Iterator[Repair]:
    if not _is_about_holes(code):
        return
    for stand_in in ("0", "None", "''", "' '", "'.'", "'EMPTY'", "False"):
        sites = [
            node for node in code.expressions if code.text(node) == stand_in and _may_be_a_gem(code, node)
        ]
        kind = "zero_for_hole" if stand_in == "0" else "other_for_hole"
        repairs = [instead(kind, node, str(EMPTY), part=stand_in) for node in sites]
        yield from each_and_all(repairs)
        if 2 < len(repairs) < 6:  # one of them may be a true zero
            for spared in repairs:
                first, *others = (repair for repair in repairs if repair is not spared)
                yield sum(others, first)
    bare = [node for node in code.expressions if _holds_a_gem(code, node)]
    tests = [
        instead("gem_as_truth", n, f"{code.text(n)} != {EMPTY}", part=code.text(n))
        for n in bare
        if code.is_condition(n)
    ]
    yield from each_and_all(tests)
    for node in code.expressions:
        if isinstance(node, ast.Call) and called(node) == "filter" and len(node.args) == 2:
            gems = f"filter(lambda gem: gem != {EMPTY}, {code.text(node.args[1])})"
            yield instead("gem_as_truth", node, gems, part=code.text(node))
        elif isinstance(node, ast.Call) and called(node) in ("sort", "sorted") and not node.keywords:
            holes_first = ast.keyword("key", ast.parse(f"lambda gem: gem != {EMPTY}", mode="eval").body)
            yield instead("sorts_the_gems", node, changed(node, keywords=[holes_first]), part=code.text(node))


def holes_forgotten(code: AnswerCode) -> Iterator[Repair]:
    """A test, a statement or a result that should apply to gems only."""
    if not _is_about_holes(code):
        return
    comparisons = []
    for node in code.expressions:
        match node:
            case ast.Compare(left, [ast.Eq(), *_]) if _holds_a_gem(code, left):
                test = f"{code.text(node)} and {code.text(left)} != {EMPTY}"
                comparisons.append(instead("holes_are_equal", node, test))
    yield from each_and_all(comparisons)
    for place in code.nodes:
        gems = _gems_at(code, place) if isinstance(place, ast.expr | ast.stmt) and code.depth(place) else []
        for gem in gems:
            if isinstance(place, ast.Assign | ast.AugAssign | ast.Expr):
                yield instead("holes_too", place, f"if {gem} != {EMPTY}: {code.text(place)}", part=gem)
            elif isinstance(place, ast.expr) and place is getattr(code.parents[place], "test", None):
                yield instead("holes_too", place, f"{code.operand(place)} and {gem} != {EMPTY}", part=gem)
            elif isinstance(place, ast.expr) and place is getattr(code.parents[place], "elt", None):
                yield instead(
                    "holes_too", place, f"{code.operand(place)} if {gem} != {EMPTY} else 0", part=gem
                )


def copies(code: AnswerCode) -> Iterator[Repair]:
    for node in code.expressions:
        parent = code.parents[node]
        match node:
            case (
                ast.Call(ast.Name("list" | "copy") | ast.Attribute(ast.Name("copy"), "copy"), [original])
                | ast.Call(ast.Attribute(original, "copy"), [])
                | ast.Subscript(original, ast.Slice(None, None, None))
                | ast.ListComp(ast.Name(), [ast.comprehension(ast.Name(), original, [])])
                | ast.List([ast.Starred(original)])
            ):
                yield instead("shallow_copy", node, _rows_copied(code, original), part=code.text(node))
            case ast.Name(name) if isinstance(parent, ast.Assign):
                for copy in (_rows_copied(code, node), f"{name}.copy()"):
                    yield instead("second_name", node, copy, name=name, other=code.text(parent.targets[0]))
            case ast.Name(name) if called(parent) == "append" or isinstance(parent, ast.ListComp):
                yield instead("same_row_again", node, f"{name}.copy()", name=name)
            case ast.BinOp(ast.List([_]), ast.Mult()):
                yield instead("repeated_row", node, _rows_copied(code, node))


def only_a_name(code: AnswerCode) -> Iterator[Repair]:
    """Assigning to a name that stood for the board, a row or a gem; or returning what should be written back."""
    by_origin = defaultdict(list)
    for node in code.statements:
        match node:
            case ast.Assign([ast.Name(name)], value):
                yield instead("rebinding", node, f"{name}[:] = {code.text(value)}", name=name)
                for origin in _origins(code, name, node):
                    mended = f"{origin} = {code.text(value)}"
                    by_origin[origin].append(instead("copy_of_a_gem", node, mended, name=name))
            case ast.Assign([ast.Tuple([ast.Name(a), ast.Name(b)])], value):
                for first, second in product(_origins(code, a, node), _origins(code, b, node)):
                    yield instead("copy_of_a_gem", node, f"{first}, {second} = {code.text(value)}", name=a)
            case ast.Return(ast.expr() as value) if board := code.board_at(node):
                written = f"{board}[:] = {code.text(value)}; return"
                yield instead("returns_another_board", node, written, name=board)
    for repairs in by_origin.values():
        yield from each_and_all(repairs)


def edges(code: AnswerCode) -> Iterator[Repair]:
    """Reading off the board: past its end, or at -1, which Python takes from the far side."""
    reads = []
    for node in code.expressions:
        match node, code.parents[node]:
            case _, ast.Subscript(value) if value is node:
                continue
            case ast.Subscript(_, index), _ if not is_value(index):
                continue
            case ast.Subscript(ast.Subscript(board, row), col), _ if is_value(row):
                line = f"{code.text(board)}[{code.text(row)}]"
                reads.append((node, [(code.text(board), code.operand(row)), (line, code.operand(col))]))
            case ast.Subscript(items, ast.BinOp() as index), _:
                reads.append((node, [(code.text(items), code.operand(index))]))
    indexes = [node.slice for node in code.expressions if isinstance(node, ast.Subscript)]
    if any(isinstance(node, ast.ExceptHandler) for node in code.nodes):  # it counts on an IndexError
        edits = [
            Edit(n, f"{code.text(n)} if {code.operand(n)} >= 0 else 10**6")
            for n in indexes
            if is_value(n) and not isinstance(n, ast.Constant)
        ]
        yield Repair("negative_index", tuple(edit.node for edit in edits), tuple(edits))
    for kind, test in (("negative_index", "0 <= {1}"), ("past_the_edge", "0 <= {1} < len({0})")):
        repairs = []
        for node, limits in reads:
            inside = " and ".join(test.format(*limit) for limit in limits)
            repairs.append(instead(kind, node, f"{code.text(node)} if {inside} else {_NO_GEM}"))
        yield from each_and_all(repairs)


def rows_and_columns(code: AnswerCode) -> Iterator[Repair]:
    crossed, sides = [], []
    for node in code.nodes:
        match node:
            case ast.Subscript(ast.Subscript(board, row), col) if is_value(row) and is_value(col):
                edits = (Edit(row, code.text(col)), Edit(col, code.text(row)))
                crossed.append(Repair("indexes_crossed", (node,), edits, {"part": code.text(node)}))
            case ast.Call(ast.Name("len"), [ast.Subscript(board, ast.Constant(0))]):
                sides.append(
                    instead("width_for_height", node, f"len({code.text(board)})", part=code.text(node))
                )
            case ast.Call(ast.Name("len"), [ast.Name() as board]):
                wide = changed(node, args=[f"{code.text(board)}[0]"])
                sides.append(instead("height_for_width", node, wide, part=code.text(node)))
            case ast.Name(name, ast.Load()) if (length := code.value_of(name, node)) and called(
                length
            ) == "len":
                measured = code.text(length)[:-1]
                if measured == f"len({code.board_at(node)}":
                    sides.append(instead("height_for_width", node, f"{measured}[0])", part=name))
            case ast.Return(ast.Name() | ast.ListComp() as grid):
                yield instead("transposed", grid, f"[list(_row) for _row in zip(*{code.operand(grid)})]")
    for call in code.expressions:
        if isinstance(call, ast.Call) and call.args and _is_transposed(code, call.args[0]):
            turned = f"type({code.text(call)})((_b, _a) for _a, _b in {code.text(call)})"
            yield instead("not_turned_back", call, turned, part=code.text(call))
    yield from each_and_all(sides)
    for first, second in product(sides, repeat=2):
        if first is not second and first.at[0].lineno <= second.at[0].lineno and len(sides) < 8:
            yield first + second
    yield from each_and_all(crossed)


def _is_transposed(code: AnswerCode, node: ast.expr) -> bool:
    value = code.value_of(node.id, node) if isinstance(node, ast.Name) else node
    return value is not None and "zip(*" in code.text(value)


def _size_in(code: AnswerCode, node: ast.expr) -> int | None:
    """A number in a function that could be a size: written there, or in a constant outside."""
    value: ast.AST | None = node
    if isinstance(node, ast.Name) and node.id not in code.variables_at(node):
        value = code.value_of(node.id, node)
    number = value.value if isinstance(value, ast.Constant) else None
    if type(number) is int and _LEAST_SIZE <= number <= MOST_SIDE and code.function_of(node):
        return number
    return None


def _measures_at(code: AnswerCode, node: ast.expr) -> list[str]:
    board = code.board_at(node)
    numbers = [
        name for name, value in code.given.items() if type(value) is int and name in code.variables_at(node)
    ]
    return [f"len({board})", f"len({board}[0])", *numbers] if board else numbers


def _is_about_holes(code: AnswerCode) -> bool:
    return any(getattr(node, "id", "") == "EMPTY" for node in ast.walk(code.model))


def _gems_at(code: AnswerCode, node: ast.expr | ast.stmt) -> list[str]:
    """The cell that the loops round a node have reached, if they count rows and columns."""
    loops = [loop for outer in code.ancestors(node) for loop in getattr(outer, "generators", [outer])]
    counted = [loop.target for loop in loops if isinstance(loop, ast.For | ast.comprehension)]
    names = [code.text(getattr(target, "elts", [target])[0]) for target in counted]
    board = code.board_at(node)
    return [f"{board}[{row}][{col}]" for row, col in permutations(names[-2:], 2)] if board else []


def _may_be_a_gem(code: AnswerCode, node: ast.expr) -> bool:
    parent = code.parents[node]
    if isinstance(parent, ast.Compare):
        asks_for_a_hole = isinstance(
            parent.ops[-1], ast.Eq | ast.NotEq | ast.Is | ast.IsNot | ast.Gt | ast.LtE
        )
        return asks_for_a_hole and node is parent.comparators[-1] and _holds_a_gem(code, parent.left)
    if isinstance(parent, ast.Assign):
        return not isinstance(parent.targets[0], ast.Name) or not code.function_of(node)
    if isinstance(parent, ast.Call):
        return called(parent) in _TAKE_A_GEM and node is parent.args[_TAKE_A_GEM[called(parent)]]
    return isinstance(parent, ast.List | ast.ListComp | ast.IfExp)


def _holds_a_gem(code: AnswerCode, node: ast.expr) -> bool:
    """Whether it is read from a list, or is a name for something that is. A count or an index is not."""
    if not isinstance(node, ast.Name):
        return isinstance(node, ast.Subscript)
    for loop in code.nodes:
        if isinstance(loop, ast.For | ast.comprehension) and re.search(
            rf"\b{node.id}\)?$", code.text(loop.target)
        ):
            return called(loop.iter) != "range"
    value = code.value_of(node.id, node)
    return isinstance(value, ast.Subscript) or (value is None and node.id in code.variables_at(node))


def _rows_copied(code: AnswerCode, board: ast.expr) -> str:
    return f"[list(_row) for _row in {code.operand(board)}]"


def _origins(code: AnswerCode, name: str, statement: ast.stmt) -> Iterator[str]:
    """The places in a list that a name took its value from."""
    places = code.values_of(name, statement)
    yield from (code.text(place) for place in places if isinstance(place, ast.Subscript | ast.Attribute))
    for node in code.ancestors(statement):
        match node:
            case ast.For(ast.Name(target), ast.Name() | ast.Subscript() as row) if target == name:
                yield f"{code.text(row)}[{code.text(row)}.index({name})]"
            case ast.For(ast.Tuple([index, ast.Name(target)]), ast.Call(ast.Name("enumerate"), [row])):
                if target == name:
                    yield f"{code.operand(row)}[{code.text(index)}]"
