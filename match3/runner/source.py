"""The text of a part, and the model answer as a learner is shown it."""

import ast
import inspect
import re
import sys
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from match3.game.parts import Part

Owner = Literal["library", "saved", "draft", "house"]

HOUSE_RULE = "house_rule"  # what a house rule's module calls it, so that it can use the classic part's name


@dataclass(frozen=True)
class Source:
    """A module that defines the part `name`. A draft comes straight from a notebook, unsaved."""

    name: str
    text: str
    owner: Owner = "draft"
    cell_lines: tuple[int, ...] = field(default=(), compare=False)  # each line's number in its code cell
    module: str = ""  # whose names a library part may use
    values: Mapping[str, object] = field(
        default_factory=dict, compare=False, kw_only=True
    )  # set before it runs
    # The parts that it imports, where its notebook had no such name, or had a version of the learner's.
    replaced: Mapping[str, "Source | None"] = field(default_factory=dict, compare=False, kw_only=True)

    is_program: bool = field(default=False, kw_only=True)  # then the part is a run of the whole text

    @property
    def own_name(self) -> str:
        """What its author called it. A function of another name is captured with `name = other` at its end."""
        renamed = re.search(rf"^{self.name} = (\w+)\n\Z", self.text, re.M)
        return renamed[1] if renamed and not self.is_program else self.name

    @property
    def entry(self) -> str:
        """The part's name in its module."""
        return HOUSE_RULE if self.owner == "house" else self.name

    def line(self, number: int) -> tuple[int, str]:
        """A line's number as the learner sees it, and its text."""
        return self.cell_lines[number - 1] if self.cell_lines else number, self.text.split("\n")[number - 1]

    def namespace(self) -> dict[str, object]:
        own = vars(sys.modules[self.module]) if self.module else {"__name__": "__main__"}
        return {**own, **self.values}


MODELS: dict[Part, Source] = {}


def model_source(model: Part) -> Source:
    """The library's function without its decorator, annotations and docstrings. Each `def` must be on one line."""
    if model not in MODELS:
        MODELS[model] = _plain_source(model)
    return MODELS[model]


def _plain_source(model: Part) -> Source:
    text = inspect.getsource(model)
    lines: list[str | None] = [*text.splitlines()]
    for node in ast.walk(ast.parse(text)):
        if isinstance(node, ast.FunctionDef):
            for decorator in node.decorator_list:
                lines[decorator.lineno - 1] = None
            for argument in node.args.args:
                argument.annotation = None
            lines[node.lineno - 1] = f"{' ' * node.col_offset}def {node.name}({ast.unparse(node.args)}):"
        if isinstance(node, ast.FunctionDef | ast.ClassDef) and ast.get_docstring(node):
            for number in range(node.body[0].lineno, node.body[1].lineno):
                lines[number - 1] = None
    shown = "".join(f"{line}\n" for line in lines if line is not None)
    return Source(model.__name__, shown, "library", module=model.__module__)


def skeleton(text: str, name: str) -> str | None:
    """What a definition does, apart from comments, docstrings and `pass`: equal for a starter left as it was."""
    for node in ast.parse(text).body:
        if isinstance(node, ast.FunctionDef | ast.ClassDef) and node.name == name:
            return "".join(ast.dump(line) for line in node.body if not _does_nothing(line))
    return None


def statements(text: str) -> str | None:
    """What a text does, apart from comments and imports. None if Python cannot read it."""
    try:
        lines = ast.parse(text).body
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None
    return "".join(ast.dump(line) for line in lines if not _does_nothing(line) and not hasattr(line, "names"))


def gaps(source: Source) -> list[int]:
    """The lines that still hold a starter's `...`."""
    tree = ast.parse(source.text)
    slices = [node.slice for node in ast.walk(tree) if isinstance(node, ast.Subscript)]
    numpy = {item for index in slices if isinstance(index, ast.Tuple) for item in index.elts}
    dots = [node for node in ast.walk(tree) if isinstance(node, ast.Constant) and node.value is Ellipsis]
    return sorted({source.line(node.lineno)[0] for node in dots if node not in numpy})


def outside_values(source: Source) -> dict[str, str]:
    """Variables that the code takes from outside its functions, and their values. CONSTANTS are meant to be."""
    if source.is_program:
        return {}
    lines = [line for line in ast.parse(source.text).body if isinstance(line, ast.Assign)]
    values = {
        ast.unparse(line.targets[0]): line.value for line in lines if not isinstance(line.value, ast.Lambda)
    }
    return {
        name: ast.unparse(value)
        for name, value in values.items()
        if not name.isupper() and name != source.name
    }


def _does_nothing(line: ast.stmt) -> bool:
    return isinstance(line, ast.Pass) or (isinstance(line, ast.Expr) and isinstance(line.value, ast.Constant))
