"""Records a run of a learner's code, a frame for each line, as things stand once that line has run.

The code works on its real lists. Only its text is changed, and no line moves: `board[row]` becomes
`__at__(board)[row]`, and `if test:` becomes `if __test__(test):`.
"""

import ast
import sys
from collections.abc import Callable
from dataclasses import dataclass, field
from types import FrameType
from typing import Any

from match3.game.parts import Part
from match3.runner.budget import current
from match3.runner.guard import SECONDS, STEPS, Outcome
from match3.runner.linking import load
from match3.runner.source import Source
from match3.tutor.snapshot import Touch, shown, snapshot

MOST_LINES = 1200
_NEAREST_CALLS = 4


@dataclass(frozen=True)
class Trace:
    frames: list[dict[str, Any]]
    outcome: Outcome
    cut: bool  # the run went on after the last frame


def record(source: Source, call: Callable[[Part], Any], lines: int = MOST_LINES, steps: int = STEPS) -> Trace:
    """Run `call` on the function in `source`. The parts that it uses are the library's, and are stepped over."""
    tracer = _Tracer(lines)
    owner = "draft" if source.owner == "library" else source.owner
    wired = _Wired(source.name, _with_hooks(source.text), owner, (), source.module, source, tracer)
    loaded = load([wired])
    outcome = loaded.broken.get(source.name) or loaded.guard.run(
        lambda: tracer.follow(lambda: call(loaded.parts[source.name])), steps, 3 * SECONDS
    )
    return Trace(tracer.frames, outcome, tracer.lines_left < 0)


class _Tracer:
    def __init__(self, lines: int) -> None:
        self.frames: list[dict[str, Any]] = []
        self.lines_left = lines
        self.running: dict[FrameType, int] = {}  # the calls under way, outermost first, and each one's line
        self.touches: list[Touch] = []
        self.answer: bool | None = None  # of this line's `if` or `while`
        self.error: BaseException | None = None  # on its way out through the calls

    def follow(self, action: Callable[[], Any]) -> Any:
        self.output, earlier = current().output, sys.gettrace()
        sys.settrace(self._enter)
        try:
            return action()
        finally:
            sys.settrace(earlier)

    def at(self, value: Any) -> Any:
        return _Indexed(value, self.touches) if self.running else value

    def test(self, value: Any) -> bool:
        self.answer = bool(value)
        return self.answer

    def _enter(self, frame: FrameType, event: str, arg: Any) -> Any:
        watched = isinstance(frame.f_globals.get("__source__"), _Wired)
        if not watched or frame.f_code.co_name.endswith(("comp>", "expr>")):
            return None
        self._keep()
        self.running[frame] = 0
        return self._advance

    def _advance(self, frame: FrameType, event: str, arg: Any) -> Any:
        if event == "line":
            self._keep()
            self.running[frame], self.error = frame.f_lineno, None
        elif event == "return":
            self._keep(**{} if self.error else {"returned": arg})
            self.running.pop(frame, None)
        elif not isinstance(arg[1], StopIteration):
            if arg[1] is not self.error:
                self._keep(raised=arg[0].__name__)
            self.running[frame], self.error = 0, arg[1]
        if self.lines_left < 0:
            sys.settrace(None)
            self.running.clear()
        return self._advance

    def _keep(self, raised: str | None = None, **result: Any) -> None:
        if not (line := next(reversed(self.running.values()), 0)):
            return
        self.lines_left -= 1
        frame = snapshot(list(self.running)[-_NEAREST_CALLS:], self.touches, result.get("returned"))
        frame |= {"line": line, "depth": len(self.running), "printed": len(self.output.text)}
        news = {"answer": self.answer, "raised": raised} | {key: shown(item) for key, item in result.items()}
        frame |= {key: item for key, item in news.items() if item is not None}
        # The guard's counter makes Python report a `while` line a second time, with nothing new.
        echo = self.frames and frame | {"answer": True} == self.frames[-1] | {"touches": []}
        if self.lines_left >= 0 and (self.answer is not None or not echo):
            self.frames.append(frame)
        self.touches.clear()
        self.answer = None


@dataclass
class _Indexed:
    """Stands in for a value during one pair of square brackets."""

    value: Any
    touches: list[Touch]

    def __getitem__(self, index: Any) -> Any:
        self._note(index, False)
        return self.value[index]

    def __setitem__(self, index: Any, item: Any) -> None:
        self._note(index, True)
        self.value[index] = item

    def _note(self, index: Any, write: bool) -> None:
        if len(self.touches) < MOST_LINES:
            self.touches.append((self.value, index, write))


@dataclass(frozen=True)
class _Wired(Source):
    """A source with the hooks in its text, which still quotes its lines as they were written."""

    written: Any = field(default=None, compare=False)
    tracer: Any = field(default=None, compare=False)

    def line(self, number: int) -> tuple[int, str]:
        return Source.line(self.written, number)

    def namespace(self) -> dict[str, object]:
        return super().namespace() | {"__at__": self.tracer.at, "__test__": self.tracer.test}


def _with_hooks(text: str) -> str:
    nodes: list[ast.AST] = [ast.parse(text)]
    inserts = []
    for node in nodes:
        if not isinstance(node, ast.JoinedStr | ast.Delete):  # an f-string can print its own source
            nodes += ast.iter_child_nodes(node)
        if isinstance(node, ast.If | ast.While):
            hook, inner = b" __test__(", node.test
        elif isinstance(node, ast.Subscript) and isinstance(
            node.value, ast.Name | ast.Subscript | ast.Attribute
        ):
            hook, inner = b"__at__(", node.value
        else:
            continue
        inserts += [
            (inner.lineno, inner.col_offset, hook),
            (inner.end_lineno or 0, inner.end_col_offset or 0, b")"),
        ]
    lines = text.encode().split(b"\n")  # ast counts columns in bytes
    for number, col, piece in sorted(inserts, reverse=True):
        lines[number - 1] = lines[number - 1][:col] + piece + lines[number - 1][col:]
    return b"\n".join(lines).decode()
