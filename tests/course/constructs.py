"""Finds the constructs of Python that a piece of code uses."""

import ast
import builtins

NODES = {
    ast.If: "if",
    ast.IfExp: "conditional expression",
    ast.For: "for",
    ast.While: "while",
    ast.Break: "break",
    ast.Continue: "continue",
    ast.Pass: "pass",
    ast.FunctionDef: "def",
    ast.Return: "return",
    ast.Lambda: "lambda",
    ast.Global: "global",
    ast.Nonlocal: "nonlocal",
    ast.ClassDef: "class",
    ast.Try: "try",
    ast.Raise: "raise",
    ast.Assert: "assert",
    ast.With: "with",
    ast.Delete: "del",
    ast.Import: "import",
    ast.ImportFrom: "from import",
    ast.List: "list",
    ast.Tuple: "tuple",
    ast.Set: "set",
    ast.Dict: "dict",
    ast.ListComp: "comprehension",
    ast.SetComp: "comprehension",
    ast.DictComp: "comprehension",
    ast.GeneratorExp: "comprehension",
    ast.Subscript: "index",
    ast.Slice: "slice",
    ast.JoinedStr: "f-string",
    ast.Starred: "star",
    ast.NamedExpr: ":=",
    ast.Match: "match",
    ast.Yield: "yield",
    ast.AugAssign: "+=",
    ast.Compare: "comparison",
    ast.BoolOp: "and or",
    ast.Not: "not",
    ast.In: "in",
    ast.NotIn: "in",
    ast.Is: "is",
    ast.IsNot: "is",
    ast.Mod: "%",
    ast.FloorDiv: "//",
    ast.Pow: "**",
    ast.BitOr: "| &",
    ast.BitAnd: "| &",
    ast.Invert: "~",
    ast.keyword: "keyword argument",
}
STRING_METHODS = {f".{name}()" for name in dir(str) if name not in dir(list)}
METHODS = {name for kind in (str, list, set, dict) for name in dir(kind) if not name.startswith("_")}
SUPPLIED = ("match3", "step", "np", "plt")  # their functions are explained where they are used


def constructs(code):
    """Each construct, as often as it is used. A built-in function is `name()`, and a method `.name()`."""
    tree = ast.parse(code)
    own = {node.name for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)}
    found = [name for node in ast.walk(tree) for name in _of_node(node, own)]
    found += ["string method" for name in found if name in STRING_METHODS]
    return found + ["scope" for function in tree.body if _meets_outer_variable(function, tree)]


def _of_node(node, own):
    if type(node) in NODES:
        yield NODES[type(node)]
    match node:
        case ast.If(orelse=[ast.If() as inner]) if inner.col_offset == node.col_offset:
            yield "elif"
        case ast.For(iter=ast.Call(func=ast.Attribute(attr="items" | "keys" | "values"))):
            yield "loop over a dict"
        case ast.Call(func=ast.Name(name)) if name in vars(builtins) and name not in own:
            yield f"{name}()"
        case ast.Call(func=ast.Attribute(owner, name)) if name in METHODS and name not in own:
            if getattr(owner, "id", "") not in SUPPLIED:
                yield f".{name}()"
        case ast.Constant(value=None):
            yield "None"
        case ast.Compare(ops=[_, _, *_]):
            yield "chained comparison"
        case ast.Tuple(ctx=ast.Store()):
            yield "unpacking"
        case ast.FunctionDef(name=name):
            if node.args.defaults:
                yield "default value"
            if any(getattr(getattr(inner, "func", None), "id", "") == name for inner in ast.walk(node)):
                yield "recursion"
    if isinstance(node, ast.For | ast.While):
        inside = [inner for line in node.body for inner in ast.walk(line)]
        if any(isinstance(inner, ast.For | ast.While) for inner in inside):
            yield "nested loop"


def _meets_outer_variable(function, tree):
    """Whether a function reads, hides or changes a variable that is set outside it."""
    if not isinstance(function, ast.FunctionDef):
        return False
    outer = {ast.unparse(line.targets[0]) for line in tree.body if isinstance(line, ast.Assign)}
    inner = {node.id for node in ast.walk(function) if isinstance(node, ast.Name)}
    return bool(outer & inner - {argument.arg for argument in function.args.args})
