"""A one-page PDF that lists the parts a learner has written."""

import json
from datetime import date
from pathlib import Path

from match3.classroom import actions, names, transfer
from match3.classroom.hand_in import HandIn
from match3.course.lesson import OVERVIEW
from match3.course.loader import COURSE
from match3.draw.card import Card
from match3.draw.gems import GEMS
from match3.storage.saved_work import SavedWork
from match3.text import Texts


def make_certificate(work: SavedWork, texts: Texts) -> actions.Reply:
    """For the folder's pupil, as they are called now."""
    name, (done, _) = actions.name_of(work, texts), transfer.gather(work)
    if not done.parts:
        return actions.Reply(work, Card("plain", texts("handin.no_parts")))
    path = work.folder / (names.for_file(f"{texts('handin.certificate_title')} {name}") + ".pdf")
    return actions.with_file(
        work, path, certificate(done, texts), "certificate_ready", [texts("handin.print")], texts
    )


def certificate(hand_in: HandIn, texts: Texts) -> bytes:
    """The page gets its texts as data, so a name is never read as Typst."""
    import typst

    steps = [
        {
            "title": f"{number}. {COURSE.lesson(number, texts.lang).title}",
            "parts": parts,
            "studied": hand_in.record(number).solution,
        }
        for number in COURSE.numbers
        if (parts := [name for name in COURSE.exercise(number).names if name in hand_in.parts])
    ]
    passed, count = sum(map(hand_in.passed, COURSE.numbers)), len(COURSE.numbers)
    data = {
        "lang": texts.lang,
        "name": hand_in.name,
        "course": COURSE.lesson(OVERVIEW, texts.lang).title,
        "says": texts(
            f"handin.certificate_{'all' if passed == count else 'some'}", passed=passed, count=count
        ),
        "date": texts("handin.certificate_date", date=date.today()),
        "steps": steps,
        "gems": [{"color": gem.color, "outline": gem.outline} for gem in GEMS],
        **{key: texts(f"handin.certificate_{key}") for key in ("title", "studied", "teacher")},
    }
    return typst.compile(Path(__file__).with_suffix(".typ"), sys_inputs={"data": json.dumps(data)})
