"""Errors in what a line does with its values: `None`, signs, conversions and division."""

import ast
import re

from match3.tutor.explain.failure import Failure, called_name, statements
from match3.tutor.explain.origins import not_whole, operands, spells_number, where_from
from match3.tutor.explain.sentence import Diagnosis, say
from match3.tutor.explain.values import NUMBERS, UNKNOWN

CHANGE_IN_PLACE = {
    "append",
    "extend",
    "insert",
    "remove",
    "sort",
    "reverse",
    "clear",
    "add",
    "update",
    "shuffle",
}
TWO_KINDS = [
    r"unsupported operand type\(s\) for (?P<sign>\S+?)(?: or pow\(\))?: '(?P<left>\S+)' and '(?P<right>\S+)'",
    r"'(?P<sign>\S+)' not supported between instances of '(?P<left>\S+)' and '(?P<right>\S+)'",
    r'can only concatenate (?P<left>\w+) \(not "(?P<right>\S+)"\)',
    r"can't multiply sequence by non-int of type '(?P<right>\S+)'",
    r"not all arguments converted during string formatting",
    r"bad operand type for unary",
]


def none_value(failure: Failure) -> Diagnosis:
    if not failure.says(r"^(Type|Attribute)Error: .*\bNoneType\b") or failure.says(r"\b__\w+__.* return"):
        return []
    nodes = operands(failure)
    if isinstance(failure.node, ast.Call) and failure.says("not callable"):
        nodes = [failure.node.func]
    suspects = [node for node in nodes if failure.value(node) is None]
    suspects = suspects or [node for node in nodes if failure.value(node) is UNKNOWN]
    if len(suspects) != 1 or not failure.direct:
        return say("none")
    origin = failure.origin(suspects[0])
    fact, name = say("is_none", code=ast.unparse(suspects[0])), called_name(origin)
    if function := next((function for function in failure.definitions() if function.name == name), None):
        returns = any(isinstance(line, ast.Return) and line.value for line in statements(function))
        return fact + say("none_sometimes" if returns else "none_no_return", name=name)
    if name in CHANGE_IN_PLACE:
        return fact + say("none_in_place", name=name)
    if name in ("print", "get"):
        return fact + say(f"none_{name}")
    return fact + say("none")


def wrong_operands(failure: Failure) -> Diagnosis:
    found = next(filter(None, map(failure.says, TWO_KINDS)), None)
    if not found or not isinstance(failure.error, TypeError):
        return []
    nodes, told = operands(failure), found.groupdict()
    facts, values = failure.facts(*nodes), [failure.value(node) for node in nodes]
    kinds = {told.get("left"), told.get("right")} - {None}
    if isinstance(failure.node, ast.Call):
        return facts + say("mixed_items" if "str" in kinds else "kinds_inside")
    kinds |= {type(value).__name__ for value in values if value is not UNKNOWN}
    if "formatting" in found[0]:
        if any(type(value) is str and "%" in value for value in values):
            return say("percent_format")
        kinds.add("str")
    if told.get("sign", "").startswith("^"):
        return say("power")
    if told.get("sign") in ("&", "|") and "set" not in kinds:
        return say("other_word", typed=told["sign"], meant="and" if told["sign"] == "&" else "or")
    if any("function" in name or "method" in name for name in kinds if name):
        return facts + say("not_called")
    joins = "concatenate" in found[0] or told.get("sign") in ("+", "+=")
    if joins and "list" in kinds and told.get("left") != "str":
        return facts + say("list_plus")
    if joins and kinds & {"int", "float"} and "str" in kinds:
        typed_in = [node for node in nodes if not isinstance(node, ast.Constant)]
        return facts + (where_from(failure, *typed_in) or say("text_and_number"))
    if cause := where_from(failure, *nodes):
        return facts + cause
    if joins and "str" in kinds:
        return facts + say("text_and_value")
    if "multiply" in found[0] and told["right"] == "float" and not any(map(spells_number, values)):
        return facts + not_whole(failure, nodes)
    has_word = any(type(value) is str and value.isalpha() for value in values)
    if has_word and kinds == {"str"} and told.get("sign") in ("-", "-="):
        return facts + say("text_minus")
    if "str" in kinds and kinds <= {"str", "int", "float"}:
        return facts + say("text_in_sum")
    if kinds & {"list", "tuple"} and kinds & {"int", "float"}:
        return facts + say("whole_for_item")
    if "left" in told:
        return facts + say("mixed_kinds", sign=told.get("sign", "+"), left=told["left"], right=told["right"])
    return facts + say("wrong_kind")


def not_a_number(failure: Failure) -> Diagnosis:
    pattern = (
        r"^ValueError: (?:invalid literal for (int)\(\) with base 10|could not convert string to float): (.+)"
    )
    if not (found := failure.says(pattern)):
        return []
    function, text = found[1] or "float", found[2][1:-1].strip()
    if re.fullmatch(r"-?\d+,\d+", text):
        return say("typed_comma", text=found[2], right=text.replace(",", "."))
    if re.fullmatch(r"-?\d*\.\d+", text):
        return say("typed_decimal", text=found[2])
    if not text:
        return say("typed_nothing", name=function)
    if re.fullmatch(r"\d+(,? +\d+)+", text):
        return say("typed_several", text=found[2], name=function)
    is_literal = any(isinstance(node, ast.Constant) for node in operands(failure)[:1])
    if is_literal and type(failure.scope.get(text)) in (*NUMBERS, str):
        return say("quoted_name", name=text)
    return say("not_a_number", text=found[2], name=function)


def by_zero(failure: Failure) -> Diagnosis:
    if not isinstance(failure.error, ZeroDivisionError):
        return []
    match failure.node if failure.direct else None:
        case ast.BinOp(_, _, ast.Call(ast.Name("len"), [items])):
            return say("zero_length", code=ast.unparse(items))
        case ast.BinOp(_, sign, divisor) | ast.AugAssign(_, sign, divisor) if not isinstance(sign, ast.Pow):
            if not isinstance(divisor, ast.Constant):
                return say("zero_value", code=ast.unparse(divisor))
    return say("zero")
