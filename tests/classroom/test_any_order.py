"""Pupils, computers, wipes, wrong clocks, restores and hand-ins in any order: nothing is lost, nobody is mistaken.

Each line that a pupil types, and each part that passes, bears a mark of its own. The test keeps the set of marks
that each folder and hand-in should hold, without knowing how they are joined.
"""

import os
import re
import shutil
from base64 import b64decode, b64encode
from dataclasses import dataclass, field
from itertools import count
from random import Random

import pytest

from match3.classroom import own_notebooks
from match3.classroom.copies import read_class
from match3.course.loader import COURSE
from match3.notebook.page import respond
from match3.runner.source import Source
from match3.storage import saved_work
from match3.storage.folder import Settings
from match3.storage.saved_work import SavedWork
from tests.classroom.pupils import Computer

STEPS = (1, 3, 13)
NAMES = {
    0: ["Ali", "Ali Kaya"],
    1: ["Ali", "Ali K"],
    2: ["Cagri Isik", "Çağrı Işık"],
}  # namesakes, and corrections


@dataclass
class Holds:
    passes: set[int] = field(default_factory=set)
    lines: set[str] = field(default_factory=set)

    def __or__(self, other):
        return Holds(self.passes | other.passes, self.lines | other.lines)


class School:
    def __init__(self, root, rng):
        self.root, self.rng, self.marks = root, rng, count()
        self.seats = {}  # (computer, pupil): their folder there, and what it should hold
        self.sticks = {pupil: [] for pupil in NAMES}

    def ask(self, computer, **request):
        folder = self.root / str(computer)
        Settings("en").save(folder)
        return respond(folder, request)

    def own(self, computer, pupil):
        return Computer(self.root / str(computer) / self.seats[computer, pupil][0])

    def sit(self, computer, pupil):
        """With one of their files, not always the latest. Only a pupil's very first lesson is without."""
        if (computer, pupil) not in self.seats and self.sticks[pupil]:
            self.restore(computer, pupil)
        elif (computer, pupil) not in self.seats:
            reply = self.ask(computer, action="add", name=NAMES[pupil][0])
            if "message" in reply:  # a namesake is there
                reply = self.ask(computer, action="add", name=f"{NAMES[pupil][0]} {pupil}")
            self.seats[computer, pupil] = reply["state"]["pupil"]["folder"], Holds()
            self.hand_in(computer, pupil)

    def type(self, computer, pupil):
        own, step, line = (
            self.own(computer, pupil),
            self.rng.choice(STEPS),
            f"# by{pupil}_{next(self.marks)}_",
        )
        own.types(step, f"{own.answer(step)}\n{line}")
        self.seats[computer, pupil][1].lines.add(line)

    def check(self, computer, pupil):
        work, step = SavedWork(self.own(computer, pupil).home), self.rng.choice(STEPS)
        status = self.rng.choice(["passed", "wrong"])
        if status == "passed":
            work.save(Source(COURSE.exercise(step).names[0], f"# passed by{pupil}_{next(self.marks)}_\n"))
            self.seats[computer, pupil][1].passes.add(step)
        work.update(lambda it: vars(it.step(step)).update(attempts=it.step(step).attempts + 1, status=status))

    def reset(self, computer, pupil):
        path = own_notebooks.notebook_path(self.own(computer, pupil).home, self.rng.choice(STEPS), "en")
        self.ask(computer, action="reset", path=str(path.relative_to(self.root / str(computer))))

    def rename(self, computer, pupil):
        self.ask(
            computer,
            action="rename",
            pupil=self.seats[computer, pupil][0],
            name=self.rng.choice(NAMES[pupil]),
        )

    def hand_in(self, computer, pupil):
        folder, holds = self.seats[computer, pupil]
        content = b64decode(self.ask(computer, action="hand_in", pupil=folder)["file"]["content"])
        self.sticks[pupil].append((content, holds | Holds()))

    def restore(self, computer, pupil):
        """While anybody's page is open."""
        content, holds = self.rng.choice(self.sticks[pupil])
        showing = self.rng.choice(
            [None, *(seat[0] for (there, _), seat in self.seats.items() if there == computer)]
        )
        request = {"action": "restore", "pupil": showing, "content": b64encode(content).decode()}
        if "question" in (reply := self.ask(computer, **request)):
            assert (computer, pupil) not in self.seats
            reply = self.ask(computer, **request, mine=False)
        folder = reply["state"]["pupil"]["folder"]
        there, had = self.seats.get((computer, pupil), (folder, Holds()))
        assert folder == there
        self.seats[computer, pupil] = folder, had | holds

    def wipe(self, computer, pupil):
        shutil.rmtree(self.root / str(computer))
        self.seats = {seat: held for seat, held in self.seats.items() if seat[0] != computer}

    def lose_file_times(self, computer, pupil):
        for path in (self.root / str(computer)).rglob("*"):
            os.utime(path, (self.rng.randrange(2**31),) * 2)

    def assert_holds(self, computer, pupil):
        own, holds = self.own(computer, pupil), self.seats[computer, pupil][1]
        typed = "".join(document.to_json() for _, document in own_notebooks.touched(SavedWork(own.home)))
        parts = {step: own.game / f"{COURSE.exercise(step).names[0]}.py" for step in STEPS}
        assert {step for step, path in parts.items() if path.exists()} == holds.passes
        assert set(re.findall(r"# by\d_\d+_", typed)) == holds.lines
        saved = "".join(path.read_text(encoding="utf-8") for path in own.game.rglob("*.py"))
        assert set(re.findall(r"by(\d)_", typed + saved)) <= {str(pupil)}


@pytest.mark.parametrize("seed", range(4))
def test_no_pass_or_draft_is_lost_and_none_goes_to_another_pupil(tmp_path, monkeypatch, seed):
    rng = Random(seed)
    school = School(tmp_path / "computers", rng)
    monkeypatch.setattr(saved_work, "now", lambda: f"{rng.randrange(1999, 2040)}-01-01T00:00:00.000+00:00")
    monkeypatch.setattr(os, "fsync", lambda file: None)
    weights = {
        "type": 6,
        "check": 4,
        "hand_in": 5,
        "restore": 5,
        "rename": 1,
        "reset": 1,
        "wipe": 0.5,
        "lose_file_times": 1,
    }
    for action in rng.choices(list(weights), list(weights.values()), k=70):
        seat = rng.randrange(2), rng.choice([0, 0, 0, 1, 2])
        school.sit(*seat)
        getattr(school, action)(*seat)
        if seat in school.seats and action in ("restore", "reset"):
            school.assert_holds(*seat)
    for seat in school.seats:
        school.assert_holds(*seat)

    (collected := tmp_path / "class").mkdir()
    handed_in = {pupil: files for pupil, files in school.sticks.items() if files}
    for pupil, files in handed_in.items():
        for content, _ in files:
            (collected / f"{rng.random()} of {pupil}").write_bytes(content)
    reported = {int(found.place.name[-1]): found for found in read_class(collected)[0]}
    assert len(read_class(collected)[0]) == len(reported) == len(handed_in)
    for pupil, found in reported.items():
        passes = set().union(*(holds.passes for _, holds in handed_in[pupil]))
        assert set(filter(found.work.passed, STEPS)) == passes
        assert all(f"by{pupil}_" in text for text in found.work.parts.values())
