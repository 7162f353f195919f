"""Finds the line at which an answer changes an argument that it should leave alone."""

import sys
from types import FrameType
from typing import Any

from match3.runner.source import Source
from match3.tutor.repairs.search import Slip
from match3.tutor.task import same
from match3.tutor.tester import SHORT, AnswerTester, Finding


def changing_line(tester: AnswerTester, source: Source, finding: Finding) -> Slip | None:
    """The last line that found the argument as it was given, and left it otherwise."""
    task, case, name = tester.task, finding.got.case, finding.problem.details.get("argument")
    if finding.problem.key != "changed" or name not in task.parameters or task.trial:
        return None
    place, arguments, loaded = task.parameters.index(name), task.arguments(case), tester.load(source)
    lines = []  # those that began with the argument unchanged

    def follow(frame: FrameType, event: str, arg: Any) -> Any:
        if frame.f_globals.get("__source__") is not source:
            return None
        if event in ("line", "return") and same(arguments[place], case[place]):
            in_caller = event == "return" and frame.f_back and frame.f_back.f_globals is frame.f_globals
            lines.append((frame.f_back if in_caller and frame.f_back else frame).f_lineno)
        return follow

    def call() -> None:
        earlier = sys.gettrace()
        sys.settrace(follow)
        try:
            task.call(loaded.parts[task.name], arguments)
        finally:
            sys.settrace(earlier)

    if loaded.guard.run(call, SHORT).status != "done" or not lines or same(arguments[place], case[place]):
        return None
    return Slip("changes_argument", {"name": str(name)}, [source.line(lines[-1])], repaired=False)
